package warcraft

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"walkmap.example/walkmap/format/slk"
	"walkmap.example/walkmap/format/wpm"
)

const (
	// unknownTexture stands for the texture of a type that is in no table.
	unknownTexture = "?"
	freeFacing     = -1
)

// An objectType is what the tables and the object data say about one type.
type objectType struct {
	base                 string // the stock type behind it
	name                 string
	kind                 Kind
	texture, deadTexture string
	facing               float64 // forced, in degrees; negative if free
	target               string  // what a destructible counts as for attacks, such as "tree" or "bridge"
	movement             string
	collision, speed     float64
	level                int
	prevented            wpm.Flags // by these on the ground, from being built
	listed               bool      // its base is in a table
	settled              bool      // a Unit that is known not to be a building
}

func unlistedType(id string, kind Kind) objectType {
	return objectType{base: id, kind: kind, texture: unknownTexture, deadTexture: unknownTexture,
		facing: freeFacing, prevented: wpm.NoBuild}
}

// set takes one value by the title of its column in the game's tables, and passes over those of no interest.
func (t *objectType) set(column, text string) {
	number := func(otherwise float64) float64 {
		n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if err != nil || !(math.Abs(n) < 1e9) {
			return otherwise
		}
		return n
	}
	switch column {
	case "name":
		t.name = plainText(text)
	case "pathtex":
		t.texture = text
	case "pathtexdeath":
		t.deadTexture = text
	case "fixedrot":
		t.facing = number(freeFacing)
	case "targtype":
		t.target = strings.ToLower(text)
	case "movetp":
		t.movement = strings.Trim(strings.ToLower(plainText(text)), "_-")
	case "collision":
		t.collision = max(0, number(0))
	case "spd":
		t.speed = max(0, number(0))
	case "level":
		t.level = int(max(0, number(0)))
	case "preventplace":
		t.prevented = preventingFlags(text)
	case "isbldg":
		t.settled = number(0) == 0
		if !t.settled && t.kind == Unit {
			t.kind = Building
		}
	}
}

// preventingFlags reads a list such as "unbuildable,unwalkable".
// Types that players cannot build have none, and get the usual one.
func preventingFlags(list string) (flags wpm.Flags) {
	known := map[string]wpm.Flags{"unwalkable": wpm.NoWalk, "unflyable": wpm.NoFly, "unbuildable": wpm.NoBuild,
		"blighted": wpm.Blighted, "unfloat": wpm.NoFloat, "unamph": wpm.NoAmphibious}
	for name := range strings.SplitSeq(strings.ToLower(list), ",") {
		flags |= known[strings.TrimSpace(name)]
	}
	if flags == 0 {
		return wpm.NoBuild
	}
	return flags
}

var (
	blockerTypes = []string{"YTpb", "YTpc", "YTlb", "Ytlc", "YTab", "YTac", "YTfb", "YTfc"}
	gateTextures = []string{"gate", "cavegate", "rounddoor"} // how their names begin
)

// classify narrows down the kind of a type from a table.
func (t *objectType) classify() {
	texture := textureName(t.texture)
	begins := func(start string) bool { return strings.HasPrefix(texture, start) }
	switch {
	case t.kind != Destructible:
		if texture == "16x16goldmine" {
			t.kind = Mine
		}
	case t.target == "tree":
		t.kind = Tree
	case slices.Contains(blockerTypes, t.base):
		t.kind = Blocker
	case slices.ContainsFunc(gateTextures, begins):
		t.kind = Gate
	}
}

// tables are the stock types: those of the catalogue, with those of the user's game or of a map over them.
type tables struct {
	types map[string]objectType
	ids   []string // of the types, in the order of the tables, which puts those of melee games first
	// Only a list can tell doodads from destructibles: they share one file, and the shapes of their ids overlap.
	doodads map[string]bool
	items   map[string]string // names
}

func newTables() *tables {
	return &tables{types: map[string]objectType{}, doodads: map[string]bool{}, items: map[string]string{}}
}

func (t *tables) clone() *tables {
	return &tables{maps.Clone(t.types), slices.Clone(t.ids), maps.Clone(t.doodads), maps.Clone(t.items)}
}

// addRows adds or changes types. The kind is Unit or Destructible.
func (t *tables) addRows(rows []slk.Row, kind Kind) {
	for _, row := range rows {
		if len(row.ID) != 4 {
			continue
		}
		entry, known := t.types[row.ID]
		if !known {
			entry = unlistedType(row.ID, kind)
			entry.texture, entry.deadTexture, entry.listed = "", "", true
			t.ids = append(t.ids, row.ID)
		}
		for column, text := range row.Cells {
			entry.set(column, text)
		}
		entry.classify()
		t.types[row.ID] = entry
	}
}
