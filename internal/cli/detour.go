package cli

import (
	"context"
	"fmt"

	"walkmap.example/walkmap"
)

// filterFlags say which polygons of a Detour mesh a unit takes.
type filterFlags struct {
	Include uint16 `group:"Detour meshes" placeholder:"FLAGS" help:"Take only polygons and connections with one of these flags, such as 0x3 (default: all)."`
	Exclude uint16 `group:"Detour meshes" placeholder:"FLAGS" help:"Take none with one of these flags."`
}

// tileSetFlags say what a written tile set holds.
type tileSetFlags struct {
	Radius   float64 `group:"Detour meshes" placeholder:"R" help:"Keep this far from walls: Detour knows no radius in its queries."`
	WideRefs bool    `group:"Detour meshes" help:"Write 64-bit references, for a Detour that was built with DT_POLYREF64."`
	Changes  string  `group:"Detour meshes" placeholder:"FILE" help:"Obstacles to cut out and links to write, as JSON."`
	filterFlags
}

func (f *tileSetFlags) saveTiles(c *console, world *walkmap.World, name string) error {
	if f.Changes != "" {
		var err error
		if world, err = (&changeFlags{Changes: f.Changes}).change(world); err != nil {
			return err
		}
	}
	unit := walkmap.Unit{Radius: f.Radius, Include: f.Include, Exclude: f.Exclude}
	notes, err := world.SaveDetour(context.Background(), name, walkmap.DetourOptions{Unit: unit, WideRefs: f.WideRefs})
	c.note(name, notes...)
	return err
}

func describeTiles(info *walkmap.DetourInfo, line func(name string, value any)) {
	line("tiles", info.Tiles)
	line("polygons", info.Polygons)
	for _, count := range info.Ground {
		line("", fmt.Sprintf("%d with flags %#x and area %d", count.Polygons, count.Flags, count.Area))
	}
	line("connections", info.Connections)
	line("baked for", fmt.Sprintf("height %s, radius %s, step %s",
		brief(float64(info.Agent.Height)), brief(float64(info.Agent.Radius)), brief(float64(info.Agent.Step))))
}
