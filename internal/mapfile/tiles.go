package mapfile

import (
	"path/filepath"
	"strings"

	"walkmap.example/walkmap/format/detour"
	"walkmap.example/walkmap/mesh"
)

const (
	tileSetFormat = "navmesh"
	mmapFormat    = "mmap"
)

// NoteOnlyTriangles is for what is made of the triangles of a Detour mesh.
const NoteOnlyTriangles = "only the detail triangles of the Detour mesh are kept, with their areas as texture " +
	"indices; its flags, off-mesh connections and neighbours are not"

// IsMMap reports whether a name is that of a .mmap, which has no signature.
func IsMMap(name string) bool { return strings.EqualFold(filepath.Ext(name), "."+mmapFormat) }

func decodeTiles(data []byte, _ *source) (*File, error) {
	set, err := detour.Decode(data)
	if err != nil {
		return nil, err
	}
	return fromTiles(set, tileSetFormat), nil
}

func decodeMMap(data []byte, s *source) (*File, error) {
	set, err := detour.DecodeMap(data, s.folder, s.name)
	if err != nil {
		return nil, err
	}
	return fromTiles(set, mmapFormat), nil
}

// fromTiles returns the file of a valid set.
func fromTiles(set *detour.Set, format string) *File {
	return &File{Format: format, Notes: set.Notes, Tiles: set}
}

// TileSet returns the content of a Detour mesh, or nil for any other file.
func (f *File) TileSet() *detour.Set {
	if f.deferred != nil && f.deferred.from.IsTiles() {
		return f.content().Tiles
	}
	return f.Tiles
}

func trianglesOf(set *detour.Set) []mesh.Triangle {
	count := 0
	for i := range set.Tiles {
		count += len(set.Tiles[i].DetailTriangles)
	}
	triangles := make([]mesh.Triangle, 0, count)
	vec := func(p [3]float64) mesh.Vec { return mesh.Vec{X: p[0], Y: p[1], Z: p[2]} }
	for corners := range set.Floors {
		triangles = append(triangles, mesh.Triangle{vec(corners[0]), vec(corners[1]), vec(corners[2])})
	}
	return triangles
}
