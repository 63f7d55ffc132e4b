package w3

import (
	"bytes"
	"math"
	"strconv"
	"strings"
)

// Info is the part of war3map.w3i that bears on pathing.
type Info struct {
	Name string // may refer to war3map.wts; see [Strings.Resolve]
	// Skins is set if version 1.32 of the game or a later one saved the map.
	Skins bool
	// Origin is the terrain's south-west corner as the camera bounds imply it, or nil if they imply none.
	Origin *[2]float64
	// Players is empty for the layouts of the beta versions, and for those newer than this package.
	Players []Player
	// UnknownVersion is the file's version if its layout is such a newer one, and otherwise 0.
	UnknownVersion int
	// Editor is the build of the editor that saved the map, or 0.
	Editor int
	// Flags are the map's options, such as [MeleeFlag].
	Flags uint32
	// Forces holds a bit for each player of each force. They count only with [CustomForcesFlag].
	Forces []uint32
	// ItemTables are the map's named drops, by number.
	ItemTables map[int][][]Choice
}

// Some of [Info.Flags].
const (
	MeleeFlag        = 0x04
	CustomForcesFlag = 0x40
)

// A Player is a slot of the map, with its start location.
type Player struct {
	Number int // from 0
	X, Y   float64
}

// DecodeInfo reads war3map.w3i as far as its players, and if they are sound its forces and item tables.
func DecodeInfo(data []byte) (*Info, error) {
	const reignOfChaos, frozenThrone, lastOfGame2, game3 = 18, 25, 33, 39
	const firstEditorWithPlayerSkins = 6140
	r, info := &reader{data: data}, &Info{}
	version := r.i32()
	if version >= 16 {
		r.skip(4) // save count
		info.Editor = r.i32()
	}
	if version >= 27 {
		major, minor := r.i32(), r.i32()
		info.Skins = major > 1 || minor >= 32
		r.skip(8)
	}
	info.Name = r.text()
	if version > lastOfGame2 && version != game3 {
		info.UnknownVersion = version
		return result(r, info)
	}
	if version != reignOfChaos && version < frozenThrone {
		return result(r, info)
	}
	r.skipTexts(3) // author, description, suggested players
	info.Origin = r.origin()
	r.skip(8) // size
	info.Flags = r.unsigned(4)
	r.skip(1) // tileset
	if version == game3 {
		r.skip(4) // the loading screen's race crest
	}
	for range 2 { // loading screen, prologue
		r.skip(4)
		r.skipTexts(3)
		if version >= frozenThrone {
			r.text()
		}
	}
	if version == game3 {
		r.skip(24) // more of the fog
	}
	if version >= frozenThrone {
		r.skip(24) // fog, weather
		r.text()   // sound
		r.skip(5)  // light, water tint
	}
	// Script language, graphics modes, game data and three camera distances, by the version that added each.
	for _, since := range []int{28, 29, 30, 32, 32, 33} {
		if version >= since {
			r.skip(4)
		}
	}
	if version == game3 {
		r.skip(40) // water, minimap
	}
	info.Players = list(r, "players", 33, func() Player {
		p := Player{Number: r.i32()}
		r.skip(12) // controller, race, fixed start
		if version == game3 && info.Editor >= firstEditorWithPlayerSkins {
			r.skip(4)
		}
		r.text()
		p.X, p.Y = r.coordinate(), r.coordinate()
		r.skip(8) // ally priorities
		if version >= 31 {
			r.skip(8) // enemy priorities
		}
		return p
	})
	// Protectors cut off what follows, which the game does not need.
	rest := *r
	if forces := list(&rest, "forces", 9, rest.force); rest.err == nil {
		info.Forces, info.ItemTables = forces, rest.itemTables()
	}
	return result(r, info)
}

func (r *reader) force() (players uint32) {
	r.skip(4) // flags
	players = r.unsigned(4)
	r.text()
	return players
}

// origin reads the camera bounds, and the margins in tiles around the playable area.
func (r *reader) origin() *[2]float64 {
	const cameraInsetX, cameraInsetY = 512, 256
	left, bottom := r.f32(), r.f32()
	r.skip(24) // the other corners
	west, _, south, _ := r.i32(), r.i32(), r.i32(), r.i32()
	origin := [2]float64{left - cameraInsetX - float64(west)*TileSize, bottom - cameraInsetY - float64(south)*TileSize}
	for _, v := range origin {
		if math.Mod(v, TileSize) != 0 || math.Abs(v) > MaxCoordinate {
			return nil
		}
	}
	return &origin
}

func (r *reader) skipTexts(n int) {
	for range n {
		r.text()
	}
}

// Strings holds the numbered texts of war3map.wts.
type Strings map[int]string

// maxTextLines is how much of war3map.wts is read. Only names come from it.
const maxTextLines = 4_000_000

// DecodeStrings reads war3map.wts. Like the game, it passes over whatever is not an entry.
func DecodeStrings(data []byte) Strings {
	texts, number, inside := Strings{}, -1, false
	var text []byte
	lines := 0
	for raw := range strings.Lines(strings.TrimPrefix(string(data), "\uFEFF")) {
		lines++
		if lines > maxTextLines {
			break
		}
		line := strings.TrimRight(raw, "\r\n")
		switch {
		case inside && strings.HasPrefix(line, "}"):
			texts[number], number, inside = string(bytes.TrimSuffix(text, []byte("\n"))), -1, false
		case inside:
			text = append(append(text, line...), '\n')
		case number >= 0 && strings.HasPrefix(line, "{"):
			inside, text = true, text[:0]
		default:
			if n, ok := numberAfter("STRING", line); ok {
				number = n
			}
		}
	}
	return texts
}

// Resolve returns the text that a reference such as TRIGSTR_007 stands for, or "" if there is none.
// Any other text comes back as it is.
func (s Strings) Resolve(text string) string {
	if n, ok := numberAfter("TRIGSTR_", text); ok {
		return s[n]
	}
	return text
}

func numberAfter(prefix, text string) (int, bool) {
	digits, found := strings.CutPrefix(text, prefix)
	if !found {
		return 0, false
	}
	n, err := strconv.Atoi(strings.TrimSpace(digits))
	return n, err == nil
}
