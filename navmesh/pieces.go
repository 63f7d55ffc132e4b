package navmesh

import "walkmap.example/walkmap/mesh"

// AnyPiece stands for no particular piece.
const AnyPiece = -1

// Pieces returns the number of pieces, the connected components of the ground.
// They are numbered from 0, largest first.
func (s *Surface) Pieces() int { return len(s.poly.Areas()) }

// PieceArea returns the area of a piece, seen from above.
func (s *Surface) PieceArea(piece int) float64 { return s.poly.Areas()[piece] }

// Piece returns the piece that holds p, or -1 if p is not from s. Places in one piece reach each other.
func (s *Surface) Piece(p Place) int {
	if p.surface != s {
		return none
	}
	return s.poly.Rank(p.polygon)
}

// PieceOfPolygon returns the piece that holds polygon i.
func (s *Surface) PieceOfPolygon(i int) int { return s.poly.Rank(s.polygonNumber(i)) }

// PieceOfTriangle returns the piece that holds the middle of triangle i of [Surface.Floors],
// or -1 if that is not ground.
func (s *Surface) PieceOfTriangle(i int) int {
	if !s.mesh.IsFloor(i) {
		return none
	}
	place, _ := s.Closest(middleOf(s.mesh.Triangle(i)))
	return s.Piece(place)
}

func middleOf(t mesh.Triangle) mesh.Vec {
	return mesh.Vec{
		X: (t[0].X + t[1].X + t[2].X) / 3,
		Y: (t[0].Y + t[1].Y + t[2].Y) / 3,
		Z: (t[0].Z + t[1].Z + t[2].Z) / 3,
	}
}

func (s *Surface) inPiece(polygon int32, piece int) bool {
	return piece == AnyPiece || s.poly.Rank(polygon) == piece
}

// joins reports whether two places are from s and reach each other.
func (s *Surface) joins(from, to Place) bool {
	return from.surface == s && to.surface == s &&
		s.poly.Polygon(from.polygon).Component == s.poly.Polygon(to.polygon).Component
}
