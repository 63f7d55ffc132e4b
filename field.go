package walkmap

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/navmesh"
)

// MaxFieldBytes is the limit on a field's memory. It takes nine bytes
// a cell, and as much again for each link that shortens any route.
const MaxFieldBytes = 1 << 30

// A FieldQuery asks for the way from every cell of a grid to the nearest of some goals.
type FieldQuery struct {
	Goals []Point `json:"goals"`
	Unit  Unit    `json:"unit,omitzero"`
	// MaxLength and Budget, which counts cells, are as in a [Query].
	MaxLength float64 `json:"max_length,omitzero"`
	Budget    int     `json:"budget,omitzero"`
}

// A Field is a distance field and a flow field: one search that serves any number
// of units. It obeys obstacles, links and costs, never changes, and may be shared.
type Field struct {
	// Status is OK; GoalBlocked if no goal is free; or CutShort, and then the field covers only some cells.
	Status Status `json:"status"`

	world   *World
	layer   *gridLayer
	places  standFinder
	sources []fieldSource
	jumps   []jump
	limited bool
}

// A fieldSource is the way to the goals or, after the first, to the entrance of a link.
type fieldSource struct {
	*grid.Field
	jump   jump
	beyond float64 // from the entrance to a goal, in cells
}

// A Flow is what a [Field] says about a point.
type Flow struct {
	// Status is OK, StartBlocked or Unreachable, or why the field ends before it gets here.
	Status Status `json:"status"`
	// Distance is the length of the best route to a goal, or with links or costs its cost.
	Distance float64 `json:"distance"`
	// Next is the centre of the cell to go to. At a goal that is the goal's own, and without a way the point asked about.
	Next Point `json:"next"`
	// Link is set if Next is the far end of a link: its position in [World.Links].
	Link *int `json:"link,omitzero"`
}

// Field computes a field, until it is complete or ctx is done.
func (w *World) Field(ctx context.Context, q FieldQuery) (*Field, error) {
	switch {
	case w.grid == nil || q.Unit.AnyAngle || q.Unit.Radius != 0:
		return nil, errors.New("fields apply to the cells of grids, so not to a mesh, a radius or any angle")
	case len(q.Goals) == 0:
		return nil, errors.New("a field needs a goal")
	}
	if err := firstError(w.checkPoints(q.Goals...), checkLimits(q.MaxLength, q.Budget)); err != nil {
		return nil, err
	}
	u, err := w.forUnit(q.Unit)
	if err != nil {
		return nil, err
	}
	f := &Field{world: w, layer: u.explorer.(*gridLayer), jumps: u.jumps, limited: q.MaxLength > 0}
	f.places = standFinder{w, f.layer, max(1, q.Unit.Size)}
	goals := make([]grid.Cell, 0, len(q.Goals))
	for _, p := range q.Goals {
		goals = append(goals, f.places.stands(p)...)
	}
	options := f.layer.options(method{Limits: navmesh.Limits{MaxLength: q.MaxLength, Budget: q.Budget, Done: ctx.Done()}})
	if err := f.spread(goals, options); err != nil {
		return nil, err
	}
	return f, nil
}

// spread adds the goals, and then each link that is of use, nearest to the goals first.
func (f *Field) spread(goals []grid.Cell, options grid.Options) error {
	var next fieldSource
	for limit, more := options.MaxLength, true; more; next, more = f.bestShortcut() {
		if f.limited && next.beyond > limit {
			break
		} else if f.limited {
			options.MaxLength = max(limit-next.beyond, math.SmallestNonzeroFloat64)
		}
		if len(f.sources) > 0 {
			goals = []grid.Cell{next.jump.from.cell}
		}
		if 9*int64(len(f.sources)+1)*int64(len(f.world.grid.pathing.Cells)) > MaxFieldBytes {
			return format.OverLimit("", "the field would take more than %d bytes", MaxFieldBytes)
		}
		var outcome grid.Outcome
		next.Field, outcome = f.layer.cells.Field(goals, options)
		if f.sources, f.Status = append(f.sources, next), gridStatus[outcome]; f.Status == Unreachable {
			f.Status = GoalBlocked
		}
		if f.Status != OK {
			break
		}
	}
	return nil
}

func (f *Field) bestShortcut() (best fieldSource, found bool) {
	for _, j := range f.jumps {
		_, beyond := f.best(j.to.cell)
		beyond += j.cost / f.layer.cellSize
		if _, walked := f.best(j.from.cell); beyond < walked && (!found || beyond < best.beyond) {
			best, found = fieldSource{jump: j, beyond: beyond}, true
		}
	}
	return best, found
}

// best returns the source to head for and the distance in cells, which is infinite if there is none.
func (f *Field) best(c grid.Cell) (source int, least float64) {
	least = math.Inf(1)
	for i := range f.sources {
		if d, ok := f.sources[i].Distance(c); ok && d+f.sources[i].beyond < least {
			source, least = i, d+f.sources[i].beyond
		}
	}
	return source, least
}

// cellOf returns the cell of p, or for a named point its stand that is nearest to a goal.
func (f *Field) cellOf(p Point) grid.Cell {
	if p.named == 0 {
		return f.layer.cell(p)
	}
	return slices.MinFunc(f.places.stands(p), func(a, b grid.Cell) int {
		_, fromA := f.best(a)
		_, fromB := f.best(b)
		return cmp.Compare(fromA, fromB)
	})
}

// At returns the distance from the cell of p, and where to go next.
func (f *Field) At(p Point) (Flow, error) {
	if err := f.world.checkPoint(p); err != nil {
		return Flow{}, err
	}
	c := f.cellOf(p)
	source, least := f.best(c)
	switch {
	case !f.layer.cells.Free(c):
		return Flow{Status: StartBlocked, Next: p}, nil
	case !math.IsInf(least, 1):
	case f.Status != OK:
		return Flow{Status: f.Status, Next: p}, nil
	case f.limited:
		return Flow{Status: TooLong, Next: p}, nil
	default:
		return Flow{Status: Unreachable, Next: p}, nil
	}
	flow := Flow{Status: OK, Distance: least * f.layer.cellSize}
	next, _ := f.sources[source].Next(c)
	if next == c && source > 0 {
		next, flow.Link = f.sources[source].jump.to.cell, new(f.sources[source].jump.link)
	}
	flow.Next = f.layer.centre(next)
	return flow, nil
}
