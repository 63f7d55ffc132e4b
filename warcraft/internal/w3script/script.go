// Package w3script finds what the script of a Warcraft III map, in JASS or Lua, places at the start of a game.
//
// It never runs a script. It reads the functions config and main, and those that they call outside any condition
// or loop, each once. Of their calls it takes those whose arguments are literals, as the editor writes them.
package w3script

import (
	"math"
	"regexp"
	"strings"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/internal/text/textfile"
)

// Limits of a script.
const (
	MaxSize   = 64 << 20 // bytes
	MaxTokens = 8_000_000
	MaxDepth  = 200 // of calls and brackets within each other
)

// Options say how a script is to be read.
type Options struct {
	Lua bool
	// Hostile is the number of the neutral hostile player: 24, or 12 in maps from before version 1.29.
	Hostile int
}

// A Script is what a map's script places.
type Script struct {
	// Units have no drops. A Way Gate's target is the number of one of Targets.
	Units         []w3.Unit
	Destructibles []w3.Doodad
	Starts        []w3.Player
	Regions       []w3.Region // the rectangles that are kept in global variables, named after those
	Targets       [][2]float64
	// Unread counts the calls that create units or destructibles later, on a condition, or from computed values.
	Unread int
}

// Decode reads war3map.j or war3map.lua.
func Decode(data []byte, options Options) (*Script, error) {
	if len(data) > MaxSize {
		return nil, format.OverLimit("", "a script of %d bytes; the limit is %d", len(data), MaxSize)
	}
	s := &source{code: string(textfile.UTF8(data)), lua: options.Lua, functions: map[string]int{}}
	if err := s.tokenize(); err != nil {
		return nil, err
	}
	if err := s.matchBlocks(); err != nil {
		return nil, err
	}
	if _, found := s.functions["main"]; !found {
		return nil, format.Unsupported("", "the script has no plain function main")
	}
	r := &reader{source: s, hostile: options.Hostile, globals: map[string]value{}, visited: map[string]bool{},
		startOwners: map[int]int{}, destinations: map[int][2]float64{}, active: map[int]bool{}}
	r.follow("config")
	r.follow("main")
	if r.err != nil {
		return nil, r.err
	}
	return r.finish(), nil
}

var (
	createsUnit = regexp.MustCompile(
		`^(Blz)?Create(Unit(AtLoc|ByName|AtLocByName|AtLocSaveLast|WithSkin)?|NUnitsAtLoc\w*|BlightedGoldmine)$`)
	createsDestructible = regexp.MustCompile(`^(?:Blz)?Create(Dead)?Destructable(Z?)\w*$`)
)

func (r *reader) finish() *Script {
	script := &r.script
	for i := range script.Starts {
		if owner, given := r.startOwners[script.Starts[i].Number]; given {
			script.Starts[i].Number = owner
		}
	}
	for i := range script.Units {
		if target, given := r.destinations[i]; given && r.active[i] {
			script.Units[i].GateTarget = len(script.Targets)
			script.Targets = append(script.Targets, target)
		}
	}
	script.Unread = -len(script.Units) - len(script.Destructibles)
	for i := range r.tokens {
		if name := r.at(i); r.at(i+1) == "(" && creates(name) {
			script.Unread++
		}
	}
	return script
}

func creates(name string) bool {
	return strings.Contains(name, "Create") && (createsUnit.MatchString(name) || createsDestructible.MatchString(name))
}

// native notes what a call of the game's own functions places, and returns its result as far as that is known.
func (r *reader) native(name string, args []value) value {
	switch {
	case name == "FourCC" && fits(args, isText) && len(args[0].text) == 4:
		return idValue(args[0].text)
	case name == "Player" && fits(args, isNumber):
		return value{kind: isPlayer, index: int(args[0].number)}
	case name == "Rect" && fits(args, isNumber, isNumber, isNumber, isNumber) && onMap(args[:4]...):
		return value{kind: isRect, rect: [4]float64{args[0].number, args[1].number, args[2].number, args[3].number}}
	case name == "GetRectCenterX" && fits(args, isRect):
		return value{kind: isNumber, number: (args[0].rect[0] + args[0].rect[2]) / 2}
	case name == "GetRectCenterY" && fits(args, isRect):
		return value{kind: isNumber, number: (args[0].rect[1] + args[0].rect[3]) / 2}
	case name == "DefineStartLocation" && fits(args, isNumber, isNumber, isNumber) && onMap(args[:3]...):
		start := w3.Player{Number: int(args[0].number), X: args[1].number, Y: args[2].number}
		r.script.Starts = append(r.script.Starts, start)
	case name == "SetPlayerStartLocation" && fits(args, isPlayer, isNumber):
		r.startOwners[int(args[1].number)] = args[0].index
	case name == "ExecuteFunc" && fits(args, isText):
		r.follow(args[0].text)
	case creates(name):
		return r.create(name, args)
	case fits(args, isUnit):
		r.changeUnit(name, args[0].index, args[1:])
	}
	return value{}
}

func (r *reader) changeUnit(name string, unit int, args []value) {
	switch {
	case name == "SetResourceAmount" && fits(args, isNumber):
		r.script.Units[unit].Gold = int(min(args[0].number, math.MaxInt32))
	case name == "SetUnitAcquireRange" && fits(args, isNumber):
		r.script.Units[unit].Acquisition = args[0].number
	case name == "WaygateSetDestination" && fits(args, isNumber, isNumber) && onMap(args[:2]...):
		r.destinations[unit] = [2]float64{args[0].number, args[1].number}
	case name == "WaygateActivate" && fits(args, isNumber):
		r.active[unit] = args[0].number != 0
	}
}

func (r *reader) create(name string, args []value) value {
	if parts := createsDestructible.FindStringSubmatch(name); parts != nil {
		if parts[2] == "Z" && len(args) > 3 {
			args = append(args[:3], args[4:]...)
		}
		if p, literal := placement(args); literal {
			d := w3.Doodad{Placement: p, Life: 100}
			if parts[1] == "Dead" {
				d.Life = 0
			}
			r.script.Destructibles = append(r.script.Destructibles, d)
		}
		return value{}
	}
	if !fits(args, isPlayer) {
		return value{}
	}
	owner, rest := args[0].index, args[1:]
	if name == "CreateBlightedGoldmine" {
		rest = append([]value{idValue("ugol")}, rest...)
	}
	p, literal := placement(rest)
	if !literal {
		return value{}
	}
	r.script.Units = append(r.script.Units, w3.Unit{Placement: p, Owner: owner, GateTarget: -1})
	return value{kind: isUnit, index: len(r.script.Units) - 1}
}

// placement reads the arguments type, x, y and facing.
func placement(args []value) (w3.Placement, bool) {
	if !fits(args, isNumber, isNumber, isNumber, isNumber) || !onMap(args[1:4]...) ||
		args[0].number < 1<<24 || args[0].number > math.MaxUint32 {
		return w3.Placement{}, false
	}
	n := uint32(args[0].number)
	return w3.Placement{
		Type:   string([]byte{byte(n >> 24), byte(n >> 16), byte(n >> 8), byte(n)}),
		X:      args[1].number,
		Y:      args[2].number,
		Facing: args[3].number * math.Pi / 180,
	}, true
}

func onMap(values ...value) bool {
	for _, v := range values {
		if math.Abs(v.number) > w3.MaxCoordinate {
			return false
		}
	}
	return true
}
