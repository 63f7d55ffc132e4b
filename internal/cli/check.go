package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/internal/atomicfile"
	"walkmap.example/walkmap/internal/limit"
	"walkmap.example/walkmap/warcraft/check"
)

type checkCommand struct {
	Files         []string     `arg:"" help:"Maps, or folders of them."`
	FailOn        finding.Rank `default:"error" placeholder:"RANK" help:"Exit 1 for findings of this rank or worse: error (the default), warning, note or never."`
	Baseline      string       `xor:"baseline" placeholder:"FILE" help:"Pass over the findings that this file accepts."`
	WriteBaseline string       `xor:"baseline" placeholder:"FILE" help:"Accept all present findings, and write them to this file."`
	Ignore        []string     `placeholder:"CODE" help:"Pass over the findings of these codes, such as pocket."`
	PNG           string       `placeholder:"OUT" help:"Mark the findings on a picture; for several maps, on pictures in this folder."`
	JSON          bool         `help:"Answer in JSON."`
	Rules         string       `group:"Warcraft III" placeholder:"FILE" help:"A table of places that must connect or be separate."`
	Unit          string       `group:"Warcraft III" xor:"size" placeholder:"TYPE" help:"Take --size and --speed from a unit, such as hfoo or Footman."`
	Size          int          `group:"Warcraft III" xor:"size" placeholder:"N" help:"The smallest unit that matters, in cells (default: 2)."`
	LargeSize     int          `group:"Warcraft III" placeholder:"N" help:"The largest (default: 4)."`
	Speed         float64      `group:"Warcraft III" placeholder:"V" help:"Show distances as seconds at this speed; a Footman has 270."`
	Points        []string     `group:"Meshes" sep:"none" placeholder:"FILE" help:"Places that must be on the ground and connect: a table, a .WREGION, .NPC or .MOB file, or a folder of those three. May be repeated."`
	Radius        float64      `group:"Meshes" placeholder:"R" help:"With --height: the unit is round, so that ways can be too narrow."`
	loadFlags
	obstacleFlags
	viewFlags
}

func (*checkCommand) Help() string {
	return "Example:\n\n\twalkmap check examples/valley.w3x --png findings.png"
}

// A checkedFile is one file's part of a report.
type checkedFile struct {
	File     string `json:"file"`
	Error    string `json:"error,omitempty"`
	Accepted int    `json:"accepted"` // findings that the baseline silenced
	Ignored  int    `json:"ignored,omitempty"`
	walkmap.Report

	speed float64
}

// A fileFinding is a finding in the list of all files.
type fileFinding struct {
	File string `json:"file"`
	finding.Finding
}

func (cmd *checkCommand) Run(c *console) error {
	inputs, err := findMaps(cmd.Files)
	if err != nil {
		return err
	}
	run, err := cmd.prepare(c, len(inputs) > 1 || inputs[0].path != cmd.Files[0])
	if err != nil {
		return err
	}
	var files []checkedFile
	all := []fileFinding{}
	for _, in := range inputs {
		file, err := run.check(c, in)
		if err != nil && !run.several {
			return err
		} else if err != nil {
			file.Error, file.Findings = err.Error(), []finding.Finding{}
			fmt.Fprintln(c.err, "walkmap:", printable(file.Error))
		} else if !cmd.JSON {
			if _, err := io.WriteString(c.out, file.describe()); err != nil {
				return err
			}
		}
		files = append(files, file)
		for _, f := range file.Findings {
			all = append(all, fileFinding{file.File, f})
		}
	}
	answer := struct {
		Files    []checkedFile `json:"files"`
		Findings []fileFinding `json:"findings"`
	}{files, all}
	if err := c.print(cmd.JSON, answer, summary(files)); err != nil {
		return err
	}
	return run.finish(files)
}

// A checkRun holds what all files of one command share.
type checkRun struct {
	*checkCommand
	several  bool
	load     walkmap.Options
	options  walkmap.CheckOptions
	baseline *finding.Baseline
	accepted finding.Baseline // the one to write
	pictures map[string]bool
}

func (cmd *checkCommand) prepare(c *console, several bool) (run *checkRun, err error) {
	run = &checkRun{checkCommand: cmd, several: several, baseline: &finding.Baseline{}, pictures: map[string]bool{}}
	run.options = walkmap.CheckOptions{Size: cmd.Size, LargeSize: cmd.LargeSize, Radius: cmd.Radius}
	run.options.Illustrate = cmd.PNG != ""
	if !(cmd.Speed >= 0) {
		return nil, fmt.Errorf("--speed must be above 0, not %v", cmd.Speed)
	}
	if run.load, err = cmd.options(); err != nil {
		return nil, err
	}
	if run.options.Points, err = c.readPoints(cmd.Points); err != nil {
		return nil, err
	}
	if cmd.Rules != "" {
		run.options.Rules, err = readFile(cmd.Rules, func(f *os.File) ([]check.Rule, error) {
			return check.ReadRules(f)
		})
		if err != nil {
			return nil, err
		}
	}
	if cmd.Baseline != "" {
		run.baseline, err = readFile(cmd.Baseline, readBaseline)
	}
	return run, cmp.Or(err, spareOtherFiles(cmd.WriteBaseline))
}

func readBaseline(f *os.File) (*finding.Baseline, error) {
	data, err := limit.ReadAll(f, walkmap.MaxFileSize)
	if err != nil {
		return nil, err
	}
	return finding.DecodeBaseline(data)
}

func (run *checkRun) check(c *console, in input) (checkedFile, error) {
	file := checkedFile{File: in.path}
	run.spareMemory(in.path)
	world, err := walkmap.Open(in.path, run.load)
	if err != nil {
		return file, err
	}
	if world, err = run.obstruct(world); err != nil {
		return file, fmt.Errorf("%s: %w", in.path, err)
	}
	options := run.optionsFor(c, in.path, world)
	size, speed, err := walkerIn(world, run.Unit)
	options.Size, file.speed = cmp.Or(options.Size, size), cmp.Or(run.Speed, speed)
	if err == nil {
		file.Report, err = world.Check(options)
	}
	if err != nil {
		return file, fmt.Errorf("%s: %w", in.path, err)
	}
	c.note(in.path, slices.DeleteFunc(world.Notes(), func(note string) bool {
		return slices.ContainsFunc(file.Findings, func(f finding.Finding) bool { return f.Message == note })
	})...)
	file.Ignored = len(file.Findings)
	file.Findings = slices.DeleteFunc(file.Findings, func(f finding.Finding) bool {
		return slices.ContainsFunc(run.Ignore, func(code string) bool {
			return strings.EqualFold(strings.TrimSpace(code), f.Code)
		})
	})
	file.Ignored -= len(file.Findings)
	found := len(file.Findings)
	file.Findings = run.baseline.Filter(in.name, file.Findings)
	file.Accepted = found - len(file.Findings)
	if run.WriteBaseline != "" {
		owner := "" // a lone map's baseline goes on to fit its next version, whatever that is called
		if run.several {
			owner = in.name
		}
		run.accepted.Add(owner, file.Findings)
	}
	if run.PNG != "" {
		err = run.draw(world, in, file.Findings)
	}
	for i := range file.Findings {
		file.Findings[i].Illustration = nil // it was for the picture, not for the report
	}
	return file, err
}

func (run *checkRun) draw(world *walkmap.World, in input, findings []finding.Finding) error {
	name := run.PNG
	if run.several {
		if err := os.MkdirAll(name, 0o777); err != nil {
			return err
		}
		stem := strings.ReplaceAll(in.name, "/", "_")
		for run.pictures[strings.ToLower(stem)] {
			stem += "_"
		}
		run.pictures[strings.ToLower(stem)], name = true, filepath.Join(name, stem+".png")
	}
	return run.drawFindings(name, world, nil, findings)
}

// drawFindings draws them on calm ground: of a grid, the walking layer unless another is asked for.
func (f *viewFlags) drawFindings(name string, world, before *walkmap.World, findings []finding.Finding) error {
	view := f.view(walkmap.Route{})
	view.Findings, view.Before = findings, before
	if world.Kind() == walkmap.Grid {
		view.Layer = cmp.Or(view.Layer, "walk")
	}
	picture, err := world.Render(view)
	if err != nil {
		return err
	}
	return savePNG(name, picture.RGBA)
}

func (run *checkRun) finish(files []checkedFile) error {
	if slices.ContainsFunc(files, func(f checkedFile) bool { return f.Error != "" }) {
		return errors.New("not every file could be checked")
	}
	if run.WriteBaseline != "" {
		content, err := run.accepted.Encode()
		if err != nil {
			return err
		}
		return atomicfile.Write(run.WriteBaseline, content)
	}
	if slices.ContainsFunc(files, func(f checkedFile) bool { return finding.Fails(f.Findings, run.FailOn) }) {
		return errAnswerIsNo
	}
	return nil
}
