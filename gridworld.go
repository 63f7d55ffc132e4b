package walkmap

import (
	"errors"
	"fmt"
	"math"
	"sync"
	"sync/atomic"

	"walkmap.example/walkmap/format/movingai"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/container/memo"
	"walkmap.example/walkmap/internal/gameroute"
	"walkmap.example/walkmap/internal/limit"
	"walkmap.example/walkmap/warcraft"
)

// passes tells, for each Move, whether a cell lets it through.
var passes = [...]func(wpm.Flags) bool{wpm.Flags.Walkable, wpm.Flags.Flyable, wpm.Flags.Floatable, wpm.Flags.Amphibious}

// A gridWorld is cells with flags, and a layer for each kind of unit that has asked.
type gridWorld struct {
	frame
	pathing    *wpm.File      // the flags that routes obey
	movingAI   *movingai.File // the source, if it was one
	warcraft   *warcraft.Map  // likewise
	indexes    *indexer
	surfaces   memo.Cache[surfaceKey, *meshSurface] // for any-angle routes
	layerCount atomic.Int64                         // of those that are built
	layers     [len(passes)][MaxUnitSize]struct {
		once sync.Once
		*gridLayer
	}
}

// A frame turns cells into the user's coordinates and back.
type frame struct {
	originX, originY float64 // the outer corner of cell 0,0
	cellSize         float64
}

// inCells puts cell centres on whole numbers.
var inCells = frame{-0.5, -0.5, 1}

func (f frame) cell(p Point) grid.Cell {
	index := func(v float64) int { return int(math.Floor(min(1<<30, max(-1<<30, v/f.cellSize)))) }
	x, y := p.Ground()
	if f == inCells {
		return grid.Cell{X: index(x), Y: index(y)} // cell x spans x to x+1
	}
	return grid.Cell{X: index(x - f.originX), Y: index(y - f.originY)}
}

func (f frame) centre(c grid.Cell) Point {
	return XY(f.originX+(float64(c.X)+0.5)*f.cellSize, f.originY+(float64(c.Y)+0.5)*f.cellSize)
}

func newGridWorld(pathing *wpm.File, f frame, opts Options) (*World, error) {
	if opts.MaxSlope != 0 || opts.Gap != nil || opts.Step != nil {
		return nil, errors.New("max slope, gap and step apply to meshes, and this is a grid")
	}
	if opts.Cells {
		f = inCells
	}
	indexes, err := newIndexer(opts.Index)
	if err != nil {
		return nil, err
	}
	return &World{indexes: indexes, grid: &gridWorld{frame: f, pathing: pathing, indexes: indexes}}, nil
}

func (g *gridWorld) layer(u Unit) (*gridLayer, error) {
	switch {
	case int(u.Move) >= len(passes):
		return nil, fmt.Errorf("%v is no type of movement", u.Move)
	case u.Move != Walk && g.movingAI != nil:
		return nil, fmt.Errorf("a Moving AI map has no layer to %v on", u.Move)
	case u.Size < 0 || u.Size > MaxUnitSize:
		return nil, limit.OutOfRange(u.Size, MaxUnitSize,
			"size must be from 1 to %d cells, not %d", MaxUnitSize, u.Size)
	}
	slot := &g.layers[u.Move][max(u.Size, 1)-1]
	slot.once.Do(func() {
		cells := grid.New(g.pathing.Width, g.pathing.Height, g.pathing.Cells, passes[u.Move])
		if u.Size > 1 {
			cells = cells.ForSize(u.Size)
		}
		g.layerCount.Add(1)
		slot.gridLayer = &gridLayer{frame: g.frame, cells: cells}
		slot.index = newLazyIndex(g.indexes, fmt.Sprintf("units of size %d that %v", max(u.Size, 1), u.Move), gridPatience, cells.BuildIndex)
	})
	return slot.gridLayer, nil
}

// A gridLayer is the engine of a grid.
type gridLayer struct {
	frame
	cells *grid.Grid
	index *lazyIndex[grid.Index]
	// narrowed says that the index is of the map itself, from which obstacles have only taken cells.
	narrowed bool

	cost      func(grid.Cell) float64 // nil without costs
	leastCost float64

	gameOnce sync.Once
	game     *gameroute.Router
}

func (l *gridLayer) locate(p Point) (place, bool) {
	c := l.cell(p)
	free := l.cells.Free(c)
	return place{found: free, cell: c}, free
}

func (l *gridLayer) settle(p Point, _ float64) (Point, place, bool) {
	at, free := l.locate(p)
	return p, at, free
}

func (l *gridLayer) withHeight(p Point) Point { return p }

func (l *gridLayer) nearest(p Point, within place) (place, Nearest, bool) {
	piece := grid.AnyPiece
	if within.found {
		piece = l.cells.Piece(within.cell)
	}
	c, ok := l.cells.Nearest(l.cell(p), piece)
	return place{found: ok, cell: c}, Nearest{Point: l.centre(c), Distance: distance(p, l.centre(c))}, ok
}

func (l *gridLayer) route(r *Route, from, to place) bool {
	cells, length, ok := l.byIndex(r.cells[:0], from.cell, to.cell)
	if !ok {
		cells, length, ok = l.cells.Path(cells[:0], from.cell, to.cell)
	}
	if ok {
		l.setRoute(r, cells, length, length)
	}
	return ok
}
