package floors

import (
	"cmp"
	"iter"
	"slices"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/mesh"
)

// Limits on one partition. Its work grows with the square of the input in a tangle.
const (
	MaxStack = 64 // floors above one spot

	baseWork, workPerTriangle = 20 << 20, 1000 // tests of a triangle against a cell
)

const (
	// relativeSlack is about a thousand roundings of a float64 coordinate: a cell's corner may come of many cuts.
	relativeSlack = 0x1p-42
	// heightSlacks turns that into a height, for floors that rise by up to this much for each unit across.
	heightSlacks = 64
)

var errTangled = format.OverLimit("", "too many triangles cross, or more than %d floors lie above one spot", MaxStack)

// A Partition indexes triangles that face up, and cuts them into cells.
// It is not safe for concurrent use.
type Partition struct {
	Triangles []mesh.Triangle
	outlines  []Polygon
	sides     [][3]side
	root      *node
	slack     float64 // what double precision may put between things that touch
	work      int     // left
}

// New indexes triangles, and keeps the slice.
func New(triangles []mesh.Triangle) *Partition {
	n := len(triangles)
	pt := &Partition{
		Triangles: triangles,
		outlines:  make([]Polygon, n),
		sides:     make([][3]side, n),
		work:      baseWork + workPerTriangle*n,
	}
	items, centres := make([]int32, n), make([]geom.Vec, n)
	for i, t := range triangles {
		p := Outline(t)
		items[i], centres[i], pt.outlines[i] = int32(i), p.Centre(), p
		pt.sides[i] = [3]side{sideOf(p[0], p[1]), sideOf(p[1], p[2]), sideOf(p[2], p[0])}
		pt.slack = max(pt.slack, relativeSlack*max(p[0].Length(), p[1].Length(), p[2].Length()))
	}
	pt.root = newNode(items, pt.outlines, centres)
	return pt
}

// Over yields the triangles that share some area with p.
func (pt *Partition) Over(p Polygon) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		sides := make([]side, len(p))
		for k := range p {
			sides[k] = sideOf(p[k], p[(k+1)%len(p)])
		}
		pt.root.visit(boxtree.Around(p...), sides, pt.slack, func(i int32) bool {
			pt.work--
			return pt.keepsOut(sides, pt.outlines[i]) || pt.keepsOut(pt.sides[i][:], p) || yield(i)
		})
	}
}

// Clip returns the part of p that triangle i covers.
func (pt *Partition) Clip(p Polygon, i int32) Polygon {
	for _, s := range pt.sides[i] {
		_, p = p.split(s.depth, pt.slack)
	}
	return p
}

func (pt *Partition) keepsOut(sides []side, p Polygon) bool {
	return slices.ContainsFunc(sides, func(s side) bool {
		_, high := p.span(s.depth)
		return high <= pt.slack
	})
}

// Cells cuts triangle i into cells, and gives each to visit with the triangles
// that cover it, i among them, highest first. Within a cell no two of those cross,
// or pass from within step of each other to beyond it. The stack is valid during the call.
func (pt *Partition) Cells(i int, step float64, visit func(cell Polygon, stack []int32)) error {
	return pt.cellsAmong(i, step, func(int32) bool { return true }, visit)
}

func (pt *Partition) cellsAmong(
	i int, step float64, counts func(other int32) bool, visit func(Polygon, []int32),
) error {
	var others []int32
	for other := range pt.Over(pt.outlines[i]) {
		if int(other) != i && counts(other) {
			others = append(others, other)
		}
	}
	return pt.divide(pt.outlines[i], []int32{int32(i)}, others, func(cell Polygon, stack []int32) {
		for _, part := range pt.cutByHeight(cell, stack, step) {
			centre := part.Centre()
			slices.SortFunc(stack, func(a, b int32) int {
				if rise := pt.Height(b, centre) - pt.Height(a, centre); rise > pt.slack || rise < -pt.slack {
					return cmp.Compare(rise, 0)
				}
				return cmp.Compare(a, b)
			})
			visit(part, stack)
		}
	})
}

// Height returns the height of triangle i at p.
func (pt *Partition) Height(i int32, p geom.Vec) float64 { return pt.Triangles[i].HeightAt(p.X, p.Y) }

// divide is a binary space partition along the triangles' own edges (Paterson and Yao, 1990).
func (pt *Partition) divide(cell Polygon, stack, candidates []int32, visit func(Polygon, []int32)) error {
	stack = slices.Clone(stack)
	var crossing []int32
	var cuts []side
	for _, i := range candidates {
		if pt.keepsOut(pt.sides[i][:], cell) {
			continue
		}
		k := slices.IndexFunc(pt.sides[i][:], func(s side) bool {
			low, _ := cell.span(s.depth)
			return low < -pt.slack
		})
		if k >= 0 {
			crossing, cuts = append(crossing, i), append(cuts, pt.sides[i][k])
		} else {
			stack = append(stack, i)
		}
	}
	pt.work -= len(candidates) + len(stack)*len(stack)
	if pt.work < 0 || len(stack) > MaxStack {
		return errTangled
	}
	if len(crossing) == 0 {
		visit(cell, stack)
		return nil
	}
	cut := cuts[len(cuts)/2]
	var outer, inner []int32
	for _, i := range crossing {
		low, high := pt.outlines[i].span(cut.depth)
		if low < -pt.slack {
			outer = append(outer, i)
		}
		if high > pt.slack {
			inner = append(inner, i)
		}
	}
	outside, inside := cell.split(cut.depth, pt.slack)
	if err := pt.divide(outside, stack, outer, visit); err != nil {
		return err
	}
	return pt.divide(inside, stack, inner, visit)
}

// cutByHeight cuts a cell where two of its floors cross or are one step apart.
func (pt *Partition) cutByHeight(cell Polygon, stack []int32, step float64) []Polygon {
	parts := []Polygon{cell}
	for k, a := range stack {
		for _, b := range stack[:k] {
			pt.work -= len(parts)
			if pt.work < 0 {
				return parts // the next cell reports it
			}
			for _, apart := range [3]float64{0, step, -step} {
				parts = Cut(parts, func(p geom.Vec) float64 {
					return pt.Height(a, p) - pt.Height(b, p) - apart
				}, heightSlacks*pt.slack)
			}
		}
	}
	return parts
}

// Storeys appends the highest floor of each run in a stack, where every floor of a run is within step of the next.
func (pt *Partition) Storeys(dst, stack []int32, at geom.Vec, step float64) []int32 {
	for k, i := range stack {
		if k == 0 || pt.Height(stack[k-1], at)-pt.Height(i, at) > step {
			dst = append(dst, i)
		}
	}
	return dst
}

// Key returns the same triangle for all three ways to list t's corners.
func Key(t mesh.Triangle) mesh.Triangle {
	order := func(a, b mesh.Vec) int {
		return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y), cmp.Compare(a.Z, b.Z))
	}
	least := t
	for range 2 {
		t = mesh.Triangle{t[1], t[2], t[0]}
		if slices.CompareFunc(t[:], least[:], order) < 0 {
			least = t
		}
	}
	return least
}

// Distinct returns the floors of m without repeats, and their indices.
func Distinct(m *mesh.Mesh) (triangles []mesh.Triangle, indices []int) {
	seen := make(map[mesh.Triangle]bool, m.Len())
	for i := range m.Len() {
		t := m.Triangle(i)
		if key := Key(t); m.IsFloor(i) && !seen[key] {
			seen[key] = true
			triangles, indices = append(triangles, t), append(indices, i)
		}
	}
	return triangles, indices
}
