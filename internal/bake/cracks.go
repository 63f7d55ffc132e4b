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

// A stretch is a straight piece of edge with its heights.
type stretch struct {
	from, to             geom.Vec
	fromHeight, toHeight float64
}

func (l *level) side(side int32) stretch {
	from, to := l.ends(side)
	a, b := &l.Points[from], &l.Points[to]
	return stretch{
		from: geom.Vec{X: float64(a.X), Y: float64(a.Z)}, fromHeight: a.Height,
		to: geom.Vec{X: float64(b.X), Y: float64(b.Z)}, toHeight: b.Height,
	}
}

func (e stretch) pointAt(share float64) geom.Vec { return e.from.Lerp(e.to, share) }

func (e stretch) heightAt(share float64) float64 {
	return e.fromHeight + share*(e.toHeight-e.fromHeight)
}

// keep narrows a range of shares to where a linear measure, given at the shares 0 and 1, is not negative.
func (s *span) keep(first, last float64) {
	switch {
	case first < 0 && last < 0:
		s.to = -1
	case first < 0:
		s.from = max(s.from, first/(first-last))
	case last < 0:
		s.to = min(s.to, first/(first-last))
	}
}

// openSides lists the sides of the faces of at least some shape that have no such face beyond them.
func (l *level) openSides(least shape) (sides []int32) {
	for side, twin := range l.twin {
		if l.faces[side/3].shape >= least && (twin == none || l.faces[twin/3].shape < least) {
			sides = append(sides, int32(side))
		}
	}
	return sides
}

// mend adds the faces that the level lacks: fences above ledges, plugs between walls and strips between floors.
func (l *level) mend(ctx context.Context) error {
	fences, err := collect(ctx, l, l.openSides(gentle), (*job).appendFences)
	if err != nil {
		return err
	}
	plugs, err := collect(ctx, l, l.posts(), (*job).appendPlugs)
	if err != nil {
		return err
	}
	b := banks{sides: l.openSides(crossable)}
	boxes := make([]boxtree.Box, len(b.sides))
	for i, side := range b.sides {
		e := l.side(side)
		boxes[i] = boxtree.Around(e.from, e.to)
	}
	b.tree = boxtree.New(boxes)
	strips, err := collect(ctx, l, b.sides, b.appendStrips)
	if err != nil {
		return err
	}
	for _, face := range slices.Concat(fences, plugs, strips) {
		l.add(face)
	}
	l.indexFrom(l.mesh.Len())
	return nil
}

// banks are the open sides of the ground, between which there may be cracks.
type banks struct {
	sides []int32
	tree  *boxtree.Tree
}

// A crack lies between one side and a part of another. Its two ends are measured from the first side.
type crack struct {
	other        int32
	along, width [2]float64 // the lesser distance along comes first
	height       [2]float64 // of the lower bank
}

// appendStrips lays ground over the cracks beside a side. From then on they are just more overlaps.
// Of two banks the lower does so, and only where no nearer one is in the way.
func (b *banks) appendStrips(j *job, dst []added, side int32) []added {
	own := j.side(side)
	j.near, j.at = b.tree.OnSegment(j.near[:0], own.from, own.to, j.Gap), own.from
	j.work += int64(len(j.near))
	var cracks []crack
	for _, i := range j.near {
		if c, found := j.crackBetween(side, b.sides[i]); found {
			cracks = append(cracks, c)
		}
	}
	slices.SortFunc(cracks, func(a, b crack) int {
		return cmp.Or(cmp.Compare(a.width[0]+a.width[1], b.width[0]+b.width[1]), cmp.Compare(a.other, b.other))
	})
	var filled []span
	for _, c := range cracks {
		j.work += int64(len(filled))
		var isNew bool
		if filled, isNew = include(filled, span{c.along[0], c.along[1]}); !isNew || max(c.width[0], c.width[1]) <= 0 {
			continue
		}
		other := j.side(c.other)
		order := cmp.Compare(own.fromHeight+own.toHeight, other.fromHeight+other.toHeight)
		// What is wider than long is closed by the strips beside it, or else is only two corners that come near.
		isLong := c.along[1]-c.along[0] >= max(c.width[0], c.width[1])
		if isLong && (order < 0 || order == 0 && side < c.other) {
			dst = c.appendStrip(dst, own, side/3)
		}
	}
	return dst
}

// include adds a span to some that are apart from each other, and reports whether it is more than they have.
func include(spans []span, s span) (_ []span, isNew bool) {
	if slices.ContainsFunc(spans, func(old span) bool { return old.from <= s.from && s.to <= old.to }) {
		return spans, false
	}
	spans = slices.DeleteFunc(spans, func(old span) bool {
		meets := old.from <= s.to+1 && s.from <= old.to+1
		if meets {
			s = span{min(s.from, old.from), max(s.to, old.to)}
		}
		return meets
	})
	return append(spans, s), true
}

// crackBetween finds where another side faces this one within the gap and a step.
func (l *level) crackBetween(side, other int32) (c crack, found bool) {
	const facing = 0.3 // the cosine of the widest notch, 72 degrees, whose tip is a crack
	a, b := l.side(side), l.side(other)
	direction, back := a.to.Sub(a.from), b.from.Sub(b.to)
	if direction.Dot(back) <= 0 || side/3 == other/3 {
		return c, false
	}
	length := direction.Length()
	if direction.Dot(back) < facing*length*back.Length() {
		return c, false
	}
	var along, width, near [2]float64
	for i, p := range [2]geom.Vec{b.to, b.from} {
		along[i], width[i] = direction.Dot(p.Sub(a.from))/length, -planar.Turn(a.from, a.to, p)/length
		near[i] = a.heightAt(along[i] / length)
	}
	far := [2]float64{b.toHeight, b.fromHeight}
	part := span{0, 1}
	part.keep(along[0], along[1])
	part.keep(length-along[0], length-along[1])
	part.keep(width[0]+rounding, width[1]+rounding)
	part.keep(l.Gap-width[0], l.Gap-width[1])
	part.keep(l.Step+near[0]-far[0], l.Step+near[1]-far[1])
	part.keep(l.Step-near[0]+far[0], l.Step-near[1]+far[1])
	if part.from >= part.to {
		return c, false
	}
	c.other = other
	for i, share := range [2]float64{part.from, part.to} {
		between := func(ends [2]float64) float64 { return ends[0] + share*(ends[1]-ends[0]) }
		c.along[i], c.width[i], c.height[i] = between(along), between(width), min(between(near), between(far))
	}
	middle := (part.from + part.to) / 2
	return c, c.along[1]-c.along[0] >= 1 &&
		l.bearsAt(other/3, b.pointAt(1-middle)) && l.bearsAt(side/3, a.pointAt((c.along[0]+c.along[1])/2/length))
}

// appendStrip appends the two faces over a crack. They overlap the banks a little, and go on for the crack's
// width at each end, which closes the spots where cracks meet.
func (c *crack) appendStrip(dst []added, bank stretch, source int32) []added {
	along := planar.Unit(bank.to.Sub(bank.from))
	inward := along.Left()
	var near, far [2]geom.Vec
	for i, way := range [2]float64{-1, 1} {
		width := max(c.width[i], 0) + leastPlate
		at := bank.from.Add(along.Scale(c.along[i] + way*width))
		near[i] = planar.Round(at.Add(inward.Scale(leastPlate)))
		// Going on has made the far side less slanted, so it needs the larger width to stay on its bank.
		far[i] = planar.Round(at.Sub(inward.Scale(max(c.width[0], c.width[1]) + leastPlate)))
	}
	h := c.height
	first := polymesh.Facet{At: [3]geom.Vec{near[0], far[0], far[1]}, Height: [3]float64{h[0], h[0], h[1]}}
	second := polymesh.Facet{At: [3]geom.Vec{far[1], near[1], near[0]}, Height: [3]float64{h[1], h[1], h[0]}}
	return append(dst, added{first, gentle, source}, added{second, gentle, source})
}
