package relax

import (
	"math"
	"testing"

	"walkmap.example/walkmap/internal/carve"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/internal/stitch"
	"walkmap.example/walkmap/mesh"
)

// storeys returns two floors of side 100, one above the other. Each has a post of radius 1 and a tower of radius 20.
func storeys(t *testing.T) *polymesh.Mesh {
	t.Helper()
	var triangles []mesh.Triangle
	for _, y := range []float64{0, 50} {
		a, b, c, d := mesh.Vec{Y: y}, mesh.Vec{Y: y, Z: 100}, mesh.Vec{X: 100, Y: y, Z: 100}, mesh.Vec{X: 100, Y: y}
		triangles = append(triangles, mesh.Triangle{a, b, c}, mesh.Triangle{a, c, d})
	}
	floors, err := mesh.New(triangles, mesh.Options{})
	if err != nil {
		t.Fatal(err)
	}
	opts := stitch.Options{Cost: func(int) float32 { return 1 }, TileSize: stitch.TileSize}
	stitched, err := stitch.Stitch(t.Context(), floors, opts)
	if err != nil {
		t.Fatal(err)
	}
	m, err := carve.With(t.Context(), stitched.Mesh, []carve.Area{
		{Corners: carve.Circle(mesh.Vec{X: 10, Z: 10}, 1), High: 50, Cost: math.Inf(1)},
		{Corners: carve.Circle(mesh.Vec{X: 60, Z: 50}, 20), High: 50, Cost: math.Inf(1)},
	})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func cornersOf(m *polymesh.Mesh) (count int) {
	for v := range m.Vertices() {
		if m.Vertex(v).Kind != polymesh.Plain {
			count++
		}
	}
	return count
}

func TestRelaxingFillsSmallHolesAndCutsTheTipsOfLargeOnes(t *testing.T) {
	m := storeys(t)
	// A chord of the tower loses 0.09 over two of its 24 sides, and 0.9 over four. The post is 6.3 round.
	for tolerance, want := range map[float64]int{0: 2 * 48, 0.5: 2 * 12, 100: 0} {
		r := Relax(m, tolerance*m.Scale, 0, 0)
		if err := r.Mesh.Validate(); err != nil {
			t.Fatal(err)
		}
		if got := cornersOf(r.Mesh); got > want || got < want*2/3 {
			t.Errorf("a tolerance of %v leaves %d corners, want up to %d", tolerance, got, want)
		}
		if areas := r.Mesh.Areas(); len(areas) != 2 || areas[0] < m.Areas()[0]-1e-6 || areas[1] < m.Areas()[1]-1e-6 {
			t.Errorf("a tolerance of %v turns the areas %v into %v", tolerance, m.Areas(), areas)
		}
	}
}

func TestEachPolygonIsAnchoredOnItsOwnStorey(t *testing.T) {
	m := storeys(t)
	r := Relax(m, 0.5*m.Scale, 0, 0)
	for polygon := range m.Polygons() {
		anchor := r.Anchors[polygon]
		if anchor == none || !r.Mesh.IsNear(anchor, m.Centre(polygon), 1) ||
			r.Mesh.Position(polymesh.EdgeOf(anchor, 0)).Y != m.Position(polymesh.EdgeOf(polygon, 0)).Y {
			t.Fatalf("polygon %d has the anchor %d", polygon, anchor)
		}
	}
}

func TestTheToleranceGrowsOnlyWhileThereAreTooManyCorners(t *testing.T) {
	m := storeys(t)
	least, greatest := 0.01*m.Scale, 50*m.Scale
	if r := Relax(m, least, greatest, 30); cornersOf(r.Mesh) > 30 || cornersOf(r.Mesh) == 0 || r.Tolerance <= least {
		t.Errorf("a tolerance of %v leaves %d corners", r.Tolerance/m.Scale, cornersOf(r.Mesh))
	}
	if r := Relax(m, least, 3*least, 0); r.Tolerance != 3*least {
		t.Errorf("the tolerance ends at %v times the first, want 3", r.Tolerance/least)
	}
}
