package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"walkmap.example/walkmap/bench/internal/must"
	"walkmap.example/walkmap/bench/internal/report"
)

// A runner runs walkmap, with a folder inside its own for each input.
type runner struct {
	program, folder string
	stdin           io.Reader
}

// A cost is what one command took.
type cost struct {
	seconds, bytes float64
	refusal        string
	stopped        bool // at the cap
}

// prepare has the input written, unless an earlier run has kept it, and returns its folder.
func (r runner) prepare(in input) string {
	folder := filepath.Join(r.folder, strings.ReplaceAll(in.name, " ", "-"))
	if _, err := os.Stat(folder); err == nil {
		return folder
	}
	child := exec.Command(must.Get(os.Executable()))
	child.Dir, child.Stderr = must.Get(os.MkdirTemp(r.folder, "unfinished")), os.Stderr
	child.Env = append(os.Environ(), childVariable+"="+in.name)
	must.Do(child.Run())
	if in.madeBy != "" {
		maker := exec.Command(r.program, strings.Fields(in.madeBy)...)
		maker.Dir = child.Dir
		must.Do(maker.Run())
	}
	must.Do(os.Rename(child.Dir, folder))
	return folder
}

// run fills in the capitals of a command line, and measures it.
func (r runner) run(in input, line string) cost {
	folder := r.prepare(in)
	ends, _ := os.ReadFile(filepath.Join(folder, endsFile)) // bombs have none
	from, to, _ := strings.Cut(string(ends), " ")
	out := must.Get(os.MkdirTemp(folder, "out"))
	defer os.RemoveAll(out)
	line = strings.NewReplacer("MAP", cmp.Or(in.made, in.file), "FROM", from, "TO", to, "OUT", filepath.Base(out)+"/out",
		"ABOVE", strings.Replace(from, ",", ",1000,", 1), "BELOW", strings.Replace(to, ",", ",-1000,", 1)).Replace(line)

	ctx, cancel := context.WithTimeout(context.Background(), *timeCap)
	defer cancel()
	var notes bytes.Buffer
	words := append([]string{r.program}, strings.Fields(line)...)
	if *memoryCap > 0 {
		words = append([]string{"sh", "-c", fmt.Sprintf(`ulimit -v %d && exec "$0" "$@"`, *memoryCap*1e6/1024)}, words...)
	}
	command := exec.CommandContext(ctx, words[0], words[1:]...)
	command.Dir, command.Stdin, command.Stderr = folder, r.stdin, &notes
	err := command.Run()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited && ctx.Err() == nil {
		must.Do(err)
	}
	state := command.ProcessState
	c := cost{
		seconds: (state.UserTime() + state.SystemTime()).Seconds(), bytes: peakBytes(state), stopped: ctx.Err() != nil,
	}
	if status := state.ExitCode(); !c.stopped && status != 0 && status != 1 { // 1 is the answer no
		lines := strings.Split(strings.TrimSpace(notes.String()), "\n")
		c.refusal = strings.TrimPrefix(lines[len(lines)-1], "walkmap: ")
		if strings.Contains(notes.String(), "\ngoroutine ") {
			c.refusal = "**crashed**: " + lines[0]
		}
	}
	return c
}

func (c cost) finished() bool { return !c.stopped && c.refusal == "" }

func (c cost) figures() string {
	if c.stopped {
		return fmt.Sprintf("**stopped after %v**, %s", *timeCap, report.Megabytes(c.bytes))
	}
	return fmt.Sprintf("%.2f s, %s", c.seconds, report.Megabytes(c.bytes))
}
