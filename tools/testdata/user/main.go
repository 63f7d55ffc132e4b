// This program stands for a user's module. It prints the route between the first two starts of a Warcraft III map.
package main

import (
	"encoding/json"
	"log"
	"os"

	"walkmap.example/walkmap"
)

func main() {
	world, err := walkmap.Open(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	route, err := world.Path(walkmap.Query{FromPlace: "start:1", ToPlace: "start:2"})
	if err != nil {
		log.Fatal(err)
	}
	if err := json.NewEncoder(os.Stdout).Encode(route); err != nil {
		log.Fatal(err)
	}
}
