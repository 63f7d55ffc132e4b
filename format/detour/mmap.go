package detour

import (
	"io/fs"
	"path"
	"regexp"
	"strings"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/text/lfs"
)

// MaxTileFileBytes is the limit on one .mmtile.
const MaxTileFileBytes = 256 << 20

// tileSuffix is what the name of a tile has after the number of its map.
var tileSuffix = regexp.MustCompile(`^_?\d\d_?\d\d\.mmtile$`)

// TileFiles returns the names of the .mmtile files in a folder that belong to a .mmap, such as "034.mmap".
func TileFiles(folder fs.FS, name string) (names []string, err error) {
	entries, err := fs.ReadDir(folder, ".")
	number := strings.ToLower(strings.TrimSuffix(name, path.Ext(name)))
	for _, entry := range entries {
		rest, found := strings.CutPrefix(strings.ToLower(entry.Name()), number)
		if found && tileSuffix.MatchString(rest) {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

// DecodeMap reads the map of a World of Warcraft server: the content of its .mmap, and the tiles that
// lie beside that in a folder. The name of the .mmap says which they are.
func DecodeMap(data []byte, folder fs.FS, name string) (*Set, error) {
	var d decoder
	return d.finish(d.mmap(data, folder, name))
}

func (d *decoder) mmap(data []byte, folder fs.FS, name string) error {
	switch {
	case len(data) >= 8+paramsSize && startsWith(data, mmtileMagic): // later cores add a magic number and a version
		data = data[8:]
	case len(data) != paramsSize:
		return format.Malformed("", "a .mmap has %d bytes or a signature, and this has %d", paramsSize, len(data))
	}
	if err := d.setParams(data); err != nil {
		return err
	}
	names, err := TileFiles(folder, name)
	if err != nil {
		return err
	}
	if len(names) == 0 {
		return format.Malformed("", "a .mmap holds no polygons, and none of its .mmtile files lies beside it")
	}
	for _, name := range names {
		tile, err := readTileFile(folder, name)
		if err != nil {
			return err
		}
		if err := d.mmtile(tile, name); err != nil {
			return err
		}
	}
	return nil
}

func readTileFile(folder fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(folder, name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular(): // opening a pipe could hang
		return nil, format.Malformed(name, "it is no regular file")
	case info.Size() > MaxTileFileBytes:
		return nil, format.OverLimit(name, "larger than the limit of %d bytes", MaxTileFileBytes)
	}
	data, err := fs.ReadFile(folder, name)
	if err := lfs.Check(data); err != nil {
		return nil, format.Unsupported(name, "%v", err)
	}
	return data, err
}

// mmtile reads a header and a tile. The length of the header differs between cores, and is whatever the tile leaves.
func (d *decoder) mmtile(data []byte, place string) error {
	const leastHeader = 20
	if len(data) < leastHeader || !startsWith(data, mmtileMagic) {
		return format.Malformed(place, "it does not start with the header of a .mmtile")
	}
	size := le.Uint32(data[12:])
	if int64(size) > int64(len(data)-leastHeader) {
		return format.Malformed(place, "it declares a tile of %d bytes, but the file has %d", size, len(data))
	}
	return d.add(data[len(data)-int(size):], place)
}
