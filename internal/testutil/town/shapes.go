package town

import (
	"math"
	"math/rand/v2"
	"slices"

	"walkmap.example/walkmap/mesh"
)

// A Shape is raw geometry in metres.
type Shape []mesh.Triangle

// Quad returns the two triangles between four corners.
func Quad(a, b, c, d mesh.Vec) Shape { return Shape{{a, b, c}, {a, c, d}} }

func at(x, y, z float64) mesh.Vec { return mesh.Vec{X: x, Y: y, Z: z} }

// Ramp faces up, and runs from height y0 at x0 to y1 at x1.
func Ramp(x0, x1, z0, z1, y0, y1 float64) Shape {
	return Quad(at(x0, y0, z0), at(x0, y0, z1), at(x1, y1, z1), at(x1, y1, z0))
}

// Floor is a level Ramp.
func Floor(x0, x1, z0, z1, y float64) Shape { return Ramp(x0, x1, z0, z1, y, y) }

// Sheet is a wall without thickness.
func Sheet(x0, z0, x1, z1, low, high float64) Shape {
	return Quad(at(x0, low, z0), at(x1, low, z1), at(x1, high, z1), at(x0, high, z0))
}

// Cover is a box with no bottom.
func Cover(x0, x1, z0, z1, low, high float64) Shape {
	return slices.Concat(Floor(x0, x1, z0, z1, high), Sheet(x0, z0, x0, z1, low, high),
		Sheet(x0, z1, x1, z1, low, high), Sheet(x1, z1, x1, z0, low, high), Sheet(x1, z0, x0, z0, low, high))
}

// Box is a closed solid.
func Box(x0, x1, z0, z1, low, high float64) Shape {
	return append(Cover(x0, x1, z0, z1, low, high), Floor(x0, x1, z0, z1, low).Flipped()...)
}

// Lathe turns a profile of radii and heights, from the bottom up, round the Y axis.
// Each corner's radius varies by up to a share.
func Lathe(random *rand.Rand, sides int, rough float64, profile ...[2]float64) (s Shape) {
	var below []mesh.Vec
	for _, p := range profile {
		ring := make([]mesh.Vec, sides)
		for k := range ring {
			sin, cos := math.Sincos(2 * math.Pi * float64(k) / float64(sides))
			radius := p[0] * (1 + rough*(2*random.Float64()-1))
			ring[k] = at(radius*cos, p[1], radius*sin)
		}
		for k := range below {
			s = append(s, Quad(below[k], ring[k], ring[(k+1)%sides], below[(k+1)%sides])...)
		}
		below = ring
	}
	return slices.DeleteFunc(s, func(t mesh.Triangle) bool { return t[0] == t[2] || t[1] == t[2] })
}

// Rock is a rough ball that is sunk into the ground up to its middle.
func Rock(random *rand.Rand, radius float64) Shape {
	return Lathe(random, 7, 0.2, [2]float64{0, -radius}, [2]float64{0.7 * radius, -0.6 * radius},
		[2]float64{radius, 0.1 * radius}, [2]float64{0.65 * radius, 0.7 * radius}, [2]float64{0, radius})
}

// Flipped returns s facing the other way.
func (s Shape) Flipped() Shape {
	flipped := slices.Clone(s)
	for i, t := range s {
		flipped[i] = mesh.Triangle{t[0], t[2], t[1]}
	}
	return flipped
}

// Placed returns s turned round the Y axis by some degrees, and then moved.
func (s Shape) Placed(x, y, z, degrees float64) Shape {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return s.Mapped(func(p mesh.Vec) mesh.Vec { return at(x+p.X*cos-p.Z*sin, y+p.Y, z+p.X*sin+p.Z*cos) })
}

// Mapped returns s with each corner moved.
func (s Shape) Mapped(move func(mesh.Vec) mesh.Vec) Shape {
	moved := make(Shape, len(s))
	for i, t := range s {
		moved[i] = mesh.Triangle{move(t[0]), move(t[1]), move(t[2])}
	}
	return moved
}
