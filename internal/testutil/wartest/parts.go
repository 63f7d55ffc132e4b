package wartest

import (
	"cmp"
	"strings"

	"walkmap.example/walkmap/format/w3"
)

// A Layout is one version of war3map.doo or war3mapUnits.doo.
type Layout struct {
	Major, Minor int
	Skins        bool
}

// Modern is the layout that the editors from 1.32 to 2.0 write.
var Modern = Layout{8, 11, true}

func only(condition bool, values ...any) []byte {
	if !condition {
		return nil
	}
	return Pack(values...)
}

func (l Layout) placement(p w3.Placement) []byte {
	return Pack(p.Type, 0, p.X, p.Y, 0.0, p.Facing, 1.0, 1.0, 1.0,
		only(l.Skins, p.Type), only(l.Major >= 12, -1), byte(2))
}

// tiltAndLights gives the objects of a file none, one and two lights in turn.
func (l Layout) tiltAndLights(i int) []byte {
	return only(l.Major >= 12, 0.25, 0.5, i%3, make([]byte, 36*(i%3)))
}

var itemSets = Pack(1, 2, "ratc", 60, "rde1", 40)

// Doodads returns a war3map.doo.
func (l Layout) Doodads(doodads ...w3.Doodad) []byte {
	data := Pack("W3do", l.Major, l.Minor, len(doodads))
	for i, d := range doodads {
		data = append(data, Pack(l.placement(d.Placement), only(l.Major > 6, byte(d.Life)),
			only(l.Major > 7, -1, itemSets), only(l.Major >= 13, -1), i, l.tiltAndLights(i))...)
	}
	return Pack(data, 0, 1, "YCx1", 0, 3, 4)
}

// Units returns a war3mapUnits.doo. A unit without drops of its own gets one set of two items.
func (l Layout) Units(units ...w3.Unit) []byte {
	random := [][]byte{Pack(0, 1), Pack(-1), Pack(1, 0, 0), Pack(2, 1, "ngno", 100)}
	if l.Major >= 12 {
		random[1] = Pack(641)
	}
	data := Pack("W3do", l.Major, l.Minor, len(units))
	for i, u := range units {
		drops, pick := Pack(only(l.Minor >= 11, -1), itemSets), random[i%len(random)]
		if u.Drops != nil {
			drops = Pack(only(l.Minor >= 11, u.Drops.Table), len(u.Drops.Sets))
			for _, set := range u.Drops.Sets {
				drops = Pack(drops, choices(set))
			}
		}
		if u.Random != nil && u.Random.Choices != nil {
			pick = Pack(2, choices(u.Random.Choices))
		} else if u.Random != nil {
			pick = Pack(0, u.Random.Level)
		}
		data = append(data,
			Pack(l.placement(u.Placement), u.Owner, uint16(0), -1, -1, drops, u.Gold, cmp.Or(u.Acquisition, -1), 1,
				only(l.Minor >= 10, 0, 0, 0), 1, 0, "ratc", 1, "AHbz", 0, 1, pick,
				only(l.Minor > 7, -1, u.GateTarget, i), l.tiltAndLights(i))...)
	}
	return data
}

func choices(all []w3.Choice) []byte {
	data := Pack(len(all))
	for _, choice := range all {
		data = Pack(data, choice.Type, choice.Chance)
	}
	return data
}

// Terrain returns a war3map.w3e of version 11 or 12.
func Terrain(version int, t w3.Terrain) []byte {
	data := Pack("W3E!", version, "L", 0, 1, "Ldrt", 1, "CLdi", t.Columns, t.Rows, t.Origin[0], t.Origin[1])
	for _, c := range t.Corners {
		flags := 0
		for bit, set := range []bool{c.Ramp, false, c.Water, c.Boundary} {
			if set {
				flags |= 1 << bit
			}
		}
		height := uint16(8192 + 4*(c.Height-128*(float32(c.Level)-2)))
		data = append(data, Pack(height, uint16(8192), only(version == 11, byte(flags<<4|15)),
			only(version == 12, uint16(flags<<6|63)), byte(0), 0xF0|c.Level)...)
	}
	return data
}

// Types returns object data. Changed stock types must come before new ones.
func Types(version int, levels bool, types ...w3.Type) []byte {
	var tables [2][]byte
	var counts [2]int
	for _, t := range types {
		table, id := 1, t.ID
		if t.ID == t.Base {
			table, id = 0, "\x00\x00\x00\x00"
		}
		entry := Pack(t.Base, id, only(version >= 3, 1, 0), len(t.Fields))
		for _, f := range t.Fields {
			kind, value := 3, Pack(f.Text, byte(0))
			if f.Number != 0 {
				kind, value = 2, Pack(f.Number)
			}
			entry = Pack(entry, f.Name, kind, only(levels, 0, 0), value, t.ID)
		}
		tables[table] = append(tables[table], entry...)
		counts[table]++
	}
	return Pack(version, counts[0], tables[0], counts[1], tables[1])
}

// Regions returns a war3map.w3r of version 5.
func Regions(regions ...w3.Region) []byte { return RegionsOfVersion(5, regions...) }

// RegionsOfVersion returns a war3map.w3r of version 5 or 7.
func RegionsOfVersion(version int, regions ...w3.Region) []byte {
	data := Pack(version, len(regions))
	for _, r := range regions {
		data = Pack(data, r.Left, r.Bottom, r.Right, r.Top, r.Name, byte(0), r.Number, 0, byte(0), -1,
			only(version >= 7, 1, -1))
	}
	return data
}

// Info returns a war3map.w3i of version 31, as far as its players.
func Info(name string, players ...w3.Player) []byte {
	data := Pack(31, 1, 6115, 1, 36, 0, 0, name, "\x00a\x00b\x00c\x00", 640.0, 512.0, [24]byte{}, 1,
		0, 2, 0, [13]byte{}, -1, [4]byte{}, 0, [4]byte{}, [24 + 1 + 5]byte{}, 0, 3, 1, len(players))
	for _, p := range players {
		data = Pack(data, p.Number, 1, 1, 0, "Player\x00", p.X, p.Y, [16]byte{})
	}
	return data
}

// InfoWithForces is like [Info], and goes on with the players of each force as bits, and with item table 7.
func InfoWithForces(name string, forces ...int) []byte {
	const afterFlags = 1 + 2*(4+4) + 30 + 16
	data := Info(name)
	data[len(data)-afterFlags-4] = w3.CustomForcesFlag
	data = Pack(data, len(forces))
	for _, players := range forces {
		data = Pack(data, 0, players, "Force\x00")
	}
	return Pack(data, 1, [16]byte{}, 1, [8]byte{}, 1, 0, "Group\x00", 1, 0, 1, 100, "ngno",
		1, 7, "Table\x00", 1, 1, 100, "YiI3")
}

// Info39 returns a war3map.w3i of version 39, as far as its players. What is not read is not zero,
// so that a reader which is out of step cannot take it for empty texts.
func Info39(editor int, name string, players ...w3.Player) []byte {
	filler := func(n int) string { return strings.Repeat("\x7F", n) }
	const texts = "a\x00b\x00c\x00d\x00"
	data := Pack(39, 1, editor, 3, 0, 1, 0, name, "\x00a\x00b\x00c\x00",
		640.0, 512.0, filler(24), 1, 0, 2, 0, filler(13), -1, 0, texts, 0, texts,
		filler(20), [24]byte{}, "RAlr", "sound\x00", filler(5), 1, 3, 1, filler(12+40), len(players))
	for _, p := range players {
		data = Pack(data, p.Number, 1, 1, only(editor >= 6140, 64), 0, "Player\x00", p.X, p.Y, filler(16))
	}
	return data
}
