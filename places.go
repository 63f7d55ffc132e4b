package walkmap

import (
	"fmt"
	"slices"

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
		r.Status, r.Nearest = Partial, Nearest{Point: end, Distance: distance(end, goal)}
	}
	return nil
}

func checkSpeed(speed float64) error {
	if !(speed == 0 || speed >= 1/MaxCoordinate && speed <= MaxCoordinate) {
		return fmt.Errorf("speed must be finite and above 0, not %v", speed)
	}
	return nil
}

// finishRoute adds what a query asks for beyond the shortest route.
func (w *World) finishRoute(r *Route, q *Query) error {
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
