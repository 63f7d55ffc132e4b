package gridground

import (
	"testing"

	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/internal/engine"
)

// openWorld has 16 x 16 cells that all units can cross.
func openWorld() *engine.World {
	pathing := &wpm.File{Width: 16, Height: 16, Cells: make([]wpm.Flags, 256)}
	return engine.NewWorld(New(pathing, InCells, false, engine.NewIndexer(engine.IndexOff, 0, 0)), nil)
}

// withObstacle returns w with one more cell blocked for a type of movement.
func withObstacle(w *engine.World, move engine.Move, x int) *engine.World {
	change := &engine.Change{Moves: 1 << move}
	w.Map.Cover(change, &engine.Shape{Cells: [][2]int{{x, 5}}})
	next := w.Clone(1)
	next.Add(change)
	return w.With(next)
}

func groundOf(t *testing.T, w *engine.World, u engine.Unit) engine.Ground {
	t.Helper()
	planner, err := w.Planner(t.Context(), u)
	if err != nil {
		t.Fatal(err)
	}
	return planner.Ground
}

func TestChangesForOthersCostNothing(t *testing.T) {
	plain := openWorld()
	changed := withObstacle(plain, engine.Fly, 3)
	for _, u := range []engine.Unit{{}, {AnyAngle: true}, {Radius: 1}} {
		if groundOf(t, changed, u) != groundOf(t, plain, u) {
			t.Errorf("%+v got ground of its own", u)
		}
	}
}

func TestAChangedWorldStartsFromTheLastOnePrepared(t *testing.T) {
	first := withObstacle(openWorld(), engine.Walk, 3)
	cells := groundOf(t, first, engine.Unit{}).(*Layer).Cells
	third := withObstacle(withObstacle(first, engine.Fly, 4), engine.Fly, 5)
	if groundOf(t, third, engine.Unit{}).(*Layer).Cells != cells {
		t.Error("the walkers' cells were made again")
	}
}
