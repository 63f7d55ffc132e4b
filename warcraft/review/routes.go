package review

import (
	"slices"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/gameroute"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/graph/linkroute"
	"walkmap.example/walkmap/warcraft"
)

// A Route is a shortest way between two starts.
type Route struct {
	Walk
	To string `json:"to"`
	// Wakes names the camps that attack a unit on it by day, by a model of their acquisition ranges.
	Wakes []string `json:"wakes"`
	// Legs are its ends and turns, pulled straight as the game does. A Way Gate lies between each leg and the next.
	Legs [][]warcraft.Point `json:"legs"`
}

func (r *reviewer) allied(a, b string) bool {
	return slices.ContainsFunc(r.result.Teams, func(team []string) bool {
		return slices.Contains(team, a) && slices.Contains(team, b)
	})
}

func (r *reviewer) routes() []Route {
	routes, network := []Route{}, linkroute.New(r.ground, r.links)
	stands := func(p warcraft.Place) []grid.Cell { return r.Stands(r.ground, r.result.Size, p) }
	for i, from := range r.Starts {
		for _, to := range r.Starts[i+1:] {
			if r.allied(from.Name, to.Name) {
				continue
			}
			found, exists := network.Path(stands(from), stands(to))
			if !exists {
				continue
			}
			cells := found.Cells()
			end := arrival{found.Cost * warcraft.CellSize, cells[len(cells)-1]}
			route := Route{Walk: r.walk(from.Name, end), To: to.Name, Wakes: []string{}}
			for _, corners := range found.Walks {
				route.Legs = append(route.Legs, r.straightened(corners))
			}
			for _, camp := range r.result.Camps {
				if camp.Start != from.Name && camp.Start != to.Name &&
					slices.ContainsFunc(camp.creeps, func(o *warcraft.Object) bool { return r.wakes(route.Legs, o) }) {
					route.Wakes = append(route.Wakes, camp.Name)
				}
			}
			routes = append(routes, route)
		}
	}
	return routes
}

// straightened pulls a route taut. Of the many equally short ones in eight directions,
// that leaves nearly the same line.
func (r *reviewer) straightened(corners []grid.Cell) (line []warcraft.Point) {
	for range 2 { // once from each end
		corners = r.shortcut(corners)
		slices.Reverse(corners)
	}
	for _, c := range corners {
		line = append(line, r.Centre(c))
	}
	return line
}

// shortcut goes on from each point to the furthest cell of the route that is in sight.
func (r *reviewer) shortcut(corners []grid.Cell) []grid.Cell {
	cells := []grid.Cell{corners[0]}
	for i := 1; i < len(corners); i++ {
		cells = append(cells, cellsAlong(corners[i-1], corners[i])...)
	}
	inSight := func(a, b grid.Cell) bool {
		stop, free := r.ground.Walk(a.Centre(), b.Centre())
		return free && !stop.Hit
	}
	kept := []grid.Cell{cells[0]}
	for at := 0; at < len(cells)-1; {
		next := min(at+maxSight, len(cells)-1)
		for next > at+1 && !inSight(cells[at], cells[next]) {
			next--
		}
		at, kept = next, append(kept, cells[next])
	}
	return kept
}

// maxSight is how many cells ahead a shortcut is looked for.
const maxSight = 400

// cellsAlong returns the cells to turn at after a, up to b: each on a line in one of the eight directions,
// or else only b.
func cellsAlong(a, b grid.Cell) []grid.Cell {
	if dx, dy := b.X-a.X, b.Y-a.Y; dx != 0 && dy != 0 && dx != dy && dx != -dy {
		return []grid.Cell{b}
	}
	return gameroute.EveryCell([]grid.Cell{a, b})
}

func (r *reviewer) wakes(legs [][]warcraft.Point, creep *warcraft.Object) bool {
	vec := func(p warcraft.Point) geom.Vec { return geom.Vec{X: p[0], Y: p[1]} }
	at, reach := vec(creep.Position), creep.Creep.Reach+float64(r.result.Size)*warcraft.CellSize/2
	for _, line := range legs {
		for i := 1; i < len(line); i++ {
			if geom.NearestOnSegment(vec(line[i-1]), vec(line[i]), at).Distance(at) <= reach {
				return true
			}
		}
	}
	return false
}
