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
	if w.derived {
		for _, u := range slices.Concat(w.units.Values(), w.seeds) {
			bytes += u.bytes - w.sharedBytes(u)
		}
		return bytes
	}
	for _, u := range w.units.Values() {
		bytes += u.bytes
	}
	switch {
	case w.grid != nil:
		bytes += len(w.grid.pathing.Cells)*bytesPerCell + int(w.grid.layerCount.Load())*w.grid.layerBytes() + w.idleBytes(w.grid.surfaces.Values())
	case w.mesh.zone != nil:
		bytes += len(w.mesh.Triangles()) * bytesPerZoneTriangle
		fallthrough
	default:
		bytes += len(w.mesh.Triangles())*bytesPerTriangle + w.idleBytes(w.mesh.surfaces.Values())
	}
	return bytes + w.IndexBytes()
}

// layerBytes is the memory of the cells as one kind of unit sees them: a few bits for each.
func (g *gridWorld) layerBytes() int { return len(g.pathing.Cells) / 2 }

// sharedBytes is the part of u that the loaded map holds too. Once the map has dropped a surface, that counts for whoever keeps it.
func (w *World) sharedBytes(u *unitWorld) int {
	plain := u.stage.plain
	if plain == nil {
		plain, _ = u.explorer.(*meshSurface)
	}
	if plain == nil {
		return 0
	}
	var shared []*meshSurface
	if w.grid != nil {
		shared = w.grid.surfaces.Values()
	} else {
		stitched, _ := w.mesh.surface() // u was made of it
		shared = append(w.mesh.surfaces.Values(), stitched)
	}
	if slices.Contains(shared, plain) {
		return plain.Bytes()
	}
	return 0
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
