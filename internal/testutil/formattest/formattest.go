// Package formattest holds what the tests of the mesh formats share.
package formattest

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/internal/geom/triple"
)

// Soup returns random float32 triangles around the origin, with unit normals, UVs and textures that keep changing.
func Soup(count int, size float64) *model.Model {
	random, m := rand.New(rand.NewPCG(uint64(count), 1)), &model.Model{Triangles: make([]model.Triangle, count)}
	direction := func() [3]float64 {
		return [3]float64{random.NormFloat64(), random.NormFloat64(), random.NormFloat64()}
	}
	for i := range m.Triangles {
		t, centre := &m.Triangles[i], direction()
		t.Texture = random.Int32N(3) * 7
		for k := range t.Vertices {
			p, uv := direction(), [2]float32{random.Float32(), -9 * random.Float32()}
			for axis := range p {
				p[axis] = float64(float32(size * (centre[axis] + p[axis]/2)))
			}
			t.Vertices[k] = model.Vertex{Position: p, Normal: triple.Narrow(triple.Unit(direction())), UV: uv, UV2: uv}
		}
	}
	return m
}

// WantError fails the test unless err is a [*format.Error] of the kind, with the text in its message.
func WantError(tb testing.TB, err, kind error, text string) {
	tb.Helper()
	if !errors.Is(err, kind) || !strings.Contains(err.Error(), text) {
		tb.Errorf("got %v, want an error that is %v and says %q", err, kind, text)
	}
}

// Refused reports whether err is an error, and fails the test if that is not a [*format.Error].
func Refused(tb testing.TB, err error) bool {
	tb.Helper()
	if refusal := new(*format.Error); err != nil && !errors.As(err, refusal) {
		tb.Fatalf("%v is a %T", err, err)
	}
	return err != nil
}
