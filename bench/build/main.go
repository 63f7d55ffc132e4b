// Command build measures building and changing a navigation mesh.
package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/bench/internal/must"
	"walkmap.example/walkmap/bench/internal/report"
	"walkmap.example/walkmap/bench/internal/zone"
)

// childVariable holds a job as JSON. Each gets a process of its own, because peak memory never falls.
const childVariable = "WALKMAP_BUILD_CHILD"

type job struct {
	Name, File       string // without a file, it is the pillars
	Radius, Building float64
}

func main() {
	if text := os.Getenv(childVariable); text != "" {
		var j job
		must.Do(json.Unmarshal([]byte(text), &j))
		j.measure()
		return
	}
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: go run ./build ZONE.WM")
		os.Exit(2)
	}
	folder := must.Get(os.MkdirTemp("", "walkmap-build"))
	defer os.RemoveAll(folder)
	large := filepath.Join(folder, "large.WM")
	must.Do(zone.Write(large, zone.Generate(10*zone.Usual)))

	report.Machine()
	report.Table("Building and changing", "Each row is a fresh process, without an index.",
		"World", "Radius", "Ready", "Peak memory", "Heap that stays", "Adding a building", "Removing one")
	defer report.EndTable()
	for _, j := range []job{
		{filepath.Base(os.Args[1]), os.Args[1], 0, 60},
		{filepath.Base(os.Args[1]), os.Args[1], 4.5, 60},
		{"Generated zone", large, 0, 60},
		{"Generated zone", large, 4.5, 60},
		{"Pillars", "", 0.15, 6},
	} {
		child := exec.Command(must.Get(os.Executable()))
		child.Env = append(os.Environ(), childVariable+"="+string(must.Get(json.Marshal(j))))
		child.Stdout, child.Stderr = os.Stdout, os.Stderr
		must.Do(child.Run())
	}
}

func (j job) open() *walkmap.World {
	opts := walkmap.Options{Index: walkmap.IndexOptions{Mode: walkmap.IndexOff}}
	if j.File == "" {
		return must.Get(walkmap.NewGrid(512, 512, func(x, y int) bool { return x%2 == 0 || y%2 == 0 }, opts))
	}
	return must.Get(walkmap.Open(j.File, opts))
}

func (j job) measure() {
	unit, before, start := walkmap.Unit{Radius: j.Radius}, heap(), time.Now()
	world := j.open()
	must.Do(world.Prepare(unit))
	ready := time.Since(start)
	// 0 if not on Linux.
	kilobytes, _ := strconv.ParseFloat(strings.TrimSuffix(report.SystemValue("/proc/self/status", "VmHWM"), " kB"), 64)
	stays := float64(heap().HeapAlloc - before.HeapAlloc)

	const standing, tried = 30, 256
	sites := must.Get(world.Random(walkmap.Draw{Count: standing + tried, Unit: unit, LargestPiece: true})).Points
	change := func(c walkmap.Changes) *walkmap.World {
		changed := must.Get(world.With(c))
		must.Do(changed.Prepare(unit))
		return changed
	}
	add := func(i int) *walkmap.World {
		x, y := sites[i].Ground()
		shape := walkmap.Box(walkmap.XY(x, y), walkmap.XY(x+j.Building, y+j.Building))
		return change(walkmap.Changes{Obstacles: []walkmap.Obstacle{{ID: fmt.Sprint(i), Shape: shape}}})
	}
	for i := range standing {
		world = add(i)
	}
	adding := costOf(tried, func(i int) { add(standing + i) })
	removing := costOf(tried, func(i int) { change(walkmap.Changes{Remove: []string{fmt.Sprint(i % standing)}}) })
	report.Row(j.Name, fmt.Sprint(j.Radius), report.Duration(ready.Seconds()), report.Megabytes(1024*kilobytes),
		report.Megabytes(stays), adding, removing)
}

func heap() (stats runtime.MemStats) {
	runtime.GC()
	runtime.GC() // the second empties the pools
	runtime.ReadMemStats(&stats)
	return stats
}

// costOf returns the mean time and the mean allocation of some work.
func costOf(count int, work func(i int)) string {
	before, start := heap(), time.Now()
	for i := range count {
		work(i)
	}
	seconds := time.Since(start).Seconds() / float64(count)
	kilobytes := float64(heap().TotalAlloc-before.TotalAlloc) / float64(count) / 1000
	return fmt.Sprintf("%s, %.0f kB", report.Duration(seconds), kilobytes)
}
