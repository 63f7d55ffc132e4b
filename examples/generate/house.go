package main

import (
	"bytes"
	"math"

	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/format/obj"
	"walkmap.example/walkmap/internal/testutil/town"
)

// house returns an OBJ file, to the millimetre.
func house() ([]byte, error) {
	var m model.Model
	for _, t := range town.Cottage() {
		var triangle model.Triangle
		for k, p := range t {
			for axis, v := range [3]float64{p.X, p.Y, p.Z} {
				triangle.Vertices[k].Position[axis] = float64(int(math.Round(1000*v))) / 1000
			}
		}
		m.Triangles = append(m.Triangles, triangle)
	}
	var text bytes.Buffer
	err := obj.Encode(&text, &m, obj.Options{Plain: true})
	return text.Bytes(), err
}
