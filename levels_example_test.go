package walkmap_test

import (
	"fmt"
	"log"
	"math"

	"walkmap.example/walkmap"
)

// A person walks from the street, through the gate and the door, and up the stairs to the roof.
func Example_walkingCharacter() {
	const stride = 1.4 / 30 // metres in a frame
	world, err := walkmap.Open("examples/house.obj", walkmap.Options{Person: true})
	if err != nil {
		log.Fatal(err)
	}
	at := walkmap.XYZ(3, 0, -9)
	route, _ := world.Path(walkmap.Query{From: at, To: walkmap.XYZ(3, 3.2, 2)})
	for _, next := range route.Points {
		for arrived := false; !arrived; { // once a frame
			share := min(1, stride/math.Hypot(next.X-at.X, next.Z-at.Z))
			target := walkmap.XYZ(at.X+share*(next.X-at.X), at.Y, at.Z+share*(next.Z-at.Z))
			stop, _ := world.Slide(walkmap.Segment{From: at, To: target})
			at, arrived = stop.Point, share == 1
		}
	}
	fmt.Printf("%.1f, %.1f, %.1f\n", at.X, at.Y, at.Z)
	// Output: 3.0, 3.2, 2.0
}
