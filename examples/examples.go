// Package examples holds two small generated maps.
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
