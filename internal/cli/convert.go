package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/warcraft"
)

type convertCommand struct {
	rewriteFlags
	Scale   float64 `group:"Meshes" default:"1" placeholder:"K" help:"Multiply all coordinates."`
	ZUp     bool    `group:"Meshes" help:"The input has Z up: turn it so that Y is."`
	Mirror  bool    `group:"Meshes" help:"Negate Z, between left- and right-handed axes."`
	Flip    bool    `group:"Meshes" help:"Reverse the winding, for a model whose floors point down."`
	Plain   bool    `group:"Meshes" help:"Drop normals, UVs and textures: an OBJ has only welded v and f lines."`
	Surface bool    `group:"Meshes" help:"Write the stitched walkable surface, with a texture index for each piece. Gap and step apply after --scale."`
	groundFlags
}

func (*convertCommand) Help() string {
	return "Examples:\n\n\twalkmap convert examples/bridge.WM bridge.glb\n" +
		"\twalkmap convert zones/ plain/ --format obj --plain"
}

func (cmd *convertCommand) Run(c *console) error {
	conversion := walkmap.Conversion{ZUp: cmd.ZUp, Mirror: cmd.Mirror, Flip: cmd.Flip, Plain: cmd.Plain}
	if !(cmd.Scale > 0) {
		return errors.New("--scale must be above 0")
	} else if cmd.Scale != 1 {
		conversion.Scale = cmd.Scale
	}
	if !cmd.Surface && cmd.groundFlags != (groundFlags{}) {
		return errors.New("--gap, --step and --max-slope need --surface")
	}
	conversion.Surface = cmd.Surface
	return cmd.each(c, func(in, out string) error {
		// Of all formats, only a .map takes the objects of a Warcraft III map.
		objects := warcraft.Options{NoObjects: !strings.EqualFold(filepath.Ext(out), ".map")}
		world, err := walkmap.Open(in, walkmap.Options{
			Objects:  objects,
			MaxSlope: cmd.MaxSlope,
			Gap:      cmd.Gap,
			Step:     cmd.Step,
		})
		if err != nil {
			return err
		}
		if world, err = world.Convert(conversion); err != nil {
			return fmt.Errorf("%s: %w", in, err)
		}
		// No coordinate is read or written here, so the origin does not matter.
		c.note(in, slices.DeleteFunc(world.Notes(), func(note string) bool { return note == walkmap.NoteCentred })...)
		return c.save(world, out)
	})
}

func (c *console) save(world *walkmap.World, name string) error {
	notes, err := world.Save(name)
	c.note(name, notes...)
	return err
}
