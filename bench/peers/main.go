// Command peers measures walkmap beside other pathfinders, and prints Markdown tables. From the folder above:
//
//	go run ./peers -data DIR
//
// A peer or a file that is missing is skipped, with a line that says how to get it.
package main

import (
	"flag"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"walkmap.example/walkmap/bench/internal/must"
	"walkmap.example/walkmap/bench/internal/report"
)

var (
	dataDir = flag.String("data", os.Getenv("WALKMAP_DATA"), "the `folder` of game and benchmark files")
	only    = flag.String("only", "",
		"`sections` to run, with commas: grids, meshes, server, crowds, warcraft, loading, growth, batch")
	queryCount = flag.Int("queries", 500, "routes on each map")
	mapCount   = flag.Int("maps", 4, "maps of each set")
	span       = flag.Duration("time", 300*time.Millisecond, "how long each timing is repeated")
	scale      = flag.Int("scale", 10, "size of the larger generated zone, in multiples of Z001")
	quick      = flag.Bool("quick", false, "only see that it works: -queries 50 -maps 1 -time 20ms -scale 2")
)

type section struct {
	name string
	run  func()
}

var sections = []section{
	{"grids", compareGrids},
	{"meshes", compareMeshes},
	{"server", measureServer},
	{"crowds", compareCrowds},
	{"warcraft", measureUnitSizes},
	{"loading", measureLoading},
	{"growth", measureGrowth},
	{"batch", measureBatches},
}

// scratchDir holds compiled programs and generated files until the run ends.
var scratchDir string

func main() {
	log.SetFlags(0)
	if job := os.Getenv(childVariable); job != "" {
		runAsChild(job)
		return
	}
	chosen := parseFlags()
	scratchDir = must.Get(os.MkdirTemp("", "walkmap-peers"))
	defer os.RemoveAll(scratchDir)
	go cleanUpOnInterrupt()
	report.Machine()
	for _, s := range chosen {
		took := timed(s.run)
		log.Printf("(%s took %.0f s)", s.name, took)
	}
}

func cleanUpOnInterrupt() {
	interrupted := make(chan os.Signal, 1)
	signal.Notify(interrupted, os.Interrupt, syscall.SIGTERM)
	<-interrupted
	os.RemoveAll(scratchDir)
	os.Exit(1)
}

func parseFlags() (chosen []section) {
	flag.Parse()
	if *quick {
		*queryCount, *mapCount, *span, *scale = 50, 1, 20*time.Millisecond, 2
	}
	if flag.NArg() > 0 || min(*queryCount, *mapCount, *scale) < 1 {
		log.Fatal("give only flags, and counts of 1 or more; see -help")
	}
	if _, err := os.Stat(l1Script); err != nil {
		log.Fatal("run this from the bench folder: go run ./peers")
	}
	if *only == "" {
		return sections
	}
	for name := range strings.SplitSeq(*only, ",") {
		i := slices.IndexFunc(sections, func(s section) bool { return s.name == name })
		if i < 0 {
			log.Fatalf("there is no section %q; see -help", name)
		}
		chosen = append(chosen, sections[i])
	}
	return chosen
}

// A source is files in the data folder, and where they come from.
type source struct{ pattern, origin string }

const fromMovingAI = "the Moving AI Lab's pathfinding benchmarks"

var (
	zoneSource        = source{"zones/Z001.WM", "a TwelveSky 2 client"}
	ironHarvestSource = source{
		"polygons/scene_mp_2p_01.mesh.scen", "the Shortest Path Lab's Iron Harvest benchmarks, with the .mesh",
	}
	archiveSource = source{"warcraft/maps/[1-4]v[1-4]_*.w3x", "Warcraft III's ladder maps"}
	largestSource = source{"warcraft/folders/mcfc/war3map.wpm", "any unpacked Warcraft III map of 480 x 480 tiles"}
)

func gridSource(set string) source {
	return source{"movingai/" + set + "/*.map.scen", fromMovingAI + ", with the .map files"}
}

// files returns up to -maps files. If there is none, it says so below the next table.
func (s source) files() []string {
	names := must.Get(filepath.Glob(filepath.Join(*dataDir, s.pattern)))
	if len(names) == 0 {
		report.Skip(s.pattern, "take it from "+s.origin+", and put it in the -data folder")
	}
	return spread(names, *mapCount)
}

// spread picks up to n items at even steps.
func spread[T any](items []T, n int) []T {
	picked := make([]T, min(n, len(items)))
	for i := range picked {
		picked[i] = items[(2*i+1)*len(items)/(2*len(picked))]
	}
	return picked
}
