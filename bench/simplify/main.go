// Command simplify reduces the floors of zones with meshoptimizer and with
// walkmap, and measures both results by the same independent code. From the folder above:
//
//	npm ci && go run ./simplify ZONE.WM...
//
// It fails unless walkmap keeps fewer triangles at equal true error.
package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"walkmap.example/walkmap/bench/internal/must"
	"walkmap.example/walkmap/format/wm"
	"walkmap.example/walkmap/internal/container/distinct"
	"walkmap.example/walkmap/internal/simplify"
	"walkmap.example/walkmap/mesh"
)

var setting = flag.Float64("error", 1, "meshoptimizer's error setting, in the zone's units")

func main() {
	log.SetFlags(0)
	flag.Parse()
	if flag.NArg() == 0 {
		log.Fatal("usage: go run ./simplify [-error E] ZONE.WM...")
	}
	fmt.Println("| Zone | Outline | Reducer | Kept | Height error | Outline error | Flipped | Seconds |\n" +
		"|---|---|---|---|---|---|---|---|")
	for _, name := range flag.Args() {
		floors := readFloors(name)
		compare(filepath.Base(name)+" | fixed", floors, true)
		compare(filepath.Base(name)+" | free", floors, false)
	}
}

func readFloors(name string) (floors []mesh.Triangle) {
	for _, source := range must.Get(wm.Decode(must.Get(os.ReadFile(name)))).Model().Triangles {
		var t mesh.Triangle
		for k, v := range source.Vertices {
			t[k] = mesh.Vec{X: v.Position[0], Y: v.Position[1], Z: v.Position[2]}
		}
		if t.FacesUp() {
			floors = append(floors, t)
		}
	}
	return floors
}

func compare(label string, floors []mesh.Triangle, fixed bool) {
	row := func(reducer string, kept []mesh.Triangle, seconds float64) deviation {
		d := measure(floors, kept)
		fmt.Printf("| %s | %s | %.1f%% | %.2f | %.2f | %d | %.2f |\n",
			label, reducer, 100*float64(len(kept))/float64(len(floors)), d.height, d.outline, d.flipped, seconds)
		return d
	}
	theirs, seconds := meshoptimizer(floors, fixed)
	equal := row("meshoptimizer", theirs, seconds)
	same := deviation{height: *setting, outline: *setting}
	if fixed {
		equal.outline, same.outline = 0, 0
	}
	ours, seconds := walkmap(floors, equal)
	row("walkmap, at that true error", ours, seconds)
	strict, seconds := walkmap(floors, same)
	row("walkmap, at that setting", strict, seconds)
	if len(ours) >= len(theirs) {
		log.Fatalf("walkmap keeps %d triangles and meshoptimizer %d", len(ours), len(theirs))
	}
}

func walkmap(floors []mesh.Triangle, bound deviation) (kept []mesh.Triangle, seconds float64) {
	start := time.Now()
	result := must.Get(simplify.Reduce(floors, simplify.Options{
		MaxError:  bound.height,
		EdgeError: bound.outline,
		Gap:       0.1,
		Step:      5,
	}))
	seconds = time.Since(start).Seconds()
	kept = make([]mesh.Triangle, len(result.Triangles))
	for i, corners := range result.Triangles {
		for k, c := range corners {
			kept[i][k] = floors[c.Triangle][c.Index]
		}
	}
	return kept, seconds
}

func meshoptimizer(floors []mesh.Triangle, fixed bool) (kept []mesh.Triangle, seconds float64) {
	var welded distinct.List[mesh.Vec]
	var indices []int32
	for _, t := range floors {
		indices = append(indices, welded.Index(t[0]), welded.Index(t[1]), welded.Index(t[2]))
	}
	var positions []float64
	for _, p := range welded.Values {
		positions = append(positions, p.X, p.Y, p.Z)
	}
	flags := []string{"ErrorAbsolute"}
	if fixed {
		flags = append(flags, "LockBorder")
	}
	node := exec.Command("node", "--import", "tsx", "simplify/meshopt.ts")
	node.Stderr = os.Stderr
	node.Stdin = bytes.NewReader(must.Get(json.Marshal(map[string]any{
		"positions": positions,
		"indices":   indices,
		"error":     *setting,
		"flags":     flags,
	})))
	var answer struct {
		Indices []int
		Seconds float64
	}
	must.Get(0, json.Unmarshal(must.Get(node.Output()), &answer))
	kept = make([]mesh.Triangle, len(answer.Indices)/3)
	for i, index := range answer.Indices {
		kept[i/3][i%3] = welded.Values[index]
	}
	return kept, answer.Seconds
}
