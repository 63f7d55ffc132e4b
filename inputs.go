package walkmap

import (
	"strings"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/gltf"
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/format/movingai"
	"walkmap.example/walkmap/format/mpq"
	"walkmap.example/walkmap/format/obj"
	"walkmap.example/walkmap/format/wm"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/internal/text/lfs"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
	"walkmap.example/walkmap/warcraft"
)

// An input is a format that can be read.
type input struct {
	name   string
	detect func(data []byte) bool
	load   func(data []byte, opts Options) (*World, error)
}

// inputs are tried in order. A .WM has no signature, so it comes last.
var inputs = []input{
	{"wpm", wpm.Detect, loadWPM},
	{"png", warcraft.IsPNG, loadPNG},
	{archiveFormat, mpq.Detect, loadArchive},
	{"map", movingai.Detect, loadMovingAI},
	{"gltf", gltf.Detect, loadGLTF},
	{"obj", obj.Detect, loadModel(obj.Decode)},
	{"wm", wm.Detect, loadWM},
}

func recognize(data []byte) (input, error) {
	if len(data) == 0 {
		return input{}, format.Malformed("", "the file is empty")
	}
	if err := lfs.Check(data); err != nil {
		return input{}, err
	}
	var names []string
	for _, in := range inputs {
		if in.detect(data) {
			return in, nil
		}
		names = append(names, in.name)
	}
	if magic := string(data[:min(4, len(data))]); magic == "W3E!" || magic == "W3do" {
		return input{}, format.Unsupported("", "only one part of a Warcraft III map; give the map's archive or folder")
	}
	return input{}, format.Unsupported("byte 0", "not the start of a format that walkmap reads (%s)", strings.Join(names, ", "))
}

func loadMovingAI(data []byte, opts Options) (*World, error) {
	file, err := movingai.Decode(data)
	if err != nil {
		return nil, err
	}
	return newMovingAIWorld(file, opts)
}

func newMovingAIWorld(file *movingai.File, opts Options) (*World, error) {
	pathing := &wpm.File{Width: file.Width, Height: file.Height, Cells: make([]wpm.Flags, len(file.Cells))}
	for i, cell := range file.Cells {
		if pathing.Cells[i] = wpm.NoFloat; !movingai.Passable(cell) {
			pathing.Cells[i] |= wpm.NoWalk | wpm.NoBuild | wpm.NoAmphibious
		}
	}
	w, err := newGridWorld(pathing, inCells, opts)
	if err == nil {
		w.grid.movingAI = file
	}
	return w, err
}

func loadWM(data []byte, opts Options) (*World, error) {
	file, err := wm.Decode(data)
	if err != nil {
		return nil, err
	}
	triangles := make([]mesh.Triangle, len(file.Triangles))
	for i := range triangles {
		for k, v := range &file.Triangles[i].Vertices {
			triangles[i][k] = mesh.Vec{X: float64(v.Position[0]), Y: float64(v.Position[1]), Z: float64(v.Position[2])}
		}
	}
	w, err := newMeshWorld(triangles, navmesh.Options{Gap: 0.1, Step: 5}, opts)
	if err == nil {
		w.mesh.zone, w.mesh.model = file, file.Model
	}
	return w, err
}

// loadModel returns the loader for a format of plain triangles. Their scale is unknown, so only what touches is joined.
func loadModel(decode func([]byte) (*model.Model, error)) func([]byte, Options) (*World, error) {
	return func(data []byte, opts Options) (*World, error) {
		m, err := decode(data)
		if err != nil {
			return nil, err
		}
		return newModelWorld(m, navmesh.Options{}, opts)
	}
}

func loadGLTF(data []byte, opts Options) (*World, error) {
	return loadModel(func(data []byte) (*model.Model, error) { return gltf.Decode(data, opts.folder) })(data, opts)
}
