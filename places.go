package walkmap

import (
	"fmt"
	"math"
	"slices"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/gameroute"
	"walkmap.example/walkmap/warcraft"
)

// WarcraftInfo describes what stands on a Warcraft III map.
type WarcraftInfo struct {
	Name     string             `json:"name,omitempty"`
	Starts   []warcraft.Place   `json:"starts"`
	Mines    []warcraft.Place   `json:"mines"`
	Regions  []warcraft.Place   `json:"regions"`
	WayGates []warcraft.WayGate `json:"way_gates"`
	// Objects counts the placed objects by kind.
	Objects map[warcraft.Kind]int `json:"objects"`
	// Doodads counts the placed doodads, which are part of the stored pathing.
	Doodads int `json:"doodads,omitzero"`
	// StoredCells are the counts before any object is stamped.
	StoredCells CellCounts `json:"stored_cells"`
}

func (w *World) warcraftInfo() *WarcraftInfo {
	if w.format != archiveFormat && w.format != folderFormat {
		return nil
	}
	m := w.grid.warcraft
	own := func(p warcraft.Point) warcraft.Point {
		if w.grid.frame != inCells {
			return p
		}
		c := m.Cell(p)
		return warcraft.Point{float64(c.X), float64(c.Y)}
	}
	list := func(places ...warcraft.Place) []warcraft.Place {
		places = append([]warcraft.Place{}, places...)
		for i := range places {
			places[i].Position = own(places[i].Position)
		}
		return places
	}
	info := &WarcraftInfo{Name: m.Name, Starts: list(m.Starts...), Mines: list(m.Mines...), Regions: list(m.Regions...),
		WayGates: []warcraft.WayGate{}, Objects: map[warcraft.Kind]int{}, StoredCells: countCells(m.Stored.Cells)}
	for _, gate := range m.WayGates {
		if gate.Position = own(gate.Position); gate.Target != nil {
			gate.Target = &list(*gate.Target)[0]
		}
		info.WayGates = append(info.WayGates, gate)
	}
	info.Doodads = m.Doodads
	for _, o := range m.Objects {
		info.Objects[o.Kind]++
	}
	return info
}

// describe adds what only a Warcraft III map knows about a cell.
func (g *gridWorld) describe(spot *GridSpot, p Point) {
	m := g.warcraft
	if m == nil || m.OriginGuessed && len(m.Objects) == 0 {
		return
	}
	if height, ok := g.height(p); ok {
		spot.GroundHeight = &height
	}
	spot.Obstructions = m.Obstructions(g.cell(p))
}

func (g *gridWorld) height(p Point) (float64, bool) {
	if g.warcraft == nil || p.axes == xyz {
		return 0, false
	}
	exact := g.warcraft.Centre(g.cell(p))
	if g.frame != inCells {
		exact[0], exact[1] = p.Ground()
	}
	return g.warcraft.Height(exact)
}

// Place returns the cell in the middle of a named place, as in [Query.FromPlace].
func (w *World) Place(name string) (Point, error) {
	m := w.Warcraft()
	if m == nil {
		return Point{}, errNotWarcraft
	}
	place, err := m.Place(name)
	return w.grid.centre(m.Cell(place.Position)), err
}

// findPlaces turns the named ends of a query into the cells between which the route is shortest.
func (w *World) findPlaces(q *Query) error {
	if q.FromPlace == "" && q.ToPlace == "" {
		return nil
	}
	m := w.Warcraft()
	if m == nil {
		return fmt.Errorf("%q is not a point such as -120,40, and only a Warcraft III map has named places", q.FromPlace+q.ToPlace)
	}
	layer, err := w.cellLayer(q.Unit)
	if err != nil {
		return err
	}
	var places [2]warcraft.Place
	ends, names, size := [2]*Point{&q.From, &q.To}, [2]string{q.FromPlace, q.ToPlace}, max(1, q.Unit.Size)
	for i, name := range names {
		if name == "" {
			if err := w.checkPoint(*ends[i]); err != nil {
				return err
			}
			places[i].Position = m.Centre(w.grid.cell(*ends[i]))
		} else if places[i], err = m.Place(name); err != nil {
			return err
		}
	}
	route, _, found := m.Path(layer.cells, size, places[0], places[1])
	for i, name := range names {
		switch stands := m.Stands(layer.cells, size, places[i]); {
		case name == "":
		case found:
			*ends[i] = w.grid.centre(route[i*(len(route)-1)])
		case len(stands) > 0:
			*ends[i] = w.grid.centre(nearestCell(stands, m.Cell(places[1-i].Position)))
		default:
			*ends[i] = w.grid.centre(m.Cell(places[i].Position))
		}
	}
	return nil
}

func nearestCell(cells []grid.Cell, to grid.Cell) grid.Cell {
	square := func(c grid.Cell) float64 { return math.Hypot(float64(c.X-to.X), float64(c.Y-to.Y)) }
	return slices.MinFunc(cells, func(a, b grid.Cell) int { return int(math.Copysign(1, square(a)-square(b))) })
}

// routeLikeGame replaces a shortest route by the game's likely one, and keeps the former beside it.
func (w *World) routeLikeGame(r *Route, u Unit) error {
	if w.Warcraft() == nil {
		return fmt.Errorf("the game's routing: %w", errNotWarcraft)
	}
	layer, err := w.grid.layer(u)
	if err != nil || len(r.Points) == 0 {
		return err
	}
	layer.gameOnce.Do(func() { layer.game = gameroute.New(w.grid.pathing, passes[u.Move], max(1, u.Size), layer.cells) })
	r.Shortest = &Route{Status: r.Status, Length: r.Length, Points: slices.Clone(r.Points), Nearest: r.Nearest}
	goal := r.Points[len(r.Points)-1]
	cells, length, arrives := layer.game.Path(layer.cell(r.Points[0]), layer.cell(goal))
	r.Length, r.Points = length*layer.cellSize, r.Points[:0]
	for _, c := range cells {
		r.Points = append(r.Points, layer.centre(c))
	}
	if end := r.Points[len(r.Points)-1]; !arrives {
		r.Status, r.Nearest = Partial, Nearest{end, math.Hypot(end.X-goal.X, end.Y-goal.Y)}
	}
	return nil
}

// finishRoute adds what a query asks for beyond the shortest route.
func (w *World) finishRoute(r *Route, q *Query) error {
	if !(q.Speed == 0 || q.Speed >= 1/MaxCoordinate && q.Speed <= MaxCoordinate) {
		return fmt.Errorf("speed must be finite and above 0, not %v", q.Speed)
	}
	if q.Game {
		if err := w.routeLikeGame(r, q.Unit); err != nil {
			return err
		}
	}
	for ; r != nil && q.Speed > 0; r = r.Shortest {
		r.Seconds = r.Length / q.Speed
	}
	return nil
}
