package main

import (
	"fmt"
	"log"
	"math"
	"os/exec"
	"path/filepath"
	"sync"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/bench/internal/report"
	"walkmap.example/walkmap/mesh"
)

// A detourSetup is one way to make Detour's mesh.
type detourSetup struct {
	name    string
	cell    float64 // of Recast's bake; 0 hands the triangles over, merged into polygons
	erosion int     // in cells
	reach   float64 // how far from an end a polygon may be
}

type detourResult struct {
	result
	Routes     [][][2]float64 // seen from above
	AllHeights float64        // seconds
	Heights    []*float64     // nil where it found no polygon
}

var detourProgram = sync.OnceValue(func() string { return compileDetour("main") })

// compileDetour compiles one of the C++ programs, and returns "" if it cannot.
func compileDetour(name string, libraries ...string) string {
	program := filepath.Join(scratchDir, "detour-"+name)
	compile := exec.Command("c++", append([]string{"-std=c++17", "-O2", "-I/usr/include/recastnavigation",
		"-o", program, "peers/detour/" + name + ".cpp", "-lRecast", "-lDetour"}, libraries...)...)
	if output, err := compile.CombinedOutput(); err != nil {
		log.Printf("compiling peers/detour/%s.cpp: %v\n%.500s", name, err, output)
		return ""
	}
	return program
}

func hasDetour() bool {
	if detourProgram() == "" {
		report.Skip("Recast and Detour", "on Debian, run `apt-get install g++ librecast-dev`")
	}
	return detourProgram() != ""
}

func runDetour(
	setup detourSetup, floors []mesh.Triangle, queries []walkmap.Query, places []walkmap.Point,
) detourResult {
	input := fmt.Appendln(nil, setup.cell, setup.erosion, setup.reach, span.Seconds(), 3*len(floors))
	for _, t := range floors {
		for _, v := range t {
			input = fmt.Appendln(input, v.X, v.Y, v.Z)
		}
	}
	input = fmt.Appendln(input, 2*len(queries))
	for _, q := range queries {
		input = fmt.Appendln(input, q.From.X, q.From.Y, q.From.Z, q.To.X, q.To.Y, q.To.Z)
	}
	input = fmt.Appendln(input, len(places))
	for _, p := range places {
		input = fmt.Appendln(input, p.X, p.Y, p.Z)
	}
	r := ask[detourResult](exec.Command(detourProgram()), input)
	for _, route := range r.Routes {
		r.Lengths = append(r.Lengths, routeLength(route))
	}
	return r
}

func routeLength(route [][2]float64) (length float64) {
	if len(route) == 0 {
		return -1
	}
	for i := 1; i < len(route); i++ {
		length += distance(route[i-1], route[i])
	}
	return length
}

func distance(a, b [2]float64) float64 { return math.Hypot(b[0]-a[0], b[1]-a[1]) }
