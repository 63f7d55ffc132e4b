package walkmap

import (
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"walkmap.example/walkmap/format/gltf"
	"walkmap.example/walkmap/format/movingai"
	"walkmap.example/walkmap/format/obj"
	"walkmap.example/walkmap/format/wm"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/internal/atomicfile"
)

// outputs are the formats that can be written.
var outputs = []struct {
	extension string
	kind      Kind
	encode    func(out io.Writer, w *World) (notes []string, err error)
}{
	{".wpm", Grid, encodeWPM},
	{".png", Grid, encodePNG},
	{".w3x", Grid, encodeArchive},
	{".w3m", Grid, encodeArchive},
	{".map", Grid, encodeMovingAI},
	{".WM", Mesh, encodeWM},
	{".obj", Mesh, encodeOBJ},
	{".glb", Mesh, encodeGLTF(gltf.Options{})},
	{".gltf", Mesh, encodeGLTF(gltf.Options{Text: true})},
}

// Save writes w, whole or not at all, in the format of the name's extension.
// The notes say what that format could not hold. A Warcraft III map is written without its
// objects, except to a .map, and a name without an extension gets it as a new folder.
func (w *World) Save(name string) (notes []string, err error) {
	if w.savesAsFolder(name) {
		return w.saveFolder(name)
	}
	var content bytes.Buffer
	if notes, err = w.Encode(&content, filepath.Ext(name)); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return notes, atomicfile.Write(name, content.Bytes())
}

// Encode is like [World.Save] for a stream and an extension such as ".obj", in any case.
func (w *World) Encode(out io.Writer, extension string) (notes []string, err error) {
	var possible []string
	for _, o := range outputs {
		if o.kind != w.Kind() {
			continue
		}
		if strings.EqualFold(o.extension, extension) {
			return o.encode(out, w)
		}
		possible = append(possible, o.extension)
	}
	last := len(possible) - 1
	choice := strings.Join(possible[:last], ", ") + " or " + possible[last]
	switch strings.ToLower(extension) {
	case "":
		return nil, fmt.Errorf("the name needs an extension, which picks the format: %s", choice)
	case ".png":
		return nil, fmt.Errorf("a %s is written as %s; for a picture of it, use render", w.Kind(), choice)
	}
	return nil, fmt.Errorf("a %s is written as %s, not %q", w.Kind(), choice, extension)
}

func encodeWPM(out io.Writer, w *World) (notes []string, err error) {
	if w.grid.movingAI != nil {
		notes = []string{"passable cells become open ground and all others solid; row 0 stays first, so it is now the south edge"}
	}
	return notes, wpm.Encode(out, w.grid.stored())
}

func encodeMovingAI(out io.Writer, w *World) ([]string, error) {
	if w.grid.movingAI != nil {
		return nil, movingai.Encode(out, w.grid.movingAI)
	}
	pathing := w.grid.pathing
	file := &movingai.File{Width: pathing.Width, Height: pathing.Height, Cells: make([]byte, len(pathing.Cells))}
	for i, flags := range pathing.Cells {
		if file.Cells[i] = '@'; flags.Walkable() {
			file.Cells[i] = '.'
		}
	}
	return []string{"a .map keeps only where units can walk; row 0 stays first, so south is now at the top"}, movingai.Encode(out, file)
}

func encodeWM(out io.Writer, w *World) (notes []string, err error) {
	file := w.mesh.zone
	if file == nil {
		notes = roundingNotes(w)
		if file, err = wm.Build(w.mesh.model()); err != nil {
			return nil, err
		}
	}
	return notes, wm.Encode(out, file)
}

func encodeOBJ(out io.Writer, w *World) (notes []string, err error) {
	m := w.mesh.model()
	if m.HasSecondUVs() {
		notes = []string{"OBJ has no place for the second UVs"}
	}
	return notes, obj.Encode(out, m, obj.Options{})
}

func encodeGLTF(opts gltf.Options) func(io.Writer, *World) ([]string, error) {
	return func(out io.Writer, w *World) ([]string, error) {
		notes, err := gltf.Encode(out, w.mesh.model(), opts)
		return append(notes, roundingNotes(w)...), err
	}
}

// roundingNotes says if float32 loses digits. A zone's OBJ has none to lose, though its decimals are not float32 values.
func roundingNotes(w *World) []string {
	for _, t := range w.mesh.Triangles() {
		for _, p := range t {
			if losesDigits(p.X) || losesDigits(p.Y) || losesDigits(p.Z) {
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
