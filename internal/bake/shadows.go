package bake

import (
	"cmp"
	"context"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
)

// Most of a level has no bearing on its ground: it is buried, or stands where something else is in the way already.
// Cutting the plane along all of it would take the square of its size. So each floor is first cut up on its own by the
// shadows of what is too low above it, in plain floating point. That only chooses the faces and contours that matter:
// enough shadows to cover what is blocked, and whatever touches the rest.

// A role is what one face is to a floor.
type role uint8

const (
	shades  role = 1 << iota // it is above the floor, by less than the unit's height
	borders                  // it may stop a unit that passes over one of its sides
	lid                      // it is high above, and part of a solid that the floor may be inside
	ceiling                  // it is high above, looks down, and is part of no solid
	carries                  // it is a floor within a step below
)

// A neighbour is a face with a role.
type neighbour struct {
	polymesh.Facet
	face   int32
	roles  role
	above  [3]float64 // of its corners, over the floor's plane
	bounds boxtree.Box
	region region // in which it has those roles
	shadow region // if it shades
	drawn  bool   // its contours have been found
}

// A drawing is a contour that is needed if a face turns out to have a mark.
type drawing struct {
	planar.Segment
	face int32
	mark uint32
}

// A survey finds what bears on one floor.
type survey struct {
	*job
	floor      int32
	facet      polymesh.Facet // anticlockwise
	plane      plane
	area       region
	neighbours []neighbour
	found      []drawing
	shadows    []int32 // the faces that it takes to cover what is blocked

	// Both grow and shrink like the call stack.
	lists  []int32
	points []geom.Vec
}

// findContours marks the faces that matter, and draws the lines along which they begin to:
// where they pass through a floor, and where they are a step or the unit's height above it.
func (l *level) findContours(ctx context.Context) error {
	plates := l.facesWhere(func(i int32) bool { return l.faces[i].shape != wall })
	found, err := collect(ctx, l, plates, (*job).appendDrawings)
	for _, d := range slices.Concat(l.drawings, found) {
		if l.is(d.face, d.mark) {
			l.contours = append(l.contours, d.Segment)
		}
	}
	slices.SortFunc(l.contours, func(a, b planar.Segment) int {
		return cmp.Or(cmp.Compare(planar.Key(a.From), planar.Key(b.From)),
			cmp.Compare(planar.Key(a.To), planar.Key(b.To)))
	})
	l.contours = slices.Compact(l.contours)
	return err
}

func (j *job) appendDrawings(dst []drawing, floor int32) []drawing {
	s := &j.survey
	s.job, s.floor, s.found = j, floor, dst
	s.facet = anticlockwise(j.Facet(floor))
	s.plane, s.area = planeOf(&s.facet), regionOf(&s.facet)
	s.shadows = s.shadows[:0]
	s.search(s.facet.At[:])
	if !j.is(floor, maybeGround) {
		return s.found[:len(dst)]
	}
	for _, face := range s.shadows {
		j.mark(face, relevant)
	}
	return s.found
}

func anticlockwise(f polymesh.Facet) polymesh.Facet {
	if planar.Turn(f.At[0], f.At[1], f.At[2]) < 0 {
		f.At[1], f.At[2], f.Height[1], f.Height[2] = f.At[2], f.At[1], f.Height[2], f.Height[1]
	}
	return f
}

// search looks at a convex part of the floor, in halves if much stands on it.
func (s *survey) search(part []geom.Vec) {
	const manyFaces = 128
	bounds := boxtree.Around(part...)
	near := s.inBox(bounds.Grow(overshoot))
	low, high := s.facet.Span()
	near = slices.DeleteFunc(near, func(i int32) bool { return !s.mayMatter(i, low, high) })
	if size := bounds.Size(); len(near) > manyFaces && max(size.X, size.Y) > s.Height*s.Scale && !s.isOverLimit() {
		middle := halfPlane{geom.Vec{X: 1}, -bounds.Centre().X}
		if size.Y > size.X {
			middle = halfPlane{geom.Vec{Y: 1}, -bounds.Centre().Y}
		}
		mark := len(s.points)
		first, second := s.split(part, middle)
		for _, half := range [2][]geom.Vec{first, second} {
			if half != nil {
				s.search(half)
			}
		}
		s.points = s.points[:mark]
		return
	}
	s.neighbours = s.neighbours[:0]
	if s.faces[s.floor].shape != gentle {
		for _, i := range near {
			s.addCarrier(i)
		}
		if len(s.neighbours) == 0 && !s.bears(s.floor) {
			return
		}
	}
	for _, i := range near {
		s.addAbove(i, low, high)
	}
	s.lists = s.lists[:0]
	for i := range s.neighbours {
		s.lists = append(s.lists, int32(i))
	}
	// Large shadows leave the fewest parts, and make the most others needless.
	slices.SortFunc(s.lists, func(a, b int32) int {
		return cmp.Or(cmp.Compare(s.neighbours[b].size(), s.neighbours[a].size()), cmp.Compare(a, b))
	})
	s.shade(part, s.lists)
}

func (n *neighbour) size() float64 { return planar.Turn(n.At[0], n.At[1], n.At[2]) }

// mayMatter rules out faces by their heights alone.
func (s *survey) mayMatter(i int32, low, high float64) bool {
	corners := &s.Triangles[i]
	a, b, c := s.Points[corners[0]].Height, s.Points[corners[1]].Height, s.Points[corners[2]].Height
	least := low + s.tie
	if s.faces[s.floor].shape != gentle && s.bears(i) {
		least = low - s.Step
	}
	most := high + s.Height + s.Step
	return i != s.floor && (a > least || b > least || c > least) &&
		(a <= most || b <= most || c <= most || s.roleOnHigh(i, low, high) != 0)
}

// roleOnHigh returns what a face is to a floor between two heights, where it leaves the unit room.
func (l *level) roleOnHigh(i int32, low, high float64) role {
	switch f := &l.faces[i]; {
	case f.shape == wall:
	case f.solid != none && l.mayHold(&l.solids[f.solid], low, high):
		return lid
	case f.solid == none && f.shape == underside:
		return ceiling
	}
	return 0
}

// meet returns a face as a neighbour without a role, or nil if it is clear of the floor. It is valid until the next.
func (s *survey) meet(i int32) *neighbour {
	f := s.Facet(i)
	if s.area.misses(f.At[:], overshoot) {
		return nil
	}
	s.neighbours = slices.Grow(s.neighbours, 1)
	n := &s.neighbours[:len(s.neighbours)+1][len(s.neighbours)]
	n.Facet, n.face, n.roles, n.drawn = anticlockwise(f), i, 0, false
	n.above = s.plane.above(&n.Facet)
	return n
}

// keep adds the neighbour that meet has just returned, with its roles between two levels.
func (s *survey) keep(n *neighbour, roles role, low, high float64) {
	n.roles, n.bounds, n.region = roles, n.Bounds(), regionOf(&n.Facet)
	if s.faces[n.face].shape != wall {
		if roles&shades != 0 {
			n.shadow = n.region
			n.shadow.narrow(&n.Facet, n.above, 0, s.Height)
		}
		n.region.narrow(&n.Facet, n.above, low, high)
	}
	s.neighbours = s.neighbours[:len(s.neighbours)+1]
}

func (s *survey) addCarrier(i int32) {
	if !s.bears(i) {
		return
	}
	n := s.meet(i)
	// What lies in the plane of a floor, such as its back or the bottom of a box, is never the ground itself.
	if n != nil && slices.Min(n.above[:]) < -s.tie && slices.Max(n.above[:]) >= -s.Step && s.facet.Overlaps(&n.Facet) {
		s.keep(n, carries, -s.Step, 0)
	}
}

func (s *survey) addAbove(i int32, low, high float64) {
	n := s.meet(i)
	if n == nil {
		return
	}
	least, most := min(n.above[0], n.above[1], n.above[2]), max(n.above[0], n.above[1], n.above[2])
	roles, reach := role(0), s.Height+s.Step // what is higher is no hindrance even on a step up
	if most > s.tie && least <= reach {
		roles = borders
		if least < s.Height && s.faces[i].shape != wall {
			roles |= shades
		}
		s.keep(n, roles, s.tie, reach)
	}
	if onHigh := s.roleOnHigh(i, low, high); onHigh != 0 && most >= s.Height {
		s.keep(s.meet(i), onHigh, s.Height, most)
	}
}

// shade takes the shadows of some neighbours from a convex part of the floor.
func (s *survey) shade(part []geom.Vec, candidates []int32) {
	listMark, pointMark := len(s.lists), len(s.points)
	defer func() { s.lists, s.points = s.lists[:listMark], s.points[:pointMark] }()
	s.work += int64(len(candidates))
	near := s.touching(part, candidates)
	isCarrier := func(i int32) bool {
		return s.neighbours[i].roles == carries && s.meets(part, &s.neighbours[i].region)
	}
	if !s.bears(s.floor) && !slices.ContainsFunc(near, isCarrier) || s.isOverLimit() {
		return
	}
	for place, i := range near {
		n := &s.neighbours[i]
		if n.roles&shades == 0 || n.shadow.misses(part, -hair) {
			continue
		}
		var outside [maxSides][]geom.Vec
		rest, mark := part, len(s.points)
		for k := 0; k < n.shadow.count && rest != nil; k++ {
			rest, outside[k] = s.split(rest, n.shadow.sides[k])
		}
		if rest == nil {
			s.points = s.points[:mark]
			continue
		}
		s.drawShadow(n)
		copy(near[place:], near[place+1:]) // it has taken all that it can, so it goes last
		near[len(near)-1] = i
		for _, piece := range outside {
			if piece != nil {
				s.shade(piece, near)
			}
		}
		return
	}
	s.expose(part, near)
}

// meets reports whether a part and a region share more than a hair.
func (s *survey) meets(part []geom.Vec, r *region) bool {
	mark := len(s.points)
	for k := 0; k < r.count && part != nil; k++ {
		part, _ = s.split(part, r.sides[k])
	}
	s.points = s.points[:mark]
	return part != nil
}

// touching returns those of some neighbours whose regions come near a part.
func (s *survey) touching(part []geom.Vec, candidates []int32) []int32 {
	first, bounds := len(s.lists), boxtree.Around(part...).Grow(overshoot)
	for _, i := range candidates {
		n := &s.neighbours[i]
		if n.bounds.Meets(bounds) && !n.region.misses(part, overshoot) && !keepsClear(part, n.At[:]) {
			s.lists = append(s.lists, i)
		}
	}
	return s.lists[first:len(s.lists):len(s.lists)]
}

// hair is the width below which a part is only the error of floating point, in lattice units.
const hair = 1e-3

// split returns what a convex part has inside a half-plane and outside it, or nil for no more than a hair.
func (s *survey) split(part []geom.Vec, h halfPlane) (inside, outside []geom.Vec) {
	anyIn, anyOut := false, false
	for _, p := range part {
		depth := h.depth(p)
		anyIn, anyOut = anyIn || depth > hair, anyOut || depth < -hair
	}
	switch {
	case !anyIn:
		return nil, part
	case !anyOut:
		return part, nil
	}
	first := len(s.points)
	s.points = h.appendInside(s.points, part)
	second := len(s.points)
	s.points = halfPlane{h.normal.Scale(-1), -h.offset}.appendInside(s.points, part)
	return s.points[first:second], s.points[second:]
}

// expose notes that a part of the floor is free, and that all that touches it matters.
func (s *survey) expose(part []geom.Vec, near []int32) {
	s.mark(s.floor, relevant|maybeGround)
	hasLid := slices.ContainsFunc(near, func(i int32) bool { return s.neighbours[i].roles == lid })
	headroom := s.Height
	if slices.ContainsFunc(near, func(i int32) bool { return s.isSill(&s.neighbours[i]) }) {
		headroom += s.Step
	}
	for _, i := range near {
		switch n := &s.neighbours[i]; {
		case n.roles == ceiling && !hasLid:
		case n.roles == carries:
			s.mark(n.face, relevant)
			s.drawCarrier(n)
		case n.roles&borders != 0:
			// A plate that casts no shadow here matters if it is ground, or if it is the ceiling of a lower step.
			least, most := min(n.above[0], n.above[1], n.above[2]), max(n.above[0], n.above[1], n.above[2])
			if s.faces[n.face].shape == wall || most >= s.Height-s.Step && least < headroom {
				s.mark(n.face, relevant)
			}
			s.drawBorder(part, n)
		default:
			s.mark(n.face, relevant)
		}
	}
}
