package walkmap_test

import (
	"fmt"
	"log"

	"walkmap.example/walkmap"
)

func Example() {
	world, err := walkmap.Open("examples/island.wpm")
	if err != nil {
		log.Fatal(err)
	}
	route, err := world.Path(walkmap.Query{From: walkmap.XY(-1900, -300), To: walkmap.XY(1900, 300)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s, %.0f units\n", route.Status, route.Length)
	// Output: ok, 4623 units
}

// Only the smallest units fit through the gap in the island's ridge.
func ExampleWorld_PathInto() {
	world, err := walkmap.Open("examples/island.wpm")
	if err != nil {
		log.Fatal(err)
	}
	var route walkmap.Route
	for _, unit := range []walkmap.Unit{{Size: 1}, {Size: 2}, {Move: walkmap.Fly}} {
		if err := world.PathInto(&route, walkmap.Query{
			From: walkmap.XY(500, 650), To: walkmap.XY(1500, 650), Unit: unit,
		}); err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%.0f\n", route.Length)
	}
	// Output:
	// 992
	// 3742
	// 992
}

func ExampleWorld_At() {
	world, err := walkmap.Open("examples/bridge.WM")
	if err != nil {
		log.Fatal(err)
	}
	onTop, _ := world.At(walkmap.XZ(0, 0))
	below, _ := world.At(walkmap.XYZ(0, 10, 0))
	fmt.Println(onTop.Height, below.Height, below.Heights)
	// Output: 74 0 [74 0]
}
