package draw

import (
	"slices"
	"strconv"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/render"
)

// fewPlaces is how many places of one finding can be marked without crowding a picture.
const fewPlaces = 6

// fromAbove returns a finding's point as seen from above.
func fromAbove(point []float64) render.Point {
	return render.Point{X: point[0], Y: point[len(point)-1]}
}

// Findings draws the routes and places of findings, with their numbers, the first on top.
func (c Canvas) Findings(findings []finding.Finding) {
	p := c.Picture
	for _, f := range slices.Backward(findings) {
		var line []render.Point
		for _, point := range f.Route {
			line = append(line, fromAbove(point))
		}
		p.Line(line, 2.5, rankColors[f.Rank])
		_, ringed := splitPlaces(f)
		for _, point := range ringed {
			p.Pin(fromAbove(point), "", rankColors[f.Rank])
		}
	}
	for i, f := range slices.Backward(findings) {
		numbered, _ := splitPlaces(f)
		for _, point := range numbered {
			p.Pin(fromAbove(point), strconv.Itoa(i+1), rankColors[f.Rank])
		}
	}
}

// splitPlaces says which places of a finding get its number, and which a small ring.
// A note gets few marks, so that it cannot bury the findings that matter more.
func splitPlaces(f finding.Finding) (numbered, ringed [][]float64) {
	switch places := f.Places(); {
	case f.Rank == finding.Note && len(places) > 0:
		return places[:1], places[1:min(len(places), fewPlaces)]
	case len(places) > fewPlaces:
		return places[:1], places[1:]
	default:
		return places, nil
	}
}
