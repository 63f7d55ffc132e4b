package walkmap

import (
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/text/enum"
)

// MaxUnitSize is the limit on [Unit.Size].
const MaxUnitSize = engine.MaxUnitSize

// A Unit is who moves. The zero value is the smallest walker.
type Unit struct {
	// Move picks the layer of a Warcraft III map. Other worlds only know Walk.
	Move Move `json:"move,omitzero"`
	// Size is the side of the square that the unit covers on a grid, in cells:
	// the offsets -(Size/2) to (Size-1)/2 on both axes. 0 counts as 1.
	Size int `json:"size,omitzero"`
	// Radius makes the unit round: its centre keeps at least 99% of this from the edge of the
	// ground and from obstacles. On a grid it stands for Size, and implies AnyAngle.
	Radius float64 `json:"radius,omitzero"`
	// AnyAngle frees a unit on a grid from cell centres and the eight directions. Coordinates
	// are then continuous; where they count cells, cell x spans x to x+1. On a mesh it always holds.
	AnyAngle bool `json:"any_angle,omitzero"`
	// Include and Exclude filter the polygons and off-mesh connections of a Detour mesh, as in dtQueryFilter:
	// the unit takes those that have one of the flags of Include, and none of Exclude. An Include of 0 means all.
	Include uint16 `json:"include,omitzero"`
	Exclude uint16 `json:"exclude,omitzero"`
}

// SizeForCollision returns the [Unit.Size] that Warcraft III gives to a collision size.
func SizeForCollision(collision float64) int {
	size := 1
	for size < 4 && collision >= float64(16*size) {
		size++
	}
	return size
}

func (u Unit) internal() engine.Unit {
	return engine.Unit{
		Move: engine.Move(u.Move), Size: u.Size, Radius: u.Radius, AnyAngle: u.AnyAngle,
		Filter: engine.Filter{Include: u.Include, Exclude: u.Exclude},
	}
}

// A Move is a type of movement. As text it is walk, fly, float or amphibious.
type Move uint8

// The types of movement.
const (
	Walk Move = iota
	Fly
	Float
	Amphibious
)

func (m Move) String() string { return engine.Move(m).String() }

// MarshalText implements [encoding.TextMarshaler].
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (m *Move) UnmarshalText(text []byte) error { return enum.Parse(m, text, engine.MoveNames) }
