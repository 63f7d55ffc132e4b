package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"time"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/bench/internal/must"
	"walkmap.example/walkmap/bench/internal/report"
)

var indexModes = []walkmap.IndexMode{walkmap.IndexOff, walkmap.IndexOn}

// A result is how one solver did on one map. Times are in seconds.
type result struct {
	Prepare, Query float64
	Bytes          float64
	Lengths        []float64 // by query; negative where it found no way
}

func timed(work func()) (seconds float64) {
	start := time.Now()
	work()
	return time.Since(start).Seconds()
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// medianTime repeats work for -time, and at least once. The peers' programs do the same.
func medianTime(work func()) (seconds float64) {
	var times []float64
	for start := time.Now(); len(times) == 0 || time.Since(start) < *span; {
		times = append(times, timed(work))
	}
	return median(times)
}

func liveBytes() float64 {
	runtime.GC()
	runtime.GC() // the first only moves pooled memory aside
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func open(file string, mode walkmap.IndexMode) *walkmap.World {
	return must.Get(walkmap.Open(file, walkmap.Options{Index: walkmap.IndexOptions{Mode: mode}}))
}

// runWalkmap loads a file, prepares it for the queries' unit, and times the queries.
func runWalkmap(file string, mode walkmap.IndexMode, queries []walkmap.Query) (r result) {
	before := liveBytes()
	world := open(file, mode)
	r.Prepare = timed(func() { must.Do(world.Prepare(queries[0].Unit)) })
	r.Bytes = liveBytes() - before
	r.Query, r.Lengths = timeRoutes(world, queries)
	if mode == walkmap.IndexOn && world.IndexBytes() == 0 {
		report.Footnote(fmt.Sprintf("No index was built for %s, so the plain search answered.", mapName(file)))
	}
	return r
}

func timeRoutes(world *walkmap.World, queries []walkmap.Query) (secondsEach float64, lengths []float64) {
	var route walkmap.Route
	must.Do(world.PathInto(&route, queries[0])) // allocates the search's memory
	lengths = make([]float64, len(queries))
	pass := func() {
		for i := range queries {
			must.Do(world.PathInto(&route, queries[i]))
			lengths[i] = route.Length
			if route.Status != walkmap.OK {
				lengths[i] = -1
			}
		}
	}
	return medianTime(pass) / float64(len(queries)), lengths
}

// randomQueries joins points of the unit's largest piece of ground.
func randomQueries(world *walkmap.World, unit walkmap.Unit, count int) (queries []walkmap.Query) {
	for ends := range slices.Chunk(
		must.Get(world.Random(walkmap.Draw{Count: 2 * count, Seed: 1, Unit: unit, LargestPiece: true})).Points, 2) {
		queries = append(queries, walkmap.Query{From: ends[0], To: ends[1], Unit: unit})
	}
	return queries
}

// ask runs a program and decodes the JSON that it prints.
func ask[Answer any](program *exec.Cmd, input []byte) (answer Answer) {
	program.Stdin, program.Stderr = bytes.NewReader(input), os.Stderr
	must.Do(json.Unmarshal(must.Get(program.Output()), &answer))
	return answer
}

// A tally gathers one solver's results on several maps.
type tally struct {
	maps                  float64
	prepare, query, bytes float64
	routes, lost, unequal float64
	excess, worst         float64 // as shares of the shortest length
}

// lengthTolerance covers the rounding of published lengths, some of which have two decimals.
const lengthTolerance = 0.0051

func (t *tally) add(r result, shortest []float64) *tally {
	t.maps, t.prepare, t.query, t.bytes = t.maps+1, t.prepare+r.Prepare, t.query+r.Query, t.bytes+r.Bytes
	for i, length := range r.Lengths {
		t.routes++
		if length < 0 {
			t.lost++
		} else if math.Abs(length-shortest[i]) > lengthTolerance {
			excess := length/shortest[i] - 1
			t.unequal, t.excess, t.worst = t.unequal+1, t.excess+excess, max(t.worst, excess)
		}
	}
	return t
}

// cells returns the mean time of a query, preparation and memory of a map.
func (t *tally) cells() []string {
	return []string{
		report.Duration(t.query / t.maps), report.Duration(t.prepare / t.maps), report.Megabytes(t.bytes / t.maps),
	}
}

func (t *tally) quality() string {
	text := "shortest"
	if t.lost == t.routes {
		return "no route found"
	} else if t.unequal > 0 {
		text = fmt.Sprintf("%+.1f%% on average, %+.1f%% at worst", 100*t.excess/(t.routes-t.lost), 100*t.worst)
	}
	if t.lost > 0 {
		text += "; " + report.Percent(t.lost/t.routes) + " not found"
	}
	return text
}

// print writes a row that ends in the quality and a remark on it, unless the solver never ran.
func (t *tally) print(workload, solver, remark string) {
	if t.maps > 0 {
		report.Row(slices.Concat([]string{workload, solver}, t.cells(), []string{t.quality() + remark})...)
	}
}

func walkmapName(mode walkmap.IndexMode) string { return "walkmap, index " + mode.String() }
