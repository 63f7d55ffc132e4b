package walkmap

import (
	"math/rand/v2"
	"slices"

	"walkmap.example/walkmap/internal/container/memo"
	"walkmap.example/walkmap/navmesh"
)

// MaxCacheBytes bounds what is kept for radii, costs and any-angle routes: once for
// a loaded map, and once more for each world. What was used longest ago goes first.
const MaxCacheBytes = memo.MaxBytes

// anyPiece stands for no particular piece of ground.
const anyPiece = -1

// An explorer is an engine that also answers the queries beyond a plain route.
type explorer interface {
	engine
	piece(at place) int
	pieceArea(piece int) float64
	largestPiece() int
	point(at place) Point
	// search sets the points, length and cost of r to those of the best route to any goal, and says which that is.
	search(r *Route, from place, goals []place, how method) (goal int, s Status)
	// backOff returns the point of a route's leg that is as far before its end as allowed, and how far that is.
	backOff(from, to Point, allowed float64, stayIn sphere) (Point, float64)
	move(from, to Point, slide bool) (Stop, bool)
	wall(p Point) (Nearest, bool)
	// random draws a point of a piece, in the circle if there is one.
	random(source *rand.Rand, piece int, centre *Point, radius float64) (Point, bool)
}

// A method says how to search. Its MaxLength bounds the cost.
type method struct {
	navmesh.Limits
	funnel bool
}

func (m method) unbounded() bool { return m == method{} }

// A unitWorld is a world with its changes, as one kind of unit sees it.
type unitWorld struct {
	explorer
	unit    Unit
	overlay overlay
	jumps   []jump
	stage   stage // on a mesh
	bytes   int
}

func (u *unitWorld) Bytes() int { return u.bytes }

func (w *World) forUnit(u Unit) (*unitWorld, error) {
	if err := checkDistance("radius", u.Radius); err != nil {
		return nil, err
	}
	u = w.canonical(u)
	return w.units.Get(u, func() (built *unitWorld, err error) {
		built = &unitWorld{unit: u, overlay: w.overlay}
		switch {
		case w.mesh != nil:
			err = w.mesh.prepare(built, w.seed(u))
		case u.AnyAngle:
			err = w.prepareAnyAngle(built)
		default:
			err = w.grid.prepare(built, w.seed(u))
		}
		if err == nil {
			built.placeLinks()
		}
		return built, err
	})
}

// canonical gives one form to the units that move alike.
func (w *World) canonical(u Unit) Unit {
	if u.Size == 1 {
		u.Size = 0
	}
	u.AnyAngle = w.grid != nil && (u.AnyAngle || u.Radius > 0)
	return u
}

// seed returns the unit's ground in the latest earlier world that prepared it, or an empty one.
func (w *World) seed(u Unit) *unitWorld {
	if i := slices.IndexFunc(w.seeds, func(s *unitWorld) bool { return s.unit == u }); i >= 0 {
		return w.seeds[i]
	}
	return &unitWorld{}
}

// nextSeeds returns what a changed world can start from. It refers to no earlier World, so those can be freed.
func (w *World) nextSeeds() (seeds []*unitWorld) {
	bytes := 0
	for _, s := range slices.Concat(w.units.Values(), w.seeds) {
		known := slices.ContainsFunc(seeds, func(other *unitWorld) bool { return other.unit == s.unit })
		if !known && !s.unit.AnyAngle && len(seeds) < memo.MaxEntries && bytes < MaxCacheBytes {
			seeds, bytes = append(seeds, s), bytes+s.bytes
		}
	}
	return seeds
}

// cellLayer returns the cells of a grid, with its changes, on which a unit of that movement and size may stand.
func (w *World) cellLayer(u Unit) (*gridLayer, error) {
	seen, err := w.forUnit(Unit{Move: u.Move, Size: u.Size})
	if err != nil {
		return nil, err
	}
	return seen.explorer.(*gridLayer), nil
}
