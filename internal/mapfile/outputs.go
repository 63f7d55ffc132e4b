package mapfile

import (
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"walkmap.example/walkmap/format/gltf"
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/format/movingai"
	"walkmap.example/walkmap/format/obj"
	"walkmap.example/walkmap/format/wm"
	"walkmap.example/walkmap/internal/atomicfile"
)

// outputs are the formats that can be written.
var outputs = []struct {
	extension string
	kind      string
	encode    func(out io.Writer, f *File) (notes []string, err error)
}{
	{".wpm", "grid", encodeWPM},
	{".png", "grid", encodePNG},
	{".w3x", "grid", encodeArchive},
	{".w3m", "grid", encodeArchive},
	{".map", "grid", encodeMovingAI},
	{".WM", "mesh", encodeZone},
	{".obj", "mesh", encodeOBJ},
	{".glb", "mesh", encodeGLTF(false)},
	{".gltf", "mesh", encodeGLTF(true)},
}

// Save writes f, whole or not at all, in the format of the name's extension. The notes say what that could not hold.
func (f *File) Save(name string) (notes []string, err error) {
	if f.savesAsFolder(name) {
		return f.saveFolder(name)
	}
	var content bytes.Buffer
	notes, err = f.Encode(&content, filepath.Ext(name))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return notes, atomicfile.Write(name, content.Bytes())
}

// Encode is like [File.Save] for a stream and an extension such as ".obj", in any case.
func (f *File) Encode(out io.Writer, extension string) (notes []string, err error) {
	kind := "mesh"
	if f.IsGrid() {
		kind = "grid"
	}
	if err := f.Complete(); err != nil {
		return nil, err
	}
	var possible []string
	for _, o := range outputs {
		if o.kind != kind {
			continue
		}
		if strings.EqualFold(o.extension, extension) {
			notes, err = o.encode(out, f)
			if f.TileSet() != nil {
				notes = append(notes, NoteOnlyTriangles)
			}
			return notes, err
		}
		possible = append(possible, o.extension)
	}
	if !f.IsGrid() {
		possible = append(possible, "."+tileSetFormat) // which is written from the ground, not the file
	}
	last := len(possible) - 1
	choice := strings.Join(possible[:last], ", ") + " or " + possible[last]
	switch strings.ToLower(extension) {
	case "":
		return nil, fmt.Errorf("the name needs an extension, which picks the format: %s", choice)
	case ".png":
		return nil, fmt.Errorf("a %s is written as %s; for a picture of it, use render", kind, choice)
	}
	return nil, fmt.Errorf("a %s is written as %s, not %q", kind, choice, extension)
}

func encodeMovingAI(out io.Writer, f *File) ([]string, error) {
	if f.MovingAI != nil {
		return nil, movingai.Encode(out, f.MovingAI)
	}
	cells, width := f.Pathing.Cells, f.Pathing.Width
	file := newMovingAI(width, f.Pathing.Height, func(x, y int) bool { return cells[y*width+x].Walkable() })
	notes := []string{"a .map keeps only where units can walk; row 0 stays first, so south is now at the top"}
	return notes, movingai.Encode(out, file)
}

func encodeZone(out io.Writer, f *File) ([]string, error) {
	f = f.content()
	if f.zone != nil {
		return nil, wm.Encode(out, f.zone.borrow())
	}
	m := f.Model()
	file, err := wm.Build(m)
	if err != nil {
		return nil, err
	}
	return roundingNotes(m), wm.Encode(out, file)
}

func encodeOBJ(out io.Writer, f *File) (notes []string, err error) {
	m := f.Model()
	if m.HasSecondUVs() {
		notes = []string{"OBJ has no place for the second UVs"}
	}
	return notes, obj.Encode(out, m, obj.Options{})
}

func encodeGLTF(asText bool) func(io.Writer, *File) ([]string, error) {
	return func(out io.Writer, f *File) ([]string, error) {
		m := f.Model()
		notes, err := gltf.Encode(out, m, gltf.Options{Text: asText, KeepAxes: f.KeepAxes})
		return append(notes, roundingNotes(m)...), err
	}
}

// roundingNotes says if float32 loses digits.
// A zone's OBJ has none to lose, though its decimals are not float32 values.
func roundingNotes(m *model.Model) []string {
	for i := range m.Triangles {
		for _, v := range &m.Triangles[i].Vertices {
			if losesDigits(v.Position[0]) || losesDigits(v.Position[1]) || losesDigits(v.Position[2]) {
				return []string{"positions are rounded to single precision"}
			}
		}
	}
	return nil
}

func losesDigits(x float64) bool {
	if float64(float32(x)) == x {
		return false
	}
	back, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', -1, 32), 64)
	return back != x
}
