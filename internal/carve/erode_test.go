package carve

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/internal/stitch"
	"walkmap.example/walkmap/mesh"
)

// room returns a floor of side 10, with a square pillar if asked.
func room(t *testing.T, pillar bool) *polymesh.Mesh {
	t.Helper()
	a, b, c, d := mesh.Vec{}, mesh.Vec{Z: 10}, mesh.Vec{X: 10, Z: 10}, mesh.Vec{X: 10}
	floor, err := mesh.New([]mesh.Triangle{{a, b, c}, {a, c, d}}, mesh.Options{})
	if err != nil {
		t.Fatal(err)
	}
	opts := stitch.Options{Cost: func(int) float32 { return 1 }, TileSize: stitch.TileSize}
	result, err := stitch.Stitch(t.Context(), floor, opts)
	if err != nil {
		t.Fatal(err)
	}
	if !pillar {
		return result.Mesh
	}
	corners := []mesh.Vec{{X: 4, Z: 4}, {X: 6, Z: 4}, {X: 6, Z: 6}, {X: 4, Z: 6}}
	m, err := With(t.Context(), result.Mesh, []Area{{Corners: corners, Cost: math.Inf(1)}})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func allRoundingEdges(m *polymesh.Mesh) int { return roundingEdges(m, slices.Collect(m.Polygons())) }

func TestRoundingEdgesCountsStripsAndSectors(t *testing.T) {
	const strip, sector = 4, 2 + 6 // a right angle is six chords
	if got, want := allRoundingEdges(room(t, false)), 4*strip; got != want {
		t.Errorf("a bare room has %d edges, want %d", got, want)
	}
	if got, want := allRoundingEdges(room(t, true)), 8*strip+4*sector; got != want {
		t.Errorf("a room with a pillar has %d edges, want %d", got, want)
	}
}

func TestErosionRefusesTooManyRoundingEdges(t *testing.T) {
	// Counting only reads the tiles, so one that is repeated stands for a huge mesh.
	m := *room(t, true)
	m.Tiles = slices.Repeat(m.Tiles, MaxRoundingEdges/allRoundingEdges(&m)+1)
	_, err := Erode(t.Context(), &m, m.Scale, TileSize)
	if !errors.Is(err, format.ErrOverLimit) || !strings.Contains(err.Error(), "too many walls and corners") {
		t.Errorf("got the error %v", err)
	}
}

func TestAUnitThatBarelyFitsKeepsItsGround(t *testing.T) {
	m := room(t, false)
	for radius, want := range map[float64]int{4.99: 1, 5.01: 0, 6: 0} {
		eroded, err := Erode(t.Context(), m, radius*m.Scale, TileSize)
		if err != nil {
			t.Fatal(err)
		}
		if got := len(eroded.Areas()); got != want {
			t.Errorf("the radius %v leaves %d components, want %d", radius, got, want)
		}
	}
}

// Such shortcuts change no answer, so the tests of clearance cannot tell whether they are taken.
func TestWhatPlainlyHasNoRoomIsNotCut(t *testing.T) {
	m := room(t, true) // four polygons round the pillar, 96 in area
	for polygon := range m.Polygons() {
		if isSpeck(m, polygon, 5*m.Scale) || !isSpeck(m, polygon, 6*m.Scale) {
			t.Errorf("polygon %d: its component is not judged by its area", polygon)
		}
		if isCramped(m, polygon, 3*m.Scale) || !isCramped(m, polygon, 7*m.Scale) {
			t.Errorf("polygon %d is not judged by its distance from its wall", polygon)
		}
	}
}
