package walkmap

import (
	"context"
	"errors"
	"fmt"

	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/engine/gridground"
	"walkmap.example/walkmap/internal/sight"
	"walkmap.example/walkmap/mesh"
)

// A SightQuery asks whether one point can be seen from another.
type SightQuery struct {
	From Point `json:"from"`
	To   Point `json:"to"`
	// Eye, unless 0, puts both ends this far above the floors of a mesh that they mean. Otherwise they need a height.
	Eye float64 `json:"eye,omitzero"`
	// Through names obstacles of a mesh that do not block, such as the tower that looks.
	Through []string `json:"through,omitzero"`
	// Move picks the layer of a grid whose blocked cells block sight. Fly sees over water, trees and buildings.
	Move Move `json:"move,omitzero"`
}

// A Sight is the answer to a [SightQuery]. Unless it is clear, one of Triangle, Obstacle and Cell says what blocks it.
type Sight struct {
	Clear    bool    `json:"clear"`
	Point    Point   `json:"point"`    // where the line ends
	Distance float64 `json:"distance"` // to there; on a mesh, in space
	Triangle *int    `json:"triangle,omitzero"`
	Obstacle *string `json:"obstacle,omitzero"` // its ID, which may be empty
	Cell     *[2]int `json:"cell,omitzero"`     // a column and a row
}

// Sight tests a line of sight. On a mesh it is blocked by triangles, and by obstacles between their [Shape.Heights].
// On a grid it is blocked by the cells between those of its ends; coordinates are continuous as for [Unit.AnyAngle].
func (w *World) Sight(q SightQuery) (Sight, error) {
	switch err := firstError(w.checkPoints(q.From, q.To), checkDistance("eye", q.Eye)); {
	case err != nil:
		return Sight{}, err
	case w.grid != nil && (q.Eye != 0 || q.Through != nil):
		return Sight{}, errors.New("eye and through apply to meshes, and this is a grid")
	case w.grid != nil:
		return w.sightOnGrid(&q)
	case q.Move != Walk:
		return Sight{}, errors.New("move applies to grids, and this is a mesh")
	}
	from, err := w.eyeAt(q.From, q.Eye)
	if err != nil {
		return Sight{}, err
	}
	to, err := w.eyeAt(q.To, q.Eye)
	if err != nil {
		return Sight{}, err
	}
	return w.sightInSpace(from, to, q.Through), nil
}

func (w *World) eyeAt(p Point, eye float64) (mesh.Vec, error) {
	v := p.internal().Vec()
	if eye == 0 && !p.internal().HasHeight() {
		return v, errors.New("a line of sight needs X,Y,Z at both ends, or the height of the eye")
	}
	if eye == 0 {
		return v, nil
	}
	floor, found := w.Height(p)
	if !found {
		return v, fmt.Errorf("there is no floor at %v for the eye to be above", p)
	}
	v.Y = floor + min(eye, MaxCoordinate)
	return v, nil
}

func (w *World) sightInSpace(from, to mesh.Vec, through []string) Sight {
	along := mesh.Vec{X: to.X - from.X, Y: to.Y - from.Y, Z: to.Z - from.Z}
	length := engine.DistanceInSpace(engine.PointAt(from), engine.PointAt(to))
	at := func(share float64) mesh.Vec {
		return mesh.Vec{X: from.X + share*along.X, Y: from.Y + share*along.Y, Z: from.Z + share*along.Z}
	}
	seen := Sight{Clear: true, Point: pointAt(to), Distance: length}
	if obstacle, share := w.obstacles().First(from, to, through); obstacle != nil {
		seen = Sight{Point: pointAt(at(share)), Distance: share * length, Obstacle: new(obstacle.ID)}
	}
	// The floor that an end lies on, if only within rounding, does not hide it.
	const tolerances = 16
	skip := tolerances * w.mesh.Tolerance()
	if reach := min(seen.Distance, length-skip) - skip; reach > 0 {
		if hit, found := w.mesh.Ray(at(skip/length), along, reach); found {
			return Sight{Point: pointAt(hit.Point), Distance: skip + hit.Distance, Triangle: new(hit.Triangle)}
		}
	}
	return seen
}

// obstacles indexes those of a mesh's world on first use. Two queries may both do that, with the same result.
func (w *World) obstacles() *sight.Obstacles {
	if w.solids.Load() == nil {
		w.solids.Store(sight.NewObstacles(w.ground.List))
	}
	return w.solids.Load()
}

func (w *World) sightOnGrid(q *SightQuery) (Sight, error) {
	layer, err := gridground.LayerIn(context.Background(), w.ground, engine.Unit{Move: engine.Move(q.Move)})
	if err != nil {
		return Sight{}, err
	}
	from, to := q.From.internal().Plan(), q.To.internal().Plan()
	corner, perCell := layer.Corner(), 1/layer.CellSize
	cell, share, blocked := sight.FirstCell(layer.Cells, from.Sub(corner).Scale(perCell), to.Sub(corner).Scale(perCell))
	if !blocked {
		return Sight{Clear: true, Point: XY(to.X, to.Y), Distance: from.Distance(to)}, nil
	}
	end := from.Lerp(to, share)
	return Sight{Point: XY(end.X, end.Y), Distance: from.Distance(end), Cell: &[2]int{cell.X, cell.Y}}, nil
}
