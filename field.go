package walkmap

import (
	"context"
	"errors"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/engine/gridground"
	"walkmap.example/walkmap/internal/flow"
	"walkmap.example/walkmap/internal/warmap"
)

// MaxFieldBytes is the limit on a field's memory. For a unit that keeps to cells it takes
// nine bytes a cell, and as much again for each link that shortens any route.
const MaxFieldBytes = gridground.MaxFieldBytes

// A FieldQuery asks for the way from everywhere to the nearest of some goals.
type FieldQuery struct {
	Goals []Point `json:"goals"`
	Unit  Unit    `json:"unit,omitzero"`
	// MaxLength and Budget, which counts cells or nodes, are as in a [Query].
	MaxLength float64 `json:"max_length,omitzero"`
	Budget    int     `json:"budget,omitzero"`
}

// A Field is a distance field and a flow field: one search that serves any number
// of units. It obeys obstacles, links and costs, never changes, and may be shared.
type Field struct {
	// Status is OK; GoalBlocked if no goal is free; or CutShort, and then the field covers only some ground.
	Status Status `json:"status"`

	world  *World
	field  *gridground.Field // for a unit that keeps to cells
	flow   *flow.Field       // for any other
	unit   engine.Unit       // of flow
	stands *warmap.Stands    // nil but on a Warcraft III map
}

// A Flow is what a [Field] says about a point.
type Flow struct {
	// Status is OK, StartBlocked or Unreachable, or why the field ends before it gets here.
	Status Status `json:"status"`
	// Distance is the length of the best route to a goal, or with links or costs its cost.
	Distance float64 `json:"distance"`
	// Next is where to go: the centre of the next cell, or at any angle the next corner of the route.
	// At a goal it is the goal, and without a way the point asked about.
	Next Point `json:"next"`
	// Link is set if Next is the far end of a link: its position in [World.Links].
	Link *int `json:"link,omitzero"`
	// Unproved is set if there may be a cheaper way.
	Unproved Doubt `json:"unproved,omitzero"`
}

// Field computes a field, until it is complete or ctx is done.
func (w *World) Field(ctx context.Context, q FieldQuery) (*Field, error) {
	if len(q.Goals) == 0 {
		return nil, errors.New("a field needs a goal")
	}
	if err := firstError(w.checkPoints(q.Goals...), checkLimits(q.MaxLength, q.Budget)); err != nil {
		return nil, err
	}
	planner, err := w.planner(q.Unit)
	if err != nil {
		return nil, err
	}
	f := &Field{world: w}
	if w.warcraft != nil {
		f.stands, err = w.stands(q.Unit)
		if err != nil {
			return nil, err
		}
	}
	limits := engine.Limits{MaxCost: q.MaxLength, Budget: q.Budget, Done: ctx.Done()}
	if w.grid == nil || planner.Unit().AnyAngle {
		if err := f.spread(planner, q.Goals, limits); err != nil {
			return nil, err
		}
		return f, nil
	}
	goals := make([]grid.Cell, 0, len(q.Goals))
	for _, p := range q.Goals {
		if w.isNamed(p) {
			goals = append(goals, f.stands.Of(p.withPlace())...)
		} else {
			goals = append(goals, w.grid.Cell(p.internal()))
		}
	}
	f.field, err = gridground.NewField(planner, goals, limits)
	if err != nil {
		return nil, err
	}
	f.Status = statuses[f.field.Status]
	return f, nil
}

// At returns the distance from p, or from its cell, and where to go next.
func (f *Field) At(p Point) (Flow, error) {
	if err := f.world.checkPoint(p); err != nil {
		return Flow{}, err
	}
	if f.flow != nil {
		return f.atAnyAngle(p), nil
	}
	cell := f.world.grid.Cell(p.internal())
	if f.world.isNamed(p) {
		cell = f.field.Closest(f.stands.Of(p.withPlace()))
	}
	found, status := f.field.At(cell)
	if status != engine.OK {
		return Flow{Status: statuses[status], Next: p}, nil
	}
	answer := Flow{Status: OK, Distance: found.Distance, Next: publicPoint(found.Next)}
	if found.Link != nil {
		answer.Link = new(found.Link.Link)
	}
	return answer, nil
}

// Bytes estimates the memory that f holds beside its world.
func (f *Field) Bytes() int {
	if f.flow != nil {
		return f.flow.Bytes()
	}
	return f.field.Bytes()
}
