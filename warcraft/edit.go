package warcraft

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/geom"
)

// A Shape is a part of the ground, its outline included.
type Shape struct {
	corners []geom.Vec
	radius  float64
}

// Circle returns a disc.
func Circle(middle Point, radius float64) Shape {
	return Shape{Polygon(middle).corners, radius}
}

// Box returns the rectangle along the axes that has two opposite corners.
func Box(a, b Point) Shape { return Polygon(a, Point{b[0], a[1]}, b, Point{a[0], b[1]}) }

// Polygon returns the inside of an outline, by the even-odd rule.
func Polygon(corners ...Point) (s Shape) {
	for _, p := range corners {
		s.corners = append(s.corners, geom.Vec{X: p[0], Y: p[1]})
	}
	return s
}

func (s Shape) valid() bool {
	const far = 1e12
	return len(s.corners) > 0 && s.radius >= 0 && s.radius < far &&
		!slices.ContainsFunc(s.corners, func(v geom.Vec) bool { return !(math.Abs(v.X) < far && math.Abs(v.Y) < far) })
}

func (s Shape) box() (low, high geom.Vec) {
	low, high = s.corners[0], s.corners[0]
	for _, v := range s.corners {
		low = geom.Vec{X: min(low.X, v.X-s.radius), Y: min(low.Y, v.Y-s.radius)}
		high = geom.Vec{X: max(high.X, v.X+s.radius), Y: max(high.Y, v.Y+s.radius)}
	}
	return low, high
}

func (s Shape) contains(p geom.Vec) (inside bool) {
	const rounding = 1e-9
	a := s.corners[len(s.corners)-1]
	for _, b := range s.corners {
		if geom.NearestOnSegment(a, b, p).Distance(p) <= s.radius+rounding {
			return true
		}
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			inside = !inside
		}
		a = b
	}
	return inside
}

// An Edit changes the stored pathing: first it is replaced, then flags
// are set and cleared on every cell whose middle lies in one of the shapes.
type Edit struct {
	Pathing    *wpm.File // nil keeps the map's own
	Set, Clear wpm.Flags
	Shapes     []Shape
	At         []grid.Cell // further cells for the flags
	Cells      bool        // the shapes count in cells, with the middle of a cell on whole numbers
}

// Edit returns the changed map, and the number of stored cells that differ.
func (m *Map) Edit(e Edit) (*Map, int, error) {
	if err := m.checkEdit(e); err != nil {
		return nil, 0, err
	}
	next, stored := *m, *m.Stored
	if e.Pathing != nil {
		stored.Width, stored.Height, stored.Cells = e.Pathing.Width, e.Pathing.Height, e.Pathing.Cells
	}
	stored.Cells = slices.Clone(stored.Cells)
	next.Stored = &stored
	for _, s := range e.Shapes {
		next.paint(e, s)
	}
	for _, c := range e.At {
		if image.Point(c).In(next.bounds()) {
			cell := &stored.Cells[c.Y*stored.Width+c.X]
			*cell = *cell&^e.Clear | e.Set
		}
	}
	next.stamp()
	if next.bounds() != m.bounds() { // it has been mended to fit the terrain
		next.problems = slices.DeleteFunc(slices.Clone(m.problems), func(f finding.Finding) bool {
			return f.Code == "size-mismatch"
		})
		return &next, len(stored.Cells), nil
	}
	changed := 0
	for i, flags := range stored.Cells {
		if flags != m.Stored.Cells[i] {
			changed++
		}
	}
	return &next, changed, nil
}

func (m *Map) checkEdit(e Edit) error {
	switch {
	case e.Set&e.Clear != 0:
		return errors.New("a flag cannot be both set and cleared")
	case (e.Set|e.Clear != 0) != (len(e.Shapes)+len(e.At) > 0):
		return errors.New("flags to set or clear need a shape, and a shape needs flags")
	case slices.ContainsFunc(e.Shapes, func(s Shape) bool { return !s.valid() }):
		return errors.New("a shape needs finite coordinates, and a radius of 0 or more")
	case e.Pathing == nil:
		return nil
	case len(e.Pathing.Cells) != e.Pathing.Width*e.Pathing.Height:
		return errors.New("the new pathing has the wrong number of cells for its size")
	}
	width, height := m.Stored.Width, m.Stored.Height
	if m.terrain != nil && (e.Pathing.Width != width || e.Pathing.Height != height) {
		width, height = m.terrainSize()
	}
	if e.Pathing.Width != width || e.Pathing.Height != height {
		return fmt.Errorf("the new pathing has %d x %d cells, but the map needs %d x %d",
			e.Pathing.Width, e.Pathing.Height, width, height)
	}
	return nil
}

func (m *Map) paint(e Edit, s Shape) {
	middle := func(c grid.Cell) geom.Vec {
		if e.Cells {
			return geom.Vec{X: float64(c.X), Y: float64(c.Y)}
		}
		p := m.Centre(c)
		return geom.Vec{X: p[0], Y: p[1]}
	}
	low, high := s.box()
	for i := range m.Stored.Cells {
		p := middle(grid.Cell{X: i % m.Stored.Width, Y: i / m.Stored.Width})
		if low.X <= p.X && p.X <= high.X && low.Y <= p.Y && p.Y <= high.Y && s.contains(p) {
			m.Stored.Cells[i] = m.Stored.Cells[i]&^e.Clear | e.Set
		}
	}
}
