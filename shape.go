package walkmap

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/limit"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// MaxCorners is the limit on the corners of a polygon.
const MaxCorners = 1024

// A Shape is a patch of ground seen from above: one of a circle, a box, a polygon and a list of cells.
// The heights of its points are ignored. On a grid it stands for every cell that it
// overlaps; where coordinates count cells, cell x spans x to x+1.
type Shape struct {
	Circle  *Point   `json:"circle,omitzero"` // the centre
	Radius  float64  `json:"radius,omitzero"`
	Box     []Point  `json:"box,omitzero"`     // two opposite corners
	Polygon []Point  `json:"polygon,omitzero"` // either way round; it must not cross itself
	Cells   [][2]int `json:"cells,omitzero"`   // columns and rows of a grid
	// Heights, low and high, choose the storeys of a mesh that come between them. If nil, all count.
	Heights []float64 `json:"heights,omitzero"`
}

// Circle returns a round shape.
func Circle(centre Point, radius float64) Shape { return Shape{Circle: &centre, Radius: radius} }

// Box returns the rectangle along the axes that has two opposite corners.
func Box(a, b Point) Shape { return Shape{Box: []Point{a, b}} }

// Polygon returns the shape within an outline.
func Polygon(corners ...Point) Shape { return Shape{Polygon: corners} }

// Cells returns a shape made of a grid's cells, each a column and a row.
func Cells(cells ...[2]int) Shape { return Shape{Cells: cells} }

func countTrue(facts ...bool) (n int) {
	for _, fact := range facts {
		if fact {
			n++
		}
	}
	return n
}

func (s *Shape) kinds() int {
	return countTrue(s.Circle != nil, s.Box != nil, s.Polygon != nil, s.Cells != nil)
}

// A patch is a checked shape, in the terms of a world's engine. It shares no memory with the shape.
type patch struct {
	outline []geom.Vec // in the user's coordinates; nil for cells
	rects   []grid.Rect
	bounds  grid.Rect
	area    navmesh.Area
}

func (w *World) patchOf(s *Shape) (patch, error) {
	if err := w.checkShape(s); err != nil {
		return patch{}, err
	}
	p := patch{outline: s.outline()}
	if s.Cells == nil {
		if err := checkOutline(p.outline); err != nil {
			return patch{}, err
		}
	}
	if w.grid != nil {
		p.rects = w.grid.cover(s, p.outline)
		p.bounds = boundsOf(p.rects)
		return p, nil
	}
	if p.area.Low, p.area.High = math.Inf(-1), math.Inf(1); s.Heights != nil {
		p.area.Low, p.area.High = s.Heights[0], s.Heights[1]
	}
	for _, corner := range p.outline {
		p.area.Corners = append(p.area.Corners, mesh.Vec{X: corner.X, Z: corner.Y})
	}
	return p, nil
}

func (w *World) checkShape(s *Shape) error {
	switch {
	case s.kinds() != 1:
		return errors.New("a shape is exactly one of a circle, a box, a polygon and cells")
	case s.Circle != nil && !(s.Radius > 0 && s.Radius <= MaxCoordinate):
		return fmt.Errorf("a circle needs a finite radius above 0, not %v", s.Radius)
	case s.Circle == nil && s.Radius != 0:
		return errors.New("only a circle has a radius")
	case s.Box != nil && len(s.Box) != 2:
		return fmt.Errorf("a box takes 2 corners, not %d", len(s.Box))
	case s.Polygon != nil && (len(s.Polygon) < 3 || len(s.Polygon) > MaxCorners):
		return limit.OutOfRange(len(s.Polygon), MaxCorners,
			"a polygon takes 3 to %d corners, not %d", MaxCorners, len(s.Polygon))
	case s.Cells != nil && w.grid == nil:
		return errors.New("cells apply to grids, and this is a mesh")
	case s.Heights != nil && w.grid != nil:
		return errors.New("heights apply to meshes, and this is a grid")
	case s.Heights != nil && (len(s.Heights) != 2 || !(s.Heights[0] <= s.Heights[1])):
		return fmt.Errorf("heights are a low and a high one, not %v", s.Heights)
	case s.Circle != nil:
		return w.checkPoint(*s.Circle)
	}
	return w.checkPoints(slices.Concat(s.Box, s.Polygon)...)
}

func (p Point) plan() (v geom.Vec) {
	v.X, v.Y = p.Ground()
	return v
}

func (s *Shape) outline() (corners []geom.Vec) {
	switch {
	case s.Circle != nil:
		for _, v := range navmesh.Circle(s.Circle.vec(), s.Radius) {
			corners = append(corners, geom.Vec{X: v.X, Y: v.Z})
		}
	case s.Box != nil:
		a, b := s.Box[0].plan(), s.Box[1].plan()
		corners = []geom.Vec{a, {X: b.X, Y: a.Y}, b, {X: a.X, Y: b.Y}}
	}
	for _, p := range s.Polygon {
		corners = append(corners, p.plan())
	}
	return corners
}

func checkOutline(corners []geom.Vec) error {
	straddles := func(a, b, c, d geom.Vec) bool { return geom.Orient(a, b, c)*geom.Orient(a, b, d) < 0 }
	twiceArea := 0.0
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		twiceArea += a.Sub(corners[0]).Cross(b.Sub(corners[0]))
		for j := 1; j < i; j++ {
			if c, d := corners[j-1], corners[j]; straddles(a, b, c, d) && straddles(c, d, a, b) {
				return errors.New("the outline crosses itself")
			}
		}
	}
	if twiceArea == 0 {
		return errors.New("the shape has no area")
	}
	return nil
}
