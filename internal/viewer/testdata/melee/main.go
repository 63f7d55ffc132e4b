// Melee writes the Warcraft III map on which the browser tests try reviews and mazes.
package main

import (
	"log"
	"os"

	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/internal/testutil/wartest"
)

func main() {
	// A wall at x = 78 to 81 is open at y = 100 to 103, and has two trees for a back door at y = 20.
	s := wartest.NewScene(160, 120).Fill(78, 0, 82, 100, wartest.Cliff).Fill(78, 104, 82, 120, wartest.Cliff)
	s.Fill(78, 18, 82, 22, wartest.Ground).Plant("LTlt", 80, 20, 270).Plant("LTlt", 76, 20, 270)
	s.Build("sloc", 40, 20, 0).Build("sloc", 120, 20, 1).Build("ngol", 16, 20, 27).Build("ngol", 150, 50, 27)
	s.Build("ntav", 20, 100, 27)
	const hostile = 24
	s.Build("ngno", 50, 80, hostile).Build("uDNR", 52, 80, hostile)
	s.Units[len(s.Units)-1].Random = &w3.Random{Level: -1}
	s.Build("nogl", 120, 100, hostile).Build("nogl", 124, 100, hostile).Build("n000", 128, 100, hostile)
	named := func(name string) []w3.Field { return []w3.Field{{Name: "unam", Text: name}} }
	s.Extra["war3map.w3u"] = wartest.Types(3, false,
		w3.Type{ID: "n000", Base: "nogl", Fields: named("<img src=x>Ogre")},
		w3.Type{ID: "h;,%", Base: "hhou", Fields: named("<b>Hut</b>")})
	if err := os.WriteFile(os.Args[1], s.Archive(), 0o666); err != nil {
		log.Fatal(err)
	}
}
