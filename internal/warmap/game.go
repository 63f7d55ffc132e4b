package warmap

import (
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/engine/gridground"
	"walkmap.example/walkmap/internal/gameroute"
)

// RouteLikeGame replaces a shortest route, which has points, by the game's likely one between the same ends.
// If that does not arrive, it sets r.Nearest to where it ends.
func (m *Map) RouteLikeGame(r *engine.Route, u engine.Unit) (arrives bool, err error) {
	layer, err := m.grid.Base(u)
	if err != nil {
		return false, err
	}
	size := max(1, u.Size)
	router := &m.routers[u.Move][size-1]
	router.once.Do(func() {
		router.Router = gameroute.New(m.grid.Pathing, gridground.Passes[u.Move], size, layer.Cells)
	})
	goal := r.Points[len(r.Points)-1]
	cells, length, arrives := router.Path(layer.Cell(r.Points[0]), layer.Cell(goal))
	layer.SetRoute(r, cells, length, length)
	if !arrives {
		end := r.Points[len(r.Points)-1]
		r.Nearest = engine.Nearest{Point: end, Distance: engine.Distance(end, goal)}
	}
	return arrives, nil
}
