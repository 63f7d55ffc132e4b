package main

import (
	"math"

	"walkmap.example/walkmap/format/wpm"
)

// The values that the editor gives to each kind of terrain.
const (
	open     = wpm.NoFloat
	shallows = wpm.NoBuild
	deep     = wpm.NoWalk | wpm.NoBuild
	cliff    = deep | wpm.NoFloat | wpm.NoAmphibious
	border   = cliff | wpm.NoFly
)

func island() *wpm.File {
	file := &wpm.File{Width: 192, Height: 128}
	for y := range file.Height {
		for x := range file.Width {
			file.Cells = append(file.Cells, islandCell(float64(x-file.Width/2), float64(y-file.Height/2)))
		}
	}
	return file
}

// islandCell takes cells counted from the centre.
func islandCell(x, y float64) wpm.Flags {
	near := func(cx, cy float64) float64 { return math.Hypot(x-cx, y-cy) + 1.5*math.Sin(x/3.1)*math.Cos(y/3.7) }
	angle := math.Atan2(y, x)
	inland := 46 + 4*math.Sin(3*angle+1) + 3*math.Sin(7*angle) - math.Hypot(x/1.6, y)
	inland = max(inland, 7-near(78, -48)) // the islet
	water := 12 - near(-22, 14)           // the lake
	if y < 14 {
		water = max(water, 4-math.Abs(x+22-7*math.Sin((y-14)/9))) // its river
	}
	ridge := math.Abs(x-26-6*math.Sin(y/13)) < 2.5 && y > -30 && y != 20
	switch {
	case math.Abs(x+0.5) > 94 || math.Abs(y+0.5) > 62:
		return border
	case ridge && inland > -5, near(-50, 8) < 6, near(6, 4) < 7, near(48, -6) < 6, near(-2, -24) < 4:
		return cliff
	case inland < -3 || water > 1.5:
		return deep
	case inland < 0 || water > -1:
		return shallows
	case near(52, 16) < 10:
		return open | wpm.Blighted
	}
	return open
}
