package boxtree

import (
	"sync"
	"sync/atomic"

	"walkmap.example/walkmap/internal/geom"
)

// A Sweep asks a tree for the shapes near many segments, from any number of goroutines.
// It turns to a [Tight] tree once the plain one has offered enough for that to pay.
type Sweep struct {
	// Parting lets it leave out the shapes that share an end with a segment, and go another way
	// from there: they are more than the margin apart by the time that either ends.
	Parting bool

	tree    *Tree
	tight   func() *Tight
	offered atomic.Int64
}

// Sweep starts a sweep over the shapes of t.
func (t *Tree) Sweep(corners Corners) *Sweep {
	return &Sweep{tree: t, tight: sync.OnceValue(func() *Tight { return NewTight(t.items(), corners) })}
}

// OnSegment appends to an empty dst the shapes that may come within margin of the segment from a to b.
func (s *Sweep) OnSegment(dst []int32, a, b geom.Vec, margin float64) []int32 {
	if tight := s.Tight(); tight != nil {
		dst = tight.onSegment(dst, a, b, margin, s.Parting)
	} else {
		dst = s.tree.OnSegment(dst, a, b, margin)
	}
	s.offered.Add(int64(len(dst)))
	return dst
}

// Tight returns the tight tree, or nil if the sweep has not needed one.
func (s *Sweep) Tight() *Tight {
	const offersPerNode = 32 // about what building one costs
	if s.Offered() > 1<<16+offersPerNode*int64(len(s.tree.nodes)) {
		return s.tight()
	}
	return nil
}

// Offered returns how many shapes all calls have returned together.
func (s *Sweep) Offered() int64 { return s.offered.Load() }

func (t *Tree) items() (count int) {
	for _, n := range t.nodes {
		if n.item >= 0 {
			count++
		}
	}
	return count
}
