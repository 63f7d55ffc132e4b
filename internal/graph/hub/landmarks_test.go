package hub

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestLandmarksRuleOutMostEndsButNotTheBest(t *testing.T) {
	const side = 30
	random := rand.New(rand.NewPCG(4, 4))
	var edges []Edge
	for v := range int32(side * side) {
		if v%side > 0 {
			edges = append(edges, Edge{v - 1, v, 1 + random.Float64()})
		}
		if v >= side {
			edges = append(edges, Edge{v - side, v, 1 + random.Float64()})
		}
	}
	g := NewGraph(side*side, edges)
	labels, err := Build(g, NewMeter(Budget{}))
	if err != nil {
		t.Fatal(err)
	}
	landmarks, before, after := NewLandmarks(g), 0, 0
	draw := func() (ends []End) {
		x, y := random.IntN(side-6), random.IntN(side-6)
		for range 30 {
			ends = append(ends, End{
				Node: int32((y+random.IntN(6))*side + x + random.IntN(6)), Offset: 10 * random.Float64(),
			})
		}
		return ends
	}
	for range 500 {
		sources, targets := draw(), draw()
		want, _ := labels.Meet(sources, targets, math.Inf(1))
		landmarks.SetLeast(sources, targets)
		if got, _ := labels.Meet(sources, targets, math.Inf(1)); math.Abs(got.Total-want.Total) > 1e-9 {
			t.Fatalf("%v to %v: total %v, want %v", sources, targets, got.Total, want.Total)
		}
		for _, end := range slices.Concat(sources, targets) {
			before++
			if end.Least < want.Total {
				after++
			}
		}
	}
	if 2*after > before {
		t.Errorf("%d of %d ends are left", after, before)
	}
}
