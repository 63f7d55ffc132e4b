package planar

import (
	"cmp"
	"context"
	"math"
	"math/big"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
)

// Segments cross between lattice points. Snap rounding (Hobby, "Practical
// Segment Intersection with Finite Precision Output", 1999) calls a pixel hot
// if it holds an end or a crossing, and bends each segment through the centres
// of the hot pixels that it passes. Nothing then crosses, and nothing has
// moved by more than half a pixel along either axis.

// A line is a distinct segment, with its lesser end first.
type line struct {
	from, to geom.Vec
	segments []int32
}

// distinctLines groups the segments that have the same ends.
func distinctLines(segments []Segment) []line {
	type sortable struct {
		low, high uint64
		segment   int32
	}
	sorted := make([]sortable, 0, len(segments))
	for i, s := range segments {
		if from, to := Key(s.From), Key(s.To); from != to || s.Patch == Spot {
			sorted = append(sorted, sortable{min(from, to), max(from, to), int32(i)})
		}
	}
	slices.SortFunc(sorted, func(a, b sortable) int {
		if a.low != b.low {
			return cmp.Compare(a.low, b.low)
		}
		return cmp.Or(cmp.Compare(a.high, b.high), cmp.Compare(a.segment, b.segment))
	})
	lines, members := make([]line, 0, len(sorted)), make([]int32, len(sorted))
	for i, s := range sorted {
		members[i] = s.segment
		if i == 0 || s.low != sorted[i-1].low || s.high != sorted[i-1].high {
			from, to := segments[s.segment].From, segments[s.segment].To
			if Key(from) != s.low {
				from, to = to, from
			}
			lines = append(lines, line{from, to, members[i:i]})
		}
		last := &lines[len(lines)-1]
		last.segments = last.segments[:len(last.segments)+1]
	}
	return lines
}

// hotPixels returns the ends and crossings of the lines, each once. The buckets may be nil.
func hotPixels(ctx context.Context, lines []line, buckets *buckets) (points []geom.Vec, err error) {
	pixels := make([]uint64, 0, 2*len(lines))
	for i, l := range lines {
		if i == 0 || l.from != lines[i-1].from {
			pixels = append(pixels, Key(l.from))
		}
		pixels = append(pixels, Key(l.to))
	}
	if buckets != nil {
		pixels = buckets.appendCrossings(pixels)
	} else {
		pixels, err = appendCrossings(ctx, pixels, lines)
	}
	if err != nil {
		return nil, err
	}
	if len(pixels)-2*len(lines) > MaxCrossings {
		return nil, ErrTangled
	}
	slices.Sort(pixels)
	pixels = slices.Compact(pixels)
	points = make([]geom.Vec, len(pixels))
	for i, key := range pixels {
		points[i] = pointOf(key)
	}
	return points, nil
}

// appendCrossings is like that of the buckets, for lines of any kind. It stops early past the limit.
func appendCrossings(ctx context.Context, pixels []uint64, lines []line) ([]uint64, error) {
	boxes := make([]boxtree.Box, len(lines))
	for i, l := range lines {
		boxes[i] = boxtree.Around(l.from, l.to)
	}
	sweep := boxtree.New(boxes).Sweep(func(dst []geom.Vec, i int32) []geom.Vec {
		return append(dst, lines[i].from, lines[i].to)
	})
	sweep.Parting = true
	var near []int32
	for i, l := range lines {
		if i%linesPerLook == 0 && ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		near = sweep.OnSegment(near[:0], l.from, l.to, 1)
		for _, j := range near {
			if other := &lines[j]; int(j) > i && Crosses(l.from, l.to, other.from, other.to) {
				pixels = append(pixels, Key(crossing(l.from, l.to, other.from, other.to)))
			}
		}
		if sweep.Offered() > Comparisons(len(lines)) || len(pixels)-2*len(lines) > MaxCrossings {
			return nil, ErrTangled
		}
	}
	return pixels, nil
}

// crossing returns the pixel in which two segments cross.
func crossing(a, b, c, d geom.Vec) geom.Vec {
	part, whole := Turn(c, d, a), b.Sub(a).Cross(d.Sub(c))
	if whole < 0 {
		part, whole = -part, -whole
	}
	return geom.Vec{X: a.X + roundedShare(b.X-a.X, part, whole), Y: a.Y + roundedShare(b.Y-a.Y, part, whole)}
}

// roundedShare returns floor(length*part/whole + 1/2), exactly.
func roundedShare(length, part, whole float64) float64 {
	const roundOff = 1e-6 // the estimate is below 2^26, so it is off by less than 1e-7
	estimate := length*part/whole + 0.5
	if math.Abs(estimate-math.Round(estimate)) > roundOff {
		return math.Floor(estimate)
	}
	n := big.NewInt(2 * int64(length))
	n.Mul(n, big.NewInt(int64(part))).Add(n, big.NewInt(int64(whole)))
	return float64(n.Div(n, big.NewInt(2*int64(whole))).Int64())
}

// passes reports whether the line passes through the pixel at p.
func (l *line) passes(p geom.Vec) bool {
	if p.X < l.from.X || p.X > l.to.X || (p.Y-l.from.Y)*(p.Y-l.to.Y) > 0 {
		return false
	}
	d := l.to.Sub(l.from)
	off := 2 * d.Cross(p.Sub(l.from))
	// Of its four corners a pixel includes only the lowest.
	return math.Abs(off) < math.Abs(d.X)+math.Abs(d.Y) || off == d.X-d.Y
}

// A snapper bends lines through hot pixels.
type snapper struct {
	lines  []line
	pixels []geom.Vec
	near   func(dst []int32, line int) []int32 // appends the pixels that a line may pass
	chain  []int32
}

// newSnapper takes buckets that may be nil.
func newSnapper(lines []line, pixels []geom.Vec, buckets *buckets) *snapper {
	if buckets != nil {
		return &snapper{lines: lines, pixels: pixels, near: buckets.pixelsNear(pixels)}
	}
	boxes := make([]boxtree.Box, len(pixels))
	for i, p := range pixels {
		boxes[i] = boxtree.Box{Min: p, Max: p}
	}
	tree := boxtree.New(boxes)
	near := func(dst []int32, i int) []int32 { return tree.OnSegment(dst, lines[i].from, lines[i].to, 1) }
	return &snapper{lines: lines, pixels: pixels, near: near}
}

// bend returns the hot pixels along a line in order. They are valid until the next call.
func (s *snapper) bend(line int) []int32 {
	l, near := &s.lines[line], s.near(s.chain[:0], line)
	s.chain = near[:0]
	for _, i := range near {
		if l.passes(s.pixels[i]) {
			s.chain = append(s.chain, i)
		}
	}
	d := l.to.Sub(l.from)
	slices.SortFunc(s.chain, func(i, j int32) int { return cmp.Compare(s.pixels[i].Sub(s.pixels[j]).Dot(d), 0) })
	return s.chain
}
