package bake

import (
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
)

// overshoot is how far a contour goes on beyond its face, in lattice units, so that rounding leaves no way round.
const overshoot = 2

func contour(from, to geom.Vec) planar.Segment {
	return planar.Segment{From: planar.Round(from), To: planar.Round(to), Patch: none}
}

// above returns how far the corners of a face lie above p.
func (p *plane) above(f *polymesh.Facet) (heights [3]float64) {
	for k, at := range f.At {
		heights[k] = f.Height[k] - p.heightAt(at)
	}
	return heights
}

// drawCarrier draws the line at which a steep floor is a step above the one that carries it.
func (s *survey) drawCarrier(n *neighbour) {
	if !n.drawn {
		n.drawn = true
		s.drawContour(&s.area, &n.Facet, n.above, -s.Step)
	}
}

// drawShadow draws the lines at which a shadow ends within its plate: at the unit's height, and in the floor.
func (s *survey) drawShadow(n *neighbour) {
	if n.drawn {
		return
	}
	n.drawn = true
	s.shadows = append(s.shadows, n.face)
	s.drawContour(&s.area, &n.Facet, n.above, s.Height)
	switch {
	case min(n.above[0], n.above[1], n.above[2]) >= -s.tie:
	case s.floor < n.face:
		s.drawContour(&s.area, &n.Facet, n.above, 0)
	default: // the other may draw this line too, and must get the very same one
		under, area := planeOf(&n.Facet), regionOf(&n.Facet)
		s.drawContour(&area, &s.facet, under.above(&s.facet), 0)
	}
}

// drawContour draws the line within a region at which a face is at some level, given those of its corners.
func (s *survey) drawContour(within *region, f *polymesh.Facet, levels [3]float64, level float64) {
	ends := make([]geom.Vec, 0, 2)
	for k, next := range [3]int{1, 2, 0} {
		if (levels[k] > level) == (levels[next] > level) {
			continue
		}
		if levels[k] > level { // the face beyond this side must get the same point
			k, next = next, k
		}
		ends = append(ends, f.At[k].Lerp(f.At[next], (level-levels[k])/(levels[next]-levels[k])))
	}
	if len(ends) < 2 {
		return
	}
	part := span{0, 1}
	for _, h := range within.sides[:within.count] {
		part.keep(h.depth(ends[0])+overshoot, h.depth(ends[1])+overshoot)
	}
	if part.from < part.to {
		s.draw(contour(ends[0].Lerp(ends[1], part.from), ends[0].Lerp(ends[1], part.to)), s.floor, relevant)
	}
}

func (s *survey) draw(line planar.Segment, face int32, mark uint32) {
	s.found = append(s.found, drawing{line, face, mark})
}

// drawBorder splits each side of a face where that passes a step or the unit's height, beside a free
// part of the floor. Between two such points, a side is in the way either everywhere or nowhere.
func (s *survey) drawBorder(part []geom.Vec, n *neighbour) {
	isWall := s.faces[n.face].shape == wall
	for k, next := range [3]int{1, 2, 0} {
		for _, level := range [2]float64{s.Step, s.Height} {
			if (n.above[k] > level) == (n.above[next] > level) || n.At[k] == n.At[next] {
				continue
			}
			at := n.At[k].Lerp(n.At[next], (level-n.above[k])/(n.above[next]-n.above[k]))
			spot := planar.Segment{From: planar.Round(at), To: planar.Round(at), Patch: planar.Spot}
			switch {
			case isWall && n.size() > 0: // each of its sides stands for the whole of it, so all are split
				from, to := longestSide(&n.Facet)
				across := planar.Unit(to.Sub(from)).Left().Scale(n.size()/from.Distance(to) + overshoot)
				s.draw(contour(at.Sub(across), at.Add(across)), n.face, relevant)
			case keepsClear(part, []geom.Vec{at}) || isWall && s.goesOn(3*n.face+int32(k)):
			case isWall || level == s.Height:
				s.draw(spot, n.face, relevant)
			default:
				s.draw(spot, n.face, maybeGround)
			}
		}
	}
}

// isSill reports whether a neighbour is a low wall without thickness. A unit needs room above that too.
func (s *survey) isSill(n *neighbour) bool {
	if s.faces[n.face].shape != wall || min(n.above[0], n.above[1], n.above[2]) > s.Step {
		return false
	}
	for side := 3 * n.face; side < 3*n.face+3 && int(side) < len(s.twin); side++ {
		e, twin := s.side(side), s.twin[side]
		low := min(e.fromHeight-s.plane.heightAt(e.from), e.toHeight-s.plane.heightAt(e.to))
		isOpen := twin == none || s.faces[twin/3].shape == wall && !s.goesOn(side)
		if isOpen && e.from != e.to && low > s.tie && low <= s.Step {
			return true
		}
	}
	return false
}

// goesOn reports whether an upright wall has another beyond a side, such as the diagonal of a quadrilateral.
func (l *level) goesOn(side int32) bool {
	if int(side) >= len(l.twin) || l.twin[side] == none {
		return false
	}
	e, apexes := l.side(side), 1.0
	for _, own := range [2]int32{side, l.twin[side]} {
		apex := l.side(planar.Prev(own))
		if planar.Turn(e.from, e.to, apex.from) != 0 {
			return false
		}
		d := e.to.Sub(e.from)
		apexes *= apex.fromHeight - e.heightAt(apex.from.Sub(e.from).Dot(d)/d.Dot(d))
	}
	return apexes < 0
}
