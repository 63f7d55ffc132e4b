package main

import (
	"cmp"

	"walkmap.example/walkmap/bench/internal/report"
)

// An endless input is a head, and then one line over and over, on standard input.
type endless struct{ name, line, head, again string }

const (
	stdin = " /dev/stdin"
	crowd = "crowd MAP --radius 16 --speed 270 --snap 200 --ticks 200 --batch "
	route = "4000,4000,5000,5000\n"
)

var endlessInputs = []endless{
	{"map of zeros", "info" + stdin, "", "\x00"},
	{"OBJ", "info" + stdin, "", "v 0 0 0\n"},
	{"batch in one line", "at MAP --batch -", "", "1"},
	{"batch of empty lines", "at MAP --batch -", "", "\n"},
	{"batch of comments", "at MAP --batch -", "1,1\n", "# nothing\n"},
	{"batch for bench", "bench MAP --index off --batch -", "", route},
	{"batch for a picture", "path MAP --snap 200 --png OUT.png --batch -", "", route},
	{"agents", crowd + "-", "", route},
	{"changes", "path" + betweenEnds + " --changes" + stdin, "{", " "},
	{"rules", "check MAP --rules" + stdin, "rule,from,to\n", "connect,start:1,start:2\n"},
	{"baseline", "check MAP --baseline" + stdin, "{", " "},
	{"points", "check MAP --points" + stdin, "", "1,1\n"},
	{"footprints", "info MAP --footprints" + stdin, "type,footprint\n", "hhou,4x4\n"},
}

func (e *endless) Read(p []byte) (int, error) {
	for len(e.head) < len(p) {
		e.head += e.again
		if len(e.again) < len(p) {
			e.again += e.again
		}
	}
	n := copy(p, e.head)
	e.head = e.head[n:]
	return n, nil
}

func printEndless(r runner) {
	begun := false
	for _, e := range endlessInputs {
		if !onlyInputs.MatchString("endless " + e.name) {
			continue
		}
		if !begun {
			begun = true
			report.Table("Endless input", "Processor time and peak memory.", "Input", "Cost", "Outcome")
			defer report.EndTable()
		}
		r.stdin = &e
		took := r.run(usualMap, e.line)
		report.Row(e.name, took.figures(), cmp.Or(took.refusal, "not refused"))
	}
}
