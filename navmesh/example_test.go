package navmesh_test

import (
	"fmt"
	"log"

	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

func ExampleStitch() {
	// Two triangles with a crack and a step between them.
	m, err := mesh.New([]mesh.Triangle{
		{{X: 0, Z: 5}, {X: 10, Z: 10}, {X: 10, Z: 0}},
		{{X: 10.05, Y: 2, Z: 0}, {X: 10.05, Y: 2, Z: 10}, {X: 20, Y: 2, Z: 5}},
	}, mesh.Options{})
	if err != nil {
		log.Fatal(err)
	}
	surface, err := navmesh.Stitch(m, navmesh.Options{Gap: 0.1, Step: 5})
	if err != nil {
		log.Fatal(err)
	}
	from, _ := surface.Top(5, 5)
	to, _ := surface.Top(15, 5)
	fmt.Println(surface.Path(nil, from, to))
	// Output: [{5 0 5} {15 2 5}] 10 true
}
