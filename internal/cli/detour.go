package cli

import (
	"fmt"

	"walkmap.example/walkmap"
)

// filterFlags say which polygons of a Detour mesh a unit takes.
type filterFlags struct {
	Include uint16 `group:"Detour meshes" placeholder:"FLAGS" help:"Take only polygons and connections with one of these flags, such as 0x3 (default: all)."`
	Exclude uint16 `group:"Detour meshes" placeholder:"FLAGS" help:"Take none with one of these flags."`
}

func describeTiles(info *walkmap.DetourInfo, line func(name string, value any)) {
	line("tiles", info.Tiles)
	line("polygons", info.Polygons)
	for _, count := range info.Ground {
		line("", fmt.Sprintf("%d with flags %#x and area %d", count.Polygons, count.Flags, count.Area))
	}
	line("connections", info.Connections)
	line("baked for", fmt.Sprintf("height %s, radius %s, climb %s",
		brief(float64(info.Agent.Height)), brief(float64(info.Agent.Radius)), brief(float64(info.Agent.Climb))))
}
