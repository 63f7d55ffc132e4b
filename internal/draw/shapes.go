package draw

import (
	"slices"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/render"
)

// shapes draws what the illustrated findings are about, the worst rank on top.
func (c Canvas) shapes(findings []finding.Finding) {
	for _, rank := range []finding.Rank{finding.Note, finding.Warning, finding.Error} {
		var shown []finding.Shape
		for _, f := range findings {
			if f.Rank == rank && f.Illustration != nil {
				shown = append(shown, shownShapes(f)...)
			}
		}
		c.Picture.Tint(areaOf(shown), rankColors[rank])
		for _, shape := range shown {
			for _, line := range linesOf(shape) {
				c.Picture.Line(line, findingWidth, rankColors[rank])
			}
		}
	}
}

// shownShapes picks the fault itself at each instance. Of a note it takes few, and of the others also the routes,
// unless the finding has one of its own. Whatever else explains a fault would look like one in a single colour.
func shownShapes(f finding.Finding) (shown []finding.Shape) {
	instances := f.Illustration.Instances
	if f.Rank == finding.Note {
		instances = instances[:min(len(instances), len(f.Places()), fewPlaces)]
	}
	withRoutes := f.Rank != finding.Note && f.Route == nil
	for _, instance := range instances {
		for _, shape := range instance.Shapes {
			if shape.Label == instance.Shapes[0].Label || withRoutes && shape.Kind == finding.Route {
				shown = append(shown, shape)
			}
		}
	}
	return shown
}

// areaOf returns the boxes and triangles among some shapes, as triangles.
func areaOf(shapes []finding.Shape) (triangles [][3]render.Point) {
	for _, shape := range shapes {
		p := allFromAbove(shape.Points)
		for i := 0; shape.Kind == finding.Triangles && i+2 < len(p); i += 3 {
			triangles = append(triangles, [3]render.Point(p[i:]))
		}
		for i := 0; shape.Kind == finding.Boxes && i+1 < len(p); i += 2 {
			low, high := p[i], p[i+1]
			triangles = append(triangles,
				[3]render.Point{low, {X: high.X, Y: low.Y}, high}, [3]render.Point{low, high, {X: low.X, Y: high.Y}})
		}
	}
	return triangles
}

func linesOf(shape finding.Shape) [][]render.Point {
	switch shape.Kind {
	case finding.Route:
		return [][]render.Point{allFromAbove(shape.Points)}
	case finding.Segments:
		return slices.Collect(slices.Chunk(allFromAbove(shape.Points), 2))
	default:
		return nil
	}
}
