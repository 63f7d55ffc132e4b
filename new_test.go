package walkmap_test

import (
	"fmt"
	"log"
	"math"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/mesh"
)

func ExampleNewGrid() {
	rows := []string{
		"..#..",
		"..#..",
		".....",
	}
	world, err := walkmap.NewGrid(5, 3, func(x, y int) bool { return rows[y][x] == '.' })
	if err != nil {
		log.Fatal(err)
	}
	route, _ := world.Path(walkmap.Query{From: walkmap.XY(1, 0), To: walkmap.XY(3, 0)})
	fmt.Println(route.Length, route.Points)
	// Output: 6 [1,0 1,2 3,2 3,0]
}

func ExampleNewMesh() {
	ramp := []mesh.Triangle{{{X: 0, Y: 0, Z: 0}, {X: 0, Y: 0, Z: 10}, {X: 10, Y: 5, Z: 0}}}
	world, err := walkmap.NewMesh(ramp)
	if err != nil {
		log.Fatal(err)
	}
	spot, _ := world.At(walkmap.XZ(4, 1))
	fmt.Println(spot.Height)
	// Output: 2
}

func TestWorldsFromMemoryRefuseNonsense(t *testing.T) {
	for _, size := range [][2]int{{0, 5}, {5, -1}, {1 << 20, 1}} {
		if _, err := walkmap.NewGrid(size[0], size[1], func(_, _ int) bool { return true }); err == nil {
			t.Errorf("a grid of %v was made", size)
		}
	}
	if _, err := walkmap.NewMesh([]mesh.Triangle{{{X: math.NaN()}}}); err == nil {
		t.Error("a mesh with a NaN was made")
	}
}
