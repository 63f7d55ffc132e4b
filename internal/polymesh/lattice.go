package polymesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/mesh"
)

// Rounding is how many lattice units rounding can put between things that touch: 0.7 for
// putting a corner on the lattice, as much for snap rounding, and 1.5 for straightening what that bent.
const Rounding = 3

// LeastWidth bounds how fine a lattice gets: narrower ground has fewer steps across.
const LeastWidth = 1e-9

// A Lattice maps the world, seen from above, on to the whole numbers on which
// all tests are exact. Its scale is a power of two, so round coordinates stay round.
type Lattice struct {
	Origin geom.Vec
	Scale  float64 // lattice units in one of the world
}

// LatticeAround returns the finest lattice that reaches over bounds.
func LatticeAround(bounds boxtree.Box) Lattice {
	const margin = 1 << 14 // for what is laid over the outermost edges
	_, exponent := math.Frexp(max(bounds.Size().X, bounds.Size().Y, LeastWidth) / 2 / (planar.Reach - margin))
	scale := math.Ldexp(1, -exponent)
	return Lattice{planar.Round(bounds.Centre().Scale(scale)).Scale(1 / scale), scale}
}

// Plan returns a point of the world as seen from above.
func Plan(p mesh.Vec) geom.Vec { return geom.Vec{X: p.X, Y: p.Z} }

// Scaled returns a point of the world in lattice units.
func (l *Lattice) Scaled(p mesh.Vec) geom.Vec { return Plan(p).Sub(l.Origin).Scale(l.Scale) }

// Snap returns the lattice point nearest to a point of the world.
func (l *Lattice) Snap(p mesh.Vec) geom.Vec { return planar.Round(l.Scaled(p)) }

// World returns the point of the world that is at p and has a height.
func (l *Lattice) World(p geom.Vec, height float64) mesh.Vec {
	p = p.Scale(1 / l.Scale).Add(l.Origin)
	return mesh.Vec{X: p.X, Y: height, Z: p.Y}
}

// Steepest is the rise, for each unit across, up to which the rounding of a position is allowed for
// in its height: 86 degrees.
const Steepest = 16

// Rise returns how much a height can change, in world units, when a point moves by some lattice units.
func (l *Lattice) Rise(across float64) float64 { return Steepest * across / l.Scale }
