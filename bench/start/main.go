// Command start measures how soon zones are ready for routes, and in how much memory, with and without preparing.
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
	"slices"
	"strings"
	"time"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/bench/internal/must"
	"walkmap.example/walkmap/bench/internal/report"
)

var (
	radius  = flag.Float64("radius", 4.5, "of the unit")
	largest = flag.Int("zones", 5, "how many of the largest zones get rows of their own")
)

const (
	journeys = 300
	runs     = 5
)

// A zone is a source, and routes across it.
type zone struct {
	name, source string
	queries      []walkmap.Query
}

// A workshop has the program, and a folder for its files.
type workshop struct{ program, folder string }

func main() {
	log.SetFlags(0)
	flag.Parse()
	files := must.Get(filepath.Glob(filepath.Join(flag.Arg(0), "*.WM")))
	if flag.NArg() != 1 || len(files) == 0 {
		log.Fatal("usage: go run ./start [flags] FOLDER-OF-ZONES")
	}
	slices.SortFunc(files, func(a, b string) int { return int(sizeOf(b) - sizeOf(a)) })
	w := workshop{folder: must.Get(os.MkdirTemp("", "walkmap-start"))}
	defer os.RemoveAll(w.folder)
	w.program = filepath.Join(w.folder, "walkmap.exe") // a name that every system can run
	must.Do(exec.Command("go", "build", "-C", "..", "-o", w.program, "./cmd/walkmap").Run())
	var zones []zone
	for _, file := range files {
		zones = append(zones, newZone(file))
	}
	report.Machine()
	w.compareStarts(zones[:min(*largest, len(zones))])
	w.compareServers(zones)
}

func sizeOf(file string) float64 { return float64(must.Get(os.Stat(file)).Size()) }

func newZone(file string) zone {
	z := zone{name: strings.TrimSuffix(filepath.Base(file), ".WM"), source: file}
	unit := walkmap.Unit{Radius: *radius}
	world := must.Get(walkmap.Open(file, walkmap.Options{Index: walkmap.IndexOptions{Mode: walkmap.IndexOff}}))
	sample := must.Get(world.Random(walkmap.Draw{Count: 2 * journeys, Seed: 1, Unit: unit, LargestPiece: true}))
	for ends := range slices.Chunk(sample.Points, 2) {
		z.queries = append(z.queries, walkmap.Query{From: ends[0], To: ends[1], Unit: unit})
	}
	return z
}

func (w workshop) command(index string, args ...string) *exec.Cmd {
	return exec.Command(w.program, append(args, "--radius", fmt.Sprint(*radius), "--index", index)...)
}

// seconds returns the median time on the clock of some runs.
func seconds(count int, command func() *exec.Cmd) float64 {
	times := make([]float64, count)
	for i := range times {
		start := time.Now()
		must.Do(command().Run())
		times[i] = time.Since(start).Seconds()
	}
	slices.Sort(times)
	return times[count/2]
}

// prepare returns the prepared file, and how long it took.
func (w workshop) prepare(z zone, index string) (file string, took float64) {
	file = filepath.Join(w.folder, z.name+"-"+index+".walkmap")
	return file, seconds(1, func() *exec.Cmd { return w.command(index, "prepare", z.source, file) })
}

func (w workshop) compareStarts(zones []zone) {
	idle := seconds(runs, func() *exec.Cmd { return exec.Command(w.program, "--version") })
	report.Table("Start-up and memory",
		fmt.Sprintf("`walkmap path` for radius %v, in a fresh process with the file in the system's cache. "+
			"The first route is the whole run, of which `--version` takes %s. Memory is resident after %d journeys, "+
			"and leaves out the program's code.", *radius, report.Duration(idle), journeys),
		"Zone", "Index", "From", "File", "Preparing", "First route", "Private memory", "Shared memory")
	defer report.EndTable()
	for _, z := range zones {
		for _, index := range []string{"off", "on"} {
			row := func(from, file string, preparing float64, count int) {
				first := seconds(count, func() *exec.Cmd {
					q := z.queries[0]
					return w.command(index, "path", file, "--from", q.From.String(), "--to", q.To.String())
				})
				private, shared := w.memoryAfterBatch(z, file, index)
				report.Row(z.name, index, from, report.Megabytes(sizeOf(file)), report.Duration(preparing),
					report.Duration(first), report.Megabytes(private), report.Megabytes(shared))
			}
			row("source", z.source, 0, 1)
			file, took := w.prepare(z, index)
			row("prepared", file, took, runs)
		}
	}
}

// memoryAfterBatch looks at the program while it waits for more rows.
func (w workshop) memoryAfterBatch(z zone, file, index string) (private, shared float64) {
	var rows bytes.Buffer
	for _, q := range z.queries {
		fmt.Fprintf(&rows, "%v,%v\n", q.From, q.To)
	}
	process := w.command(index, "path", file, "--batch", "-", "--json")
	in, answers := must.Get(process.StdinPipe()), json.NewDecoder(must.Get(process.StdoutPipe()))
	must.Do(process.Start())
	go func() { must.Get(rows.WriteTo(in)) }()
	for range z.queries {
		must.Do(answers.Decode(new(json.RawMessage)))
	}
	private, shared = resident(process.Process.Pid)
	must.Do(in.Close())
	must.Do(process.Wait())
	return private, shared
}

// resident returns a process's own memory, and what it has of prepared files. Both are 0 but on Linux.
func resident(pid int) (private, shared float64) {
	_, _ = fmt.Sscan(report.SystemValue(fmt.Sprintf("/proc/%d/status", pid), "RssAnon"), &private)
	mappings, _ := os.ReadFile(fmt.Sprintf("/proc/%d/smaps", pid))
	for _, after := range strings.Split(string(mappings), ".walkmap\n")[1:] {
		var kilobytes float64
		_, value, _ := strings.Cut(after, "Rss:")
		must.Get(fmt.Sscan(value, &kilobytes))
		shared += kilobytes
	}
	return 1024 * private, 1024 * shared
}
