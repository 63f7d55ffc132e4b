package cli

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/format/detour"
)

type simplifyCommand struct {
	rewriteFlags
	MaxError   *float64 `placeholder:"E" help:"The ground moves up or down by at most this, anywhere."`
	EdgeError  float64  `placeholder:"D" help:"The outline may move by up to this (default: it stays)."`
	Triangles  int      `xor:"target" placeholder:"N" help:"Stop at this many triangles."`
	Share      float64  `xor:"target" placeholder:"S" help:"Stop at this share of the triangles, such as 0.5."`
	FloorsOnly bool     `help:"Drop walls and ceilings."`
	JSON       bool     `help:"Print a line of JSON for each file."`
	importFlags
	groundFlags
}

func (*simplifyCommand) Help() string {
	return "Examples:\n\n\twalkmap simplify examples/bridge.WM small.WM --max-error 1\n" +
		"\twalkmap simplify zones/ small/ --share 0.3 --edge-error 2"
}

func (cmd *simplifyCommand) Run(c *console) error {
	if cmd.MaxError == nil && cmd.Triangles == 0 && cmd.Share == 0 {
		return errors.New("say how far to go: --max-error, --triangles or --share")
	}
	return cmd.each(c, func(in, out string) error { return cmd.simplify(c, in, out) })
}

func (cmd *simplifyCommand) simplify(c *console, in, out string) error {
	world, err := cmd.open(c, in, out)
	if err != nil {
		return err
	}
	world, r, err := world.Simplify(walkmap.SimplifyOptions{
		MaxError: cmd.MaxError, EdgeError: cmd.EdgeError, Triangles: cmd.Triangles, Share: cmd.Share,
		FloorsOnly: cmd.FloorsOnly, Progress: c.progress(in),
	})
	if err != nil {
		return fmt.Errorf("%s: %w", in, err)
	}
	c.note(in, r.Notes...)
	if err := c.save(world, out); err != nil {
		return err
	}
	answer := struct {
		File string `json:"file"`
		walkmap.Reduction
	}{out, r}
	return c.print(cmd.JSON, answer,
		fmt.Sprintf("%s: %d of %d triangles (%.1f%%); the ground moved by up to %s and the outline by %s\n",
			printable(out), r.After, r.Before, 100*float64(r.After)/float64(max(r.Before, 1)),
			brief(r.Error), brief(r.EdgeError)))
}

// open loads in as it would be in out's format. The bounds then hold for the
// rounded positions, and the seams that are kept are those that out will have.
func (cmd *simplifyCommand) open(c *console, in, out string) (*walkmap.World, error) {
	opts := cmd.with(walkmap.Options{Import: cmd.importOptions()})
	world, err := walkmap.Open(in, opts)
	if err != nil {
		return nil, err
	}
	c.note(in, world.Notes()...)
	needsNoRounding := extensionIn([]string{".obj", detour.Extension}, filepath.Ext(out)) != ""
	if world.Kind() != walkmap.Mesh || world.Info().Format == "wm" || needsNoRounding {
		return world, nil
	}
	var converted bytes.Buffer
	notes, err := world.Encode(&converted, filepath.Ext(out))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", out, err)
	}
	c.note(out, notes...)
	opts.Import = walkmap.ImportOptions{KeepAxes: cmd.KeepAxes} // the rest is done
	return walkmap.Load(converted.Bytes(), opts)
}

// progress returns a function that shows a percentage on the terminal until it is 100, or nil if there is no terminal.
func (c *console) progress(label string) func(done float64) {
	if !isTerminal(c.err) {
		return nil
	}
	return func(done float64) {
		line := fmt.Sprintf("%s: %3.0f%%", printable(filepath.Base(label)), 100*done)
		if done == 1 {
			line = strings.Repeat(" ", len(line)) + "\r"
		}
		fmt.Fprint(c.err, "\r", line)
	}
}
