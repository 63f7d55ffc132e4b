package meshground

import (
	"testing"

	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// square returns level ground of 100 x 100, and counts how often its textures are asked for.
func square(t *testing.T, asked *int) *engine.World {
	a, b, c, d := mesh.Vec{}, mesh.Vec{Z: 100}, mesh.Vec{X: 100, Z: 100}, mesh.Vec{X: 100}
	m, err := mesh.New([]mesh.Triangle{{a, b, c}, {a, c, d}}, mesh.Options{})
	if err != nil {
		t.Fatal(err)
	}
	textures := func() []int32 {
		*asked++
		return []int32{0, 1}
	}
	return engine.NewWorld(New(m, navmesh.Options{}, textures, engine.NewIndexer(engine.IndexOff, 0, 0)), nil)
}

func with(w *engine.World, change *engine.Change) *engine.World {
	next := w.Clone(1)
	next.Add(change)
	return w.With(next)
}

func surfaceOf(t *testing.T, w *engine.World) *Surface {
	t.Helper()
	planner, err := w.Planner(t.Context(), engine.Unit{})
	if err != nil {
		t.Fatal(err)
	}
	return planner.Ground.(*Surface)
}

func TestAChangedWorldStartsFromTheLastOnePrepared(t *testing.T) {
	plain, obstacle := square(t, new(0)), new(engine.Change)
	plain.Map.Cover(obstacle, &engine.Shape{Outline: []geom.Vec{{X: 9, Y: 9}, {X: 20, Y: 9}, {X: 9, Y: 20}}, High: 1})
	first := with(plain, obstacle)
	carved := surfaceOf(t, first)
	if carved.base != surfaceOf(t, plain) || carved.nav == carved.base.nav {
		t.Fatal("the obstacle is not carved from the map's own surface")
	}
	if surfaceOf(t, first.With(first.Clone(0))).nav != carved.nav {
		t.Error("the same obstacle was carved again")
	}
}

func TestOnlyACostByTextureReadsTheTextures(t *testing.T) {
	for property, want := range map[engine.Property]int{engine.BySlope: 0, engine.ByTexture: 1} {
		asked := 0
		world := with(square(t, &asked), &engine.Change{Factor: 2, Rule: engine.CostRule{By: property, Value: 1}})
		if surfaceOf(t, world).leastFactor != 1 || asked != want {
			t.Errorf("property %d: the textures were read %d times, want %d", property, asked, want)
		}
	}
}
