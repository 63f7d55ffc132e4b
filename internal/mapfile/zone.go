package mapfile

import (
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"walkmap.example/walkmap/format/wm"
	"walkmap.example/walkmap/mesh"
)

// The widest crack and the highest step of a .WM unless the user gives others, in the game's units.
const zoneGap, zoneStep = 0.1, 5

// A zone is a .WM as it is stored. Routes and heights need only its positions,
// and its normals, UVs and quadtree take several times the file's size once decoded.
type zone struct {
	stored   []byte
	decoding sync.Once
	kept     atomic.Pointer[wm.File]
}

func decodeZone(data []byte, _ *source) (*File, error) {
	file, err := wm.Decode(data)
	if err != nil {
		return nil, err
	}
	triangles := make([]mesh.Triangle, len(file.Triangles))
	for i := range triangles {
		for k := range triangles[i] {
			p := &file.Triangles[i].Vertices[k].Position
			triangles[i][k] = mesh.Vec{X: float64(p[0]), Y: float64(p[1]), Z: float64(p[2])}
		}
	}
	return &File{Gap: zoneGap, Step: zoneStep, zone: &zone{stored: slices.Clone(data)}, triangles: triangles}, nil
}

// borrow returns the content for a single use, without keeping it.
func (z *zone) borrow() *wm.File {
	if file := z.kept.Load(); file != nil {
		return file
	}
	file, err := wm.Decode(z.stored)
	if err != nil {
		panic("mapfile: a .WM that was decoded once fails the second time: " + err.Error())
	}
	return file
}

func (z *zone) keep() *wm.File {
	z.decoding.Do(func() { z.kept.Store(z.borrow()) })
	return z.kept.Load()
}

func (z *zone) bytes() int {
	bytes := cap(z.stored)
	if file := z.kept.Load(); file != nil {
		bytes += cap(file.Triangles)*int(unsafe.Sizeof(wm.Triangle{})) + cap(file.Nodes)*int(unsafe.Sizeof(wm.Node{}))
		for i := range file.Nodes {
			bytes += 4 * len(file.Nodes[i].Triangles)
		}
	}
	return bytes
}
