package main

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"walkmap.example/walkmap/bench/internal/must"
	"walkmap.example/walkmap/bench/internal/report"
	"walkmap.example/walkmap/format/mpq"
	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/internal/testutil/wartest"
)

// A bomb is a small file that asks for much work or memory.
type bomb struct {
	name, line string
	content    func() []byte
}

const (
	load   = "info MAP"
	unpack = "edit MAP --set no-walk --box 0,0,64,64 --output OUT/"
)

var pack = wartest.Pack

var bombs = []bomb{
	{"WM of 500 MB of zeros", load, func() []byte { return packedZone(zeros(500e6)) }},
	{"WM of 3 million triangles", load, func() []byte { return packedZone(pack(3_000_000), zeros(3e6*156+56)) }},
	{"WM of 10 million nodes", load, func() []byte {
		return packedZone(pack(0, 10_000_000, 1), bytes.Repeat(node(-1), 10e6))
	}},
	{"WM that lists 120 million triangles", load, func() []byte {
		return packedZone(pack(1, zeros(156), 1, 1, zeros(24), 120_000_000, 1), zeros(480e6), pack(-1, -1, -1, -1))
	}},
	{"WM a million levels deep", load, deepZone},
	{"wpm that declares 2 billion cells a side", load, func() []byte {
		return pack("MP3W", 0, 2_000_000_000, 2_000_000_000)
	}},
	{"Moving AI map that declares a million cells a side", load, func() []byte {
		return []byte("type octile\nheight 1000000\nwidth 1000000\nmap\n")
	}},
	{"PNG of 16,384 pixels a side", load, func() []byte { return blackPNG(16384) }},
	{"glTF of a billion instanced triangles", load, instances},
	{"OBJ face of a million corners", load, func() []byte { return []byte("v 0 0 0\nf" + strings.Repeat(" 1", 1e6)) }},
	{"OBJ of 3 million faces", load, func() []byte { return []byte("v 0 0 0\n" + strings.Repeat("f 1 1 1\n", 3e6)) }},
	{"w3x with 128 MB in zlib", load, func() []byte { return archive(blank("war3map.w3e", zlibSector)) }},
	{"w3x with 128 MB in bzip2", load, func() []byte { return archive(blank("war3map.w3e", bzip2Sector)) }},
	{"w3x with 128 MB in PKWARE", load, func() []byte { return archive(blank("war3map.w3e", pkwareSector)) }},
	{"w3x of 10 million types", load, func() []byte {
		return archive(packed("war3map.w3b", pack(1, 10_000_000, zeros(120e6), 0)))
	}},
	{"w3x with a text of 100 million lines", load, func() []byte {
		return archive(packed("war3map.wts", pack("STRING 1\n{\n", strings.Repeat("\n", 100e6), "}\n")))
	}},
	{"w3x whose 1,000 types share a name of 50 MB", load, func() []byte {
		return withTypes(packed("war3map.wts", pack("STRING 1\n{\n", strings.Repeat("a ", 25e6), "\n}\n")))
	}},
	{"w3x whose 1,000 textures share 128 MB", load, func() []byte {
		return withTypes(shared(blank("t", zlibSector), 1000))
	}},
	{"w3x whose 1,000 textures share a huge TGA", load, func() []byte {
		header := pack(byte(0), byte(0), byte(11), zeros(9), uint16(4096), uint16(4096), byte(8), byte(0))
		return withTypes(shared(packed("t", pack(header, bytes.Repeat([]byte{0xFF}, 2*4096*4096/128))), 1000))
	}},
	{"w3x whose 1,000 files share 128 MB", unpack, func() []byte {
		files := shared(blank("t", zlibSector), 1000)
		return archive(files, packed("(listfile)", []byte(strings.Join(files.Aliases, "\n"))))
	}},
	{"w3x that lists 60 million names", unpack, func() []byte {
		return archive(packed("(listfile)", bytes.Repeat([]byte("a\n"), 60e6)))
	}},
}

func (b bomb) input() input {
	return input{name: "bomb " + b.name, file: "bomb", write: func(file string) []xy {
		save(file, b.content())
		return nil
	}}
}

func printBombs(r runner) {
	wanted := slices.DeleteFunc(slices.Clone(bombs), func(b bomb) bool {
		return !onlyInputs.MatchString(b.input().name)
	})
	if len(wanted) == 0 {
		return
	}
	report.Table("Bombs", "Processor time and peak memory. "+
		"A Warcraft III map opens without a part that is refused, with a warning.", "File", "Cost", "Outcome")
	defer report.EndTable()
	for _, b := range wanted {
		took := r.run(b.input(), b.line)
		report.Row(b.name, took.figures(), cmp.Or(strings.TrimPrefix(took.refusal, "bomb: "), "not refused"))
	}
}

func zeros(n int) []byte { return make([]byte, n) }

func deflate(parts ...[]byte) (packed []byte, size int) {
	var out bytes.Buffer
	w := must.Get(zlib.NewWriterLevel(&out, zlib.BestSpeed))
	for _, part := range parts {
		size += must.Get(w.Write(part))
	}
	must.Do(w.Close())
	return out.Bytes(), size
}

func packedZone(payload ...[]byte) []byte {
	stream, size := deflate(payload...)
	return pack(size, len(stream), stream)
}

func node(child int) []byte { return pack(zeros(32), child, -1, -1, -1) }

func deepZone() []byte {
	const levels = 1_000_000
	payload := pack(0, levels+1, 1)
	for i := range levels {
		payload = append(payload, node(i+1)...)
	}
	return packedZone(payload, node(-1))
}

func blackPNG(side uint32) []byte {
	be := binary.BigEndian
	chunk := func(content []byte) []byte {
		return be.AppendUint32(append(be.AppendUint32(nil, uint32(len(content)-4)), content...),
			crc32.ChecksumIEEE(content))
	}
	pixels, _ := deflate(zeros(int(side * (side + 1))))
	header := pack("IHDR", be.AppendUint32(be.AppendUint32(nil, side), side), byte(8), 0)
	return pack("\x89PNG\r\n\x1A\n", chunk(header), chunk(pack("IDAT", pixels)), chunk(pack("IEND")))
}

// instances uses a strip of 100,000 triangles 10,000 times.
func instances() []byte {
	const corners, uses = 100_002, 10_000
	roots := "0"
	for i := 1; i < uses; i++ {
		roots += fmt.Sprint(",", i)
	}
	return fmt.Appendf(nil, `{"asset":{"version":"2.0"},"scenes":[{"nodes":[%s]}],"nodes":[%s{"mesh":0}],
		"meshes":[{"primitives":[{"mode":5,"attributes":{"POSITION":0}}]}],
		"accessors":[{"bufferView":0,"componentType":5126,"type":"VEC3","count":%d}],"bufferViews":[{"byteLength":%d}],
		"buffers":[{"byteLength":%[4]d,"uri":"data:application/octet-stream;base64,%s"}]}`,
		roots, strings.Repeat(`{"mesh":0},`, uses-1), corners, 12*corners,
		base64.StdEncoding.EncodeToString(zeros(12*corners)))
}

// A sector of zeros in each kind of compression.
var (
	zlibSector  = wartest.Zlib(zeros(wartest.SectorSize))
	bzip2Sector = must.Get(
		hex.DecodeString("10425a683931415926535974f5adf70000044000c0000008200030802a6945ac38bb9229c28483a7ad6fb8"))
	pkwareSector = must.Get(hex.DecodeString("0800040002fc8780f821e01f"))
)

// blank returns the largest file that an archive may hold.
func blank(name string, sector []byte) wartest.Entry {
	return wartest.Entry{Name: name, Content: zeros(mpq.MaxFileSize),
		Flags: wartest.Compressed, Squeeze: func([]byte) []byte {
			return sector
		}}
}

func packed(name string, content []byte) wartest.Entry {
	var last, squeezed []byte
	return wartest.Entry{Name: name, Content: content, Flags: wartest.Compressed, Squeeze: func(sector []byte) []byte {
		if !bytes.Equal(sector, last) {
			last, squeezed = sector, wartest.Zlib(sector)
		}
		return squeezed
	}}
}

func textureName(i int) string { return fmt.Sprint(i, ".tga") }

func shared(e wartest.Entry, names int) wartest.Entry {
	for i := range names {
		e.Aliases = append(e.Aliases, textureName(i))
	}
	return e
}

// archive returns a small map with more files.
func archive(entries ...wartest.Entry) []byte {
	return wartest.Archive(2048, append(entries, packed("war3map.wpm", pack("MP3W", 0, 4, 4, zeros(16))))...)
}

// withTypes places 1,000 destructibles, each of a type and a texture of its own.
func withTypes(extra wartest.Entry) []byte {
	var types []w3.Type
	var placed []w3.Doodad
	for i := range 1000 {
		id := fmt.Sprintf("B%03d", i)
		types = append(types, w3.Type{
			Base:   "LTlt",
			ID:     id,
			Fields: []w3.Field{{Name: "bptx", Text: textureName(i)}, {Name: "bnam", Text: "TRIGSTR_1"}},
		})
		placed = append(placed, w3.Doodad{Placement: wartest.At(id, 0, 0, 0), Life: 100})
	}
	return archive(extra, packed("war3map.w3b", wartest.Types(2, false, types...)),
		packed("war3map.doo", wartest.Modern.Doodads(placed...)))
}
