package navmesh

import (
	"cmp"
	"slices"

	"walkmap.example/walkmap/mesh"
)

// AnyPiece stands for no particular piece.
const AnyPiece = -1

// Pieces returns the number of separate pieces of ground. They are numbered from 0, largest first.
func (s *Surface) Pieces() int { return len(s.areas) }

// PieceArea returns the area of a piece, seen from above.
func (s *Surface) PieceArea(piece int) float64 { return s.areas[piece] }

// Piece returns the piece that holds p, or -1 if p is not from s. Places in one piece reach each other.
func (s *Surface) Piece(p Place) int {
	if p.surface != s {
		return none
	}
	return int(s.polygons[p.polygon].piece)
}

// PieceOfPolygon returns the piece that holds polygon i, or -1 if a cut has replaced the polygon.
func (s *Surface) PieceOfPolygon(i int) int { return int(s.polygons[i].piece) }

// PieceOfTriangle returns the piece that holds the middle of the mesh's triangle i, or -1 if that is not ground.
func (s *Surface) PieceOfTriangle(i int) int {
	if !s.mesh.IsFloor(i) {
		return none
	}
	t := s.mesh.Triangles()[i]
	place, _ := s.Closest(mesh.Vec{X: (t[0].X + t[1].X + t[2].X) / 3, Y: (t[0].Y + t[1].Y + t[2].Y) / 3, Z: (t[0].Z + t[1].Z + t[2].Z) / 3})
	return s.Piece(place)
}

// findPieces is union-find over the edges in the order of memory, which is
// several times faster than a flood. Every obstacle pays for it.
func (s *Surface) findPieces() {
	leader := make([]int32, len(s.polygons))
	find := func(p int32) int32 {
		for leader[p] != p {
			leader[p], p = leader[leader[p]], leader[leader[p]]
		}
		return p
	}
	unite := func(a, b int32) {
		a, b = find(a), find(b)
		leader[max(a, b)] = min(a, b)
	}
	for i := range int32(len(s.polygons)) {
		leader[i] = i
		for _, e := range s.edgesOf(i) {
			if uint32(e.beyond) < uint32(i) {
				unite(i, e.beyond)
			} else if e.beyond == forked {
				for _, other := range s.forks[e.across] {
					unite(i, min(i, s.edges[other].polygon))
				}
			}
		}
	}
	var areas []float64
	for i := range int32(len(s.polygons)) {
		switch p := &s.polygons[i]; {
		case s.replaced(i):
			p.piece = none
		case leader[i] == i:
			p.piece, areas = int32(len(areas)), append(areas, p.area)
		default:
			p.piece = s.polygons[leader[i]].piece // a leader comes before its followers
			areas[p.piece] += p.area
		}
	}
	s.numberLargestFirst(areas)
}

func (s *Surface) numberLargestFirst(areas []float64) {
	order, number := make([]int32, len(areas)), make([]int32, len(areas))
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortStableFunc(order, func(a, b int32) int { return cmp.Compare(areas[b], areas[a]) })
	s.areas = make([]float64, len(areas))
	for i, old := range order {
		number[old], s.areas[i] = int32(i), areas[old]
	}
	for i := range s.polygons {
		if p := &s.polygons[i]; p.piece != none {
			p.piece = number[p.piece]
		}
	}
}

// findDeadEnds peels off the polygons that have one way in, again and again.
// No shortest route enters such a dead end unless it ends there.
func (s *Surface) findDeadEnds() {
	ways := make([]int32, len(s.polygons))
	for i := range s.polygons {
		s.polygons[i].wayOut = none
		for _, e := range s.edgesOf(int32(i)) {
			switch e.beyond {
			case none:
			case forked:
				ways[i] += 2 // never peeled
			default:
				ways[i]++
			}
		}
	}
	for i := range s.polygons {
		for at := int32(i); ways[at] == 1; {
			edges := s.edgesOf(at)
			out := edges[slices.IndexFunc(edges, func(e edge) bool { return e.beyond >= 0 && ways[e.beyond] > 0 })].beyond
			s.polygons[at].wayOut, ways[at] = out, 0
			ways[out]--
			at = out
		}
	}
}
