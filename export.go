package walkmap

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"walkmap.example/walkmap/format/detour"
	"walkmap.example/walkmap/internal/atomicfile"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/engine/meshground"
	"walkmap.example/walkmap/internal/tileset"
)

func isDetourExtension(extension string) bool { return strings.EqualFold(extension, detour.Extension) }

// DetourOptions say what [World.SaveDetour] writes.
type DetourOptions struct {
	// Unit is who the ground is for. Detour knows no radius in its queries, so that of the unit is cut away.
	Unit Unit
	// WideRefs writes 64-bit references, for a Detour that was built with DT_POLYREF64.
	WideRefs bool
}

// SaveDetour writes a unit's ground, whole or not at all, as a tile set that Detour loads. Obstacles are cut out,
// and links become off-mesh connections. Polygons have flags 1 and area 0, unless w is a Detour mesh.
// The notes say what Detour could not hold.
func (w *World) SaveDetour(ctx context.Context, name string, opts DetourOptions) (notes []string, err error) {
	var content bytes.Buffer
	notes, err = w.EncodeDetour(ctx, &content, opts)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return notes, atomicfile.Write(name, content.Bytes())
}

// EncodeDetour is like [World.SaveDetour] for a stream.
func (w *World) EncodeDetour(ctx context.Context, out io.Writer, opts DetourOptions) (notes []string, err error) {
	if w.mesh == nil {
		return nil, errors.New("a Detour tile set is made of a mesh, and this is a grid")
	}
	if err := w.file.Complete(); err != nil {
		return nil, err
	}
	set := w.file.TileSet()
	if set == nil || opts.Unit != (Unit{}) || w.ground.Derived() || len(w.stored.changes) > 0 {
		if set, notes, err = w.newTiles(ctx, opts.Unit); err != nil {
			return nil, err
		}
	}
	return notes, detour.Encode(out, set, detour.Options{WideRefs: opts.WideRefs})
}

func (w *World) newTiles(ctx context.Context, u Unit) (*detour.Set, []string, error) {
	if err := checkDistance("radius", u.Radius); err != nil {
		return nil, nil, err
	}
	planner, err := w.ground.Planner(ctx, w.unit(u))
	if err != nil {
		return nil, nil, err
	}
	var opts tileset.ExportOptions
	opts.Agent = detour.Agent{Height: float32(w.opts.height()), Climb: float32(w.mesh.seams.Step)}
	if w.tiles != nil {
		opts.Agent, opts.Marks = w.tiles.Agent, w.tiles.marks
	}
	opts.Agent.Radius += float32(planner.Unit().Radius)
	opts.Connections = w.connections(planner, max(opts.Agent.Radius, float32(4*w.mesh.Tolerance())))
	set, notes, err := planner.Ground.(*meshground.Surface).Export(ctx, opts)
	if w.ground.Costs != nil {
		notes = append(notes, "costs are not written: Detour takes them from the filter of each query")
	}
	if unusable := len(planner.UnusableLinks()); unusable > 0 {
		notes = append(notes,
			fmt.Sprintf("links that are left out, because the unit cannot stand at an end: %d", unusable))
	}
	return set, notes, err
}

// connections returns the links that a unit can take, with their ends on its ground.
func (w *World) connections(planner *engine.Planner, radius float32) (connections []detour.Connection) {
	end := func(at engine.Place) detour.Vec {
		return detour.Vec{float32(at.Spot.X), float32(at.Spot.Y), float32(at.Spot.Z)}
	}
	placed := planner.Links()
	for i, directed := range placed {
		if i > 0 && placed[i-1].Link == directed.Link { // the way back
			continue
		}
		link := w.ground.Links[directed.Link]
		connections = append(connections, detour.Connection{
			From: end(directed.From.Place), To: end(directed.To.Place), Radius: radius, TwoWay: link.TwoWay,
			Flags: cmp.Or(link.Flags, tileset.Walkable.Flags), Area: link.Area, UserID: uint32(directed.Link + 1),
		})
	}
	return connections
}
