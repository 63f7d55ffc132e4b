// Faults writes two versions of a Warcraft III map with known faults into a folder, for the browser tests.
package main

import (
	"log"
	"os"
	"path/filepath"

	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/internal/testutil/wartest"
)

// scene has three pockets, a part that cannot be read, a start that is far from its mine, and ground of each kind in the south.
func scene() *wartest.Scene {
	s := wartest.NewScene(160, 120).Build("sloc", 40, 40, 0).Build("sloc", 110, 40, 1)
	s.Build("ngol", 16, 40, 27).Build("ngol", 144, 40, 27).Plant("LTlt", 70, 60, 0)
	for i, side := range []int{8, 6, 4} {
		x := 30 + 40*i
		s.Fill(x-2, 88, x+side+2, 92+side, wartest.Cliff).Fill(x, 90, x+side, 90+side, wartest.Ground)
	}
	s.Fill(50, 4, 60, 14, wartest.Ground|wpm.NoFly).Fill(70, 4, 80, 14, wpm.NoBuild).Fill(90, 4, 100, 14, wartest.Cliff)
	s.Extra["war3map.w3r"] = []byte("damaged")
	return s
}

func main() {
	// In the next version the largest pocket is filled, and a new fault comes before the pockets in the list.
	next := scene().Fill(30, 90, 38, 98, wartest.Cliff).Fill(46, 46, 47, 47, wartest.Rough)
	for name, s := range map[string]*wartest.Scene{"faults.w3x": scene(), "next.w3x": next} {
		if err := os.WriteFile(filepath.Join(os.Args[1], name), s.Archive(), 0o600); err != nil {
			log.Fatal(err)
		}
	}
}
