// Cliff writes a Warcraft III map for the browser tests: 32 x 32 cells with a tree, and a cliff
// from south to north that has a gap of one cell.
package main

import (
	"log"
	"os"

	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/internal/testutil/wartest"
)

func main() {
	scene := wartest.NewScene(32, 32).Fill(16, 0, 20, 32, wartest.Cliff).Fill(16, 4, 20, 5, wartest.Ground)
	scene.Plant("LTlt", 8, 24, 270)
	terrain := w3.Terrain{Columns: 9, Rows: 9}
	for i := range terrain.Columns * terrain.Rows {
		terrain.Corners = append(terrain.Corners, w3.Corner{Level: uint8(2 + i%terrain.Columns/5)})
	}
	scene.Extra["war3map.w3e"] = wartest.Terrain(11, terrain)
	if _, err := os.Stdout.Write(scene.Archive()); err != nil {
		log.Fatal(err)
	}
}
