package bake

import (
	"context"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
)

// A steep face can be crossed where its fall line, from one foothold to the next, rises by no more than a step.
// That is decided for each fall line, so the side of a ramp can be climbed just as far as it is low.

// fallLines numbers the fall lines of a steep face by their distance from its first corner.
type fallLines struct {
	polymesh.Facet
	uphill geom.Vec
}

func (l *level) fallLinesOf(face int32) fallLines {
	f := l.Facet(face)
	gradient := planeOf(&f).gradient
	if gradient == (geom.Vec{}) { // only rounding has made it level
		gradient.X = 1
	}
	return fallLines{f, planar.Unit(gradient)}
}

func (f *fallLines) through(p geom.Vec) float64 { return f.uphill.Cross(p.Sub(f.At[0])) }

func (f *fallLines) pointOn(line float64) geom.Vec { return f.At[0].Add(f.uphill.Left().Scale(line)) }

// findCrossings finds the steep faces that can be crossed, and draws contours round the parts of those that can.
func (l *level) findCrossings(ctx context.Context) error {
	type crossing struct {
		face  int32
		lines []span
	}
	faces := l.facesWhere(func(i int32) bool { return l.faces[i].shape == steep })
	found, err := collect(ctx, l, faces, func(j *job, dst []crossing, face int32) []crossing {
		f := j.fallLinesOf(face)
		second, third := f.through(f.At[1]), f.through(f.At[2])
		all := span{min(0, second, third), max(0, second, third)}
		if lines := j.spansWhere(nil, all, func(line float64) bool { return j.canCross(&f, line) }); lines != nil {
			dst = append(dst, crossing{face, lines})
		}
		return dst
	})
	l.crossings = map[int32][]span{}
	for _, c := range found {
		l.faces[c.face].shape = crossable
		f := l.fallLinesOf(c.face)
		for _, lines := range c.lines {
			for _, line := range [2]float64{lines.from, lines.to} {
				if !math.IsInf(line, 0) {
					l.crossings[c.face] = c.lines
					l.drawings = append(l.drawings, drawing{f.contour(line), c.face, relevant})
				}
			}
		}
	}
	return err
}

func (f *fallLines) contour(line float64) planar.Segment {
	at := f.pointOn(line)
	s := sliceOf(&f.Facet, at, f.uphill)
	return contour(at.Add(f.uphill.Scale(s.from-overshoot)), at.Add(f.uphill.Scale(s.to+overshoot)))
}

// canCross follows a fall line down from a face and up from it.
func (j *job) canCross(f *fallLines, line float64) bool {
	at := f.pointOn(line)
	own := sliceOf(&f.Facet, at, f.uphill)
	rise := own.toHeight - own.fromHeight
	if rise > j.Step {
		return false
	}
	// Whatever is steep all the way has risen by a step after this far.
	length := min(j.Step/math.Tan(j.opts.MaxSlope*math.Pi/180), 4*j.Height)*j.Scale + j.tread
	type end struct{ distance, height, way float64 }
	for _, end := range [2]end{{own.from, own.fromHeight, down}, {own.to, own.toHeight, up}} {
		start, direction := at.Add(f.uphill.Scale(end.distance)), f.uphill.Scale(end.way)
		c := climb{goesOn: true}
		for _, reach := range [2]float64{min(2*j.tread, length), length} { // most are decided at once
			if c.goesOn {
				near := j.onSegment(start, start.Add(direction.Scale(reach+j.Gap)), 1)
				profile := j.section(near, start, direction, end.height-2*j.Step, end.height+2*j.Step)
				c = j.follow(profile, end.height, reach, end.way)
			}
		}
		if rise += c.rise; rise > j.Step {
			return false
		}
	}
	return true
}

// bearsAt reports whether a face can carry a unit by itself at a point.
func (l *level) bearsAt(face int32, p geom.Vec) bool {
	if l.faces[face].shape != crossable {
		return l.faces[face].shape == gentle
	}
	lines, inPart := l.crossings[face]
	if !inPart {
		return true
	}
	f := l.fallLinesOf(face)
	line := f.through(p)
	return slices.ContainsFunc(lines, func(s span) bool { return s.from <= line && line <= s.to })
}

// appendFences appends a wire along the parts of a floor's side from which narrow ledges lead down by more than
// a step. Each of them is low, but together they are no stairs: a plinth does not make a wall easier to climb.
func (j *job) appendFences(dst []added, side int32) []added {
	e := j.side(side)
	length, reach := e.from.Distance(e.to), 2*j.tread
	outward := planar.Unit(e.from.Sub(e.to)).Left()
	low, high := min(e.fromHeight, e.toHeight), max(e.fromHeight, e.toHeight)
	middle := outward.Scale(reach / 2)
	var hasLedge, hasFoot bool
	near := slices.DeleteFunc(j.onSegment(e.from.Add(middle), e.to.Add(middle), reach/2), func(i int32) bool {
		f := j.Facet(i)
		bottom, top := f.Span()
		if i == side/3 || j.faces[i].shape < steep || bottom > high+j.Step || top < low-2*j.Step {
			return true
		}
		hasLedge = hasLedge || j.faces[i].shape == gentle && bottom < high-j.tie && top >= low-j.Step
		hasFoot = hasFoot || bottom < high-j.Step
		return false
	})
	if !hasLedge || !hasFoot {
		return dst
	}
	isLadder := func(along float64) bool {
		height := e.heightAt(along / length)
		j.work += int64(len(near))
		profile := j.section(near, e.pointAt(along/length), outward, height-2*j.Step, height+j.Step)
		c := j.follow(profile, height, reach, down)
		return c.ledge && c.rise > j.Step
	}
	for _, s := range j.spansWhere(nil, span{0, length}, isLadder) {
		from, to := max(s.from/length, 0), min(s.to/length, 1)
		raised := (j.Step + j.Height) / 2
		a, b := planar.Round(e.pointAt(from)), planar.Round(e.pointAt(to))
		heights := [3]float64{e.heightAt(from) + raised, e.heightAt(to) + raised, e.heightAt(to) + raised}
		dst = append(dst, added{polymesh.Facet{At: [3]geom.Vec{a, b, b}, Height: heights}, wall, side / 3})
	}
	return dst
}
