package maze

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"math"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/warcraft"
	"walkmap.example/walkmap/warcraft/internal/walk"
)

// Limits of a [Choke].
const (
	MaxWithin = 2048 // world units
	MaxKinds  = 8    // of building
	// maxMixes is the limit on the product of one more than each limited count.
	maxMixes = 64
)

// A Choke is a narrow place on the shortest route between two others.
type Choke struct {
	From, To warcraft.Place
	At       warcraft.Point
	// Within is how far from At, along each axis, the wall may reach. 0 means 768.
	// It is made smaller where it would take in From or To.
	Within float64
}

// A Stock is a kind of building that a wall may use.
type Stock struct {
	Blueprint *warcraft.Blueprint
	Most      int // 0 means any number
}

// A Building is one of a wall.
type Building struct {
	Type     string         `json:"type"`
	Name     string         `json:"name"`
	Position warcraft.Point `json:"position"`
	// Bounds are the south-west and north-east corners of the part that stops the unit.
	Bounds [2]warcraft.Point `json:"bounds"`
}

// A Wall is what [Seal] found.
type Wall struct {
	Sealed    bool       `json:"sealed"`
	Buildings []Building `json:"buildings"` // from one side of the choke to the other
	// Unproved is set if there may be a wall of fewer buildings, or one at all where none was found.
	Unproved bool    `json:"unproved,omitempty"`
	Within   float64 `json:"within"` // as it was used
	// Before is the length of the route. After is that of the way round the wall, or nil if none is left.
	Before float64  `json:"before"`
	After  *float64 `json:"after"`
	// Legs are the ends and turns of the route that is left, with a Way Gate between each and the next.
	Legs [][]warcraft.Point `json:"legs,omitempty"`
}

// Seal finds the fewest buildings that keep a unit from passing a choke: from where the route enters
// the square around it to where the route leaves, no way is left inside that square.
func Seal(m *warcraft.Map, choke Choke, u Unit, stocks []Stock) (*Wall, error) {
	w, err := newWalker(m, u)
	if err = cmp.Or(err, checkSeal(choke, stocks)); err != nil {
		return nil, err
	}
	legs, err := w.legs(context.Background(), []warcraft.Place{choke.From, choke.To})
	if err != nil {
		return nil, err
	}
	square, err := w.squareAround(choke, legs[0].route.Walks)
	if err != nil {
		return nil, err
	}
	wall := &Wall{Buildings: []Building{}, Within: float64(square.reach * warcraft.CellSize)}
	wall.Before = math.Round(legs[0].route.Cost * warcraft.CellSize)
	g := w.newWallGraph(square, stocks)
	// Buildings that are not next to each other in a wall seldom overlap. So the search
	// that lets them is exact and gives a lower bound, and the other nearly always meets it.
	chain, bound := g.shortestChain(true), g.shortestChain(false)
	wall.Sealed, wall.Unproved = chain != nil, len(chain) != len(bound)
	ground := w.ground
	for _, site := range chain {
		o := &site.object
		wall.Buildings = append(wall.Buildings, Building{o.Type, o.Name, o.Position, w.bounds(w.stops(o))})
		ground = ground.With(w.stops(o)...)
	}
	route, found := walk.Network(m, ground).Path(w.Stands(ground, w.size, choke.From),
		w.Stands(ground, w.size, choke.To))
	if found {
		wall.After, wall.Legs = new(math.Round(route.Cost*warcraft.CellSize)), w.lines(route)
	}
	return wall, nil
}

func (w *walker) bounds(stops []grid.Change) (corners [2]warcraft.Point) {
	var box image.Rectangle
	for _, stop := range stops {
		box = box.Union(image.Rectangle{image.Point(stop.Rect.Min), image.Point(stop.Rect.Max)})
	}
	for i, p := range []image.Point{box.Min, box.Max} {
		corners[i] = warcraft.Point{w.Origin[0] + float64(p.X*warcraft.CellSize),
			w.Origin[1] + float64(p.Y*warcraft.CellSize)}
	}
	return corners
}

func checkSeal(choke Choke, stocks []Stock) error {
	if !(choke.Within >= 0 && choke.Within <= MaxWithin) {
		return fmt.Errorf("a wall can reach from 0 to %d units, not %v", MaxWithin, choke.Within)
	}
	if len(stocks) == 0 || len(stocks) > MaxKinds {
		return fmt.Errorf("a wall takes 1 to %d kinds of building, not %d", MaxKinds, len(stocks))
	}
	mixes := 1
	for _, stock := range stocks {
		if stock.Most < 0 || stock.Blueprint == nil {
			return errors.New("each kind of building needs a blueprint, and a count of 0 or more")
		}
		mixes *= min(stock.Most, maxMixes) + 1
		if mixes > maxMixes {
			return fmt.Errorf("the counts allow more than %d mixes of buildings; leave out the largest count", maxMixes)
		}
	}
	return nil
}

// A square is the cells around a choke, with those of its rim at which the route enters and leaves.
type square struct {
	image.Rectangle
	reach       int
	entry, exit image.Point
}

func (w *walker) squareAround(choke Choke, walks [][]grid.Cell) (square, error) {
	middle := w.Cell(choke.At)
	away := func(c grid.Cell) int { return max(c.X-middle.X, middle.X-c.X, c.Y-middle.Y, middle.Y-c.Y) }
	var cells []grid.Cell
	nearest := -1
	for _, corners := range walks {
		all := everyCell(corners)
		for i, c := range all {
			if nearest < 0 || away(c) < away(cells[nearest]) {
				cells, nearest = all, i
			}
		}
	}
	reach := int(cmp.Or(choke.Within, 768) / warcraft.CellSize)
	reach = min(reach, away(cells[0]), away(cells[len(cells)-1]))
	if away(cells[nearest]) >= reach {
		return square{}, fmt.Errorf("the route does not pass through the square of %d units around %.0f,%.0f; "+
			"give ends on either side of the choke, and well away from it", reach*warcraft.CellSize, choke.At[0],
			choke.At[1])
	}
	first, last := nearest, nearest
	for away(cells[first]) < reach {
		first--
	}
	for away(cells[last]) < reach {
		last++
	}
	area := image.Rect(middle.X-reach, middle.Y-reach, middle.X+reach+1, middle.Y+reach+1)
	return square{area, reach, image.Point(cells[first]), image.Point(cells[last])}, nil
}

// banks returns the two stretches of the rim between the entry and the exit.
func (s square) banks() (banks [2][]image.Point) {
	var rim []image.Point
	p, start := s.Min, 0
	for _, step := range []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		for range 2 * s.reach {
			if p == s.entry {
				start = len(rim)
			}
			rim, p = append(rim, p), p.Add(step)
		}
	}
	side := 0
	for i := 1; i < len(rim); i++ {
		if p := rim[(start+i)%len(rim)]; p == s.exit {
			side = 1
		} else {
			banks[side] = append(banks[side], p)
		}
	}
	return banks
}
