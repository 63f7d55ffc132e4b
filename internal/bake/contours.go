package bake

import (
	"context"
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
)

// overshoot is how far a contour goes on beyond its face, in lattice units, so that rounding leaves no way round.
const overshoot = 2

func contour(from, to geom.Vec) planar.Segment {
	return planar.Segment{From: planar.Round(from), To: planar.Round(to), Patch: none}
}

// findContours marks the faces that bear on any ground, and draws the lines along which they begin to:
// where they pass through a floor, and where they are a step or the unit's height above it.
func (l *level) findContours(ctx context.Context) error {
	contours, err := collect(ctx, l, l.facesWhere(l.bears), (*job).appendContours)
	if err != nil {
		return err
	}
	// What lies low on those floors is ground as well, and needs room of its own.
	carried := l.facesWhere(func(i int32) bool { return l.is(i, maybeGround) && !l.bears(i) })
	more, err := collect(ctx, l, carried, (*job).appendContours)
	l.contours = append(append(l.contours, contours...), more...)
	return err
}

// appendContours compares a floor with all that is above it.
func (j *job) appendContours(dst []planar.Segment, floor int32) []planar.Segment {
	j.mark(floor, relevant|maybeGround)
	f := j.Facet(floor)
	if j.faces[floor].shape == underside {
		f.At[1], f.At[2], f.Height[1], f.Height[2] = f.At[2], f.At[1], f.Height[2], f.Height[1]
	}
	under, area := planeOf(&f), newArea(&f)
	low, high := f.Span()
	mayBeInside := false
	near := j.inBox(f.Bounds().Grow(overshoot))
	ceilings := near[:0]
	for _, i := range near {
		other, shape := j.Facet(i), j.faces[i].shape
		bottom, top := other.Span()
		if i == floor || top <= low+j.tie || shape == wall && bottom > high+j.Height+j.Step {
			continue
		}
		above := under.above(&other)
		least, most := min(above[0], above[1], above[2]), max(above[0], above[1], above[2])
		if most <= j.tie || area.misses(&other) {
			continue
		}
		if shape != wall && most >= j.Height {
			switch solid := j.faces[i].solid; {
			case solid != none && j.mayHold(&j.solids[solid], low, high):
				j.mark(i, relevant)
				mayBeInside = true
			case solid == none && shape == underside:
				ceilings = append(ceilings, i)
			}
		}
		if least > j.Height+j.Step || bottom > high+j.Height+j.Step { // it is no hindrance even on a step up
			continue
		}
		j.mark(i, relevant)
		if shape == wall {
			dst = j.appendTicks(dst, area, i, &other, above)
			continue
		}
		for _, level := range [2]float64{j.Step, j.Height} {
			dst = area.appendContour(dst, &other, above, level)
		}
		if least > j.Step || !overlap(&f, &other) {
			continue
		}
		if j.bears(floor) {
			j.mark(i, maybeGround)
		}
		if least < -j.tie {
			dst = j.appendIntersection(dst, min(floor, i), max(floor, i))
		}
	}
	if mayBeInside {
		for _, i := range ceilings {
			j.mark(i, relevant)
		}
	}
	return dst
}

// above returns how far the corners of a face lie above p.
func (p *plane) above(f *polymesh.Facet) (heights [3]float64) {
	for k, at := range f.At {
		heights[k] = f.Height[k] - p.heightAt(at)
	}
	return heights
}

// appendIntersection appends the line along which two plates pass through each other.
// Both find it, and get the very same one.
func (l *level) appendIntersection(dst []planar.Segment, first, second int32) []planar.Segment {
	a, b := l.Facet(first), l.Facet(second)
	under := planeOf(&a)
	return newArea(&a).appendContour(dst, &b, under.above(&b), 0)
}

// appendTicks appends a short cut across a wall wherever one of its sides passes a step or the unit's height.
// Between two of them, the wall is in the way either everywhere or nowhere.
func (l *level) appendTicks(dst []planar.Segment, a *area, face int32, f *polymesh.Facet, above [3]float64) []planar.Segment {
	from, to := longestSide(f)
	for k, next := range [3]int{1, 2, 0} {
		for _, level := range [2]float64{l.Step, l.Height} {
			if (above[k] > level) == (above[next] > level) || f.At[k] == f.At[next] {
				continue
			}
			at := f.At[k].Lerp(f.At[next], (level-above[k])/(above[next]-above[k]))
			if !a.holds(at) || l.goesOn(3*face+int32(k)) {
				continue
			}
			width := math.Abs(planar.Turn(f.At[0], f.At[1], f.At[2])) / from.Distance(to)
			across := planar.Unit(to.Sub(from)).Left().Scale(width + overshoot)
			dst = append(dst, contour(at.Sub(across), at.Add(across)))
		}
	}
	return dst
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

// An area is a plate seen from above and grown by the overshoot: where some linear measures are not negative.
type area struct {
	normals [7]geom.Vec // the last four cut off the tips of the grown triangle
	offsets [7]float64
}

func newArea(f *polymesh.Facet) *area {
	bounds := f.Bounds()
	a := area{
		normals: [7]geom.Vec{3: {X: 1}, {Y: 1}, {X: -1}, {Y: -1}},
		offsets: [7]float64{3: -bounds.Min.X, -bounds.Min.Y, bounds.Max.X, bounds.Max.Y},
	}
	way := math.Copysign(1, planar.Turn(f.At[0], f.At[1], f.At[2]))
	for k, p := range f.At {
		a.normals[k] = planar.Unit(f.At[(k+1)%3].Sub(p)).Left().Scale(way)
		a.offsets[k] = -a.normals[k].Dot(p)
	}
	return &a
}

func (a *area) depth(side int, p geom.Vec) float64 {
	return a.normals[side].Dot(p) + a.offsets[side] + overshoot
}

func (a *area) holds(p geom.Vec) bool {
	for side := range a.normals {
		if a.depth(side, p) < 0 {
			return false
		}
	}
	return true
}

// misses reports whether a face lies all beyond one side of the plate.
func (a *area) misses(f *polymesh.Facet) bool {
	for side := range 3 {
		if a.depth(side, f.At[0]) < 0 && a.depth(side, f.At[1]) < 0 && a.depth(side, f.At[2]) < 0 {
			return true
		}
	}
	return false
}

// appendContour appends the line within a at which a face is at some level, given those of its corners.
func (a *area) appendContour(dst []planar.Segment, f *polymesh.Facet, levels [3]float64, level float64) []planar.Segment {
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
		return dst
	}
	part := span{0, 1}
	for side := range a.normals {
		part.keep(a.depth(side, ends[0]), a.depth(side, ends[1]))
	}
	if part.from > part.to {
		return dst
	}
	c := contour(ends[0].Lerp(ends[1], part.from), ends[0].Lerp(ends[1], part.to))
	if c.From == c.To { // it must still split the sides that pass there
		c.To.X++
	}
	return append(dst, c)
}

// overlap reports whether two plates share any area, seen from above.
func overlap(a, b *polymesh.Facet) bool { return !keepsOut(a, b) && !keepsOut(b, a) }

// keepsOut reports whether a side of f has all of other outside it or on it.
func keepsOut(f, other *polymesh.Facet) bool {
	way := planar.Turn(f.At[0], f.At[1], f.At[2])
	for k, a := range f.At {
		b := f.At[(k+1)%3]
		inside := func(p geom.Vec) bool { return way*planar.Turn(a, b, p) > 0 }
		if !inside(other.At[0]) && !inside(other.At[1]) && !inside(other.At[2]) {
			return true
		}
	}
	return false
}
