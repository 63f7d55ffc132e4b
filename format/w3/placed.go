package w3

import (
	"errors"

	"walkmap.example/walkmap/format"
)

// A Placement says where an object stands.
type Placement struct {
	Type   string // four characters; letter case matters
	X, Y   float64
	Facing float64 // radians, anticlockwise from east
}

// A Doodad is a placed doodad or destructible. Only its type tells which.
type Doodad struct {
	Placement
	Life int // percent; 0 is dead
}

// A Unit is a placed unit, building, item or start location.
type Unit struct {
	Placement
	Owner      int // player number, from 0
	Gold       int
	GateTarget int // the number of the region that a Way Gate leads to, or -1
	// Acquisition is the range at which the unit attacks by itself, or 0 for that of its type.
	Acquisition float64
	Drops       *Drops  // nil if there are none
	Random      *Random // nil unless the type is one of those for a random unit or building
}

// campRange is the acquisition range that the editor calls "camp".
const campRange = 200

// DecodeDoodads reads war3map.doo, versions 6 to 8, 12 and 13. Up to version 8, files saved by version 1.32 of the
// game or later have one more field, and do not say so; both layouts are tried, that one first if skins is set.
func DecodeDoodads(data []byte, skins bool) ([]Doodad, error) {
	return eitherLayout(data, skins, func(r *placedReader) []Doodad {
		doodads := list(&r.reader, "doodads", 41, r.doodad)
		if version := r.i32(); version != 0 {
			r.fail("the list of cliff doodads has version %d, not 0", version)
		}
		r.skipList("cliff doodads", 16)
		return doodads
	})
}

// DecodeUnits reads war3mapUnits.doo, versions 6 to 8, 12 and 13. See [DecodeDoodads] for skins.
func DecodeUnits(data []byte, skins bool) ([]Unit, error) {
	return eitherLayout(data, skins, func(r *placedReader) []Unit { return list(&r.reader, "units", 79, r.unit) })
}

const (
	// groupsVersion added a group, a roll, a pitch and lights to every placed object.
	groupsVersion    = 12
	newestSubversion = 11
)

type placedReader struct {
	reader
	major, minor int
	skins        bool
}

// eitherLayout returns what the layout that accounts for the whole file reads.
func eitherLayout[T any](data []byte, skins bool, read func(*placedReader) []T) ([]T, error) {
	const strayBytes = 3 // fewer than the field that tells the layouts apart
	var furthest *placedReader
	for _, skins := range []bool{skins, !skins} {
		r := &placedReader{reader: reader{data: data}, skins: skins}
		r.magic("W3do")
		r.major, r.minor = r.version(6, 7, 8, 12, 13), r.i32()
		records := read(r)
		if r.left() > strayBytes {
			r.fail("%d bytes are left after the last record", r.left())
		}
		if r.err == nil {
			return records, nil
		}
		if furthest == nil || r.at > furthest.at {
			furthest = r
		}
	}
	if furthest.minor > newestSubversion && errors.Is(furthest.err, format.ErrMalformed) {
		return nil, format.Unsupported("byte 8", "unsupported subversion %d; the newest known is %d",
			furthest.minor, newestSubversion)
	}
	return nil, furthest.err
}

func (r *placedReader) placement() (p Placement) {
	p.Type = r.id()
	r.skip(4) // variation
	p.X, p.Y = r.coordinate(), r.coordinate()
	r.skip(4) // z
	p.Facing = r.f32()
	r.skip(12) // scale, which has no effect on pathing
	if r.major >= groupsVersion {
		r.skip(8) // skin, group
	} else if r.skins {
		r.skip(4)
	}
	r.skip(1) // flags
	return p
}

func (r *placedReader) skipItemSets() {
	for n := r.count("item sets", 4); n > 0 && r.err == nil; n-- {
		r.skipList("items", 8)
	}
}

func (r *placedReader) skipTiltAndLights() {
	if r.major >= groupsVersion {
		r.skip(8) // roll, pitch
		r.skipList("lights", 36)
	}
}

func (r *placedReader) doodad() Doodad {
	d := Doodad{Placement: r.placement(), Life: 100}
	if r.major > 6 {
		d.Life = r.u8()
	}
	if r.major > 7 {
		r.skip(4) // item table
		r.skipItemSets()
	}
	if r.major >= 13 {
		r.skip(4) // of unknown use
	}
	r.skip(4) // serial number
	r.skipTiltAndLights()
	return d
}

func (r *placedReader) unit() Unit {
	u := Unit{Placement: r.placement(), Owner: r.i32(), GateTarget: -1}
	r.skip(10) // two unknown bytes, hit points, mana
	drops := Drops{Table: -1}
	if r.minor >= 11 {
		drops.Table = r.i32()
	}
	drops.Sets = r.itemSets()
	if drops.Table >= 0 || drops.Sets != nil {
		u.Drops = &drops
	}
	u.Gold = r.i32()
	if acquisition := r.f32(); acquisition == -2 {
		u.Acquisition = campRange
	} else if acquisition > 0 {
		u.Acquisition = min(acquisition, MaxCoordinate)
	}
	r.skip(4) // hero level
	if r.minor >= 10 {
		r.skip(12) // strength, agility, intelligence
	}
	r.skipList("inventory items", 8)
	r.skipList("abilities", 12)
	if random := r.random(); u.Type == "uDNR" || u.Type == "bDNR" {
		u.Random = &random
	}
	if r.minor > 7 {
		r.skip(4) // colour
		u.GateTarget = r.i32()
		r.skip(4) // serial number
	}
	r.skipTiltAndLights()
	return u
}

func (r *placedReader) random() (random Random) {
	switch mode := r.i32(); mode {
	case -1:
	case 0:
		random.Level = max(0, int(int8(r.u8())))
		r.skip(3) // the rest of the level, and a class of items
	case 1:
		r.skip(8) // a group of the map's, and a position in it
	case 2:
		random.Choices = r.choices("random choices")
	default:
		// The game's own maps hold other modes, without data. In older files one betrays the wrong layout.
		if r.major < groupsVersion {
			r.fail("unknown random mode %d", mode)
		}
	}
	return random
}
