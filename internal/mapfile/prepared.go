package mapfile

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/detour"
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/format/prepared"
	"walkmap.example/walkmap/internal/limit"
	"walkmap.example/walkmap/internal/mapped"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/warcraft"
)

// The encodings of a prepared file's source. They are stored data: none is ever dropped, or changes its meaning.
const (
	asZone     = "wm"
	asModel    = "model"
	asTiles    = "navmesh"
	asMovingAI = "map"
	asPathing  = "wpm"
	asArchive  = "w3x"
	asFolder   = "zip"
)

var sourceDecoders = map[string]func(data []byte, s *source) (*File, error){
	asZone:     decodeZone,
	asModel:    decodeStoredModel,
	asTiles:    decodeTiles,
	asMovingAI: decodeMovingAI,
	asPathing:  decodeWPM,
	asArchive:  decodeArchive,
	asFolder:   decodeZippedFolder,
}

// Prepared is a prepared file whose checksums are right.
type Prepared struct {
	*prepared.File
	Memory *mapped.File // where its sections lie
}

// mapPrepared returns nil for a file of another format, and for one that cannot be opened.
func mapPrepared(name string) (*File, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, nil //nolint:nilerr // the caller goes on to read the file, and reports that
	}
	defer file.Close()
	start := make([]byte, prepared.Alignment)
	if n, _ := file.ReadAt(start, 0); !prepared.Detect(start[:n]) {
		return nil, nil
	}
	memory, err := mapped.Open(file, MaxSize)
	if err != nil {
		return nil, err
	}
	return openPrepared(memory)
}

func decodePrepared(data []byte, _ *source) (*File, error) {
	return openPrepared(&mapped.File{Data: slices.Clone(data)})
}

func openPrepared(memory *mapped.File) (*File, error) {
	var file *prepared.File
	err := memory.Read(func() (err error) {
		file, err = prepared.Decode(memory.Data, memory.Release)
		return err
	})
	if err != nil {
		return nil, err
	}
	if sourceDecoders[file.Encoding] == nil {
		return nil, format.Unsupported("", "a source stored as %.40q needs a later release of walkmap", file.Encoding)
	}
	return &File{Prepared: &Prepared{file, memory}}, nil
}

// Decode returns the file that was prepared.
func (p *Prepared) Decode(objects warcraft.Options) (*File, error) {
	defer runtime.KeepAlive(p)
	defer p.Memory.Release(p.Source)
	f, err := sourceDecoders[p.Encoding](p.Source, &source{Options: Options{Objects: objects}, terrain: p.Terrain})
	if err != nil {
		return nil, fmt.Errorf("the stored source: %w", err)
	}
	f.Format, f.wasPrepared = p.Format, true
	if f.Warcraft == nil && f.IsWholeMap() {
		return nil, format.Malformed("", "a source stored as %q is no %s", p.Encoding, f.Format)
	}
	if !f.IsGrid() {
		f.Notes = p.Notes
	}
	if f.model != nil {
		f.model.Notes, f.model.ZNegated = p.Notes, slices.Contains(p.Notes, model.NoteZNegated)
	}
	return f, nil
}

// IsTriangles reports whether the source is a mesh of which routes need only the positions.
func (p *Prepared) IsTriangles() bool {
	return p.Encoding == asZone || p.Encoding == asModel || p.IsTiles()
}

// IsTiles reports whether the source is a Detour mesh. Routes then need its polygons too.
func (p *Prepared) IsTiles() bool { return p.Encoding == asTiles }

// A deferred source is decoded when something first needs more than its positions.
type deferred struct {
	from    *Prepared
	decode  func() (*File, error)
	decoded atomic.Pointer[File]
}

// Defer is like [Prepared.Decode] for triangles whose positions are at hand. It has none to take.
func (p *Prepared) Defer(positions *mesh.Mesh) *File {
	d := &deferred{from: p}
	d.decode = sync.OnceValues(func() (*File, error) {
		f, err := p.Decode(warcraft.Options{})
		if err != nil {
			return nil, err
		}
		if !sameTriangles(f.TakeTriangles(), positions) {
			return nil, format.Malformed("", "the stored source is not the one that the file was prepared from")
		}
		d.decoded.Store(f)
		return f, nil
	})
	return &File{Format: p.Format, Notes: p.Notes, deferred: d, wasPrepared: true}
}

func sameTriangles(triangles []mesh.Triangle, m *mesh.Mesh) bool {
	for i := range min(len(triangles), m.Len()) {
		if triangles[i] != m.Triangle(i) {
			return false
		}
	}
	return len(triangles) == m.Len()
}

// Complete decodes what a prepared file has put off. If that fails, [File.Model] is empty and [File.Zone] nil.
func (f *File) Complete() error {
	if f.deferred == nil {
		return nil
	}
	_, err := f.deferred.decode()
	return err
}

// content returns the file that has f's model or zone.
func (f *File) content() *File {
	if f.deferred == nil {
		return f
	}
	if decoded, err := f.deferred.decode(); err == nil {
		return decoded
	}
	return &File{model: &model.Model{}}
}

func (d *deferred) bytes() int {
	if f := d.decoded.Load(); f != nil {
		return len(d.from.Source) + f.Bytes()
	}
	return len(d.from.Source)
}

// Source returns a prepared file with f as its source, and nothing else. The notes say what it could not hold.
func (f *File) Source() (stored *prepared.File, notes []string, err error) {
	stored = &prepared.File{Description: prepared.Description{Format: f.Format}}
	if !f.IsGrid() { // a grid's notes come from decoding it
		stored.Notes = f.Notes
	}
	var out bytes.Buffer
	switch {
	case f.deferred != nil:
		stored.Encoding, stored.Source = f.deferred.from.Encoding, slices.Clone(f.deferred.from.Source)
		runtime.KeepAlive(f)
	case f.zone != nil:
		stored.Encoding, stored.Source = asZone, f.zone.stored
	case f.Tiles != nil:
		stored.Encoding = asTiles
		err = detour.Encode(&out, f.Tiles, detour.Options{WideRefs: true})
	case f.model != nil:
		stored.Encoding, stored.Source = asModel, prepared.EncodeModel(f.model)
	case f.archive != nil:
		stored.Encoding, stored.Source = asArchive, f.archive
	case f.MovingAI != nil:
		stored.Encoding = asMovingAI
		notes, err = encodeMovingAI(&out, f)
	case f.Format == archiveFormat:
		stored.Encoding = asArchive
		notes, err = encodeArchive(&out, f)
	case f.Format == folderFormat:
		stored.Encoding = asFolder
		notes, err = zipFolder(&out, f.Warcraft)
	default:
		stored.Encoding, stored.Terrain = asPathing, f.terrain
		notes, err = encodeWPM(&out, f)
	}
	if stored.Source == nil {
		stored.Source = out.Bytes()
	}
	return stored, notes, err
}

func decodeStoredModel(data []byte, _ *source) (*File, error) {
	m, err := prepared.DecodeModel(data)
	if err != nil {
		return nil, err
	}
	return FromModel(m), nil
}

func zipFolder(out *bytes.Buffer, m *warcraft.Map) (notes []string, err error) {
	archive := zip.NewWriter(out)
	notes, err = m.Unpack(func(name string, content []byte) error {
		if strings.HasPrefix(name, ".") { // such as .git
			return nil
		}
		if out.Len() > MaxSize {
			return limit.TooLarge(MaxSize)
		}
		file, err := archive.Create(name)
		if err == nil {
			_, err = file.Write(content)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return notes, archive.Close()
}

func decodeZippedFolder(data []byte, s *source) (*File, error) {
	folder, err := zip.NewReader(bytes.NewReader(slices.Clone(data)), int64(len(data)))
	if err != nil {
		return nil, format.Malformed("", "%v", err)
	}
	return loadWarcraft(warcraft.Folder(folder), s.Objects)
}
