package grid_test

import (
	"fmt"

	"walkmap.example/walkmap/grid"
)

func yard() *grid.Grid {
	cells := "" +
		"...#..." +
		"...#..." +
		"......." +
		"...#..."
	return grid.New(7, 4, []byte(cells), func(c byte) bool { return c == '.' })
}

func ExampleGrid_Path() {
	points, length, ok := yard().Path(nil, grid.Cell{X: 0, Y: 0}, grid.Cell{X: 6, Y: 0})
	fmt.Printf("%v %.2f %v\n", points, length, ok)
	// Output: [{0 0} {2 2} {4 2} {6 0}] 7.66 true
}

func ExampleGrid_With() {
	west, gate, east := grid.Cell{X: 0, Y: 0}, grid.Cell{X: 3, Y: 2}, grid.Cell{X: 6, Y: 0}
	open := yard()
	shut := open.With(grid.Change{Rect: gate.Rect(), Free: false})
	fmt.Println(open.Connected(west, east), shut.Connected(west, east))
	// Output: true false
}

func ExampleGrid_Search() {
	wells := []grid.Cell{{X: 4, Y: 0}, {X: 0, Y: 3}}
	r := yard().Search(nil, grid.Cell{X: 2, Y: 0}, wells, grid.Options{MaxLength: 20})
	fmt.Printf("%v well %d at %.2f\n", r.Outcome, r.Goal, r.Length)
	// Output: found well 1 at 3.83
}

func ExampleGrid_Slide() {
	stop, _ := yard().Slide(grid.Point{X: 2.5, Y: 0.5}, grid.Point{X: 4.5, Y: 1.5})
	fmt.Printf("%.2f %v\n", stop.At, stop.Normal)
	// Output: {3.00 1.50} {-1 0}
}
