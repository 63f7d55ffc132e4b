package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/bench/internal/must"
	"walkmap.example/walkmap/bench/internal/report"
	"walkmap.example/walkmap/format/movingai"
)

const l1Script = "peers/l1.ts"

// gonumShare is how many queries the others answer for each of gonum's, which would otherwise take most of the run.
const gonumShare = 20

func compareGrids() {
	report.Table("Grids", fmt.Sprintf("Means over maps of the Moving AI benchmarks, "+
		"against their published lengths. Queries run on one thread and return "+
		"the whole route; an index is built on all cores. Memory is what stays after preparation. "+
		"gonum answers one query in %d.", gonumShare),
		"Maps", "Solver", "Query", "Preparation", "Memory", "Length")
	defer report.EndTable()
	for _, set := range []string{"warcraft", "dragonage", "starcraft"} {
		var ours [2]tally
		var gonum, l1 tally
		scenarios := gridSource(set).files()
		for _, scenario := range scenarios {
			file := strings.TrimSuffix(scenario, ".scen")
			queries, shortest := readScenario(scenario)
			for i, mode := range indexModes {
				ours[i].add(runWalkmap(file, mode, queries), shortest)
			}
			cells := must.Get(movingai.Decode(must.Get(os.ReadFile(file))))
			few := max(1, len(queries)/gonumShare)
			gonum.add(runGonum(cells, spread(queries, few)), spread(shortest, few))
			if hasL1() {
				l1.add(runL1(cells, queries), shortest)
			}
		}
		label := fmt.Sprintf("%s (%d)", set, len(scenarios))
		for i, mode := range indexModes {
			ours[i].print(label, walkmapName(mode), "")
		}
		gonum.print(label, "gonum A*", "")
		l1.print(label, "l1-path-finder", " (4-connected: it has no diagonal moves)")
	}
}

// readScenario returns -queries of the lines of a .scen file, from short routes to long.
func readScenario(file string) (queries []walkmap.Query, shortest []float64) {
	for line := range strings.Lines(string(must.Get(os.ReadFile(file)))) {
		if fields := strings.Fields(line); len(fields) == 9 {
			v := parseNumbers(fields[4:])
			queries = append(queries, walkmap.Query{From: walkmap.XY(v[0], v[1]), To: walkmap.XY(v[2], v[3])})
			shortest = append(shortest, v[4])
		}
	}
	return spread(queries, *queryCount), spread(shortest, *queryCount)
}

func parseNumbers(fields []string) (numbers []float64) {
	for _, field := range fields {
		numbers = append(numbers, must.Get(strconv.ParseFloat(field, 64)))
	}
	return numbers
}

func hasL1() bool {
	_, noNode := exec.LookPath("node")
	_, noPackage := os.Stat(filepath.Join("node_modules", "l1-path-finder"))
	if noNode != nil || noPackage != nil {
		report.Skip("l1-path-finder", "install Node.js, then run `npm ci`")
		return false
	}
	return true
}

func runL1(cells *movingai.File, queries []walkmap.Query) result {
	blocked := make([]byte, len(cells.Cells))
	for i, cell := range cells.Cells {
		if !movingai.Passable(cell) {
			blocked[i] = 1
		}
	}
	job := map[string]any{
		"width":   cells.Width,
		"height":  cells.Height,
		"blocked": blocked,
		"queries": queries,
		"seconds": span.Seconds(),
	}
	return ask[result](exec.Command("node", "--expose-gc", "--import", "tsx", l1Script), must.Get(json.Marshal(job)))
}

func measureUnitSizes() {
	report.Table("Warcraft III maps",
		"Whole maps with their trees, buildings and other objects, "+
			"and random routes on the unit's largest piece of ground. "+
			"Each pair of figures is with the index off and on; the last column compares their lengths.",
		"Map", "Unit size", "Query", "Preparation", "Memory", "Length with the index")
	defer report.EndTable()
	for _, file := range archiveSource.files() {
		world := open(file, walkmap.IndexOff)
		for size := 1; size <= 4; size++ {
			queries := randomQueries(world, walkmap.Unit{Size: size}, *queryCount)
			plain := runWalkmap(file, walkmap.IndexOff, queries)
			off := new(tally).add(plain, plain.Lengths)
			on := new(tally).add(runWalkmap(file, walkmap.IndexOn, queries), plain.Lengths)
			cells := off.cells()
			for i, cell := range on.cells() {
				cells[i] += " / " + cell
			}
			report.Row(slices.Concat([]string{
				mapName(file) + ", " + sizeOf(world), strconv.Itoa(size),
			}, cells, []string{on.quality()})...)
		}
	}
}

func mapName(file string) string { return strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)) }

func sizeOf(world *walkmap.World) string {
	info := world.Info()
	if info.Kind == walkmap.Grid {
		return fmt.Sprintf("%d x %d", info.Width, info.Height)
	}
	return fmt.Sprintf("%d triangles", info.Triangles)
}
