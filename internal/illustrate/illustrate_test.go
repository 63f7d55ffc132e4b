package illustrate

import (
	"testing"

	"walkmap.example/walkmap/finding"
)

func TestLargeShapesAreCutShortAndSaySo(t *testing.T) {
	var f finding.Finding
	huge := finding.Shape{Kind: finding.Triangles, Points: make([][]float64, 3_000_000)}
	small := finding.Shape{Kind: finding.Triangles, Points: make([][]float64, 3)}
	New(true).Add(&f, "", MaxInstances, func(int) finding.Instance {
		return finding.Instance{Shapes: []finding.Shape{huge, {}, small}}
	})
	points := 0
	for _, in := range f.Illustration.Instances {
		first, last := in.Shapes[0], in.Shapes[1]
		if len(in.Shapes) != 2 || !first.Partial || len(first.Points)%6 != 0 || last.Partial {
			t.Fatalf("%d shapes, of which the first has %d points", len(in.Shapes), len(first.Points))
		}
		points += len(first.Points)
	}
	if points > maxPoints+MaxInstances*leastPoints {
		t.Errorf("%d points in all", points)
	}
}
