// Package examples holds small generated maps.
package examples

import _ "embed" // for the maps

//go:generate go run ./generate

// Island is a Warcraft III pathing map: an island with a lake, a river, a
// ridge whose one-cell gap only the smallest units pass, and an islet.
//
//go:embed island.wpm
var Island []byte

// Bridge is a TwelveSky zone: two banks, and a bridge over the path between them.
//
//go:embed bridge.WM
var Bridge []byte

// Valley is a Warcraft III archive with what walkmap reads, and not enough to play: two starts
// with a mine each, and between them a wall with a gate and a gap that the game's search ignores.
//
//go:embed valley.w3x
var Valley []byte

// House is raw geometry in metres, as OBJ: a house with stairs to its roof, in a garden with a fence and rubble.
// Bake it with walkmap.Options{Person: true}.
//
//go:embed house.obj
var House []byte
