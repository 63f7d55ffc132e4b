// Package navmesh stands in for the package of that name until it exists. It refuses all work.
package navmesh

import (
	"errors"

	"walkmap.example/walkmap/mesh"
)

// AnyPiece stands for all pieces.
const AnyPiece = -1

// Options say which seams are joined.
type Options struct{ Gap, Step float64 }

// A Place is on a surface.
type Place struct{ mesh.Vec }

type methods interface {
	Top(x, z float64) (Place, bool)
	Closest(p mesh.Vec) (Place, bool)
	Nearest(p mesh.Vec, piece int) (Place, bool)
	Piece(Place) int
	PieceOfTriangle(i int) int
	Route(dst []mesh.Vec, from, to Place) ([]mesh.Vec, float64, bool)
}

// A Surface is never made.
type Surface struct{ methods }

// Stitch always fails.
func Stitch(*mesh.Mesh, Options) (*Surface, error) {
	return nil, errors.New("routes on meshes are not implemented yet")
}
