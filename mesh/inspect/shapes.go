package inspect

import (
	"math"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/internal/floors"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/mesh"
)

// shapes makes those of an instance. It is called only if they are wanted.
type shapes func() []finding.Shape

// shape leaves out the digits that are finer than the mesh, which would double the size of JSON.
func (c *checker) shape(kind finding.ShapeKind, label string, points ...mesh.Vec) finding.Shape {
	scale := math.Pow(10, min(15, max(0, -math.Floor(math.Log10(c.grain)))))
	shape := finding.Shape{Kind: kind, Label: label, Points: make([][]float64, len(points))}
	for i, p := range points {
		shape.Points[i] = []float64{math.Round(p.X*scale) / scale, math.Round(p.Y*scale) / scale, math.Round(p.Z*scale) / scale}
	}
	return shape
}

// triangles returns the shape of some of the mesh's.
func (c *checker) triangles(label string, indices ...int) finding.Shape {
	var corners []mesh.Vec
	for _, i := range indices {
		t := c.mesh.Triangle(i)
		corners = append(corners, t[:]...)
	}
	return c.shape(finding.Triangles, label, corners...)
}

func (c *checker) showTriangles(label string, indices ...int) shapes {
	return func() []finding.Shape { return []finding.Shape{c.triangles(label, indices...)} }
}

func (c *checker) showSegment(label string, from, to mesh.Vec) shapes {
	return func() []finding.Shape { return []finding.Shape{c.shape(finding.Segments, label, from, to)} }
}

const cutOffLabel = "the piece that is cut off"

func (c *checker) showPiece(piece int) shapes {
	return func() []finding.Shape { return []finding.Shape{c.piece(piece)} }
}

// pieceShapes finds the shapes of a surface's pieces, and keeps them, since many instances may share one.
type pieceShapes struct {
	polygons [][]int // by piece
	floors   *floors.Partition
	made     map[int]finding.Shape
}

// piece returns the ground of a piece. Polygons are flat only from above, so it cuts the floors along them.
func (c *checker) piece(piece int) finding.Shape {
	s := c.surface
	if c.pieces == nil {
		ground, _ := floors.Distinct(s.Floors())
		c.pieces = &pieceShapes{make([][]int, s.Pieces()), floors.New(ground), map[int]finding.Shape{}}
		for i := range s.Polygons() {
			if n := s.PieceOfPolygon(i); n >= 0 {
				c.pieces.polygons[n] = append(c.pieces.polygons[n], i)
			}
		}
	}
	if shape, made := c.pieces.made[piece]; made {
		return shape
	}
	var corners []mesh.Vec
	for _, polygon := range c.pieces.polygons[piece] {
		corners = c.appendGround(corners, polygon, piece)
	}
	c.pieces.made[piece] = c.shape(finding.Triangles, cutOffLabel, corners...)
	return c.pieces.made[piece]
}

// appendGround appends the parts of floors that lie over or under a polygon, and belong to its piece.
func (c *checker) appendGround(corners []mesh.Vec, polygon, piece int) []mesh.Vec {
	var outline floors.Polygon
	own, before := c.surface.Polygon(nil, polygon), len(corners)
	for _, p := range own {
		outline = append(outline, floors.Plan(p))
	}
	ground := c.pieces.floors
	for i := range ground.Over(outline) {
		part, t := ground.Clip(outline, i), ground.Triangles[i]
		if len(part) < 3 || part.Thinner(c.grain) {
			continue
		}
		middle := floors.On(t, part.Centre())
		place, found := c.surface.Closest(middle)
		if !found || c.surface.Piece(place) != piece || math.Abs(place.Y-middle.Y) > c.Step+c.grain {
			continue
		}
		corners = appendFan(corners, part, t)
	}
	if len(corners) == before { // a sliver, which is too thin to be cut
		for k := 2; k < len(own); k++ {
			corners = append(corners, own[0], own[k-1], own[k])
		}
	}
	return corners
}

// appendFan appends a convex part of a triangle, cut into triangles.
func appendFan(corners []mesh.Vec, part floors.Polygon, t mesh.Triangle) []mesh.Vec {
	for k := 2; k < len(part); k++ {
		corners = append(corners, floors.On(t, part[0]), floors.On(t, part[k-1]), floors.On(t, part[k]))
	}
	return corners
}

// showEdgeAt shows the edge of the mesh that passes nearest to a point, and its triangle.
func (c *checker) showEdgeAt(p mesh.Vec) shapes {
	return func() []finding.Shape {
		if c.tree == nil {
			boxes := make([]boxtree.Box, c.mesh.Len())
			for i := range boxes {
				boxes[i] = boxtree.Around(floors.Outline(c.mesh.Triangle(i))...)
			}
			c.tree = boxtree.New(boxes)
		}
		all, least := []finding.Shape{c.shape(finding.Points, "the place", p)}, math.Inf(1)
		for _, i := range c.tree.OnSegment(nil, floors.Plan(p), floors.Plan(p), c.edge/100) {
			t := c.mesh.Triangle(int(i))
			for k, from := range t {
				to := t[(k+1)%3]
				near := floors.Lerp(from, to, geom.Along(floors.Plan(from), floors.Plan(to), floors.Plan(p)))
				if distance := floors.Distance(near, p); distance < least {
					least = distance
					all = []finding.Shape{c.shape(finding.Segments, "the edge", from, to), c.triangles("its triangle", int(i))}
				}
			}
		}
		return all
	}
}
