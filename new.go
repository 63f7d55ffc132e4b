package walkmap

import (
	"fmt"

	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/format/movingai"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// NewGrid returns the world in which a cell is free if free says so. It is
// like a Moving AI map: coordinates count cells, and row 0 is at the top of a picture.
func NewGrid(width, height int, free func(x, y int) bool, opts ...Options) (*World, error) {
	chosen, err := oneOf(opts)
	if err != nil {
		return nil, err
	}
	if min(width, height) < 1 || max(width, height) > movingai.MaxSide {
		return nil, fmt.Errorf("the sides of a grid must be from 1 to %d cells, not %d and %d", movingai.MaxSide, width, height)
	}
	file := &movingai.File{Width: width, Height: height, Cells: make([]byte, width*height)}
	for i := range file.Cells {
		if file.Cells[i] = '@'; free(i%width, i/width) {
			file.Cells[i] = '.'
		}
	}
	w, err := newMovingAIWorld(file, chosen)
	if err == nil {
		w.remember("map", chosen)
	}
	return w, err
}

// NewMesh returns the world of some triangles, which it does not keep. It is like an
// OBJ file of them: those that face up are ground, and by default only what touches is joined.
func NewMesh(triangles []mesh.Triangle, opts ...Options) (*World, error) {
	chosen, err := oneOf(opts)
	if err != nil {
		return nil, err
	}
	m := &model.Model{Triangles: make([]model.Triangle, len(triangles))}
	for i := range triangles {
		for k, v := range &triangles[i] {
			m.Triangles[i].Vertices[k].Position = [3]float64{v.X, v.Y, v.Z}
		}
	}
	if err := m.Validate(); err != nil {
		return nil, err
	}
	w, err := newModelWorld(m, navmesh.Options{}, chosen)
	if err == nil {
		w.remember("obj", chosen)
	}
	return w, err
}
