package draw

import (
	"slices"
	"strconv"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/render"
)

// fewPlaces is how many places of one finding can be marked without crowding a picture.
const fewPlaces = 6

// findingWidth is that of the lines of findings.
const findingWidth = 2.5

// fromAbove returns a finding's point as seen from above.
func fromAbove(point []float64) render.Point {
	return render.Point{X: point[0], Y: point[len(point)-1]}
}

func allFromAbove(points [][]float64) []render.Point {
	all := make([]render.Point, len(points))
	for i, point := range points {
		all[i] = fromAbove(point)
	}
	return all
}

// Findings draws the shapes, routes and places of findings, with their numbers, the first on top.
func (c Canvas) Findings(findings []finding.Finding) {
	p := c.Picture
	c.shapes(findings)
	for _, f := range slices.Backward(findings) {
		p.Line(allFromAbove(f.Route), findingWidth, rankColors[f.Rank])
		_, ringed := c.splitPlaces(f)
		for _, point := range ringed {
			p.Pin(fromAbove(point), "", rankColors[f.Rank])
		}
	}
	for i, f := range slices.Backward(findings) {
		numbered, _ := c.splitPlaces(f)
		for _, point := range numbered {
			p.Pin(fromAbove(point), strconv.Itoa(i+1), rankColors[f.Rank])
		}
	}
}

// splitPlaces says which places of a finding get its number, and which a small ring.
// A note gets few marks, so that it cannot bury the findings that matter more.
func (c Canvas) splitPlaces(f finding.Finding) (numbered, ringed [][]float64) {
	switch places := f.Places(); {
	case c.isAboutWholeMap(f):
		return nil, nil
	case f.Rank == finding.Note && len(places) > 0:
		return places[:1], places[1:min(len(places), fewPlaces)]
	case len(places) > fewPlaces:
		return places[:1], places[1:]
	default:
		return places, nil
	}
}

// isAboutWholeMap knows such a finding on a grid by its position, which is the grid's outer corner.
func (c Canvas) isAboutWholeMap(f finding.Finding) bool {
	corner := []float64{c.Frame.Origin.X, c.Frame.Origin.Y}
	return c.Frame.CellSize > 0 && len(f.Also) == 0 && slices.Equal(f.Position, corner)
}
