package gridground

import (
	"cmp"
	"math"
	"slices"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/engine"
)

// MaxFieldBytes is the limit on a field's memory.
const MaxFieldBytes = 1 << 30

// fieldBytesPerCell is what a [grid.Field] is documented to take.
const fieldBytesPerCell = 9

// A Field is a flow field that obeys links: one distance field for the goals, and one for each link of use.
type Field struct {
	Layer  *Layer
	Status engine.Status // OK, GoalBlocked or CutShort

	sources []source
	limited bool
}

// A source is the way to the goals or, after the first, to the entrance of a link.
type source struct {
	*grid.Field
	link   *engine.DirectedLink // nil for the goals
	beyond float64              // from the entrance to a goal, in cells
}

// NewField takes the planner of a unit that keeps to cells. It adds the goals,
// and then each link that shortens a route, nearest to the goals first.
func NewField(p *engine.Planner, goals []grid.Cell, limits engine.Limits) (*Field, error) {
	f := &Field{Layer: p.Ground.(*Layer), limited: limits.MaxCost > 0}
	options := f.Layer.options(limits)
	limit := options.MaxLength
	var next source
	for {
		if int64(len(f.sources)+1)*int64(f.cells())*fieldBytesPerCell > MaxFieldBytes {
			return nil, format.OverLimit("", "the field would take more than %d bytes", MaxFieldBytes)
		}
		var outcome grid.Outcome
		next.Field, outcome = f.Layer.Cells.Field(goals, options)
		f.sources = append(f.sources, next)
		f.Status = statuses[outcome]
		if f.Status == engine.Unreachable {
			f.Status = engine.GoalBlocked
		}
		if f.Status != engine.OK {
			return f, nil
		}
		next = f.bestShortcut(p.Links())
		if next.link == nil || f.limited && next.beyond > limit {
			return f, nil
		}
		if f.limited {
			options.MaxLength = asLimit(limit - next.beyond)
		}
		goals = []grid.Cell{next.link.From.Cell}
	}
}

func (f *Field) cells() int { return f.Layer.Cells.Width() * f.Layer.Cells.Height() }

// Bytes returns the memory that f holds beside its layer.
func (f *Field) Bytes() int { return len(f.sources) * f.cells() * fieldBytesPerCell }

// bestShortcut returns the link nearest to the goals that beats the field so far. Without one, its link is nil.
func (f *Field) bestShortcut(links []engine.DirectedLink) (best source) {
	for i := range links {
		link := &links[i]
		beyond := f.Distance(link.To.Cell) + link.Cost/f.Layer.CellSize
		if beyond < f.Distance(link.From.Cell) && (best.link == nil || beyond < best.beyond) {
			best = source{link: link, beyond: beyond}
		}
	}
	return best
}

// best returns the source to head for, which is nil if there is none, and the distance.
func (f *Field) best(c grid.Cell) (best *source, least float64) {
	least = math.Inf(1)
	for i := range f.sources {
		s := &f.sources[i]
		if d, covered := s.Distance(c); covered && d+s.beyond < least {
			best, least = s, d+s.beyond
		}
	}
	return best, least
}

// Distance returns the cost from c to a goal, in cells. It is infinite where the field does not reach.
func (f *Field) Distance(c grid.Cell) float64 {
	_, least := f.best(c)
	return least
}

// Closest returns that of some cells which is nearest to a goal.
func (f *Field) Closest(cells []grid.Cell) grid.Cell {
	return slices.MinFunc(cells, func(a, b grid.Cell) int { return cmp.Compare(f.Distance(a), f.Distance(b)) })
}

// A Flow is the way on from a cell.
type Flow struct {
	Distance float64 // in the user's units
	Next     engine.Point
	Link     *engine.DirectedLink // set if Next is its far end
}

// At returns the flow at a cell, or why there is none.
func (f *Field) At(c grid.Cell) (Flow, engine.Status) {
	if !f.Layer.Cells.Free(c) {
		return Flow{}, engine.StartBlocked
	}
	best, least := f.best(c)
	if best == nil {
		return Flow{}, f.whyUncovered()
	}
	flow := Flow{Distance: least * f.Layer.CellSize}
	next, _ := best.Next(c)
	if next == c && best.link != nil {
		next, flow.Link = best.link.To.Cell, best.link
	}
	flow.Next = f.Layer.Centre(next)
	return flow, engine.OK
}

func (f *Field) whyUncovered() engine.Status {
	switch {
	case f.Status != engine.OK:
		return f.Status
	case f.limited:
		return engine.TooLong
	}
	return engine.Unreachable
}
