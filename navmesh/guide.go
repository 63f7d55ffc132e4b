package navmesh

import (
	"errors"
	"math"
	"math/rand/v2"

	"walkmap.example/walkmap/internal/graph/hub"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/internal/relax"
	"walkmap.example/walkmap/mesh"
)

// guidedBound is how much longer than the shortest a route with a radius may be.
const guidedBound = 1.02

// A guide is the index of a relaxed surface: one with more ground and few corners. A route there is a lower bound,
// also among obstacles, which only take ground away. Mended on the true ground, it is nearly always within the bound.
type guide struct {
	*cornerIndex
	anchors []int32 // see [relax.Result]; nil if the surface is not relaxed
}

func (g *guide) bytes() int { return g.cornerIndex.bytes() + g.surface.poly.Bytes() + 4*len(g.anchors) }

// BuildGuide prepares an index for [Index.Guide]. It takes a small share of the time and memory of
// [Surface.BuildIndex], but does nothing for routes that must be exactly shortest.
func (s *Surface) BuildGuide(budget Budget) (*Index, error) {
	const (
		// In open country a route is about as long as the ground is wide, and can spare this share of that at
		// each of a few corners. Among many obstacles it can spare more, since it turns little at each.
		usualShare, greatestShare, manyCorners = 1.0 / 512, 1.0 / 128, 1536
		// Routes through rooms or a maze turn far more. Sample routes tell how much finer the guide must be.
		finer, mostTries = 2, 8
	)
	width := math.Sqrt(s.largestArea()) * s.poly.Scale
	best := s.newIndex()
	var tooLarge error
	meter, tolerance, greatest := hub.NewMeter(budget), usualShare*width, greatestShare*width
	for range mostTries {
		relaxed := relax.Relax(s.poly, tolerance, greatest, manyCorners)
		corners, err := s.relaxed(relaxed.Mesh).indexCorners(meter.Again())
		switch {
		case errors.Is(err, ErrOverBudget) && best.guide != nil:
			return best, nil
		case errors.Is(err, hub.ErrOverMemory):
			tooLarge, tolerance = err, relaxed.Tolerance*finer
			continue
		case err != nil:
			return nil, err
		}
		best.guide = &guide{corners, relaxed.Anchors}
		if tooLarge != nil || best.guidesWell() {
			break
		}
		tolerance, greatest = relaxed.Tolerance/finer, 0
	}
	if best.guide == nil {
		return nil, tooLarge
	}
	return best, nil
}

func (s *Surface) largestArea() float64 {
	if s.Pieces() == 0 {
		return 0
	}
	return s.PieceArea(0)
}

// relaxed returns the surface of a relaxed mesh. It serves only for searches.
func (s *Surface) relaxed(poly *polymesh.Mesh) *Surface {
	relaxed := s.derive(poly)
	relaxed.built, relaxed.hints = nil, nil
	return relaxed
}

// guidesWell reports whether the guide alone proves nearly all of some routes across the largest piece.
// They count by their length, as does the search that would follow.
func (x *Index) guidesWell() bool {
	const samples, mostMissed = 256, 0.01
	s, random := x.surface, rand.New(rand.NewPCG(1, 1))
	q := s.borrowSearch()
	defer q.release()
	var all, missed float64
	for i := 0; i < samples && s.Pieces() > 0; i++ {
		from, _ := s.Random(random, 0)
		to, _ := s.Random(random, 0)
		length, least := x.mendedRoute(q, from, to)
		weight := max(least, from.at.Distance(to.at))
		all += weight
		if length > guidedBound*least {
			missed += weight
		}
	}
	return missed <= mostMissed*all
}

// Guide answers for the indexed surface, or for one that obstacles or a radius have cut from it.
// The route is at most 2% longer than the shortest. It reports false if there is none.
func (x *Index) Guide(s *Surface, dst []mesh.Vec, from, to Place) (Route, bool) {
	if !s.joins(from, to) {
		return Route{Points: dst[:0]}, false
	}
	q := s.borrowSearch()
	defer q.release()
	q.bends = q.bends[:0]
	// Ends that are far apart seldom see each other, and if they do, the mended route is straight too.
	const nearShare = 1.0 / 16
	near := from.at.Distance(to.at) < nearShare*math.Sqrt(x.surface.largestArea())*q.Scale
	if near && q.Reach(from.polygon, from.at, to.at) == to.polygon {
		return q.routeThrough(dst, from, to), true
	}
	length, least := x.mendedRoute(q, from, to)
	if length <= guidedBound*least {
		return q.routeThrough(dst, from, to), true
	}
	// The mended route may still do. The search only has to look for one that is shorter by more than the bound.
	if q.run(from, to, length/guidedBound+q.Tolerance, Limits{}) == Found {
		q.setBends(to.at)
	}
	route := q.routeThrough(dst, from, to)
	route.Unproved = q.forks.leastSkipped < q.best-rounding
	return route, q.last != none || !math.IsInf(length, 1)
}

// mendedRoute sets q.bends to a route, and returns its length and a lower bound. The length is infinite if it has none.
func (x *Index) mendedRoute(q *search, from, to Place) (length, least float64) {
	g := x.guide
	switch {
	case x.landmarks != nil:
		return math.Inf(1), 0
	case g == nil:
		g = &guide{cornerIndex: x.corners}
	}
	start, starts := g.place(x.surface, from)
	goal, ends := g.place(x.surface, to)
	if !starts || !ends || !g.surface.joins(start, goal) {
		return math.Inf(1), 0
	}
	relaxed := g.surface.borrowSearch()
	defer relaxed.release()
	if !g.shortestBends(relaxed, start, goal) {
		return math.Inf(1), 0
	}
	relaxed.bends = append(relaxed.bends, bend{at: to.at, position: to.Vec})
	previous := from.at
	for _, b := range relaxed.bends {
		least += previous.Distance(b.at)
		previous = b.at
	}
	if !q.mend(from, to, relaxed.bends, 2*least) {
		return math.Inf(1), 0
	}
	return q.pullTight(from.at, to.at), least - 2*q.Tolerance // the ends may have moved by rounding
}

// place finds on the guide a place of the indexed surface, or of one that was cut from that.
func (g *guide) place(indexed *Surface, p Place) (_ Place, found bool) {
	if p.surface != indexed {
		if polygon := p.surface.poly.Polygon(p.polygon); p.surface.built == indexed && !polygon.Carved {
			p.surface, p.polygon = indexed, polygon.Origin
		} else if p, found = indexed.Closest(p.Vec); !found {
			return p, false
		}
	}
	if g.anchors == nil {
		return p, true
	}
	anchor := g.anchors[p.polygon]
	if anchor == none {
		return p, false
	}
	p.surface, p.polygon = g.surface, g.surface.poly.Reach(anchor, indexed.poly.Centre(p.polygon), p.at)
	return p, p.polygon != none
}

// shortestBends sets q.bends to those of the shortest route. It reports false if that is not proved.
func (g *guide) shortestBends(q *search, from, to Place) bool {
	q.bends = q.bends[:0]
	if q.inSight(from, to) || g.findBends(q, from, to) {
		return true
	}
	if q.run(from, to, math.Inf(1), Limits{}) != Found {
		return false
	}
	q.setBends(to.at)
	return q.forks.leastSkipped >= q.best-rounding
}
