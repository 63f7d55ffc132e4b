package walkmap

import (
	"fmt"
	"slices"

	"walkmap.example/walkmap/warcraft"
)

// Named returns a point that stands for a place of a Warcraft III map: "start:1", "mine:3" or a region's name.
//
// It lies in the middle of the place, and can be given wherever a point can. As an end of a route, a move or a
// link, or as a goal of a field, it means the ground on which the unit is at that place, such as a mine's
// edge. That holds in w and the worlds that are derived from it. In JSON it is just its two numbers.
func (w *World) Named(name string) (Point, error) {
	m := w.Warcraft()
	if m == nil || m.Bare {
		return Point{}, fmt.Errorf(
			"%.80q is not a point such as -120,40, and only a whole Warcraft III map has named places", name)
	}
	place, err := m.Place(name)
	if err != nil {
		return Point{}, err
	}
	p := w.grid.centre(m.Cell(place.Position))
	p.named = int32(1 + slices.Index(slices.Concat(m.Starts, m.Mines, m.Regions), place))
	return p, nil
}

// Place returns the cell in the middle of a named place, as a plain point. See [World.Named].
func (w *World) Place(name string) (Point, error) {
	if w.Warcraft() == nil {
		return Point{}, errNotWarcraft
	}
	p, err := w.Named(name)
	p.named = 0
	return p, err
}

// placeOf returns the place that p stands for. A point that was moved after it was named stands for none.
func (w *World) placeOf(p Point) (warcraft.Place, bool) {
	m, i := w.Warcraft(), int(p.named)-1
	if m == nil || i < 0 {
		return warcraft.Place{}, false
	}
	for _, places := range [][]warcraft.Place{m.Starts, m.Mines, m.Regions} {
		if i < len(places) {
			return places[i], w.grid.centre(m.Cell(places[i].Position)) == XY(p.X, p.Y)
		}
		i -= len(places)
	}
	return warcraft.Place{}, false
}

func (w *World) isNamed(p Point) bool {
	_, named := w.placeOf(p)
	return named
}
