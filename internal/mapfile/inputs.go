package mapfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/detour"
	"walkmap.example/walkmap/format/gltf"
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/format/movingai"
	"walkmap.example/walkmap/format/mpq"
	"walkmap.example/walkmap/format/obj"
	"walkmap.example/walkmap/format/prepared"
	"walkmap.example/walkmap/format/wm"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/internal/limit"
	"walkmap.example/walkmap/internal/text/lfs"
	"walkmap.example/walkmap/warcraft"
)

// MaxSize is the limit on the bytes in a file.
const MaxSize = 1 << 30

// The formats that are named outside the table of inputs.
const (
	archiveFormat  = "w3x"
	folderFormat   = "folder"
	gltfFormat     = "gltf"
	movingAIFormat = "map"
	objFormat      = "obj"
)

// inputs are the formats that can be read. They are tried in order. A .WM has no signature, so it comes last.
var inputs = []struct {
	name   string
	detect func(data []byte) bool
	decode func(data []byte, s *source) (*File, error)
}{
	{"walkmap", prepared.Detect, decodePrepared},
	{"wpm", wpm.Detect, decodeWPM},
	{"png", warcraft.IsPNG, decodePNG},
	{tileSetFormat, detour.Detect, decodeTiles},
	{archiveFormat, mpq.Detect, decodeArchive},
	{movingAIFormat, movingai.Detect, decodeMovingAI},
	{gltfFormat, gltf.Detect, decodeGLTF},
	{objFormat, obj.Detect, decodeOBJ},
	{"wm", wm.Detect, decodeZone},
}

// Options say what is read of a file.
type Options struct {
	Objects   warcraft.Options
	Selection model.Selection
	KeepAxes  bool // of glTF, in reading and in writing
}

// finish refuses the options that mean nothing for a file that was just read, and leaves it those for writing.
func (o *Options) finish(f *File, err error) (*File, error) {
	switch {
	case err != nil:
		return nil, err
	case f.Prepared != nil: // it has options of its own
	case len(o.Selection.Only)+len(o.Selection.Except) > 0 && f.Format != objFormat && f.Format != gltfFormat:
		return nil, fmt.Errorf("only OBJ and glTF have names to pick by, and the format of this is %s", f.Format)
	case o.KeepAxes && f.IsGrid():
		return nil, errGridHasNoAxes
	}
	f.KeepAxes = o.KeepAxes
	return f, nil
}

// A source is what a decoder may need beside a file's bytes.
type source struct {
	Options
	folder  fs.FS  // where the files are that this one refers to, or nil
	name    string // within that folder
	terrain []byte // the .w3e beside a pathing map, or nil
}

// Open reads the named file, or an unpacked Warcraft III map. Its errors hold the name.
func Open(name string, opts Options) (*File, error) {
	named := func(f *File, err error) (*File, error) {
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		return f, nil
	}
	info, err := os.Stat(name)
	switch {
	case err == nil && info.IsDir():
		return named(opts.finish(openFolder(os.DirFS(name), opts.Objects)))
	case err == nil && info.Size() > MaxSize:
		return named(nil, limit.TooLarge(MaxSize))
	case err == nil && info.Mode().IsRegular():
		if f, err := mapPrepared(name); f != nil || err != nil {
			return named(f, err)
		}
	}
	data, err := readFile(name)
	if err != nil {
		return nil, err
	}
	s := &source{Options: opts, folder: os.DirFS(filepath.Dir(name)), name: filepath.Base(name)}
	if wpm.Detect(data) || warcraft.IsPNG(data) {
		s.terrain = terrainBeside(name)
	}
	return named(decode(data, s))
}

// readFile puts the name before an error that lacks it.
func readFile(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := limit.ReadAll(file, MaxSize)
	if errors.Is(err, format.ErrOverLimit) {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return data, err
}

// Decode is like [Open] for the content of a file. It does not keep data.
func Decode(data []byte, opts Options) (*File, error) {
	return decode(data, &source{Options: opts})
}

func decode(data []byte, s *source) (*File, error) {
	switch {
	case len(data) > MaxSize:
		return nil, limit.TooLarge(MaxSize)
	case len(data) == 0:
		return nil, format.Malformed("", "the file is empty")
	}
	if err := lfs.Check(data); err != nil {
		return nil, err
	}
	var names []string
	if IsMMap(s.name) {
		return s.finish(decodeMMap(data, s))
	}
	for _, in := range inputs {
		if !in.detect(data) {
			names = append(names, in.name)
			continue
		}
		f, err := in.decode(data, s)
		if err != nil {
			return nil, err
		}
		f.Format = in.name
		return s.finish(f, nil)
	}
	if magic := string(data[:min(4, len(data))]); magic == "W3E!" || magic == "W3do" {
		return nil, format.Unsupported("", "only one part of a Warcraft III map; give the map's archive or folder")
	}
	return nil, format.Unsupported("byte 0",
		"not the start of a format that walkmap reads (%s)", strings.Join(names, ", "))
}

func decodeMovingAI(data []byte, _ *source) (*File, error) {
	file, err := movingai.Decode(data)
	if err != nil {
		return nil, err
	}
	return fromMovingAI(file), nil
}

func decodeOBJ(data []byte, s *source) (*File, error) {
	m, err := obj.DecodeSelection(data, s.Selection)
	if err != nil {
		return nil, err
	}
	return FromModel(m), nil
}

func decodeGLTF(data []byte, s *source) (*File, error) {
	m, err := gltf.DecodeWith(data, s.folder, gltf.DecodeOptions{Selection: s.Selection, KeepAxes: s.KeepAxes})
	if err != nil {
		return nil, err
	}
	return FromModel(m), nil
}
