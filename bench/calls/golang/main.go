// Command golang times the calls that calls.c and Calls.cs make, from Go.
package main

import (
	"fmt"
	"log"
	"math"
	"os"
	"time"

	"walkmap.example/walkmap"
)

const (
	rounds = 300
	calls  = 500 // in a round
)

func main() {
	world := must(walkmap.Open(os.Args[1], walkmap.Options{Index: walkmap.IndexOptions{Mode: walkmap.IndexOff}}))
	unit := walkmap.Unit{Radius: 4.5}
	from, to, far := walkmap.XYZ(-330, 80, 110), walkmap.XYZ(-327, 80, 108), walkmap.XYZ(-300, 80, 40)
	var route walkmap.Route

	measure("height", func() float64 {
		height, _ := world.Height(from)
		return height
	})
	measure("nearest", func() float64 { return must(world.Nearest(walkmap.Probe{Point: from, Unit: unit})).Point.Y })
	measure("slide", func() float64 {
		return must(world.Slide(walkmap.Segment{From: from, To: to, Unit: unit})).Point.Y
	})
	measure("move", func() float64 {
		claim := walkmap.MoveClaim{From: from, To: to, Unit: unit, Distance: 5, Tolerance: 2}
		return must(world.CheckMove(claim)).Length
	})
	measure("sight", func() float64 {
		return must(world.Sight(walkmap.SightQuery{From: from, To: far, Eye: 15})).Distance
	})
	measure("path", func() float64 {
		err := world.PathInto(&route, walkmap.Query{From: from, To: far, Unit: unit})
		return must(route.Length, err)
	})
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func measure(name string, call func() float64) {
	best := time.Duration(math.MaxInt64)
	for range rounds {
		start := time.Now()
		for range calls {
			call()
		}
		best = min(best, time.Since(start))
	}
	fmt.Printf("%s %d %.6f\n", name, best.Nanoseconds()/calls, call())
}
