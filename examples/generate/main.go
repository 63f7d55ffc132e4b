// Command generate writes the example maps into the current folder. Run it with `go generate ./examples`.
package main

import (
	"bytes"
	"log"

	"walkmap.example/walkmap/format/wm"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/internal/atomicfile"
	"walkmap.example/walkmap/internal/testutil/wartest"
)

func main() {
	if err := generate(); err != nil {
		log.Fatal(err)
	}
}

func generate() error {
	var pathing, zone bytes.Buffer
	if err := wpm.Encode(&pathing, island()); err != nil {
		return err
	}
	built, err := wm.Build(bridge())
	if err != nil {
		return err
	}
	if err := wm.Encode(&zone, built); err != nil {
		return err
	}
	if err := atomicfile.Write("island.wpm", pathing.Bytes()); err != nil {
		return err
	}
	if err := atomicfile.Write("valley.w3x", wartest.Valley().Archive()); err != nil {
		return err
	}
	level, err := house()
	if err != nil {
		return err
	}
	if err := atomicfile.Write("house.obj", level); err != nil {
		return err
	}
	if err := atomicfile.Write("market.obj", market()); err != nil {
		return err
	}
	if err := atomicfile.Write("market.csv", marketAgents()); err != nil {
		return err
	}
	return atomicfile.Write("bridge.WM", zone.Bytes())
}
