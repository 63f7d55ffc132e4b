package navmesh

import (
	"cmp"
	"slices"

	"walkmap.example/walkmap/internal/planar"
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

// area returns the area of a polygon in world units.
func (s *Surface) area(polygon int32) float64 {
	edges, twice := s.edgesOf(polygon), 0.0
	for i := 2; i < len(edges); i++ {
		twice += planar.Turn(edges[0].from, edges[i-1].from, edges[i].from)
	}
	return twice / (2 * s.scale * s.scale)
}

func (s *Surface) findPieces() {
	for i := range s.polygons {
		s.polygons[i].piece = none
	}
	var areas []float64
	var stack []int32
	for seed, p := range s.polygons {
		if p.piece != none || p.first == p.end {
			continue
		}
		piece, area := int32(len(areas)), 0.0
		s.polygons[seed].piece = piece
		for stack = append(stack, int32(seed)); len(stack) > 0; {
			at := stack[len(stack)-1]
			stack, area = stack[:len(stack)-1], area+s.area(at)
			for e := s.polygons[at].first; e < s.polygons[at].end; e++ {
				for other := range s.acrossOf(e) {
					if neighbour := s.edges[other].polygon; s.polygons[neighbour].piece == none {
						s.polygons[neighbour].piece, stack = piece, append(stack, neighbour)
					}
				}
			}
		}
		areas = append(areas, area)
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
