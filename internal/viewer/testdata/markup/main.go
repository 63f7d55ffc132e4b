// Markup writes a whole Warcraft III map for the browser tests. Its title is markup, which must show as text.
package main

import (
	"log"
	"os"

	"walkmap.example/walkmap/internal/testutil/wartest"
)

func main() {
	scene := wartest.Valley()
	scene.Extra["war3map.w3i"] = wartest.Info("<img src=x> Valley")
	if _, err := os.Stdout.Write(scene.Archive()); err != nil {
		log.Fatal(err)
	}
}
