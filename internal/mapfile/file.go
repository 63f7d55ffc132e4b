// Package mapfile reads and writes the files of every format, and knows no engine. A new
// format needs a package under format, and a line in the table of inputs or that of outputs.
package mapfile

import (
	"errors"
	"unsafe"

	"walkmap.example/walkmap/format/detour"
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/format/movingai"
	"walkmap.example/walkmap/format/wm"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/warcraft"
)

// A File is the content of a grid or a mesh. Once its triangles are taken, it never changes.
type File struct {
	Format string   // the usual extension, in lower case and without the dot
	Notes  []string // what was assumed, repaired or passed over

	// A grid has the flags that routes obey, and one of the two sources.
	Pathing  *wpm.File
	MovingAI *movingai.File
	Warcraft *warcraft.Map
	archive  []byte // that of a Warcraft III map which has not been edited
	terrain  []byte // the .w3e of a bare pathing map

	// A mesh has one of three sources. Gap and Step suit its format: where the scale is unknown, they are 0.
	Gap, Step float64
	KeepAxes  bool // a glTF is written in the mesh's own coordinates
	Tiles     *detour.Set
	model     *model.Model
	zone      *zone
	triangles []mesh.Triangle
	deferred  *deferred // stands for the model or the zone

	// Prepared is all that a prepared file has. It gives the File that was prepared.
	Prepared    *Prepared
	wasPrepared bool
}

// TakeAfter gives f, which has new content, what else an earlier file had.
func (f *File) TakeAfter(earlier *File) {
	f.Format, f.KeepAxes = earlier.Format, earlier.KeepAxes
	f.terrain, f.wasPrepared = earlier.terrain, earlier.wasPrepared
}

// IsGrid reports whether f is a grid, and not a mesh.
func (f *File) IsGrid() bool { return f.Pathing != nil }

// NewGrid returns the Moving AI map in which a cell is passable if free says so.
func NewGrid(width, height int, free func(x, y int) bool) *File {
	f := fromMovingAI(newMovingAI(width, height, free))
	f.Format = movingAIFormat
	return f
}

func newMovingAI(width, height int, free func(x, y int) bool) *movingai.File {
	file := &movingai.File{Width: width, Height: height, Cells: make([]byte, width*height)}
	for i := range file.Cells {
		file.Cells[i] = '@'
		if free(i%width, i/width) {
			file.Cells[i] = '.'
		}
	}
	return file
}

func fromMovingAI(file *movingai.File) *File {
	pathing := &wpm.File{Width: file.Width, Height: file.Height, Cells: make([]wpm.Flags, len(file.Cells))}
	for i, cell := range file.Cells {
		pathing.Cells[i] = wpm.NoFloat
		if !movingai.Passable(cell) {
			pathing.Cells[i] |= wpm.NoWalk | wpm.NoBuild | wpm.NoAmphibious
		}
	}
	return &File{Pathing: pathing, MovingAI: file}
}

// NewMesh returns the OBJ file of some triangles, which it does not keep.
func NewMesh(triangles []mesh.Triangle) (*File, error) {
	m := &model.Model{Triangles: make([]model.Triangle, len(triangles))}
	for i := range triangles {
		for k, v := range &triangles[i] {
			m.Triangles[i].Vertices[k].Position = [3]float64{v.X, v.Y, v.Z}
		}
	}
	if err := m.Validate(); err != nil {
		return nil, err
	}
	f := FromModel(m)
	f.Format = objFormat
	return f, nil
}

// FromModel returns the file of a valid model, without a format.
func FromModel(m *model.Model) *File {
	triangles := make([]mesh.Triangle, len(m.Triangles))
	for i := range triangles {
		for k, v := range &m.Triangles[i].Vertices {
			triangles[i][k] = mesh.Vec{X: v.Position[0], Y: v.Position[1], Z: v.Position[2]}
		}
	}
	return &File{Notes: m.Notes, model: m, triangles: triangles}
}

var errGridHasNoAxes = errors.New("scale, axes and winding apply to meshes, and this is a grid")

// Remodelled returns a file that is like f, with a changed model.
func (f *File) Remodelled(change func(*model.Model) *model.Model) (*File, error) {
	if f.IsGrid() {
		return nil, errGridHasNoAxes
	}
	m := change(f.Model())
	if err := m.Validate(); err != nil {
		return nil, err
	}
	changed := FromModel(m)
	changed.Format, changed.Gap, changed.Step, changed.KeepAxes = f.Format, f.Gap, f.Step, f.KeepAxes
	return changed, nil
}

// TakeTriangles hands over the positions of a mesh, once. The engine keeps them in a smaller form.
func (f *File) TakeTriangles() []mesh.Triangle {
	if f.Tiles != nil {
		return trianglesOf(f.Tiles)
	}
	triangles := f.triangles
	f.triangles = nil
	return triangles
}

// Model returns a mesh's triangles with their normals, UVs and textures, for reading only.
func (f *File) Model() *model.Model {
	f = f.content()
	if f.zone != nil {
		return f.zone.borrow().Model()
	}
	if f.Tiles != nil {
		return f.Tiles.Model()
	}
	return f.model
}

// Textures returns the texture index of each triangle of a mesh.
func (f *File) Textures() []int32 {
	triangles := f.Model().Triangles
	textures := make([]int32, len(triangles))
	for i := range triangles {
		textures[i] = triangles[i].Texture
	}
	return textures
}

// Zone returns the content of a .WM, or nil for any other file. The first call decodes it again, and f then keeps it.
func (f *File) Zone() *wm.File {
	if f.deferred != nil && f.deferred.from.Encoding == asZone {
		f = f.content()
	}
	if f.zone == nil {
		return nil
	}
	return f.zone.keep()
}

// Bytes returns about how much memory f holds now.
func (f *File) Bytes() int {
	switch {
	case f.Warcraft != nil:
		return f.Warcraft.Bytes()
	case f.MovingAI != nil:
		return len(f.MovingAI.Cells) + len(f.Pathing.Cells)
	case f.deferred != nil:
		return f.deferred.bytes()
	case f.zone != nil:
		return f.zone.bytes()
	case f.Tiles != nil:
		return f.Tiles.Bytes()
	}
	return cap(f.model.Triangles) * int(unsafe.Sizeof(model.Triangle{}))
}
