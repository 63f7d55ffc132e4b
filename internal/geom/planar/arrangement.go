package planar

import (
	"context"
	"errors"
	"iter"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
)

// Limits on one arrangement. They bound time and memory, which grow with the square of the input in a tangle.
const (
	MaxCrossings = 4 << 20 // pairs of segments that cross
	MaxCovers    = 512     // patches above one spot
)

// ErrTangled is returned for segments beyond [MaxCrossings], [MaxCovers] or [Comparisons].
var ErrTangled = errors.New("too many overlaps")

// Comparisons returns how many pairs may be compared, or flips tried, among so many edges.
// Far more lie near each other only in a tangle.
func Comparisons(edges int) int64 { return 16<<20 + 512*int64(edges) }

// A Segment is part of the outline of a patch, which lies to its left. The
// segments of a patch must form closed loops. With the patch None, it only cuts.
type Segment struct {
	From, To geom.Vec
	Patch    int32
}

// Spot is the patch of a segment without length that still splits the others that pass its pixel.
const Spot = math.MinInt32

// An Arrangement is a triangulation of the plane that no segment cuts through.
// It knows which segments run along each edge, and which patches cover each triangle.
type Arrangement struct {
	Triangulation
	segments []Segment
	runs     []run // lists, each starting at the Tag of a half-edge
	covers   [][]int32
}

// A run says that a segment runs along a half-edge.
type run struct{ segment, next int32 }

// linesPerLook is how often a long loop looks at its context.
const linesPerLook = 256

// Arrange cuts the plane along segments, of which at least one must have a length or be a [Spot].
func Arrange(ctx context.Context, segments []Segment) (*Arrangement, error) {
	lines := distinctLines(segments)
	buckets := newBuckets(lines)
	pixels, err := hotPixels(ctx, lines, buckets)
	if err != nil {
		return nil, err
	}
	a := &Arrangement{Triangulation: delaunay(pixels), segments: segments, runs: make([]run, 1, 2*len(segments))}
	snapper := newSnapper(lines, pixels, buckets)
	budget := Comparisons(len(lines))
	for i := range lines {
		if i%linesPerLook == 0 && ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		chain := snapper.bend(i)
		at := chain[0]
		for _, next := range chain[1:] {
			for at != next {
				e := a.connect(at, next, &budget)
				if e == None {
					return nil, ErrTangled
				}
				a.record(e, &lines[i])
				at = a.Origin[Next(e)]
			}
		}
	}
	return a, a.findCovers()
}

// record notes the segments of a line on half-edge e, or on its twin if they run the other way.
func (a *Arrangement) record(e int32, l *line) {
	for _, s := range l.segments {
		side := e
		if a.segments[s].From != l.from {
			side = a.Twin[e]
		}
		a.runs = append(a.runs, run{s, a.Tag[side]})
		a.Tag[side] = int32(len(a.runs) - 1)
	}
}

// Triangles returns the number of triangles.
func (a *Arrangement) Triangles() int32 { return int32(len(a.Origin) / 3) }

// Centre returns the middle of a triangle, which need not be a lattice point.
func (a *Arrangement) Centre(triangle int32) geom.Vec {
	return a.From(3 * triangle).Add(a.From(3*triangle + 1)).Add(a.From(3*triangle + 2)).Scale(1.0 / 3)
}

// Along yields the segments that run along half-edge e, in its direction.
func (a *Arrangement) Along(e int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for r := a.Tag[e]; r != 0; r = a.runs[r].next {
			if !yield(a.runs[r].segment) {
				return
			}
		}
	}
}

// Line returns a number that is the same for all edges along one segment, in any arrangement,
// unless another segment runs there too. It is 0 for an edge without a segment on either side.
func (a *Arrangement) Line(e int32) (line uint64) {
	for _, side := range [2]int32{e, a.Twin[e]} {
		if r := a.Tag[side]; r != 0 {
			s := &a.segments[a.runs[r].segment]
			from, to := Key(s.From), Key(s.To)
			line = max(line, (min(from, to)*0x9E3779B97F4A7C15^max(from, to))|1<<63)
		}
	}
	return line
}

// Covers returns the patches that cover a triangle. The caller must not change them.
func (a *Arrangement) Covers(triangle int32) []int32 { return a.covers[triangle] }

// findCovers floods inward from the frame, entering and leaving patches at
// their segments. It only counts, so no sliver is too thin for it.
func (a *Arrangement) findCovers() error {
	a.covers = make([][]int32, a.Triangles())
	outside := int32(slices.Index(a.Twin, None) / 3)
	seen, queue := make([]bool, a.Triangles()), append(make([]int32, 0, a.Triangles()), outside)
	seen[outside] = true
	var pool []int32
	for i := 0; i < len(queue); i++ {
		for e := 3 * queue[i]; e < 3*queue[i]+3; e++ {
			twin := a.Twin[e]
			if twin == None || seen[twin/3] {
				continue
			}
			covers := a.covers[e/3]
			if a.Tag[e] != 0 || a.Tag[twin] != 0 {
				if cap(pool) < 2*len(covers)+8 {
					pool = make([]int32, 0, 4*max(len(covers), 64))
				}
				covers = a.coversBeyond(pool, e)
				if len(covers) > MaxCovers {
					return ErrTangled
				}
				pool = covers[len(covers):]
			}
			seen[twin/3] = true
			a.covers[twin/3] = covers
			queue = append(queue, twin/3)
		}
	}
	for t, covers := range a.covers {
		if slices.ContainsFunc(covers, isNegative) {
			a.covers[t] = slices.DeleteFunc(slices.Clone(covers), isNegative)
		}
	}
	return nil
}

// coversBeyond appends the covers of the triangle across e. Where a loop runs
// clockwise, its patch is left before it is entered: that is kept as a negative winding.
func (a *Arrangement) coversBeyond(dst []int32, e int32) []int32 {
	dst = append(dst, a.covers[e/3]...)
	settle := func(entry int32) {
		if i := slices.Index(dst, negated(entry)); i >= 0 {
			dst = slices.Delete(dst, i, i+1)
		} else if entry != None {
			dst = append(dst, entry)
		}
	}
	for s := range a.Along(a.Twin[e]) {
		settle(a.segments[s].Patch)
	}
	for s := range a.Along(e) {
		settle(negated(a.segments[s].Patch))
	}
	return dst
}

// negated turns a patch into a negative winding of it and back, and leaves None as it is.
func negated(patch int32) int32 { return -2 - patch }

func isNegative(entry int32) bool { return entry < None }
