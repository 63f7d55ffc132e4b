package engine

import "walkmap.example/walkmap/internal/text/enum"

// MaxUnitSize is the limit on [Unit.Size].
const MaxUnitSize = 64

// A Unit is who moves. The zero value is the smallest walker.
type Unit struct {
	Move     Move
	Size     int // in cells; 0 counts as 1
	Radius   float64
	AnyAngle bool
	Filter
}

// A Move is a type of movement.
type Move uint8

// The types of movement, and their number.
const (
	Walk Move = iota
	Fly
	Float
	Amphibious
	Moves
)

// MoveNames has the name of each [Move].
var MoveNames = []string{"walk", "fly", "float", "amphibious"}

func (m Move) String() string { return enum.Name(m, "Move", MoveNames) }
