package wm

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/testutil/formattest"
	"walkmap.example/walkmap/internal/testutil/realdata"
)

// slowTouches cuts t down by each side of the box, and sees whether anything is left.
func slowTouches(t [3]geom.Vec, n *Node) bool {
	polygon := t[:]
	for _, inside := range []func(geom.Vec) float64{
		func(p geom.Vec) float64 {
			return p.X - float64(n.Min[0])
		}, func(p geom.Vec) float64 { return float64(n.Max[0]) - p.X },
		func(p geom.Vec) float64 {
			return p.Y - float64(n.Min[2])
		}, func(p geom.Vec) float64 { return float64(n.Max[2]) - p.Y },
	} {
		var kept []geom.Vec
		for k, a := range polygon {
			b := polygon[(k+1)%len(polygon)]
			if inside(a) >= 0 {
				kept = append(kept, a)
			}
			if inside(a)*inside(b) < 0 {
				kept = append(kept, a.Lerp(b, inside(a)/(inside(a)-inside(b))))
			}
		}
		polygon = kept
	}
	return len(polygon) > 0
}

func TestNodesHoldWhatTouchesThem(t *testing.T) {
	m := formattest.Soup(120, 400)
	for i := range 20 { // walls, which are lines from above
		m.Triangles[i].Vertices[2].Position = m.Triangles[i].Vertices[1].Position
		m.Triangles[i].Vertices[2].Position[1] += 5
	}
	f := must(Build(m))
	if f.Leaves != 256 || len(f.Nodes) != 341 {
		t.Errorf("%d leaves among %d nodes", f.Leaves, len(f.Nodes))
	}
	for i, n := range f.Nodes {
		var want []int32
		for k := range f.Triangles {
			if slowTouches(f.Triangles[k].plan(), &n) {
				want = append(want, int32(k))
			}
		}
		if int(n.Count) != len(want) || n.IsLeaf() && !slices.Equal(n.Triangles, want) ||
			(n.HasList != 0) != (n.IsLeaf() && len(want) > 0) {
			t.Fatalf("node %d is %+v, want %v", i, n, want)
		}
	}
}

func level(y float64) (t model.Triangle) {
	t.Vertices[0].Position, t.Vertices[1].Position, t.Vertices[2].Position = [3]float64{0,
		y, 0}, [3]float64{0, y, 900}, [3]float64{900, y, 0}
	return t
}

func TestGameHeightTakesTheFirstFloorUnderTheCeiling(t *testing.T) {
	ceiling := level(70)
	ceiling.Flip()
	f := must(Build(&model.Model{Triangles: []model.Triangle{ceiling, level(20), level(50), level(-5)}}))
	if got := f.Triangles[1]; got.Plane != [4]float32{0, 1, 0, 20} ||
		got.Sphere != [4]float32{300, 20, 300, 670.8204} || got.Vertices[2].Normal[1] != 1 {
		t.Errorf("triangle 1 is %+v", got)
	}
	for _, c := range []struct {
		x, z, ceiling, height float64
		triangle              int // 0 for none
	}{{450, 450, math.Inf(1), 20, 1}, {1, 1, 20, 20, 1}, {1, 1, 19, -5, 3},
		{1, 1, -6, 0, 0}, {451, 450, 99, 0, 0}, {math.NaN(), 1, 99, 0, 0}} {
		if height, triangle, ok := f.GameHeight(c.x, c.z, c.ceiling); height != c.height ||
			triangle != c.triangle || ok != (c.triangle > 0) {
			t.Errorf("%+v: got %v, %v, %v", c, height, triangle, ok)
		}
	}
}

func grown(n Node, by float32) *Node {
	n.Min[0], n.Min[2], n.Max[0], n.Max[2] = n.Min[0]-by, n.Min[2]-by, n.Max[0]+by, n.Max[2]+by
	return &n
}

// grazes reports whether rounding can decide if t touches n.
func grazes(t *Triangle, n Node) bool {
	return slowTouches(t.plan(), grown(n, 0.002)) && !slowTouches(t.plan(), grown(n, -0.002))
}

// With -v, this prints how closely the trees match.
func TestRebuiltTreesMatchTheShippedOnes(t *testing.T) {
	for _, name := range realdata.Glob(t, "zones/*.WM") {
		shipped := must(Decode(must(os.ReadFile(name))))
		built := must(Build(shipped.Model()))
		if len(built.Nodes) != len(shipped.Nodes) || built.Leaves != shipped.Leaves {
			t.Fatalf("%s: %d nodes, want %d", name, len(built.Nodes), len(shipped.Nodes))
		}
		var entries, differing, counts int
		for i, want := range shipped.Nodes {
			got := built.Nodes[i]
			if got.Min != want.Min || got.Max != want.Max || got.Children != want.Children {
				t.Fatalf("%s: node %d is %+v, want %+v", name, i, got, want)
			}
			entries += len(want.Triangles)
			for _, k := range slices.Concat(got.Triangles, want.Triangles) {
				if slices.Contains(got.Triangles, k) == slices.Contains(want.Triangles, k) {
					continue
				}
				differing++
				if !grazes(&built.Triangles[k], want) {
					t.Errorf("%s: node %d differs in triangle %d, which is not within rounding of its border",
						name, i, k)
				}
			}
			if got.Count != want.Count {
				counts++
				grazing := slices.DeleteFunc(slices.Clone(built.Triangles), func(t Triangle) bool {
					return !grazes(&t, want)
				})
				if int(max(got.Count-want.Count, want.Count-got.Count)) > len(grazing) {
					t.Errorf("%s: node %d counts %d, want %d give or take %d",
						name, i, got.Count, want.Count, len(grazing))
				}
			}
		}
		t.Logf("%s: %d of %d entries and %d of %d counts differ",
			filepath.Base(name), differing, entries, counts, len(built.Nodes))
	}
}
