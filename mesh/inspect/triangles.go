package inspect

import (
	"fmt"
	"math"
	"slices"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/internal/container/distinct"
	"walkmap.example/walkmap/internal/floors"
	"walkmap.example/walkmap/mesh"
)

func (c *checker) spotOn(triangle int, weight float64) spot {
	show := c.showTriangles("the triangle", triangle)
	return spot{floors.Middle(c.mesh.Triangle(triangle)), weight, fmt.Sprint("triangle ", triangle), show}
}

func (c *checker) checkTriangles() {
	var degenerate, repeated group
	first := make(map[mesh.Triangle]int, len(c.mesh.Triangles()))
	for i, t := range c.mesh.Triangles() {
		if _, width := floors.Shape(t); width <= c.grain {
			degenerate = append(degenerate, c.spotOn(i, 0))
		} else if original, known := first[floors.Key(t)]; known {
			here := c.spotOn(i, 0)
			here.label += fmt.Sprint(" repeats ", original)
			repeated = append(repeated, here)
		} else {
			first[floors.Key(t)] = i
		}
	}
	c.report(degenerate, "degenerate-triangle", finding.Note, "triangle", "with next to no area")
	c.report(repeated, "repeated-triangle", finding.Note, "triangle", "with the corners of an earlier one")
}

// checkFlips finds holes in the ground that a triangle would fill if it were turned over. A ceiling
// or an overhang does not qualify: it runs along its neighbours' edges the other way, as it should.
func (c *checker) checkFlips() {
	const steepest = 60 // degrees; beyond that it is a wall either way
	triangles, byEdge := c.mesh.Triangles(), map[[2]mesh.Vec][]int{}
	for i, t := range triangles {
		if _, width := floors.Shape(t); width > c.grain && t.Slope() > 180-steepest {
			for k := range t {
				edge := [2]mesh.Vec{t[k], t[(k+1)%3]}
				byEdge[edge] = append(byEdge[edge], i)
			}
		}
	}
	if len(byEdge) == 0 {
		return
	}
	var edges [][2]mesh.Vec
	for _, e := range floors.OpenEdges(triangles) {
		if c.mesh.IsFloor(e.Triangle) {
			edges = append(edges, [2]mesh.Vec{e.From, e.To})
		}
	}
	var flipped group
	seen := map[int]bool{}
	for n := 0; n < len(edges); n++ {
		for _, i := range byEdge[edges[n]] {
			t, middle := triangles[i], floors.Middle(triangles[i])
			if seen[i] {
				continue
			}
			seen[i] = true
			if floor, found := c.mesh.Closest(middle); !found || math.Abs(floor.Height-middle.Y) > c.Step+c.grain {
				flipped = append(flipped, c.spotOn(i, -floors.Outline(t).Area()))
				edges = append(edges, [2]mesh.Vec{t[1], t[0]}, [2]mesh.Vec{t[2], t[1]}, [2]mesh.Vec{t[0], t[2]})
			}
		}
		delete(byEdge, edges[n])
	}
	c.report(flipped, "flipped-triangle", finding.Warning, "triangle",
		"facing down amid the ground, leaving holes of area "+figure(flipped.total()))
	c.detail(flipped, "area", flipped.total())
}

// checkOverlaps finds floors within a step of each other. Those further apart are storeys.
func (c *checker) checkOverlaps() {
	var hidden group
	var tops []int32
	for i, t := range c.floors.Triangles {
		var worst spot
		area, step := 0.0, c.Step+c.grain
		err := c.floors.Cells(i, step, func(cell floors.Polygon, stack []int32) {
			tops = c.floors.Storeys(tops[:0], stack, cell.Centre(), step)
			if slices.Contains(tops, int32(i)) || cell.Thinner(c.grain) {
				return
			}
			area += cell.Area()
			if cell.Area() > worst.weight {
				above := stack[slices.Index(stack, int32(i))-1]
				worst = spot{
					floors.On(t, cell.Centre()),
					cell.Area(),
					fmt.Sprintf("triangles %d and %d", c.indices[above], c.indices[i]),
					c.showOverlap(i, above),
				}
			}
		})
		if err != nil {
			c.addOne(finding.Finding{
				Code:     "tangled",
				Rank:     finding.Warning,
				Position: position(floors.Middle(t)),
				Message:  "overlaps were not counted: " + err.Error(),
			}, c.showTriangles("the triangle at which counting stopped", c.indices[i]))
			return
		}
		worst.weight = area
		if area > 0 {
			hidden = append(hidden, worst)
		}
	}
	c.report(hidden, "overlapping-triangles", finding.Note, "triangle",
		"overlapped by another within the step, over an area of "+figure(hidden.total()))
	c.detail(hidden, "area", hidden.total())
}

func (c *checker) showOverlap(below int, above int32) shapes {
	return func() []finding.Shape {
		shared, t := c.floors.Clip(floors.Outline(c.floors.Triangles[below]), above), c.floors.Triangles[above]
		return []finding.Shape{
			c.shape(finding.Triangles, "the overlap", appendFan(nil, shared, t)...),
			c.triangles("the two triangles", c.indices[above], c.indices[below]),
		}
	}
}

func (c *checker) checkSeams() {
	var vertices distinct.List[mesh.Vec]
	var junctions, seams group
	for i, points := range floors.Junctions(c.open, max(min(c.Gap, c.edge/100), c.grain)) {
		for _, p := range points {
			if int(vertices.Index(p)) == len(junctions) {
				edge := c.open[i]
				triangle := c.indices[edge.Triangle]
				junctions = append(junctions, spot{p, 0, fmt.Sprint("on triangle ", triangle), func() []finding.Shape {
					return []finding.Shape{
						c.shape(finding.Segments, "the edge", edge.From, edge.To), c.triangles("its triangle", triangle),
					}
				}})
			}
		}
	}
	c.report(junctions, "t-junction", finding.Note, "corner", "partway along another triangle's edge")
	for from, to := range c.surface.Seams() {
		length := floors.Plan(from).Distance(floors.Plan(to))
		seams = append(seams, spot{at: floors.Lerp(from, to, 0.5), weight: length, show: c.showSegment("the seam", from, to)})
	}
	c.report(seams, "stitched-seam", finding.Note, "seam",
		fmt.Sprintf("stitched with gap %v and step %v, %s long in all", c.Gap, c.Step, figure(seams.total())))
	c.detail(seams, "length", seams.total())
}

// checkIslands warns of pieces that hold a hundredth of the ground or more, and notes the rest.
func (c *checker) checkIslands() {
	s := c.surface
	pieces, largest := make(group, s.Pieces()), make([]float64, s.Pieces())
	var corners []mesh.Vec
	for i := range s.Polygons() {
		corners = s.Polygon(corners[:0], i)
		var outline floors.Polygon
		for _, p := range corners {
			outline = append(outline, floors.Plan(p))
		}
		if piece := s.PieceOfPolygon(i); piece >= 0 && outline.Area() >= largest[piece] {
			centre := outline.Centre()
			largest[piece] = outline.Area()
			pieces[piece] = spot{at: mesh.Vec{X: centre.X, Y: corners[0].Y, Z: centre.Y}, weight: s.PieceArea(piece)}
		}
	}
	var large, small group
	whole := pieces.total()
	for piece, island := range pieces[1:] {
		if c.linked[piece+1] {
			continue
		}
		if place, ok := s.Nearest(island.at, piece+1); ok {
			island.at = place.Vec
		}
		island.label = "one of area " + figure(island.weight)
		island.show = c.showPiece(piece + 1)
		if island.weight >= whole/100 {
			large = append(large, island)
		} else {
			small = append(small, island)
		}
	}
	c.report(large, "island", finding.Warning, "piece",
		"cut off from the largest, with "+figure(100*large.total()/whole)+"% of the ground")
	c.detail(large, "area", large.total())
	c.report(small, "small-island", finding.Note, "small piece",
		"cut off from the largest, with "+figure(100*small.total()/whole)+"% of the ground")
	c.detail(small, "area", small.total())
}
