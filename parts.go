package walkmap

import (
	"errors"

	"walkmap.example/walkmap/format/wm"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// These give the parts of a world to those who draw or analyse it themselves. The parts are
// shared and for reading only. They show the map as it was loaded, without any [Changes].

// Pathing returns the flags of a grid's cells, with any objects stamped on them, or nil for a mesh.
func (w *World) Pathing() *wpm.File {
	if w.grid == nil {
		return nil
	}
	return w.grid.pathing
}

// Mesh returns the triangles of a mesh, or nil for a grid.
func (w *World) Mesh() *mesh.Mesh {
	if w.mesh == nil {
		return nil
	}
	return w.mesh.Mesh
}

// Zone returns the .WM behind w, with its stored quadtree, or nil for any other world.
func (w *World) Zone() *wm.File {
	if w.mesh == nil {
		return nil
	}
	return w.mesh.zone
}

// Surface returns the ground of a mesh as it is stitched for routes, with its pieces, outline and seams.
func (w *World) Surface() (*navmesh.Surface, error) {
	if w.mesh == nil {
		return nil, errors.New("only a mesh has a stitched surface, and this is a grid")
	}
	stitched, err := w.mesh.surface()
	if err != nil {
		return nil, err
	}
	return stitched.Surface, nil
}
