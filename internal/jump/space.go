package jump

import (
	"slices"

	"walkmap.example/walkmap/internal/floors"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/mesh"
)

// A prism is a convex anticlockwise loop between two heights.
type prism struct {
	corners   []geom.Vec
	low, high float64
}

// A space tells where no triangle is.
type space struct {
	mesh        *mesh.Mesh
	tree        *boxtree.Tree
	near        []int32
	part, spare []mesh.Vec
}

func newSpace(m *mesh.Mesh) *space {
	boxes := make([]boxtree.Box, m.Len())
	for i := range boxes {
		boxes[i] = boxtree.Around(floors.Outline(m.Triangle(i))...)
	}
	return &space{mesh: m, tree: boxtree.New(boxes)}
}

// isFree reports whether no triangle reaches into a prism.
func (s *space) isFree(p prism) bool {
	s.near = s.tree.InBox(s.near[:0], boxtree.Around(p.corners...))
	return !slices.ContainsFunc(s.near, func(i int32) bool {
		t := s.mesh.Triangle(int(i))
		s.part = append(s.part[:0], t[:]...)
		s.keep(func(v mesh.Vec) float64 { return v.Y - p.low })
		s.keep(func(v mesh.Vec) float64 { return p.high - v.Y })
		for k, from := range p.corners {
			to := p.corners[(k+1)%len(p.corners)]
			s.keep(func(v mesh.Vec) float64 { return planar.Turn(from, to, floors.Plan(v)) })
		}
		return len(s.part) > 0
	})
}

// keep cuts the part down to where a linear measure is above 0.
func (s *space) keep(measure func(mesh.Vec) float64) {
	s.spare = s.spare[:0]
	for i, a := range s.part {
		b := s.part[(i+1)%len(s.part)]
		atA, atB := measure(a), measure(b)
		if atA > 0 {
			s.spare = append(s.spare, a)
		}
		if (atA > 0) != (atB > 0) {
			s.spare = append(s.spare, floors.Lerp(a, b, atA/(atA-atB)))
		}
	}
	s.part, s.spare = s.spare, s.part
}
