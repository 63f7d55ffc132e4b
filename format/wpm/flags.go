package wpm

// Flags is the byte that a pathing map stores for one cell.
// The zero value allows everything.
type Flags uint8

// The bits of a cell. The game's loader ignores the two unused ones; they are kept as found.
const (
	Unused01     Flags = 0x01
	NoWalk       Flags = 0x02
	NoFly        Flags = 0x04
	NoBuild      Flags = 0x08
	Unused10     Flags = 0x10
	Blighted     Flags = 0x20
	NoFloat      Flags = 0x40
	NoAmphibious Flags = 0x80
)

// Walkable reports whether units on foot, on horse or hovering may stand on the cell.
func (f Flags) Walkable() bool { return f&NoWalk == 0 }

// Flyable reports whether flying units may pass over the cell.
func (f Flags) Flyable() bool { return f&NoFly == 0 }

// Buildable reports whether buildings may be placed on the cell.
func (f Flags) Buildable() bool { return f&NoBuild == 0 }

// Blight reports whether the cell is blighted.
func (f Flags) Blight() bool { return f&Blighted != 0 }

// Floatable reports whether ships may stand on the cell.
// That is not quite the same as water: it also holds under bridges.
func (f Flags) Floatable() bool { return f&NoFloat == 0 }

// Amphibious reports whether amphibious units may stand on the cell. Like the game,
// it also refuses a cell that allows neither walking nor floating but lacks [NoAmphibious].
func (f Flags) Amphibious() bool {
	return f&NoAmphibious == 0 && (f.Walkable() || f.Floatable())
}
