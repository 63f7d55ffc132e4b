package boxtree

import (
	"math/rand/v2"
	"slices"
	"testing"

	"walkmap.example/walkmap/internal/geom"
)

func segmentDistance(a, b, c, d geom.Vec) float64 {
	if geom.Orient(a, b, c)*geom.Orient(a, b, d) < 0 && geom.Orient(c, d, a)*geom.Orient(c, d, b) < 0 {
		return 0
	}
	from := func(p, a, b geom.Vec) float64 { return geom.NearestOnSegment(a, b, p).Distance(p) }
	return min(from(a, c, d), from(b, c, d), from(c, a, b), from(d, a, b))
}

func TestTightOffersEverySegmentThatIsNear(t *testing.T) {
	const margin = 2
	random := rand.New(rand.NewPCG(1, 1))
	point := func() geom.Vec { return geom.Vec{X: float64(random.IntN(300)), Y: float64(random.IntN(300))} }
	hubs := []geom.Vec{point(), point(), point()}
	var segments [][2]geom.Vec
	for len(segments) < 1500 {
		s := [2]geom.Vec{point(), point()}
		if k := random.IntN(4); k < len(hubs) {
			s[random.IntN(2)] = hubs[k]
		}
		if s[0] != s[1] {
			segments = append(segments, s)
		}
	}
	tree := NewTight(len(segments), func(dst []geom.Vec, i int32) []geom.Vec { return append(dst, segments[i][:]...) })
	// Segments from one point have parted if the far end of each is clear of the other.
	parted := func(s, other [2]geom.Vec) bool {
		for k := range 4 {
			if hub, p, q := s[k%2], s[1-k%2], other[1-k/2]; hub == other[k/2] {
				return geom.NearestOnSegment(hub, p, q).Distance(q) > margin && geom.NearestOnSegment(hub, q, p).Distance(p) > margin ||
					p.Sub(hub).Dot(q.Sub(hub)) < 0
			}
		}
		return false
	}
	for _, s := range segments[:300] {
		all, staying := tree.onSegment(nil, s[0], s[1], margin, false), tree.onSegment(nil, s[0], s[1], margin, true)
		for i, other := range segments {
			if segmentDistance(s[0], s[1], other[0], other[1]) <= margin &&
				(!slices.Contains(all, int32(i)) || !parted(s, other) && !slices.Contains(staying, int32(i))) {
				t.Fatalf("%v is near %v, but not offered", other, s)
			}
		}
	}
}
