package detour

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"

	"github.com/klauspost/compress/zlib"

	"walkmap.example/walkmap/format"
)

func startsWith(data []byte, magic string) bool { return bytes.HasPrefix(data, []byte(magic)) }

// Detect reports whether data looks like a file that [Decode] reads, or one that it refuses by name.
// A .mmap has no signature: see [DecodeMap].
func Detect(data []byte) bool {
	for _, magic := range []string{setMagic, eqemuMagic, mmtileMagic, tileMagic} {
		if startsWith(data, magic) {
			return true
		}
	}
	return refuseRelative(data) != nil
}

// Decode reads a tile set, EQEmu's .nav, one .mmtile or a lone tile. It does not keep data.
func Decode(data []byte) (*Set, error) {
	var d decoder
	var err error
	switch {
	case startsWith(data, setMagic):
		err = d.tileSet(data)
	case startsWith(data, eqemuMagic):
		err = d.eqemu(data)
	case startsWith(data, mmtileMagic):
		d.Notes = append(d.Notes, "this is one tile of a map; open its .mmap to get all of them")
		err = d.mmtile(data, "")
	case startsWith(data, tileMagic):
		err = d.add(data, "")
	default:
		if err = refuseRelative(data); err == nil {
			err = format.Malformed("", "not a navigation mesh of Detour")
		}
	}
	return d.finish(err)
}

type decoder struct {
	Set
	total   counts
	taken   map[[3]int32]bool // places on the grid
	repeats int
}

func (d *decoder) finish(err error) (*Set, error) {
	switch {
	case err != nil:
		return nil, err
	case d.total.polygons == 0:
		return nil, format.Malformed("", "there are no polygons")
	case d.repeats > 0:
		d.Notes = append(d.Notes,
			fmt.Sprintf("tiles in the place of an earlier one are left out, as in Detour: %d", d.repeats))
	}
	return new(d.Set), nil
}

func (d *decoder) add(data []byte, place string) error {
	t, err := decodeTile(data, place)
	if err != nil {
		return err
	}
	if err := d.total.add(&t); err != nil {
		return err
	}
	if d.taken == nil {
		d.taken = map[[3]int32]bool{}
	}
	cell := [3]int32{t.X, t.Z, t.Layer}
	if d.taken[cell] {
		d.repeats++
		return nil
	}
	d.taken[cell] = true
	d.Tiles = append(d.Tiles, t)
	return nil
}

// setParams takes the grid. The most tiles and polygons are left aside: real files hold any number there.
func (d *decoder) setParams(data []byte) error {
	var p params
	_, _ = binary.Decode(data, le, &p) // the caller has checked the length
	if !isLength(p.TileWidth) || !isLength(p.TileDepth) {
		return format.Malformed("header", "the tiles are %v by %v", p.TileWidth, p.TileDepth)
	}
	d.Origin, d.TileWidth, d.TileDepth = p.Origin, p.TileWidth, p.TileDepth
	return checkPositions([]Vec{p.Origin}, "header")
}

func (d *decoder) tileSet(data []byte) error {
	if len(data) < setHeaderSize {
		return format.Malformed("header", "the file ends after %d bytes", len(data))
	}
	if version := le.Uint32(data[4:]); version != setVersion {
		return refuseSetVersion(version)
	}
	return d.tiles(data[8:])
}

// tiles reads a count, the grid, and that many tiles, each after its reference and its size.
func (d *decoder) tiles(data []byte) error {
	if err := d.setParams(data[4:]); err != nil {
		return err
	}
	count, rest := le.Uint32(data), data[4+paramsSize:]
	sizeAt, headerSize := 4, 8
	for _, wide := range []int{12, 16} { // a 64-bit reference, without padding or with it
		if !startsWith(rest[min(headerSize, len(rest)):], tileMagic) {
			sizeAt, headerSize = 8, wide
		}
	}
	for i := range int(count) {
		if len(rest) < headerSize || int64(le.Uint32(rest[sizeAt:])) > int64(len(rest)-headerSize) {
			return format.Malformed(tilePlace(i), "the file is cut off here; it declares %d tiles", count)
		}
		tile := rest[headerSize:][:le.Uint32(rest[sizeAt:])]
		if err := d.add(tile, tilePlace(i)); err != nil {
			return err
		}
		rest = rest[headerSize+len(tile):]
	}
	if len(rest) > 0 {
		d.Notes = append(d.Notes, fmt.Sprintf("%d bytes after the last tile were passed over", len(rest)))
	}
	return nil
}

func (d *decoder) eqemu(data []byte) error {
	fields := data[len(eqemuMagic):]
	if len(fields) < 12 {
		return format.Malformed("header", "the file ends after %d bytes", len(data))
	}
	version, packedSize, size, packed := le.Uint32(fields), le.Uint32(fields[4:]), le.Uint32(fields[8:]), fields[12:]
	switch {
	case version != eqemuVersion:
		return format.Unsupported("header", "this is version %d of EQEmu's .nav, and only 2 is read", version)
	case size > MaxUnpackedBytes:
		return format.OverLimit("header", "it unpacks to more than the limit of %d bytes", MaxUnpackedBytes)
	case int64(packedSize) > int64(len(packed)):
		return format.Malformed("header", "it declares %d packed bytes, but has %d", packedSize, len(packed))
	}
	inflater, err := zlib.NewReader(bytes.NewReader(packed[:packedSize]))
	if err != nil {
		return format.Malformed("packed tiles", "%v", err)
	}
	content, err := io.ReadAll(io.LimitReader(inflater, int64(size)+1))
	switch {
	case err != nil:
		return format.Malformed("packed tiles", "%v", err)
	case len(content) != int(size) || size < 4+paramsSize:
		return format.Malformed("packed tiles", "they do not unpack to a set of %d bytes, as declared", size)
	}
	return d.tiles(content)
}
