package bake

import (
	"cmp"
	"math"
	"slices"
	"sync/atomic"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/container/distinct"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/internal/stitch"
	"walkmap.example/walkmap/mesh"
)

// A level is raw geometry on the lattice. Its faces are the mesh's triangles, and then those that mending adds.
// Side 3f+k runs from corner k of face f to the next. A face that looks up runs anticlockwise.
type level struct {
	polymesh.Ground // of all faces, without an index; its Step and Gap are the unit's, with room for rounding
	opts            Options
	mesh            *mesh.Mesh

	Height float64 // the unit's, less some room for rounding
	tie    float64 // heights that differ by no more are equal
	tread  float64 // the narrowest ledge that is a foothold, in lattice units

	faces     []face
	twin      []int32 // by side of the mesh's own faces: the one that runs the other way, or none
	shells    []int32 // by face of the mesh: its set of faces that are joined by their sides
	index     index
	solids    []solid
	crossings map[int32][]span // of the steep faces that can be crossed only in part: see steep.go
	drawings  []drawing        // the ends of those parts
	contours  []planar.Segment
	relevant  []int32 // the faces that have that mark
}

// A face is what is known of a triangle.
type face struct {
	shape  shape
	marks  atomic.Uint32
	source int32 // the mesh's triangle
	solid  int32 // the closed solid that it is part of, or none
	layer  polymesh.Layer
}

// A shape says what a face can be to a unit. All but walls are plates: they have a height at each point.
type shape uint8

const (
	wall      shape = iota // no more than a line, seen from above
	underside              // it looks down
	steep                  // it looks up, but is too steep to stand on
	crossable              // it is steep, and at least in part no higher than a step
	gentle
)

// The marks of a face.
const (
	relevant    = 1 << iota // it is ground, or bears on some
	maybeGround             // some of it may be ground
)

func (l *level) is(face int32, mark uint32) bool { return l.faces[face].marks.Load()&mark != 0 }

func (l *level) mark(face int32, marks uint32) {
	if m := &l.faces[face].marks; m.Load()&marks != marks {
		m.Or(marks)
	}
}

// bears reports whether a face can carry a unit by itself, at least in part.
func (l *level) bears(face int32) bool { return l.faces[face].shape >= crossable }

// leastHeadroom is how many lattice units must fit between a step and the unit's height.
const leastHeadroom = 1024

// treadsPerHeight gives the narrowest foothold: 9 cm for a person. Rises that are nearer to each other count as one.
const treadsPerHeight = 20

func newLevel(m *mesh.Mesh, opts Options) (*level, error) {
	low, high := m.Bounds()
	bounds := boxtree.Around(polymesh.Plan(low), polymesh.Plan(high))
	l := &level{opts: opts, mesh: m}
	// Strips and fences reach beyond the triangles.
	l.Lattice = polymesh.LatticeAround(bounds.Grow(min(4*opts.Gap, bounds.Size().Length())))
	headroom := opts.Height - opts.Step
	if headroom*l.Scale < leastHeadroom {
		return nil, format.OverLimit("", "over the limit: the level is %.3g wide, too wide for a unit whose height "+
			"is %.3g more than its step; look for a sky box or a stray vertex far from the rest",
			max(high.X-low.X, high.Z-low.Z), headroom)
	}
	blur := stitch.FileRounding(m, bounds)
	l.tie = min(l.Rise(rounding), headroom/32)
	slack := min(max(l.tie, 2*blur), headroom/16)
	l.Step, l.Height = opts.Step+slack, opts.Height-slack
	l.Gap = min(max(opts.Gap, blur)*l.Scale, bounds.Size().Length()*l.Scale/4) + 2*leastPlate
	l.tread = min(opts.Height/treadsPerHeight*l.Scale, planar.Reach)
	l.addFaces()
	return l, nil
}

func (l *level) addFaces() {
	var points distinct.List[polymesh.Point]
	l.Triangles, l.faces = make([][3]int32, l.mesh.Len()), make([]face, l.mesh.Len())
	for i := range l.Triangles {
		t := l.mesh.Triangle(i)
		for k, p := range [3]mesh.Vec{t[0], t[2], t[1]} {
			at := l.Snap(p)
			l.Triangles[i][k] = points.Index(polymesh.Point{X: int32(at.X), Z: int32(at.Y), Height: p.Y})
		}
	}
	l.Points = points.Values
	for i := range l.faces {
		f := &l.faces[i]
		f.shape, f.source, f.solid = l.shapeOf(int32(i)), int32(i), none
	}
	l.indexFrom(0)
}

// leastPlate is the width below which rounding has left nothing of a face's slope, in lattice units.
const leastPlate = 4

func (l *level) shapeOf(i int32) shape {
	const (
		// Nothing could slip through a plate whose part between a step and the unit's height is this wide.
		leastBand = 16
		// In degrees: a ramp of exactly the limit is not decided by the rounding of its file.
		slopeRounding = 1e-3
	)
	f := l.Facet(i)
	turn := planar.Turn(f.At[0], f.At[1], f.At[2])
	from, to := longestSide(&f)
	switch {
	case math.Abs(turn) <= leastPlate*from.Distance(to):
		return wall
	case planeOf(&f).gradient.Length()*leastBand > l.Height-l.Step:
		return wall
	case turn < 0:
		return underside
	case l.mesh.Triangle(int(i)).Slope() > l.opts.MaxSlope+slopeRounding:
		return steep
	}
	return gentle
}

// add appends a face with corners of its own.
func (l *level) add(a added) {
	var corners [3]int32
	for k, at := range a.At {
		corners[k] = int32(len(l.Points))
		l.Points = append(l.Points, polymesh.Point{X: int32(at.X), Z: int32(at.Y), Height: a.Height[k]})
	}
	l.Triangles = append(l.Triangles, corners)
	l.faces = append(l.faces, face{shape: a.shape, source: a.source, solid: none})
}

// An added is a face that the mesh does not have.
type added struct {
	polymesh.Facet
	shape  shape
	source int32
}

// newGround returns the faces that may be ground, and gives each its layer. Level faces of one height share a
// layer, so that a tiled floor under a roof can merge into few polygons.
func (l *level) newGround() *polymesh.Ground {
	var order []uint64
	for i := range int32(len(l.faces)) {
		if l.is(i, maybeGround) {
			f := l.Facet(i)
			order = append(order, planar.ZOrder(f.Bounds().Centre())<<32|uint64(i))
		}
	}
	slices.Sort(order)
	g := &polymesh.Ground{Lattice: l.Lattice, Step: l.Step, Gap: rounding}
	g.Triangles = make([][3]int32, len(order))
	pointOf := slices.Repeat([]int32{none}, len(l.Points))
	levels := map[float64]polymesh.Layer{}
	for n, key := range order {
		i := int32(uint32(key))
		corners := l.Triangles[i]
		if l.faces[i].shape == underside {
			slices.Reverse(corners[:])
		}
		for k, corner := range corners {
			if pointOf[corner] == none {
				pointOf[corner] = int32(len(g.Points))
				g.Points = append(g.Points, l.Points[corner])
			}
			g.Triangles[n][k] = pointOf[corner]
		}
		l.faces[i].layer = polymesh.Layer(n)
		f := l.Facet(i)
		if low, high := f.Span(); low == high {
			levels[low] = cmp.Or(levels[low], polymesh.Layer(n+1))
			l.faces[i].layer = levels[low] - 1
		}
	}
	g.Points = slices.Clone(g.Points)
	g.IndexFacets(nil)
	return g
}

// A plane gives the heights of a plate, and beyond it.
type plane struct {
	at       geom.Vec
	height   float64
	gradient geom.Vec // the rise for each lattice unit
}

func planeOf(f *polymesh.Facet) plane {
	u, v := f.At[1].Sub(f.At[0]), f.At[2].Sub(f.At[0])
	gradient := u.Left().Scale(f.Height[2] - f.Height[0]).Sub(v.Left().Scale(f.Height[1] - f.Height[0]))
	return plane{f.At[0], f.Height[0], gradient.Scale(1 / u.Cross(v))}
}

func (p *plane) heightAt(at geom.Vec) float64 { return p.height + p.gradient.Dot(at.Sub(p.at)) }

func longestSide(f *polymesh.Facet) (from, to geom.Vec) {
	longest := -1.0
	for k, a := range f.At {
		b := f.At[(k+1)%3]
		if d := b.Sub(a); d.Dot(d) > longest {
			longest, from, to = d.Dot(d), a, b
		}
	}
	return from, to
}

// chunk is how many items of a long list one job takes. It does not depend on the number of cores, so no result does.
const chunk = 512

func chunks(items int) int { return (items + chunk - 1) / chunk }

func chunkOf[T any](items []T, i int) []T { return items[i*chunk : min((i+1)*chunk, len(items))] }
