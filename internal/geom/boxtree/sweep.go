package boxtree

import "walkmap.example/walkmap/internal/geom"

// A Sweep asks a tree for the shapes near many segments, one after another.
// It turns to a [Tight] tree once the plain one has offered enough for that to pay.
type Sweep struct {
	// Parting lets it leave out the shapes that share an end with a segment, and go another way
	// from there: they are more than the margin apart by the time that either ends.
	Parting bool

	tree    *Tree
	corners Corners
	tight   *Tight
	offered int64
	near    []int32
}

// Sweep starts a sweep over the shapes of t.
func (t *Tree) Sweep(corners Corners) *Sweep { return &Sweep{tree: t, corners: corners} }

// OnSegment returns the shapes that may come within margin of the segment from a to b. They are valid until the next call.
func (s *Sweep) OnSegment(a, b geom.Vec, margin float64) []int32 {
	const offersPerNode = 32 // about what building one costs
	if s.tight == nil && s.offered > 1<<16+offersPerNode*int64(len(s.tree.nodes)) {
		s.tight = NewTight(s.tree.items(), s.corners)
	}
	if s.tight == nil {
		s.near = s.tree.OnSegment(s.near[:0], a, b, margin)
	} else {
		s.near = s.tight.onSegment(s.near[:0], a, b, margin, s.Parting)
	}
	s.offered += int64(len(s.near))
	return s.near
}

// Tight returns the tight tree, or nil if the sweep has not needed one.
func (s *Sweep) Tight() *Tight { return s.tight }

// Offered returns how many shapes all calls have returned together.
func (s *Sweep) Offered() int64 { return s.offered }

func (t *Tree) items() (count int) {
	for _, n := range t.nodes {
		if n.item >= 0 {
			count++
		}
	}
	return count
}
