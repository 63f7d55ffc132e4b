package simplify

import (
	"math"

	"walkmap.example/walkmap/internal/container/distinct"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/mesh"
)

const none = -1

// A point is a place seen from above, and its height. Its plane has the mesh's
// Z first and X second, so that floors run anticlockwise.
type point struct {
	geom.Vec
	height float64
}

type vertex struct {
	point
	edge           int32 // one that leaves it
	degree         int32 // faces around it
	previous, next int32 // its neighbours on the original outline, or none
	slack          float64
	shift, rise    float64 // once removed from the outline: how far it is from the new one, across and in height

	locked, queued, removed bool
	onSeam                  bool // the outline here is joined to another floor, or lies above or below one
}

// An original is a floor triangle of the input, and what may be done to the ground that it stands for.
type original struct {
	vertices      [3]int32
	neighbours    [3]int32 // across each edge, or none
	slack         float64  // how far it may move up or down
	gradient      float64
	after, before float64 // bounds on the rank of faces over it, which keep overlapping floors in order
}

// A face is a triangle of the surface as it is now. Edge 3f+k runs from vertex k of face f to the next.
type face struct {
	vertices [3]int32
	twins    [3]int32 // the same edges in the neighbouring faces, or none on the outline
	corners  [3]Corner
	covers   []int32 // the originals under it, and those cut off beyond its stretch of outline
	rank     float64 // its place in the output
	gone     bool
}

// A surface is the floors of a mesh, joined where they share an edge.
// Originals and faces are numbered like the mesh's triangles.
type surface struct {
	opts      *Options
	source    *mesh.Mesh
	vertices  []vertex
	originals []original
	faces     []face
	outline   map[[2]int32]bool // edges without a twin, by their vertices
	left      int               // triangles that the output would have
	done      float64
	cutShort  bool
	nearby    []int // scratch
}

func cornersOf(triangle int) [3]Corner {
	return [3]Corner{{int32(triangle), 0}, {int32(triangle), 1}, {int32(triangle), 2}}
}

func newSurface(source *mesh.Mesh, opts *Options) *surface {
	triangles := source.Triangles()
	s := &surface{
		opts:      opts,
		source:    source,
		originals: make([]original, len(triangles)),
		faces:     make([]face, len(triangles)),
	}
	var positions distinct.List[mesh.Vec]
	own := make([]int32, len(triangles))
	for i, t := range triangles {
		own[i] = int32(i)
		s.faces[i] = face{
			vertices: [3]int32{positions.Index(t[0]), positions.Index(t[1]), positions.Index(t[2])},
			twins:    [3]int32{none, none, none},
			corners:  cornersOf(i), covers: own[i : i+1 : i+1], rank: float64(i), gone: !source.IsFloor(i),
		}
	}
	s.vertices = make([]vertex, len(positions.Values))
	for i, p := range positions.Values {
		s.vertices[i] = vertex{
			point:    point{geom.Vec{X: p.Z, Y: p.X}, p.Y},
			previous: none,
			next:     none,
			slack:    opts.MaxError,
		}
	}
	for i := range s.faces {
		s.attach(int32(i))
	}
	s.findTwins()
	return s
}

// attach tells the vertices of an original triangle about it.
func (s *surface) attach(index int32) {
	f := &s.faces[index]
	if f.gone && s.opts.FloorsOnly {
		return
	}
	s.left++
	for k, id := range f.vertices {
		v := &s.vertices[id]
		if f.gone || v.degree > 0 && s.group(v.edge/3) != s.group(index) {
			v.locked = true
		}
		if !f.gone {
			v.edge = 3*index + int32(k)
			v.degree++
		}
	}
	if t := s.points(f.vertices); !f.gone {
		s.originals[index] = original{
			f.vertices, f.twins, s.opts.MaxError, t.gradient().Length(), math.Inf(-1), math.Inf(1),
		}
	}
}

// group holds for good, since a new face takes the number of an old one of its group.
func (s *surface) group(face int32) int32 {
	if s.opts.Groups == nil {
		return 0
	}
	return s.opts.Groups[face]
}

// findTwins pairs the edges that have exactly one face on each side. The others are outline.
func (s *surface) findTwins() {
	const several = -2
	edges := make(map[[2]int32]int32, 3*len(s.faces))
	for e := range int32(3 * len(s.faces)) {
		if ends := [2]int32{s.from(e), s.to(e)}; !s.faces[e/3].gone {
			if _, taken := edges[ends]; taken {
				edges[ends] = several
			} else {
				edges[ends] = e
			}
		}
	}
	s.outline = map[[2]int32]bool{}
	for e := range int32(3 * len(s.faces)) {
		if s.faces[e/3].gone || s.twin(e) != none {
			continue
		}
		a, b := s.from(e), s.to(e)
		if twin, ok := edges[[2]int32{b, a}]; ok && twin != several && edges[[2]int32{a, b}] != several {
			s.join(e, twin)
			s.originals[e/3].neighbours[e%3], s.originals[twin/3].neighbours[twin%3] = twin/3, e/3
		} else {
			s.outline[[2]int32{a, b}], s.vertices[a].next, s.vertices[b].previous = true, b, a
		}
	}
}

func following(edge int32) int32 { return edge - edge%3 + (edge+1)%3 }
func preceding(edge int32) int32 { return edge - edge%3 + (edge+2)%3 }

func (s *surface) from(edge int32) int32    { return s.faces[edge/3].vertices[edge%3] }
func (s *surface) to(edge int32) int32      { return s.from(following(edge)) }
func (s *surface) twin(edge int32) int32    { return s.faces[edge/3].twins[edge%3] }
func (s *surface) corner(edge int32) Corner { return s.faces[edge/3].corners[edge%3] }

func (s *surface) join(edge, twin int32) {
	s.faces[edge/3].twins[edge%3] = twin
	if twin != none {
		s.faces[twin/3].twins[twin%3] = edge
	}
}

func (s *surface) points(vertices [3]int32) triangle {
	return triangle{s.vertices[vertices[0]].point, s.vertices[vertices[1]].point, s.vertices[vertices[2]].point}
}

// near returns the originals that may lie within reach of the box around t, valid until the next call.
func (s *surface) near(t *triangle, reach float64) []int {
	low, high := t.box(reach)
	s.nearby = s.source.AppendInBox(s.nearby[:0], low.Y, low.X, high.Y, high.X)
	return s.nearby
}
