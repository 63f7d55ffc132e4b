// Command bake times the baking of raw levels, beside Recast.
package main

import (
	"bytes"
	"encoding/binary"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/bench/internal/must"
	"walkmap.example/walkmap/bench/internal/report"
	"walkmap.example/walkmap/internal/testutil/town"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

var (
	towns = flag.String("towns", "3,10,32", "the lots across each generated town; 32 make a million triangles")
	cell  = flag.Float64("cell", 0.1, "the width of Recast's cells")
	child = flag.String("child", "", "measure this one level, which is a file or a number of lots")
)

// The unit is that of Recast's demo.
const height, radius, step, slope = 2, 0.6, 0.9, 45

func main() {
	flag.Parse()
	if *child != "" {
		measure(*child)
		return
	}
	folder := must.Get(os.MkdirTemp("", "walkmap-bake"))
	defer os.RemoveAll(folder)
	recast := filepath.Join(folder, "recast")
	compile := exec.Command("c++", "-std=c++17", "-O2", "-I/usr/include/recastnavigation",
		"-o", recast, "bake/recast/main.cpp", "-lRecast")
	report.Machine()
	report.Table("Baking", "From triangles in memory to polygons. walkmap uses all cores, and Recast one.",
		"Level", "Triangles", "Bake", "With a radius", "Processor time", "Peak memory",
		fmt.Sprint("Recast, cells of ", *cell))
	defer report.EndTable()
	if output, err := compile.CombinedOutput(); err != nil {
		log.Printf("compiling bake/recast: %v\n%.500s", err, output)
		report.Skip("Recast", "on Debian, run `apt-get install g++ librecast-dev`")
		recast = ""
	}
	for _, level := range append(flag.Args(), strings.FieldsFunc(*towns, func(r rune) bool { return r == ',' })...) {
		// Each level gets a process of its own, because peak memory never falls.
		own := exec.Command(must.Get(os.Executable()), "-child", level)
		own.Stderr = os.Stderr
		var baked, eroded, peak float64
		must.Get(fmt.Sscan(string(must.Get(own.Output())), &baked, &eroded, &peak))
		name, triangles := load(level)
		busy := own.ProcessState.UserTime() + own.ProcessState.SystemTime()
		report.Row(name, fmt.Sprint(len(triangles)), report.Duration(baked), report.Duration(eroded),
			report.Duration(busy.Seconds()), report.Megabytes(peak), report.Duration(runRecast(recast, triangles)))
	}
	report.Footnote("Processor time and peak memory include reading or making the level.")
}

func load(level string) (name string, triangles []mesh.Triangle) {
	if lots, err := strconv.Atoi(level); err == nil {
		return fmt.Sprintf("Town of %d lots", lots*lots), town.Town(lots)
	}
	return filepath.Base(level), must.Get(walkmap.Open(level)).Mesh().Triangles()
}

func measure(level string) {
	_, triangles := load(level)
	start := time.Now()
	raw := must.Get(mesh.New(triangles, mesh.Options{}))
	unit := navmesh.BakeOptions{Height: height, Step: step, MaxSlope: slope, Gap: height / 36.0}
	baked := must.Get(navmesh.Bake(raw, unit))
	baking := time.Since(start)
	must.Get(baked.Erode(radius))
	// 0 if not on Linux.
	kilobytes, _ := strconv.ParseFloat(strings.TrimSuffix(report.SystemValue("/proc/self/status", "VmHWM"), " kB"), 64)
	fmt.Println(baking.Seconds(), time.Since(start).Seconds(), 1024*kilobytes)
}

func runRecast(program string, triangles []mesh.Triangle) (seconds float64) {
	if program == "" {
		return 0
	}
	var corners []float32
	for _, t := range triangles {
		for _, p := range t {
			corners = append(corners, float32(p.X), float32(p.Y), float32(p.Z))
		}
	}
	recast := exec.Command(program, strings.Fields(fmt.Sprint(len(triangles), *cell, height, radius, step, slope))...)
	recast.Stdin = bytes.NewReader(must.Get(binary.Append(nil, binary.NativeEndian, corners)))
	recast.Stderr = os.Stderr
	must.Get(fmt.Sscan(string(must.Get(recast.Output())), &seconds))
	return seconds
}
