package walkmap

import "slices"

// What a map holds before any query: its file's content, and the structures that find a point in it.
const (
	bytesPerCell         = 5
	bytesPerTriangle     = 200
	bytesPerZoneTriangle = 130 // on top of that: a .WM keeps its vertices and its quadtree
	bytesPerChange       = 500
)

// Bytes estimates the memory that w holds now. It grows as queries prepare units and indexes.
// For a world from [World.With], it leaves out what that shares with the loaded map.
func (w *World) Bytes() int {
	bytes := (len(w.marks) + len(w.links)) * bytesPerChange
	for _, u := range w.units.Values() {
		bytes += u.bytes
		if shared, ok := u.explorer.(*meshSurface); ok && w.derived && len(w.marks) == 0 {
			bytes -= shared.Bytes()
		} else if w.derived && u.stage.plain != nil {
			bytes -= u.stage.plain.Bytes()
		}
	}
	switch {
	case w.derived:
		return bytes
	case w.grid != nil:
		bytes += len(w.grid.pathing.Cells)*bytesPerCell + w.idleBytes(w.grid.surfaces.Values())
	case w.mesh.zone != nil:
		bytes += len(w.mesh.Triangles()) * bytesPerZoneTriangle
		fallthrough
	default:
		bytes += len(w.mesh.Triangles())*bytesPerTriangle + w.idleBytes(w.mesh.surfaces.Values())
	}
	return bytes + w.IndexBytes()
}

// idleBytes adds up the surfaces that no unit of w itself has counted.
func (w *World) idleBytes(surfaces []*meshSurface) (bytes int) {
	units := w.units.Values()
	for _, s := range surfaces {
		if !slices.ContainsFunc(units, func(u *unitWorld) bool { return u.explorer == explorer(s) }) {
			bytes += s.Bytes()
		}
	}
	return bytes
}

// Bytes estimates the memory that f holds beside its world.
func (f *Field) Bytes() int { return 9 * len(f.sources) * len(f.world.grid.pathing.Cells) }
