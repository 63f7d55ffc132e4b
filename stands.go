package walkmap

import (
	"cmp"
	"math"
	"slices"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/graph/linkroute"
)

// A standFinder turns named points into the cells on which one kind of unit is at those places.
type standFinder struct {
	world *World
	layer *gridLayer
	size  int
}

func (w *World) standFinder(u Unit) (standFinder, error) {
	if u.Radius > 0 && u.Size == 0 {
		// The middle of a free square of this many cells is at least the radius from every wall.
		u.Size = int(min(MaxUnitSize, 2*math.Ceil(u.Radius/w.grid.cellSize-0.5)+1))
	}
	layer, err := w.cellLayer(u)
	return standFinder{w, layer, max(1, u.Size)}, err
}

// stands returns the cells that p stands for. That is its own if it has no name, or its place has no free one.
func (f standFinder) stands(p Point) []grid.Cell {
	if place, named := f.world.placeOf(p); named {
		if cells := f.world.Warcraft().Stands(f.layer.cells, f.size, place); len(cells) > 0 {
			return cells
		}
	}
	return []grid.Cell{f.layer.cell(p)}
}

// standNear returns the stand of a named point that is nearest to a cell, and any other point as it is.
func (f standFinder) standNear(p Point, to grid.Cell) Point {
	if !f.world.isNamed(p) {
		return p
	}
	away := func(c grid.Cell) float64 { return math.Hypot(float64(c.X-to.X), float64(c.Y-to.Y)) }
	return f.layer.centre(slices.MinFunc(f.stands(p), func(a, b grid.Cell) int { return cmp.Compare(away(a), away(b)) }))
}

// mainStand returns the stand of p in the largest piece of ground.
func (f standFinder) mainStand(p Point) Point {
	room := func(c grid.Cell) int { return f.layer.cells.PieceSize(f.layer.cells.Piece(c)) }
	return f.layer.centre(slices.MaxFunc(f.stands(p), func(a, b grid.Cell) int { return cmp.Compare(room(a), room(b)) }))
}

func (f standFinder) network(links []Link) *linkroute.Network {
	var usable []linkroute.Link
	for _, l := range links {
		reach, cost := l.Snap/f.layer.cellSize, l.Cost/f.layer.cellSize
		from, enters := linkroute.Snap(f.layer.cells, f.layer.cell(l.From), reach)
		to, leaves := linkroute.Snap(f.layer.cells, f.layer.cell(l.To), reach)
		if !enters || !leaves {
			continue
		}
		usable = append(usable, linkroute.Link{From: from, To: to, Cost: cost})
		if l.TwoWay {
			usable = append(usable, linkroute.Link{From: to, To: from, Cost: cost})
		}
	}
	return linkroute.New(f.layer.cells, usable)
}

// chooseEnds returns a start and goals without names: the stands between which the route is shortest.
func (f standFinder) chooseEnds(from Point, goals []Point, links []Link) (Point, []Point) {
	var ends []grid.Cell
	for _, goal := range goals {
		ends = append(ends, f.stands(goal)...)
	}
	starts := f.stands(from)
	// Without a route, each end faces the other.
	first, last := f.layer.cell(goals[0]), f.layer.cell(from)
	if len(starts) > 1 || len(ends) > len(goals) {
		if route, found := f.network(links).Path(starts, ends); found {
			cells := route.Cells()
			first, last = cells[0], cells[len(cells)-1]
		}
	}
	chosen := make([]Point, len(goals))
	for i, goal := range goals {
		chosen[i] = f.standNear(goal, last)
	}
	return f.standNear(from, first), chosen
}

// findEnds replaces the named points of a checked query.
func (w *World) findEnds(q *Query) error {
	if q.From.named == 0 && q.To.named == 0 && q.Goals == nil {
		return nil
	}
	goals := q.Goals
	if goals == nil {
		goals = []Point{q.To}
	}
	if !w.isNamed(q.From) && !slices.ContainsFunc(goals, w.isNamed) {
		return nil
	}
	f, err := w.standFinder(q.Unit)
	if err != nil {
		return err
	}
	links := w.links
	if q.NoLinks || q.Game {
		links = nil
	}
	from, chosen := f.chooseEnds(q.From, goals, links)
	q.From = from
	if q.Goals == nil {
		q.To = chosen[0]
	} else {
		q.Goals = chosen
	}
	return nil
}

// findPlaces checks a query, and replaces its named ends.
func (w *World) findPlaces(q *Query) (err error) {
	if q.FromPlace != "" {
		q.From, err = w.Named(q.FromPlace)
	}
	if q.ToPlace != "" && err == nil {
		q.To, err = w.Named(q.ToPlace)
	}
	if err != nil {
		return err
	}
	if err := firstError(checkSpeed(q.Speed), w.checkQuery(q)); err != nil {
		return err
	}
	return w.findEnds(q)
}

// findSegment checks a segment, and replaces its named ends by those that a route would have.
func (w *World) findSegment(s *Segment) error {
	if err := w.checkPoints(s.From, s.To); err != nil || s.From.named == 0 && s.To.named == 0 {
		return err
	}
	q := Query{From: s.From, To: s.To, Unit: s.Unit}
	err := w.findEnds(&q)
	s.From, s.To = q.From, q.To
	return err
}

// snapNamed lets a link with a named end look for ground, as a Way Gate does: the middle of a place is often blocked.
func (w *World) snapNamed(l Link) Link {
	if l.Snap == 0 && (w.isNamed(l.From) || w.isNamed(l.To)) {
		l.Snap = linkroute.WayGateSnap * w.grid.cellSize
	}
	l.From.named, l.To.named = 0, 0
	return l
}
