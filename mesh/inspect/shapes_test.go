package inspect

import (
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"testing"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/internal/floors"
	"walkmap.example/walkmap/internal/illustrate"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

func areaOf(shape finding.Shape) (area float64) {
	for c := range slices.Chunk(shape.Points, 3) {
		corner := func(k int) mesh.Vec { return vec(c[k][0], c[k][1], c[k][2]) }
		area += math.Abs(floors.Outline(mesh.Triangle{corner(0), corner(1), corner(2)}).Area())
	}
	return area
}

// illustrated checks a mesh, and demands that illustrations change nothing else and give each fault its shapes.
func illustrated(t *testing.T, m *mesh.Mesh, opts Options) []finding.Finding {
	t.Helper()
	plain := must(Check(m, opts))
	opts.Illustrate = true
	findings := must(Check(m, opts))
	must(json.Marshal(findings))
	for i, f := range findings {
		shown := f.Illustration
		f.Illustration = nil
		if !reflect.DeepEqual(f, plain[i]) {
			t.Errorf("%+v became %+v", plain[i], f)
		}
		want := max(int(f.Details["count"]), min(1, len(f.Places())))
		if len(shown.Instances)+shown.Unlisted != want ||
			slices.ContainsFunc(shown.Instances, func(in finding.Instance) bool { return len(in.Shapes) == 0 }) {
			t.Errorf("%s: want %d instances with shapes, got %.300v", f.Code, want, shown)
		}
		if f.Code != "island" && f.Code != "near-miss" {
			continue
		}
		area := 0.0
		for _, in := range shown.Instances {
			area += areaOf(in.Shapes[0])
		}
		if math.Abs(area/f.Details["area"]-1) > 0.1 { // stitched strips and overlaps count in one and not the other
			t.Errorf("%s: an area of %v is shown", f.Message, area)
		}
	}
	return findings
}

func TestShapesOfFaults(t *testing.T) {
	ground := field(0, 0, 0, 3, 3)
	shapesOf := func(m *mesh.Mesh, finding int) []finding.Shape {
		return illustrated(t, m, Options{})[finding].Illustration.Instances[0].Shapes
	}
	storey := shapesOf(meshOf(ground, field(0, 30, 0, 2, 2)), 0)[0]
	if areaOf(storey) != 400 || slices.ContainsFunc(storey.Points, func(p []float64) bool { return p[1] != 30 }) {
		t.Errorf("the upper storey is %v", storey)
	}
	seam := shapesOf(meshOf(ground, field(30, 0, 5, 1, 1)), 1)[0]
	if p := seam.Points; seam.Kind != finding.Segments || p[0][0] != 30 || p[1][0] != 30 || math.Abs(p[0][2]-p[1][2]) != 5 {
		t.Errorf("the seam is %v", seam)
	}
	if flipped := shapesOf(meshOf(turned(field(0, 0, 0, 3, 3), 8, 9)), 0)[0]; areaOf(flipped) != 50 {
		t.Errorf("the flipped triangle is %v", flipped)
	}
}

// Two rooms are one floor, and only a unit's radius parts them. The shape must stop where its piece does.
func TestShapeOfAnErodedPiece(t *testing.T) {
	raw := meshOf(field(0, 0, 0, 6, 6), field(60, 0, 20, 2, 1), field(80, 0, 0, 4, 4))
	opts := BakedOptions{BakeOptions: navmesh.BakeOptions{Height: 20, Step: 1}, Radius: 6, Illustrate: true}
	f := must(CheckBaked(t.Context(), raw, must(navmesh.Bake(raw, opts.BakeOptions)), opts))[0]
	shapes := f.Illustration.Instances[0].Shapes
	if f.Code != "too-narrow" || math.Abs(areaOf(shapes[0])-f.Details["area"]) > 0.1 || shapes[1].Kind != finding.Route {
		t.Errorf("%s: an area of %v is shown", f.Message, areaOf(shapes[0]))
	}
}

func TestShapesOfTiles(t *testing.T) {
	m := meshOf(field(0, 0, 0, 3, 3))
	tiles := Tiles{
		Surface: must(navmesh.Stitch(m, navmesh.Options{})), Illustrate: true,
		Loose: [][2]mesh.Vec{{vec(1, 0, 1), vec(50, 0, 1)}}, Open: []mesh.Vec{vec(30, 0, 15)},
	}
	for i, want := range [][][]float64{{{1, 0, 1}, {50, 0, 1}}, {{30, 0, 20}, {30, 0, 10}}} {
		if got := CheckTiles(m, tiles, nil)[i].Illustration.Instances[0].Shapes[0]; !reflect.DeepEqual(got.Points, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestInstancesBeyondTheLimitAreCounted(t *testing.T) {
	shown := illustrated(t, meshOf(slices.Repeat(field(0, 0, 0, 1, 1), 301)), Options{})[0].Illustration
	if len(shown.Instances) != illustrate.MaxInstances || shown.Unlisted != 100 {
		t.Errorf("%d instances and %d more", len(shown.Instances), shown.Unlisted)
	}
}
