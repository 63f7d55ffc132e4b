package planar

import (
	"math/rand/v2"
	"slices"
	"testing"

	"walkmap.example/walkmap/internal/geom"
)

func TestBucketsAndTreesFindWhatEveryPairDoes(t *testing.T) {
	for seed := range uint64(60) {
		random, side := rand.New(rand.NewPCG(seed, 2)), []int{30, 400, Reach}[seed%3]
		var segments []Segment
		for range 200 {
			from := geom.Vec{X: float64(random.IntN(side)), Y: float64(random.IntN(side))}
			offset := geom.Vec{X: float64(random.IntN(side/4) - side/8), Y: float64(random.IntN(side/4) - side/8)}
			half := geom.Vec{X: float64(side / 2), Y: float64(side / 2)}
			segments = append(segments, Segment{from.Sub(half), geom.Vec{}, None})
			segments[len(segments)-1].To = segments[len(segments)-1].From.Add(offset)
		}
		lines := distinctLines(segments)
		var want []uint64
		for i, l := range lines {
			want = append(want, Key(l.from), Key(l.to))
			for _, other := range lines[:i] {
				if Crosses(l.from, l.to, other.from, other.to) {
					want = append(want, Key(crossing(l.from, l.to, other.from, other.to)))
				}
			}
		}
		slices.Sort(want)
		want = slices.Compact(want)
		filled := newBuckets(lines)
		if filled == nil {
			t.Fatalf("seed %d: short, even lines got no buckets", seed)
		}
		for _, buckets := range []*buckets{filled, nil} {
			pixels, err := hotPixels(t.Context(), lines, buckets)
			hasKey := func(p geom.Vec, key uint64) bool { return Key(p) == key }
			if err != nil || !slices.EqualFunc(pixels, want, hasKey) {
				t.Fatalf("seed %d: %d pixels and %v, want %d", seed, len(pixels), err, len(want))
			}
			snapper := newSnapper(lines, pixels, buckets)
			for i := range lines {
				passed := slices.DeleteFunc(slices.Clone(pixels), func(p geom.Vec) bool { return !lines[i].passes(p) })
				if got := snapper.bend(i); len(got) != len(passed) {
					t.Fatalf("seed %d: line %d passes %d pixels, want %d", seed, i, len(got), len(passed))
				}
			}
		}
	}
}
