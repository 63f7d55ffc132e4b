package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/format/detour"
	"walkmap.example/walkmap/warcraft"
)

type convertCommand struct {
	rewriteFlags
	importFlags
	Plain   bool `group:"Meshes" help:"Drop normals, UVs and textures: an OBJ has only welded v and f lines."`
	Surface bool `group:"Meshes" help:"Write the stitched walkable surface, with a texture index for each piece. Gap and step apply after --scale."`
	groundFlags
	tileSetFlags
}

func (*convertCommand) Help() string {
	return "Examples:\n\n\twalkmap convert examples/bridge.WM bridge.glb\n" +
		"\twalkmap convert examples/bridge.WM bridge.navmesh --radius 4.5\n" +
		"\twalkmap convert zones/ plain/ --format obj --plain"
}

func (cmd *convertCommand) Run(c *console) error {
	toTiles := cmd.writes(detour.Extension)
	if !toTiles && cmd.tileSetFlags != (tileSetFlags{}) {
		return errors.New("--radius, --changes, --include, --exclude and --wide-refs are for writing a .navmesh")
	}
	if !cmd.Surface && !toTiles && cmd.groundFlags != (groundFlags{}) {
		return errors.New("--height, --person, --gap, --step and --max-slope need --surface, or a .navmesh to write")
	}
	conversion := walkmap.Conversion{Surface: cmd.Surface, Plain: cmd.Plain}
	return cmd.each(c, func(in, out string) error {
		// Of all formats, only a .map and a prepared file take the objects of a Warcraft III map.
		objects := warcraft.Options{NoObjects: !strings.EqualFold(filepath.Ext(out), ".map") && !isPreparedName(out)}
		cmd.spareMemory(in)
		world, err := walkmap.Open(in, cmd.with(walkmap.Options{Import: cmd.importOptions(), Objects: objects}))
		if err != nil {
			return err
		}
		if world, err = world.Convert(conversion); err != nil {
			return fmt.Errorf("%s: %w", in, err)
		}
		// No coordinate is read or written here, so the origin does not matter.
		c.note(in, slices.DeleteFunc(world.Notes(), func(note string) bool {
			return note == walkmap.NoteCentred || note == walkmap.NoteOtherOptions
		})...)
		if toTiles {
			return cmd.saveTiles(c, world, out)
		}
		return c.save(world, out)
	})
}

func (c *console) save(world *walkmap.World, name string) error {
	notes, err := world.Save(name)
	c.note(name, notes...)
	return err
}
