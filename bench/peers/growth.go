package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/klauspost/compress/zlib"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/bench/internal/must"
	"walkmap.example/walkmap/bench/internal/report"
	"walkmap.example/walkmap/bench/internal/zone"
)

// childVariable holds a childJob as JSON. Each job gets a process of its own, because peak memory never falls.
const childVariable = "WALKMAP_PEERS_CHILD"

type childJob struct {
	File    string
	Mode    walkmap.IndexMode
	Queries int
	Span    time.Duration
}

// A startUp is what a child measured. Times are in seconds.
type startUp struct {
	Size               string
	Load, Ready, Query float64 // Ready includes Load
	Peak, IndexBytes   float64
}

func runAsChild(text string) {
	var job childJob
	must.Do(json.Unmarshal([]byte(text), &job))
	*span = job.Span
	var s startUp
	var world *walkmap.World
	s.Load = timed(func() { world = open(job.File, job.Mode) })
	s.Ready = s.Load + timed(func() { must.Do(world.Prepare(walkmap.Unit{})) })
	// 0 if not on Linux.
	kilobytes, _ := strconv.ParseFloat(strings.TrimSuffix(report.SystemValue("/proc/self/status", "VmHWM"), " kB"), 64)
	s.Peak, s.IndexBytes, s.Size = 1024*kilobytes, float64(world.IndexBytes()), sizeOf(world)
	if job.Queries > 0 {
		s.Query, _ = timeRoutes(world, randomQueries(world, walkmap.Unit{}, job.Queries))
	}
	must.Do(json.NewEncoder(os.Stdout).Encode(s))
}

func inChild(file string, mode walkmap.IndexMode, queries int) startUp {
	child := exec.Command(must.Get(os.Executable()))
	child.Env = append(os.Environ(),
		childVariable+"="+string(must.Get(json.Marshal(childJob{file, mode, queries, *span}))))
	return ask[startUp](child, nil)
}

func measureLoading() {
	const runs = 5
	report.Table("Loading", fmt.Sprintf("Medians of %d fresh processes, without an index. "+
		"Inflating uses walkmap's zlib library and keeps nothing.", runs),
		"File", "Only inflating", "Loaded", "Ready for routes", "Peak memory")
	defer report.EndTable()
	measure := func(file string, inflating float64) {
		var s startUp
		var load, ready, peak []float64
		for range runs {
			s = inChild(file, walkmap.IndexOff, 0)
			load, ready, peak = append(load, s.Load), append(ready, s.Ready), append(peak, s.Peak)
		}
		report.Row(filepath.Base(file)+", "+s.Size, report.Duration(inflating),
			report.Duration(median(load)), report.Duration(median(ready)), report.Megabytes(median(peak)))
	}
	for _, file := range zoneSource.files() {
		const header = 8
		measure(file, medianTime(func() {
			must.Get(io.Copy(io.Discard,
				must.Get(zlib.NewReader(bytes.NewReader(must.Get(os.ReadFile(file))[header:])))))
		}))
	}
	for _, file := range largestSource.files() {
		measure(file, 0)
	}
}

func measureGrowth() {
	queries := max(1, *queryCount/5)
	report.Table("Growth", fmt.Sprintf("Each row is a fresh process. "+
		"Times count from opening the file, peak memory is taken when it is ready, "+
		"and then come %d random routes. The index has its default budget.", queries),
		"World", "Index", "Loaded", "Ready for routes", "Peak memory", "Index build", "Query")
	defer report.EndTable()
	measure := func(name, file string) {
		off, on := inChild(file, walkmap.IndexOff, queries), inChild(file, walkmap.IndexOn, queries)
		build := "none built"
		if on.IndexBytes > 0 {
			build = report.Duration(max(0, on.Ready-off.Ready)) + ", " + report.Megabytes(on.IndexBytes)
		}
		name += ", " + off.Size
		report.Row(name, "off", report.Duration(off.Load), report.Duration(off.Ready),
			report.Megabytes(off.Peak), "-", report.Duration(off.Query))
		report.Row(name, "on", report.Duration(on.Load), report.Duration(on.Ready),
			report.Megabytes(on.Peak), build, report.Duration(on.Query))
	}
	for _, times := range []int{1, *scale} {
		file := filepath.Join(scratchDir, "generated.WM")
		must.Do(zone.Write(file, zone.Generate(times*zone.Usual)))
		measure("Generated zone", file)
	}
	for _, file := range largestSource.files() {
		measure("Warcraft III map with objects", filepath.Dir(file))
	}
}
