package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/bench/internal/must"
	"walkmap.example/walkmap/bench/internal/report"
)

// batchSpans is the length of a batch on one core, in multiples of -time.
const batchSpans = 4

const batchRounds = 5

func measureBatches() {
	program := filepath.Join(scratchDir, "walkmap.exe") // Windows needs the ending, and the others do not mind
	build := exec.Command("go", "build", "-C", "..", "-o", program, "./cmd/walkmap")
	build.Stderr = os.Stderr
	must.Do(build.Run())
	report.Table("Batches", "`walkmap path --batch - --json` into a file: "+
		"the time for a row, once the map is ready, at the best of five rounds. "+
		"Reading and writing is the share of the time on one core that the library does not need for the same queries.",
		"Map", "Index", "Library", "One core", "Two cores", "Gain", "Reading and writing")
	defer report.EndTable()
	for _, scenario := range spread(gridSource("warcraft").files(), 1) {
		queries, _ := readScenario(scenario)
		compareCores(program, strings.TrimSuffix(scenario, ".scen"), queries)
	}
	for _, file := range zoneSource.files() {
		compareCores(program, file, randomQueries(open(file, walkmap.IndexOff), walkmap.Unit{}, *queryCount))
	}
}

func compareCores(program, file string, queries []walkmap.Query) {
	var rows []byte
	for _, q := range queries {
		rows = fmt.Appendf(rows, "%v,%v\n", q.From, q.To)
	}
	for _, mode := range indexModes {
		library := runWalkmap(file, mode, queries).Query
		repeats := 1 + int(batchSpans*span.Seconds()/library)/len(queries)
		perRow := func(cores int) float64 {
			batch := exec.Command(program, "path", file, "--batch", "-", "--json", "--index", mode.String())
			batch.Env = append(os.Environ(), "GOMAXPROCS="+strconv.Itoa(cores))
			return timeBatch(batch, bytes.Repeat(rows, repeats)) / float64(repeats*len(queries))
		}
		// Timings drift, so the three take turns and each keeps its best.
		one, two := perRow(1), perRow(2)
		for range batchRounds - 1 {
			library = min(library, runWalkmap(file, mode, queries).Query)
			one = min(one, perRow(1))
			two = min(two, perRow(2))
		}
		report.Row(mapName(file), mode.String(), report.Duration(library), report.Duration(one),
			report.Duration(two), fmt.Sprintf("%.2fx", one/two), report.Percent(max(0, 1-library/one)))
	}
}

// timeBatch first waits for the answer to one row, so that loading and preparing do not count.
// The answers go to a file, since reading them from a pipe would take a core from the program.
func timeBatch(batch *exec.Cmd, rows []byte) (seconds float64) {
	answers := must.Get(os.Create(filepath.Join(scratchDir, "answers")))
	defer answers.Close()
	batch.Stdout, batch.Stderr = answers, os.Stderr
	input := must.Get(batch.StdinPipe())
	must.Do(batch.Start())
	ended := make(chan error, 1)
	go func() { ended <- batch.Wait() }()
	must.Get(input.Write(rows[:bytes.IndexByte(rows, '\n')+1]))
	for must.Get(answers.Stat()).Size() == 0 && len(ended) == 0 {
		time.Sleep(5 * time.Millisecond)
	}
	return timed(func() {
		must.Get(input.Write(rows))
		must.Do(input.Close())
		must.Do(<-ended)
	})
}
