// Command growth runs every command of walkmap on generated maps of the usual size, of ten times that size and
// of awkward shapes, on inputs at the limits, on decompression bombs and on endless input. It prints Markdown tables
// of time and memory. From the folder above:
//
//	go run ./growth -memory 3500
package main

import (
	"flag"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"time"

	"walkmap.example/walkmap/bench/internal/must"
	"walkmap.example/walkmap/bench/internal/report"
)

var (
	onlyInputs   = patternFlag("inputs", "run only on the inputs whose names match this `regexp`, such as 'zone|fan'")
	onlyCommands = patternFlag("commands", "run only the commands that match this `regexp`, such as '^path'")
	timeCap      = flag.Duration("cap", time.Minute, "when to stop a command")
	memoryCap    = flag.Int("memory", 0, "cap each command at this many `MB` of address space, with ulimit -v")
	program      = flag.String("program", "", "the walkmap to measure; by default, it is built from this checkout")
	keep         = flag.String("keep", "", "a `folder` that keeps the inputs for later runs")
)

// childVariable names the input that this process is to write. A command starts with the
// peak memory of the process that started it, so that one must stay small.
const childVariable = "WALKMAP_GROWTH_INPUT"

func main() {
	log.SetFlags(0)
	if name := os.Getenv(childVariable); name != "" {
		writeInput(name)
		return
	}
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatal("give only flags; see -help")
	}
	folder := *keep
	if folder == "" {
		folder = must.Get(os.MkdirTemp("", "walkmap-growth"))
		defer os.RemoveAll(folder)
	}
	must.Do(os.MkdirAll(folder, 0o750))
	if *program == "" {
		*program = filepath.Join(folder, "walkmap.exe") // Windows needs the extension, and the others do not mind
		build := exec.Command("go", "build", "-C", "..", "-o", must.Get(filepath.Abs(*program)), "./cmd/walkmap")
		build.Stderr = os.Stderr
		must.Do(build.Run())
	}
	r := runner{program: must.Get(filepath.Abs(*program)), folder: folder}
	report.Machine()
	for _, s := range sections {
		s.print(r)
	}
	printBombs(r)
	printEndless(r)
}

func patternFlag(name, usage string) *regexp.Regexp {
	pattern := regexp.MustCompile("")
	flag.TextVar(pattern, name, pattern, usage)
	return pattern
}
