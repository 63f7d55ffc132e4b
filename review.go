package walkmap

import (
	"context"
	"errors"

	"walkmap.example/walkmap/internal/mapfile"
	"walkmap.example/walkmap/warcraft"
	"walkmap.example/walkmap/warcraft/maze"
	"walkmap.example/walkmap/warcraft/review"
)

// changedMap returns the Warcraft III map with the obstacles and openings of w on it.
func (w *World) changedMap() (*warcraft.Map, error) {
	switch {
	case w.warcraft == nil:
		return nil, mapfile.ErrNotWarcraft
	case w.opts.Cells:
		return nil, errInCells
	}
	return w.warcraft.With(w.ground.List), nil
}

// Review measures a Warcraft III melee map. To see it, set [View.Review].
func (w *World) Review(opts review.Options) (*review.Review, error) {
	m, err := w.changedMap()
	if err != nil {
		return nil, err
	}
	return review.Map(m, opts)
}

// Spots tries a tower, given by id or name, in every place of a Warcraft III map where it can stand. It tells
// what each does to the route through two or more checkpoints. To see that, set [View.Spots].
// It gives up with the error of ctx once that is done.
func (w *World) Spots(ctx context.Context, tower string, u Unit, checkpoints ...Point) (*maze.Survey, error) {
	m, places, err := w.mazeOf(u, checkpoints...)
	if err != nil {
		return nil, err
	}
	blueprint, err := m.Blueprint(tower)
	if err != nil {
		return nil, err
	}
	return maze.Spots(ctx, m, blueprint, u.inMaze(), places)
}

// A SealQuery asks for the fewest buildings that close a choke of a Warcraft III map.
type SealQuery struct {
	From, To Point // on either side of the choke
	At       Point
	Within   float64 // see [maze.Choke]
	Unit     Unit
	With     []maze.Stock // made with [warcraft.Map.Blueprint]
}

// Seal answers a [SealQuery]. To see the wall, set [View.Wall].
func (w *World) Seal(q SealQuery) (*maze.Wall, error) {
	m, places, err := w.mazeOf(q.Unit, q.From, q.To, q.At)
	if err != nil {
		return nil, err
	}
	choke := maze.Choke{From: places[0], To: places[1], At: places[2].Position, Within: q.Within}
	return maze.Seal(m, choke, q.Unit.inMaze(), q.With)
}

func (u Unit) inMaze() maze.Unit { return maze.Unit{Size: max(1, u.Size), Move: u.Move.String()} }

func (w *World) mazeOf(u Unit, points ...Point) (*warcraft.Map, []warcraft.Place, error) {
	m, err := w.changedMap()
	if err = firstError(err, w.checkPoints(points...)); err != nil {
		return nil, nil, err
	}
	if u.Radius != 0 || u.AnyAngle || u.Size < 0 {
		return nil, nil, errors.New("mazes and walls are for a unit with a size in cells, and no radius or any angle")
	}
	places := make([]warcraft.Place, len(points))
	for i, p := range points {
		places[i] = w.warcraft.PlaceAt(p.withPlace())
	}
	return m, places, nil
}
