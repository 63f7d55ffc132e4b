package bake

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
)

// A unit without a radius would slip between two walls that barely miss each other. So the crack from
// each upright edge to the nearest wall of another shell gets a wall of its own.

// posts lists the upright sides of walls that are more than a step high, and at which a wall ends or bends.
func (l *level) posts() (sides []int32) {
	for side, twin := range l.twin {
		if l.faces[side/3].shape != wall || twin > int32(side) && l.faces[twin/3].shape == wall {
			continue
		}
		if e := l.side(int32(side)); e.from.Distance(e.to) <= leastPlate && math.Abs(e.toHeight-e.fromHeight) > l.Step {
			sides = append(sides, int32(side))
		}
	}
	return sides
}

// appendPlugs appends a wall across the crack beside a post, if there is one.
func (j *job) appendPlugs(dst []added, post int32) []added {
	e := j.side(post)
	var across geom.Vec
	var heights span
	least := j.Gap
	for _, i := range j.onSegment(e.from, e.from, j.Gap) {
		if j.faces[i].shape != wall || j.shells[i] == j.shells[post/3] {
			continue
		}
		f := j.Facet(i)
		from, to := longestSide(&f)
		nearest := geom.NearestOnSegment(from, to, e.from)
		bottom, top := f.Span()
		shared := span{max(bottom, min(e.fromHeight, e.toHeight)), min(top, max(e.fromHeight, e.toHeight))}
		distance := nearest.Distance(e.from)
		if shared.to-shared.from <= j.Step || distance > least {
			continue
		}
		if planar.Turn(from, to, e.from) == 0 && distance < 0.5 { // they touch exactly
			return dst
		}
		least, heights, across = distance, shared, nearest
		if nearest != from && nearest != to { // it must surely cross the wall
			beyond := math.Copysign(overshoot, -planar.Turn(from, to, e.from))
			across = nearest.Add(planar.Unit(to.Sub(from)).Left().Scale(beyond))
		}
	}
	if heights == (span{}) {
		return dst
	}
	a, b, low, high := e.from, planar.Round(across), heights.from, heights.to
	return append(dst,
		added{polymesh.Facet{At: [3]geom.Vec{a, b, b}, Height: [3]float64{low, low, high}}, wall, post / 3},
		added{polymesh.Facet{At: [3]geom.Vec{a, b, a}, Height: [3]float64{low, high, high}}, wall, post / 3})
}
