// Package walkmap answers "can a unit stand here, how high is it, and what is
// the shortest way there" on the files that games ship: grids (Warcraft III
// pathing maps, Moving AI maps) and meshes (TwelveSky zones, OBJ, glTF).
//
// [Open] a file, then ask the [World]. Coordinates and lengths are the game's own.
package walkmap

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"walkmap.example/walkmap/format/wm"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/internal/container/memo"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/engine/gridground"
	"walkmap.example/walkmap/internal/engine/meshground"
	"walkmap.example/walkmap/internal/mapfile"
	"walkmap.example/walkmap/internal/sight"
	"walkmap.example/walkmap/internal/warmap"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

const (
	// MaxFileSize is the limit on the bytes in a file.
	MaxFileSize = mapfile.MaxSize
	// MaxCoordinate is the limit on the size of a query's coordinates.
	MaxCoordinate = 1e12
	// MaxCacheBytes bounds what is kept for radii, costs and any-angle routes: once for
	// a loaded map, and once more for each world. What was used longest ago goes first.
	MaxCacheBytes = memo.MaxBytes
)

// Kind tells the two kinds of world apart.
type Kind string

// The kinds of world.
const (
	Grid Kind = "grid"
	Mesh Kind = "mesh"
)

// A World is a loaded map. It never changes, and any number of goroutines may
// use it at once. What a query needs is built on first use, and kept.
type World struct {
	*loaded
	ground *engine.World                   // the map with its changes
	solids atomic.Pointer[sight.Obstacles] // see [World.obstacles]
}

// loaded is what a world shares with those that come from it by [World.With].
type loaded struct {
	file     *mapfile.File
	opts     Options
	notes    []string
	indexer  *engine.Indexer
	stored   stored
	asLoaded *engine.World
	built    bool // it is another loaded map with the buildings of [Changes.Place]

	grid     *gridground.Map // one of grid and mesh is set
	mesh     *meshMap
	tiles    *tileMap    // set beside mesh for a Detour mesh
	warcraft *warmap.Map // set beside grid for a Warcraft III map
}

// A meshMap is triangles, the rules that join them, and the ground that is made of both.
type meshMap struct {
	*mesh.Mesh
	seams  navmesh.Options
	ground *meshground.Map
}

// Kind says whether w is a grid or a mesh.
func (w *World) Kind() Kind {
	if w.grid != nil {
		return Grid
	}
	return Mesh
}

// Notes returns what was assumed, repaired or passed over in loading, for the user to read.
// A note is added whenever an index turns out to be over budget, or a part of a prepared file has to be built again.
func (w *World) Notes() []string {
	return slices.Concat(w.notes, w.stored.sections.Notes(), w.indexer.Failures())
}

// Prepare builds now what the unit's first route would otherwise wait for.
func (w *World) Prepare(u Unit) error { return w.PrepareContext(context.Background(), u) }

// PrepareContext is like [World.Prepare], but gives up with the error of ctx once that is done.
// The steps that were complete are kept. Other queries that waited for the same work go on, and do it themselves.
func (w *World) PrepareContext(ctx context.Context, u Unit) error {
	if err := checkDistance("radius", u.Radius); err != nil {
		return err
	}
	return w.ground.Prepare(ctx, w.unit(u))
}

// Prepared reports whether [World.Prepare] would have nothing to build for the unit. That can
// turn false again, when the unit's ground is dropped to stay within [MaxCacheBytes].
func (w *World) Prepared(u Unit) bool { return w.ground.Prepared(w.unit(u)) }

// planner returns the planner for a unit. It waits for the ground however long that takes:
// were a query to stop the build, queries with short deadlines would never get it done.
func (w *World) planner(u Unit) (*engine.Planner, error) {
	if err := checkDistance("radius", u.Radius); err != nil {
		return nil, err
	}
	return w.ground.Planner(context.Background(), w.unit(u))
}

// Bytes estimates the memory that w holds now. It grows as queries prepare units and indexes.
// For a world from [World.With], it leaves out what that shares with the loaded map.
func (w *World) Bytes() int {
	if w.built {
		return w.ground.Bytes() + w.bytesOfBuilt()
	}
	if w.ground.Derived() {
		return w.ground.Bytes()
	}
	return w.ground.Bytes() + w.file.Bytes() + w.IndexBytes()
}

// IndexBytes returns about how much memory the indexes hold that are ready, which is 0 while there is none.
func (w *World) IndexBytes() int { return w.indexer.Bytes() }

// These give the parts of a world to those who draw or analyse it themselves. The parts are
// shared and for reading only. They show the map as it was loaded, without any [Changes] but buildings.

// Pathing returns the flags of a grid's cells, with any objects stamped on them, or nil for a mesh.
func (w *World) Pathing() *wpm.File { return w.file.Pathing }

// Mesh returns the triangles of a mesh, or nil for a grid.
func (w *World) Mesh() *mesh.Mesh {
	if w.mesh == nil {
		return nil
	}
	return w.mesh.Mesh
}

// Zone returns the .WM behind w, with its stored quadtree, or nil for any other world.
// Routes do not need it, so the first call decodes it again, and w then holds that much more memory.
func (w *World) Zone() *wm.File { return w.file.Zone() }

// Surface returns the ground of a mesh as it is stitched for routes, with its pieces, outline and seams.
func (w *World) Surface() (*navmesh.Surface, error) {
	if w.mesh == nil {
		return nil, errors.New("only a mesh has a stitched surface, and this is a grid")
	}
	return w.mesh.ground.Stitched(context.Background())
}
