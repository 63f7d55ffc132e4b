package boxtree

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"walkmap.example/walkmap/internal/geom"
)

func TestQueriesMatchAScanOfAllBoxes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	point := func() geom.Vec { return geom.Vec{X: float64(random.IntN(40)), Y: float64(random.IntN(40))} }
	for count := range 200 {
		boxes := make([]Box, count)
		for i := range boxes {
			boxes[i] = Around(point()).Grow(float64(random.IntN(3)))
		}
		tree, a, b := New(boxes), point(), point()
		var inBox, onSegment []int32
		nearest := math.Inf(1)
		for i, box := range boxes {
			nearest = min(nearest, box.Distance(a))
			if !box.Meets(Around(a, b)) {
				continue
			}
			inBox = append(inBox, int32(i))
			var sides []int
			for _, corner := range []geom.Vec{box.Min, box.Max, {X: box.Min.X, Y: box.Max.Y}, {X: box.Max.X, Y: box.Min.Y}} {
				sides = append(sides, geom.Orient(a, b, corner))
			}
			if slices.Min(sides) <= 0 && slices.Max(sides) >= 0 {
				onSegment = append(onSegment, int32(i))
			}
		}
		if got := slices.Sorted(slices.Values(tree.InBox(nil, Around(a, b)))); !slices.Equal(got, inBox) {
			t.Fatalf("in the box: %v, want %v", got, inBox)
		}
		if got := slices.Sorted(slices.Values(tree.OnSegment(nil, a, b, 0))); !slices.Equal(got, onSegment) {
			t.Fatalf("on the segment: %v, want %v", got, onSegment)
		}
		got := math.Inf(1)
		tree.Near(a, got, func(i int32) float64 { got = min(got, boxes[i].Distance(a)); return got })
		if got != nearest {
			t.Fatalf("the nearest is %v away, want %v", got, nearest)
		}
	}
}
