// Package maze answers what builders of mazes and walls ask of a Warcraft III map: what a tower
// does to a route, and how few buildings close a choke. Positions and lengths are in world units.
package maze

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/graph/linkroute"
	"walkmap.example/walkmap/internal/parallel"
	"walkmap.example/walkmap/warcraft"
	"walkmap.example/walkmap/warcraft/internal/walk"
)

// A Unit is who walks. The zero value is a worker.
type Unit struct {
	Size int    // in cells; 0 means 2
	Move string // walk (or ""), fly, float or amphibious
}

// A walker is a unit on a map.
type walker struct {
	*warcraft.Map
	size   int
	free   func(wpm.Flags) bool
	ground *grid.Grid
}

func newWalker(m *warcraft.Map, u Unit) (*walker, error) {
	size, free, err := walk.Unit(u.Size, u.Move)
	if err != nil {
		return nil, err
	}
	return &walker{m, size, free, walk.Grid(m.Pathing, free, size)}, nil
}

// stops returns the runs of cells on which a building leaves the unit no ground.
func (w *walker) stops(o *warcraft.Object) (runs []grid.Change) {
	// The flags of a footprint only ever forbid, so they tell alone whether a unit is stopped.
	stopped := func(x, y int) bool { return !w.free(o.Flags(image.Pt(x, y))) }
	for y := o.Area.Min.Y; y < o.Area.Max.Y; y++ {
		for x := o.Area.Min.X; x < o.Area.Max.X; x++ {
			first := x
			for stopped(x, y) {
				x++
			}
			if x > first {
				runs = mergeRun(runs, grid.Rect{Min: grid.Cell{X: first, Y: y}, Max: grid.Cell{X: x, Y: y + 1}})
			}
		}
	}
	return runs
}

// mergeRun adds a run to the one right below it if both are equally wide, so that a rectangle is one change.
func mergeRun(runs []grid.Change, run grid.Rect) []grid.Change {
	if n := len(runs); n > 0 {
		if last := &runs[n-1].Rect; last.Min.X == run.Min.X && last.Max.X == run.Max.X && last.Max.Y == run.Min.Y {
			last.Max.Y++
			return runs
		}
	}
	return append(runs, grid.Change{Rect: run})
}

// widened returns the cells from which the unit would cover some of a rectangle.
func (w *walker) widened(r grid.Rect) image.Rectangle {
	low, high := (w.size-1)/2, w.size/2
	return image.Rect(r.Min.X-low, r.Min.Y-low, r.Max.X+high, r.Max.Y+high)
}

// A leg is the way from one checkpoint to the next.
type leg struct {
	from, to []grid.Cell
	route    linkroute.Route
}

// legs finds the route through some places. Each leg begins where the last has ended.
func (w *walker) legs(ctx context.Context, checkpoints []warcraft.Place) (legs []leg, err error) {
	network := walk.Network(w.Map, w.ground)
	var from []grid.Cell
	for i, place := range checkpoints {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		to := w.Stands(w.ground, w.size, place)
		if len(to) == 0 {
			return nil, fmt.Errorf("%w: a size %d unit cannot stand at %s", ErrNoRoute, w.size, nameOf(place))
		}
		if i == 0 {
			from = to
			continue
		}
		route, found := network.Path(from, to)
		if !found {
			return nil, fmt.Errorf("%w: a size %d unit has no way from %s to %s",
				ErrNoRoute, w.size, nameOf(checkpoints[i-1]), nameOf(place))
		}
		cells := route.Cells()
		legs = append(legs, leg{cells[:1], cells[len(cells)-1:], route})
		from = cells[len(cells)-1:]
	}
	return legs, nil
}

// ErrNoRoute is wrapped by the error for places between which there is no route to begin with.
var ErrNoRoute = errors.New("unreachable")

func nameOf(p warcraft.Place) string {
	if p.Name != "" {
		return p.Name
	}
	return fmt.Sprintf("%.0f,%.0f", p.Position[0], p.Position[1])
}

func (w *walker) lines(route linkroute.Route) (lines [][]warcraft.Point) {
	for _, cells := range route.Walks {
		var line []warcraft.Point
		for _, c := range cells {
			line = append(line, w.Centre(c))
		}
		lines = append(lines, line)
	}
	return lines
}

// MaxCheckpoints is the limit on the places of a route.
const MaxCheckpoints = 1024

// A Spot is a place for a tower, and what one there does to the route.
type Spot struct {
	Position warcraft.Point `json:"position"`
	// Blocks is set if no route is left, or the tower stands on a checkpoint.
	Blocks bool    `json:"blocks,omitempty"`
	Longer float64 `json:"longer"` // by this much
}

// A Survey is what [Spots] found.
type Survey struct {
	Tower  string             `json:"tower"`
	Length float64            `json:"length"` // of the route without a further tower
	Legs   [][]warcraft.Point `json:"legs"`   // its ends and turns, from each checkpoint or Way Gate to the next
	// Spots are all places where the tower can stand, row by row from the south.
	Spots []Spot `json:"spots"`

	searches int
}

// Spots tries one tower in every place where it can stand, for the route through two or more checkpoints.
// The unit keeps to the cells at which it comes to the checkpoints without that tower.
// It gives up with the error of ctx once that is done.
func Spots(
	ctx context.Context, m *warcraft.Map, tower *warcraft.Blueprint, u Unit, checkpoints []warcraft.Place,
) (*Survey, error) {
	if len(checkpoints) < 2 || len(checkpoints) > MaxCheckpoints {
		return nil, fmt.Errorf("a route takes 2 to %d places, not %d", MaxCheckpoints, len(checkpoints))
	}
	w, err := newWalker(m, u)
	if err != nil {
		return nil, err
	}
	legs, err := w.legs(ctx, checkpoints)
	if err != nil {
		return nil, err
	}
	s := &Survey{Tower: tower.Label(), Spots: []Spot{}}
	for _, l := range legs {
		s.Length += l.route.Cost * warcraft.CellSize
		s.Legs = append(s.Legs, w.lines(l.route)...)
	}
	// A tower that leaves one shortest route free changes nothing, and that spares nearly every search.
	type trial struct {
		spot  int
		stops []grid.Change
		legs  []int
	}
	var trials []trial
	crossed := w.crossedCells(legs)
	for o := range m.Sites(tower, image.Rect(0, 0, m.Pathing.Width, m.Pathing.Height)) {
		stops := w.stops(&o)
		if hit := w.legsHit(crossed, stops); hit != nil {
			trials = append(trials, trial{len(s.Spots), stops, hit})
		}
		s.Spots = append(s.Spots, Spot{Position: o.Position})
	}
	s.searches = len(trials)
	err = parallel.Each(ctx, len(trials), func(i int) error {
		t := trials[i]
		w.try(&s.Spots[t.spot], t.stops, legs, t.legs)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return s, nil
}

// crossedCells gives the legs that need each cell: those that they pass, and those beside their diagonal steps.
func (w *walker) crossedCells(legs []leg) map[image.Point][]int {
	crossed := map[image.Point][]int{}
	for i, l := range legs {
		for _, corners := range l.route.Walks {
			last := corners[0]
			for _, c := range everyCell(corners) {
				for _, p := range []image.Point{{c.X, c.Y}, {last.X, c.Y}, {c.X, last.Y}} {
					if !slices.Contains(crossed[p], i) {
						crossed[p] = append(crossed[p], i)
					}
				}
				last = c
			}
		}
	}
	return crossed
}

func (w *walker) legsHit(crossed map[image.Point][]int, stops []grid.Change) (legs []int) {
	for _, stop := range stops {
		for p := range cellsIn(w.widened(stop.Rect)) {
			legs = append(legs, crossed[p]...)
		}
	}
	slices.Sort(legs)
	return slices.Compact(legs)
}

func (w *walker) try(spot *Spot, stops []grid.Change, legs []leg, hit []int) {
	ground := w.ground.With(stops...)
	network, longer := walk.Network(w.Map, ground), 0.0
	for _, i := range hit {
		l := legs[i]
		route, found := network.Path(l.from, l.to)
		if !found || !ground.Free(l.from[0]) || !ground.Free(l.to[0]) {
			spot.Blocks = true
			return
		}
		longer += route.Cost - l.route.Cost
	}
	spot.Longer = max(0, math.Round(10*longer*warcraft.CellSize)/10)
}
