package walkmap

import (
	"context"
	"fmt"
	"slices"

	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/mapfile"
	"walkmap.example/walkmap/internal/warmap"
	"walkmap.example/walkmap/warcraft"
)

// NoteCentred is among the [World.Notes] of a pathing map whose origin had to be guessed.
const NoteCentred = "a bare .wpm has no origin, so the map is taken as centred on 0,0"

// Warcraft returns the Warcraft III map behind w, with its objects, or nil for any other world.
// That map always counts in world units.
func (w *World) Warcraft() *warcraft.Map { return w.file.Warcraft }

// Edit returns a Warcraft III map with other stored pathing, and the number of cells that changed.
// It has the options of w, but none of the changes of [World.With].
func (w *World) Edit(e warcraft.Edit) (*World, int, error) {
	if w.Warcraft() == nil {
		return nil, 0, mapfile.ErrNotWarcraft
	}
	e.Cells = e.Cells || w.opts.Cells
	m, changed, err := w.Warcraft().Edit(e)
	if err != nil {
		return nil, 0, err
	}
	edited, err := w.withContent(mapfile.FromWarcraft(m, w.opts.Objects))
	return edited, changed, err
}

// Named returns a point that stands for a place of a Warcraft III map: "start:1", "mine:3" or a region's name.
//
// It lies in the middle of the place, and can be given wherever a point can. As an end of a route, a move or a
// link, or as a goal of a field, it means the ground on which the unit is at that place, such as a mine's
// edge. That holds in w and the worlds that are derived from it. In JSON it is just its two numbers.
func (w *World) Named(name string) (Point, error) {
	m := w.Warcraft()
	if m == nil || m.Bare {
		return Point{}, fmt.Errorf(
			"%.80q is not a point such as -120,40, and only a whole Warcraft III map has named places", name)
	}
	named, err := w.warcraft.Named(name)
	if err != nil {
		return Point{}, err
	}
	p := publicPoint(named.Point)
	p.named = named.Place
	return p, nil
}

// Place returns the cell in the middle of a named place, as a plain point. See [World.Named].
func (w *World) Place(name string) (Point, error) {
	if w.Warcraft() == nil {
		return Point{}, mapfile.ErrNotWarcraft
	}
	p, err := w.Named(name)
	p.named = 0
	return p, err
}

func (p Point) withPlace() warmap.Point { return warmap.Point{Point: p.internal(), Place: p.named} }

func (w *World) isNamed(p Point) bool {
	return p.named != 0 && w.warcraft != nil && w.warcraft.IsNamed(p.withPlace())
}

func (w *World) stands(u Unit) (*warmap.Stands, error) {
	return w.warcraft.Stands(context.Background(), w.ground, u.internal())
}

// mainStand returns the ground that a named point means to a unit with no goal, and any other point as it is.
func (w *World) mainStand(p Point, u Unit) (engine.Point, error) {
	if !w.isNamed(p) {
		return p.internal(), nil
	}
	stands, err := w.stands(u)
	if err != nil {
		return engine.Point{}, err
	}
	return stands.Main(p.withPlace()), nil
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
	stands, err := w.stands(q.Unit)
	if err != nil {
		return err
	}
	var links []engine.Link
	if q.takesLinks() {
		links = w.ground.Links
	}
	places := make([]warmap.Point, len(goals))
	for i, goal := range goals {
		places[i] = goal.withPlace()
	}
	from, ends := stands.Ends(q.From.withPlace(), places, links)
	q.From = publicPoint(from)
	if q.Goals == nil {
		q.To = publicPoint(ends[0])
		return nil
	}
	q.Goals = make([]Point, len(ends)) // the caller's stay as they are
	for i, end := range ends {
		q.Goals[i] = publicPoint(end)
	}
	return nil
}

// routeLikeGame sets r to the game's likely route, with the shortest beside it. The planner has left that in r.scratch.
func (w *World) routeLikeGame(r *Route, status engine.Status, q *Query) error {
	if w.warcraft == nil {
		return fmt.Errorf("the game's routing: %w", mapfile.ErrNotWarcraft)
	}
	found := r.scratch
	if len(found.Points) == 0 {
		r.set(found, status, q)
		return nil
	}
	r.Shortest = &Route{Points: []Point{}}
	r.Shortest.set(found, status, q)
	r.Shortest.Goal, r.Shortest.CutOff = nil, false // r tells these
	arrives, err := w.warcraft.RouteLikeGame(found, w.ground, q.Unit.internal())
	if err != nil {
		return err
	}
	if !arrives {
		status = engine.Partial
	}
	r.set(found, status, q)
	r.Unproved = UnprovedGame
	return nil
}
