package walkmap_test

import (
	"bytes"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/format/wm"
	"walkmap.example/walkmap/internal/testutil/wartest"
	"walkmap.example/walkmap/warcraft"
)

func checkKind(t *testing.T, name string, err, want error) {
	t.Helper()
	for _, kind := range []error{format.ErrMalformed, format.ErrUnsupported, format.ErrOverLimit} {
		if err == nil || errors.Is(err, kind) != errors.Is(want, kind) {
			t.Errorf("%s: got %v, want an error of the kind %v", name, err, want)
			return
		}
	}
}

func allocatedBy(work func()) (megabytes uint64) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return (after.TotalAlloc - before.TotalAlloc) >> 20
}

// zoneClaiming returns the start of a .WM whose payload is said to be 200 MB.
func zoneClaiming(start ...any) []byte {
	stream := append(wartest.Zlib(wartest.Pack(start...))[1:], make([]byte, 200_000)...)
	return wartest.Pack(200_000_000, len(stream), stream)
}

// instances returns a glTF that uses a strip of 1,000 triangles many times.
func instances(uses int) []byte {
	roots := "0"
	for i := 1; i < uses; i++ {
		roots += fmt.Sprint(",", i)
	}
	return fmt.Appendf(nil, `{"asset":{"version":"2.0"},"scenes":[{"nodes":[%s]}],"nodes":[%s{"mesh":0}],
		"meshes":[{"primitives":[{"mode":5,"attributes":{"POSITION":0}}]}],"bufferViews":[{"byteLength":12024}],
		"accessors":[{"bufferView":0,"componentType":5126,"type":"VEC3","count":1002}],"buffers":[{"byteLength":12024,"uri":"data:;base64,%s"}]}`,
		roots, strings.Repeat(`{"mesh":0},`, uses-1), strings.Repeat("AAAA", 12024/3))
}

// textured returns a map with an object for each of the textures 0.tga, 1.tga and so on.
func textured(textures int) *wartest.Scene {
	scene := wartest.NewScene(8, 8)
	var types []w3.Type
	for i := range textures {
		id := fmt.Sprintf("B%03x", i)
		types = append(types, w3.Type{
			Base: "LTlt", ID: id, Fields: []w3.Field{{Name: "bptx", Text: fmt.Sprint(i, ".tga")}},
		})
		scene.Plant(id, 4, 4, 0)
	}
	scene.Extra["war3map.w3b"] = wartest.Types(2, false, types...)
	return scene
}

func TestLoadRefusesCheaplyAndSaysWhichKind(t *testing.T) {
	for name, c := range map[string]struct {
		data []byte
		kind error
	}{
		"an empty file":      {nil, format.ErrMalformed},
		"a cut wpm":          {wartest.Pack("MP3W", 0, 4, 4), format.ErrMalformed},
		"a missing vertex":   {[]byte("v 0 0 0\nf 1 2 3"), format.ErrMalformed},
		"a cut zone":         {zoneClaiming(1), format.ErrMalformed},
		"another format":     {[]byte("GIF89a"), format.ErrUnsupported},
		"free-form surfaces": {[]byte("v 0 0 0\nsurf 0 1"), format.ErrUnsupported},
		"glTF 1":             {[]byte(`{"asset":{"version":"1.0"}}`), format.ErrUnsupported},
		"a wide grid":        {[]byte("type octile\nheight 1\nwidth 20000\nmap\n"), format.ErrOverLimit},
		"a distant vertex":   {[]byte("v 2e9 0 0\nf 1 1 1"), format.ErrOverLimit},
		"many nodes":         {zoneClaiming(0, wm.MaxNodes+1, 1), format.ErrOverLimit},
		"a long list":        {zoneClaiming(0, 1, 1, make([]byte, 24), wm.MaxListed+1, 1), format.ErrOverLimit},
		"many instances":     {instances(2001), format.ErrOverLimit},
		"many path textures": {textured(warcraft.MaxTextures + 1).Archive(), format.ErrOverLimit},
	} {
		var err error
		if megabytes := allocatedBy(func() { _, err = walkmap.Load(c.data) }); megabytes > 32 {
			t.Errorf("%s: refusing it took %d MB", name, megabytes)
		}
		checkKind(t, name, err, c.kind)
	}
}

func TestOversizedPartsOfAMapAreLeftOutWithANote(t *testing.T) {
	scene := textured(2)
	header := wartest.Pack(byte(0), byte(0), byte(11), make([]byte, 9), uint16(4096), uint16(4096), byte(8), byte(0))
	scene.Extra["0.tga"] = append(header, bytes.Repeat([]byte{0xFF}, 2*4096*4096/128)...)
	scene.Extra["1.tga"] = make([]byte, 600_000)
	scene.Extra["war3map.w3u"] = wartest.Pack(1, w3.MaxRecords+1, make([]byte, 12*w3.MaxRecords+16))
	archive := scene.Archive()
	var notes string
	if megabytes := allocatedBy(func() { notes = strings.Join(load(t, archive).Notes(), "\n") }); megabytes > 64 {
		t.Errorf("loading took %d MB", megabytes)
	}
	for _, want := range []string{
		"4096 x 4096 cells; the limit", "600000 bytes; the limit", "more records than the limit",
	} {
		if !strings.Contains(notes, want) {
			t.Errorf("no note says %q:\n%s", want, notes)
		}
	}
}

func TestFilesThatShareOneBlockAreCountedBeforeAnyIsUnpacked(t *testing.T) {
	shared := wartest.Entry{Name: "first", Content: make([]byte, 1<<20)}
	for i := range warcraft.MaxUnpackedSize >> 20 {
		shared.Aliases = append(shared.Aliases, fmt.Sprint(i))
	}
	archive := wartest.Archive(4096, shared, wartest.Entry{
		Name: "(listfile)", Content: []byte(strings.Join(shared.Aliases, "\n")),
	},
		wartest.Entry{Name: "war3map.wpm", Content: wartest.Pack("MP3W", 0, 1, 1, byte(0))})
	m := must(warcraft.Load(must(warcraft.Archive(archive)), warcraft.Options{}))
	_, err := m.Unpack(func(name string, _ []byte) error { return errors.New(name + " was written") })
	checkKind(t, "unpacking", err, format.ErrOverLimit)
}

func TestLaterCallsTellLimitsFromNonsense(t *testing.T) {
	var floors []byte
	for y := range 600 {
		floors = fmt.Appendf(floors, "v 0 %d 0\nv 0 %[1]d 1\nv 1 %[1]d 0\nf -3 -2 -1\n", y)
	}
	tower, open, at := load(t, floors), load(t, wartest.NewScene(8, 8).Archive()), walkmap.XY(16, 16)
	path := func(q walkmap.Query) error { _, err := open.Path(q); return err }
	random := func(count int) error { _, err := open.Random(walkmap.Draw{Count: count}); return err }
	with := func(c walkmap.Changes) error { _, err := open.With(c); return err }
	for name, err := range map[string]error{
		"floors": tower.Prepare(walkmap.Unit{}),
		"size":   open.Prepare(walkmap.Unit{Size: walkmap.MaxUnitSize + 1}),
		"point":  path(walkmap.Query{From: at, To: walkmap.XY(2*walkmap.MaxCoordinate, 0)}),
		"goals":  path(walkmap.Query{From: at, Goals: slices.Repeat([]walkmap.Point{at}, walkmap.MaxGoals+1)}),
		"points": random(walkmap.MaxRandomPoints + 1),
		"corners": with(
			walkmap.Changes{Obstacles: []walkmap.Obstacle{{Shape: walkmap.Shape{Polygon: slices.Repeat(
				[]walkmap.Point{at}, walkmap.MaxCorners+1)}}}}),
	} {
		checkKind(t, name, err, format.ErrOverLimit)
	}
	checkKind(t, "a negative size", open.Prepare(walkmap.Unit{Size: -1}), nil)
	checkKind(t, "a negative count", random(-1), nil)
}
