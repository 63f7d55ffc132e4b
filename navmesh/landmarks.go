package navmesh

import (
	"context"
	"math"

	"walkmap.example/walkmap/internal/graph/hub"
	"walkmap.example/walkmap/internal/polymesh"
)

// Round a lake or a cliff, the straight line to the goal says little, and A* floods all the ground before it.
// Each vertex's distances from a few far-flung ones give a better bound, by the triangle inequality (Goldberg and
// Harrelson, "Computing the Shortest Path: A* Search Meets Graph Theory", 2005). Obstacles leave such a bound true.

const (
	// Each landmark costs a search of the whole ground. The first few halve the time of a route, and twelve more
	// take off another third, so those are for an index.
	plainLandmarks, maxLandmarks = 4, 16
	// mostVertices is the size up to which a surface has landmarks of its own. They then take about a second.
	mostVertices = 1 << 19
	// shortSearch is how many nodes a search expands before it turns to landmarks, which may have to be found first.
	shortSearch = 64
)

// landmarks hold the distances of the vertices of one built surface. Each component has landmarks of its own.
type landmarks struct {
	count     int32
	unit      float64  // of a distance, in lattice units
	first     []int32  // by tile: the number of vertices before it
	distances []uint16 // count for each vertex, rounded down; all 0 where a landmark is missing
}

func (l *landmarks) Bytes() int { return 4*len(l.first) + 2*len(l.distances) }

// ownLandmarks returns those of a built surface, and finds them on first use.
func (s *Surface) ownLandmarks(ctx context.Context) (*landmarks, error) {
	return s.landmarks.Get(ctx, struct{}{}, func() (*landmarks, error) {
		if first := firstVertices(s.poly); first[len(first)-1] > mostVertices {
			return &landmarks{unit: 1, first: first}, nil
		}
		found, err := s.findLandmarks(hub.NewMeter(Budget{Done: ctx.Done()}), plainLandmarks)
		if err != nil {
			return nil, context.Cause(ctx)
		}
		return found, nil
	})
}

// Prepare does ahead of time what the first long search would: a few searches of the whole ground, by which
// the later ones are guided. It returns the context's error soon after that is done.
func (s *Surface) Prepare(ctx context.Context) error {
	if s.built == nil {
		return nil
	}
	_, err := s.built.ownLandmarks(ctx)
	return err
}

// of returns the distances of a vertex.
func (l *landmarks) of(v int32) []uint16 {
	tile, slot := polymesh.SplitVertex(v)
	return l.distances[(l.first[tile]+slot)*l.count:][:l.count]
}

// A goalRange holds for each landmark the least and the most that its distance from the goal may be.
type goalRange struct {
	*landmarks
	edited      bool // they are those of the built surface, and the search is on another
	least, most [maxLandmarks]int32
}

// aim makes the search use landmarks. It bounds their distances from the goal by those of its polygon's corners.
func (q *search) aim() {
	l, built := q.landmarks, q.surface.built
	switch {
	case l != nil:
		q.goalRange.edited = false
	case built == nil:
		return
	default:
		q.goalRange.edited = built != q.surface
		l, _ = built.ownLandmarks(context.Background()) // only a context can make it fail
	}
	if l.count == 0 {
		return
	}
	g := &q.goalRange
	g.landmarks = l
	for k := range l.count {
		g.least[k], g.most[k] = 0, math.MaxUint16
	}
	for _, e := range q.Edges(q.goalPolygon) {
		away := int32(e.From().Distance(q.goal)/l.unit) + 3 // this and either distance are rounded down
		for k, distance := range q.distancesOf(e.Vertex) {
			g.least[k] = max(g.least[k], int32(distance)-away)
			g.most[k] = min(g.most[k], int32(distance)+away)
		}
	}
}

// distancesOf returns those of a vertex, or none for one that an edit may have made.
func (q *search) distancesOf(v int32) []uint16 {
	if q.goalRange.edited {
		e := q.Vertex(v).Edge
		polygon := q.Polygon(polymesh.PolygonOf(e))
		if polygon.Carved {
			return nil
		}
		v = q.surface.built.poly.Edges(polygon.Origin)[polymesh.SideOf(e)].Vertex
	}
	return q.goalRange.of(v)
}

// remaining returns a lower bound on the way from a vertex to the goal.
func (q *search) remaining(v int32) float64 {
	g, most := &q.goalRange, int32(0)
	if g.landmarks == nil {
		return 0
	}
	for k, distance := range q.distancesOf(v) {
		most = max(most, int32(distance)-g.most[k%maxLandmarks], g.least[k%maxLandmarks]-int32(distance))
	}
	return float64(most) * g.unit
}
