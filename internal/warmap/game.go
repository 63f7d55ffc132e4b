package warmap

import (
	"context"
	"image"
	"sync"

	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/engine/gridground"
	"walkmap.example/walkmap/internal/gameroute"
	"walkmap.example/walkmap/warcraft"
)

// RouteLikeGame replaces a shortest route, which has points, by the game's likely one between the same ends.
// If that does not arrive, it sets r.Nearest to where it ends.
func (m *Map) RouteLikeGame(r *engine.Route, w *engine.World, u engine.Unit) (arrives bool, err error) {
	layer, err := gridground.LayerIn(context.Background(), w, u)
	if err != nil {
		return false, err
	}
	size := max(1, u.Size)
	router := m.routers[u.Move][size-1].of(w.Changes, func() *gameroute.Router {
		return gameroute.New(m.With(w.List).Pathing, gridground.Passes[u.Move], size, layer.Cells)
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

// routers are those of one kind of unit: for the map as it was loaded, and for the changes last asked about.
type routers struct {
	mutex         sync.Mutex
	plain, latest *gameroute.Router
	changes       *engine.Changes // of latest
}

func (r *routers) of(changes *engine.Changes, build func() *gameroute.Router) *gameroute.Router {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if len(changes.List) == 0 {
		if r.plain == nil {
			r.plain = build()
		}
		return r.plain
	}
	if r.changes != changes {
		r.latest, r.changes = build(), changes
	}
	return r.latest
}

// forbids holds the flag that stops each type of movement.
var forbids = [engine.Moves]wpm.Flags{wpm.NoWalk, wpm.NoFly, wpm.NoFloat, wpm.NoAmphibious}

// With returns the map with some obstacles and openings on its pathing. What stops walkers also forbids building.
func (m *Map) With(changes []*engine.Change) *warcraft.Map {
	var patches []warcraft.Patch
	for _, change := range changes {
		var flags wpm.Flags
		for move, flag := range forbids {
			if change.Affects(engine.Move(move)) {
				flags |= flag
			}
		}
		patch := warcraft.Patch{Set: flags}
		if change.Open {
			patch = warcraft.Patch{Clear: flags}
		} else if !flags.Walkable() {
			patch.Set |= wpm.NoBuild
		}
		for _, r := range change.Rects {
			patch.Area = image.Rectangle{Min: image.Point(r.Min), Max: image.Point(r.Max)}
			if flags != 0 {
				patches = append(patches, patch)
			}
		}
	}
	return m.source.With(patches...)
}
