package bake

import (
	"context"
	"slices"
	"sync/atomic"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/parallel"
)

// An index finds the faces near a place, seen from above.
type index struct {
	trees  []*boxtree.Tree
	firsts []int32      // by tree: its first face
	work   atomic.Int64 // the faces that have been looked at
}

// indexFrom adds the faces from a number on to the index.
func (l *level) indexFrom(first int) {
	boxes := make([]boxtree.Box, len(l.faces)-first)
	for i := range boxes {
		f := l.Facet(int32(first + i))
		boxes[i] = f.Bounds()
	}
	l.index.trees = append(l.index.trees, boxtree.New(boxes))
	l.index.firsts = append(l.index.firsts, int32(first))
}

// A job is one core's share of a stage, with the memory that it uses again and again.
type job struct {
	*level
	work    int64
	at      geom.Vec // where it has looked last
	near    []int32
	profile []slope
	survey  survey
}

// inBox returns the faces whose boxes meet b. They are valid until the next search.
func (j *job) inBox(b boxtree.Box) []int32 {
	j.near, j.at = j.near[:0], b.Centre()
	for n, tree := range j.index.trees {
		before := len(j.near)
		j.near = tree.InBox(j.near, b)
		for i := before; i < len(j.near); i++ {
			j.near[i] += j.index.firsts[n]
		}
	}
	j.work += int64(len(j.near))
	return j.near
}

// onSegment is like inBox for the mesh's own faces along a segment.
func (j *job) onSegment(a, b geom.Vec, margin float64) []int32 {
	j.near, j.at = j.index.trees[0].OnSegment(j.near[:0], a, b, margin), a
	j.work += int64(len(j.near))
	return j.near
}

// workPerComparison allows for a level with ten times the detail of the densest real one.
const workPerComparison = 12

// isOverLimit bounds the time of a bake by the faces that it looks at, which in a tangle are the square of all.
func (j *job) isOverLimit() bool {
	return j.work+j.index.work.Load() > workPerComparison*planar.Comparisons(j.mesh.Len())
}

// tangledAt refuses a level, and tells the user where to look.
func (l *level) tangledAt(p geom.Vec) error {
	at := l.World(p, 0)
	return format.OverLimit("", "over the limit: too tangled to bake near X %.6g, Z %.6g, where hundreds of "+
		"triangles lie above each other; leave out foliage and the like with --except", at.X, at.Z)
}

// collect calls find for each item on all cores, and returns all that it appends, in the items' order.
func collect[I, T any](
	ctx context.Context, l *level, items []I, find func(j *job, dst []T, item I) []T,
) ([]T, error) {
	found := make([][]T, chunks(len(items)))
	var count atomic.Int64
	err := parallel.Each(ctx, len(found), func(n int) error {
		j := &job{level: l}
		for _, item := range chunkOf(items, n) {
			found[n] = find(j, found[n], item)
			if j.isOverLimit() || len(found[n]) > planar.MaxCrossings {
				return l.tangledAt(j.at)
			}
		}
		l.index.work.Add(j.work)
		if count.Add(int64(len(found[n]))) > planar.MaxCrossings+4*int64(l.mesh.Len()) {
			return l.tangledAt(j.at)
		}
		return nil
	})
	return slices.Concat(found...), err
}

// facesWhere lists the faces that pass a test.
func (l *level) facesWhere(test func(face int32) bool) (faces []int32) {
	for i := range int32(len(l.faces)) {
		if test(i) {
			faces = append(faces, i)
		}
	}
	return faces
}
