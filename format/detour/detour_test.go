package detour_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"math"
	"reflect"
	"slices"
	"testing"
	"testing/fstest"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/detour"
	"walkmap.example/walkmap/internal/testutil/formattest"
	"walkmap.example/walkmap/internal/testutil/tiletest"
)

var le = binary.LittleEndian

func sample() *detour.Set {
	set := tiletest.Plan{Seed: 1, Tiles: 2, Storeys: 1, Cells: []int{2, 3}, Origin: detour.Vec{-7, 3, 100}}.Set()
	set.Tiles[1].UserID = 9
	set.Tiles[1].Connections = []detour.Connection{
		{
			From: detour.Vec{50, 3, 110}, To: detour.Vec{9, 4, 150},
			Radius: 1, UserID: 77, Flags: 8, Area: 3, TwoWay: true,
		},
	}
	for i := range set.Tiles { // as the decoder leaves them
		t, used := &set.Tiles[i], uint16(0)
		for _, p := range t.Polygons {
			used = max(used, slices.Max(p.Vertices[:]))
		}
		t.Vertices = t.Vertices[:used+1]
	}
	return set
}

func encode(tb testing.TB, set *detour.Set, wide bool) []byte {
	tb.Helper()
	var out bytes.Buffer
	if err := detour.Encode(&out, set, detour.Options{WideRefs: wide}); err != nil {
		tb.Fatal(err)
	}
	return out.Bytes()
}

// tilesOf cuts up a set that has 64-bit references.
func tilesOf(data []byte) (params []byte, tiles [][]byte) {
	for rest := data[40:]; len(rest) > 0; rest = rest[16+le.Uint32(rest[8:]):] {
		tiles = append(tiles, rest[16:][:le.Uint32(rest[8:])])
	}
	return data[12:40], tiles
}

func words(values ...int) (b []byte) {
	for _, v := range values {
		b = le.AppendUint32(b, uint32(v))
	}
	return b
}

func eqemu(narrow []byte) []byte {
	var packed bytes.Buffer
	deflater := zlib.NewWriter(&packed)
	_, _ = deflater.Write(narrow[8:]) // to memory
	deflater.Close()
	return slices.Concat([]byte("EQNAVMESH"), words(2, packed.Len(), len(narrow)-8), packed.Bytes())
}

func mmtile(tile []byte, headerSize int) []byte {
	return slices.Concat([]byte("PAMM"), words(7, 15, len(tile)), make([]byte, headerSize-16), tile)
}

func TestEveryContainerGivesTheSameTiles(t *testing.T) {
	want := sample()
	narrow, wide := encode(t, want, false), encode(t, want, true)
	params, tiles := tilesOf(wide)
	unpadded, version6 := slices.Clone(wide[:40]), slices.Clone(wide[:40])
	for _, tile := range tiles {
		unpadded = slices.Concat(unpadded, words(1, 1, len(tile)), tile)
		version6 = slices.Concat(version6, words(1, 1, len(tile)-4, -1), tile[:4], words(6), tile[8:16], tile[20:])
	}
	for name, data := range map[string][]byte{
		"narrow": narrow, "wide": wide, "unpadded": unpadded, "version 6": version6, "EQEmu": eqemu(narrow),
	} {
		if got, err := detour.Decode(data); err != nil || !detour.Detect(data) || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: the sets differ, or %v", name, err)
		}
	}
	folder := fstest.MapFS{
		"0343131.mmtile": {Data: mmtile(tiles[0], 20)}, "0343132.MMTILE": {Data: mmtile(tiles[1], 56)},
		"034_32_31.mmtile": {Data: mmtile(tiles[2], 20)}, "034_32_32.mmtile": {Data: mmtile(tiles[3], 20)},
		"03403131.mmtile": {Data: []byte("of map 340")}, "0353131.mmtile": {Data: []byte("of map 35")},
	}
	for _, data := range [][]byte{params, slices.Concat([]byte("PAMM"), words(16), params, words(0))} {
		if got, err := detour.DecodeMap(data, folder, "034.mmap"); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("a .mmap of %d bytes: the sets differ, or %v", len(data), err)
		}
	}
	for _, data := range [][]byte{tiles[1], mmtile(tiles[1], 20)} {
		got, err := detour.Decode(data)
		if err != nil || !reflect.DeepEqual(got.Tiles, want.Tiles[1:2]) {
			t.Fatalf("a lone tile differs, or %v", err)
		}
		// It gets a grid in which Detour finds it.
		back, _ := detour.Decode(encode(t, got, false))
		for _, v := range back.Tiles[0].Vertices {
			if column := math.Floor(float64((v[0] - back.Origin[0]) / back.TileWidth)); column != 1 {
				t.Errorf("a vertex of tile 1 is in column %v", column)
			}
		}
	}
	_, err := detour.DecodeMap(params, folder, "036.mmap")
	formattest.WantError(t, err, format.ErrMalformed, "none of its .mmtile")
	_, err = detour.DecodeMap(params, folder, "035.mmap")
	formattest.WantError(t, err, format.ErrMalformed, "0353131.mmtile")
}

func TestRelativesAreRefusedByName(t *testing.T) {
	wide := encode(t, sample(), true)
	_, tiles := tilesOf(wide)
	unreal := slices.Concat(tiles[0][:60], make([]byte, 12), tiles[0][60:])
	for _, c := range []struct {
		text string
		data []byte
	}{
		{"tile cache", slices.Concat([]byte("TEST"), words(1, 4))},
		{"Unreal", slices.Concat(wide[:40], words(1, 1, len(unreal), 0), unreal)},
		{"Unity", slices.Concat(make([]byte, 99), []byte("VAND"), words(16))},
		{"Unity", []byte("%YAML 1.1\n--- !u!238 &23800000\nNavMeshData:\n")},
		{"recast4j", slices.Concat(wide[:4], words(0x8802), wide[8:])},
		{"big-endian", []byte("MSET\x00\x00\x88\x01")},
		{"version 3 of EQEmu", slices.Concat([]byte("EQNAVMESH"), words(3, 0, 0))},
	} {
		_, err := detour.Decode(c.data)
		formattest.WantError(t, err, format.ErrUnsupported, c.text)
		if !detour.Detect(c.data) {
			t.Errorf("%s is not detected", c.text)
		}
	}
}

func TestCutFilesAreRefused(t *testing.T) {
	narrow := encode(t, sample(), false)
	for _, data := range [][]byte{narrow, eqemu(narrow)} {
		for length := range data {
			if _, err := detour.Decode(data[:length]); !formattest.Refused(t, err) {
				t.Fatalf("%d of %d bytes pass", length, len(data))
			}
		}
	}
	_, err := detour.Decode(slices.Concat([]byte("EQNAVMESH"), words(2, 0, detour.MaxUnpackedBytes+1)))
	formattest.WantError(t, err, format.ErrOverLimit, "unpacks")
}

func TestValuesOutOfRangeAreRefused(t *testing.T) {
	for text, spoil := range map[string]func(*detour.Tile){
		"vertex that the tile": func(t *detour.Tile) { t.Polygons[0].Vertices[1] = 999 },
		"neighbour":            func(t *detour.Tile) { t.Polygons[0].Neighbours[1] = 999 },
		"3 to 6":               func(t *detour.Tile) { t.Polygons[0].Corners = 7 },
		"detail mesh":          func(t *detour.Tile) { t.Polygons[0].Detail.FirstTriangle = math.MaxUint32 },
		"vertex that it":       func(t *detour.Tile) { t.DetailTriangles[0].Corners[0] = 5 },
		"detail triangles of":  func(t *detour.Tile) { t.Polygons[0].Detail.Triangles = 8 },
		"not finite":           func(t *detour.Tile) { t.DetailVertices[0][1] = float32(math.NaN()) },
		"agent":                func(t *detour.Tile) { t.Agent.Climb = -1 },
	} {
		set := sample()
		spoil(&set.Tiles[0])
		formattest.WantError(t, set.Validate(), format.ErrMalformed, text)
	}
}

func TestARepeatedTileIsLeftOutWithANote(t *testing.T) {
	set := sample()
	set.Tiles[3].X = 0
	got, err := detour.Decode(encode(t, set, false))
	if err != nil || len(got.Tiles) != 3 || len(got.Notes) != 1 {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestNarrowReferencesCanRunOut(t *testing.T) {
	set := tiletest.Plan{Tiles: 1, Storeys: 1, Cells: []int{80}}.Set()
	set.Tiles = append(set.Tiles, make([]detour.Tile, 512)...)
	formattest.WantError(t, detour.Encode(&bytes.Buffer{}, set, detour.Options{}), format.ErrOverLimit, "64-bit")
	encode(t, set, true)
}

func FuzzDecode(f *testing.F) {
	narrow, wide := encode(f, sample(), false), encode(f, sample(), true)
	_, tiles := tilesOf(wide)
	for _, data := range [][]byte{narrow, wide, eqemu(narrow), tiles[1], mmtile(tiles[0], 20)} {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		set, err := detour.Decode(data)
		if formattest.Refused(t, err) {
			return
		}
		set.Model()
		var out bytes.Buffer
		if formattest.Refused(t, detour.Encode(&out, set, detour.Options{})) {
			return
		}
		back, err := detour.Decode(out.Bytes())
		if !formattest.Refused(t, err) && !reflect.DeepEqual(back.Tiles, set.Tiles) {
			t.Error("the tiles differ after writing and reading")
		}
	})
}
