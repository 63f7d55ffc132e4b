// Package openground tells at once that a straight line over a navigation mesh meets no wall.
//
// Most chases are such lines, and most of their time would go on waiting for polygons to come from memory.
// This raster is small enough to stay in the cache.
package openground

import (
	"iter"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/flat"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/polymesh"
)

const (
	wordBits = 64
	maxWidth = 32 * wordBits
)

// A Raster has a bit for each cell that lies on the ground, and that no wall or fork of any storey touches.
// The zero value has no such cell.
type Raster struct {
	origin geom.Vec // of the first cell, on the lattice
	scale  float64  // cells to a unit of the lattice
	width  int      // in cells, and also the number of rows
	words  []uint64 // row by row
}

// New returns the raster of a mesh with that many polygons.
func New(m *polymesh.Mesh, polygons int) *Raster {
	const cellsPerPolygon = 8 // more let few more lines pass, and leave the cache
	if polygons == 0 {
		return &Raster{}
	}
	extent := m.Extent()
	size := extent.Max.Sub(extent.Min)
	width := min(wordBits*int(math.Ceil(math.Sqrt(cellsPerPolygon*float64(polygons))/wordBits)), maxWidth)
	r := &Raster{
		origin: extent.Min, scale: float64(width) / max(size.X, size.Y), width: width,
		words: slices.Repeat([]uint64{math.MaxUint64}, width*width/wordBits),
	}
	// A point that is nearer than this to a wall may be moved, or belong to another floor.
	margin := 2 * (m.Tolerance + polymesh.Rounding) * r.scale
	for e := range m.AllEdges() {
		if edge := m.Edge(e); edge.IsWall() || edge.IsFork() {
			from, to := m.Ends(e)
			for s := range r.spansOn(r.inCells(from), r.inCells(to), margin) {
				r.shut(s)
			}
		}
	}
	r.shutOffGround(m)
	return r
}

// shutOffGround looks at one point of each span of open cells. With no wall between them, they are all alike.
func (r *Raster) shutOffGround(m *polymesh.Mesh) {
	var near []int32
	for row := range r.width {
		for first := 0; first < r.width; first++ {
			end := first
			for end < r.width && r.isOpen(span{row, end, end}) {
				end++
			}
			if end == first {
				continue
			}
			middle := geom.Vec{X: float64(first) + 0.5, Y: float64(row) + 0.5}
			near = m.At(near[:0], r.origin.Add(middle.Scale(1/r.scale)), polymesh.Rounding)
			if len(near) == 0 {
				r.shut(span{row, first, end - 1})
			}
			first = end
		}
	}
}

// Holds reports whether a line on the lattice keeps to open cells. It then crosses no wall, and has ground
// under it all the way, in as many storeys at its end as at its start.
func (r *Raster) Holds(from, to geom.Vec) bool {
	a, b, width := r.inCells(from), r.inCells(to), float64(r.width)
	within := func(p geom.Vec) bool { return p.X >= 0 && p.X < width && p.Y >= 0 && p.Y < width }
	if !within(a) || !within(b) {
		return false
	}
	for s := range r.spansOn(a, b, 0) {
		if !r.isOpen(s) {
			return false
		}
	}
	return true
}

// Bytes returns the memory that r holds.
func (r *Raster) Bytes() int { return 8 * len(r.words) }

// Fields lists what a prepared file stores.
func (r *Raster) Fields(c *flat.Codec) {
	flat.Value(c, &r.origin)
	flat.Value(c, &r.scale)
	flat.Slice(c, &r.words)
	if c.Reading() {
		r.width = int(math.Sqrt(float64(wordBits * len(r.words))))
		c.Check(r.width%wordBits == 0, "the raster of open ground is not square")
	}
}

func (r *Raster) inCells(p geom.Vec) geom.Vec { return p.Sub(r.origin).Scale(r.scale) }

// A span is the cells of a row from the first to the last.
type span struct{ row, first, last int }

// spansOn yields the cells that are within a margin of a line, along both axes.
func (r *Raster) spansOn(a, b geom.Vec, margin float64) iter.Seq[span] {
	return func(yield func(span) bool) {
		if a.Y > b.Y {
			a, b = b, a
		}
		cell := func(v float64) int { return min(max(int(v), 0), r.width-1) }
		slope := (b.X - a.X) / (b.Y - a.Y)
		for row, last := cell(a.Y-margin), cell(b.Y+margin); row <= last; row++ {
			from, to := a.X, b.X
			if low := float64(row) - margin; low > a.Y && low < b.Y {
				from = a.X + (low-a.Y)*slope
			}
			if high := float64(row+1) + margin; high > a.Y && high < b.Y {
				to = a.X + (high-a.Y)*slope
			}
			if from > to {
				from, to = to, from
			}
			if !yield(span{row, cell(from - margin), cell(to + margin)}) {
				return
			}
		}
	}
}

// bitsIn returns the bits of a span in one word of its row.
func (s span) bitsIn(word int) uint64 {
	const all uint64 = math.MaxUint64
	before, after := max(s.first-wordBits*word, 0), max(wordBits*(word+1)-1-s.last, 0)
	return (all << before) & (all >> after)
}

func (r *Raster) shut(s span) {
	row := r.words[s.row*r.width/wordBits:]
	for word := s.first / wordBits; word <= s.last/wordBits; word++ {
		row[word] &^= s.bitsIn(word)
	}
}

func (r *Raster) isOpen(s span) bool {
	row := r.words[s.row*r.width/wordBits:]
	for word := s.first / wordBits; word <= s.last/wordBits; word++ {
		if ^row[word]&s.bitsIn(word) != 0 {
			return false
		}
	}
	return true
}
