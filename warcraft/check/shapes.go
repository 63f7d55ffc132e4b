package check

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/gameroute"
	"walkmap.example/walkmap/internal/graph/linkroute"
	"walkmap.example/walkmap/warcraft"
)

// shapes makes those of an instance. It is called only if they are wanted.
type shapes func() []finding.Shape

// boxes returns the shape of some rectangles of cells.
func (c *checker) boxes(label string, rects ...image.Rectangle) finding.Shape {
	shape := finding.Shape{Kind: finding.Boxes, Label: label}
	corner := func(p image.Point) []float64 {
		return []float64{c.Origin[0] + float64(p.X*warcraft.CellSize), c.Origin[1] + float64(p.Y*warcraft.CellSize)}
	}
	for _, r := range rects {
		if !r.Empty() {
			shape.Points = append(shape.Points, corner(r.Min), corner(r.Max))
		}
	}
	return shape
}

// covered returns the cells under a unit that stands anywhere in a rectangle.
func covered(r image.Rectangle, size int) image.Rectangle {
	return image.Rect(r.Min.X-size/2, r.Min.Y-size/2, r.Max.X+(size-1)/2, r.Max.Y+(size-1)/2)
}

func square(middle grid.Cell, side int) image.Rectangle {
	return covered(image.Rect(middle.X, middle.Y, middle.X+1, middle.Y+1), side)
}

func rectangle(r grid.Rect) image.Rectangle {
	return image.Rectangle{image.Point(r.Min), image.Point(r.Max)}
}

// union returns the cells of some rectangles that pass a test, as rectangles that do not overlap.
func union(rects []image.Rectangle, test func(grid.Cell) bool) (merged []image.Rectangle) {
	var box image.Rectangle
	for _, r := range rects {
		box = box.Union(r)
	}
	inside := make([]bool, box.Dx()*box.Dy())
	for _, r := range rects {
		r = r.Sub(box.Min)
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				inside[y*box.Dx()+x] = true
			}
		}
	}
	kept := gridOf(box.Dx(), box.Dy(), func(cell grid.Cell) bool {
		return inside[cell.Y*box.Dx()+cell.X] && test(step(cell, box.Min))
	})
	for r := range kept.Rects() {
		merged = append(merged, rectangle(r).Add(box.Min))
	}
	return merged
}

// where returns the shape of the cells in some rectangles that pass a test.
func (c *checker) where(label string, test func(grid.Cell) bool, rects ...image.Rectangle) finding.Shape {
	if len(rects) == 0 {
		return finding.Shape{}
	}
	return c.boxes(label, union(rects, test)...)
}

func anyCell(grid.Cell) bool { return true }

func (c *checker) walkable(cell grid.Cell) bool { return c.ground(1).Free(cell) }

func (c *checker) unwalkable(cell grid.Cell) bool { return !c.walkable(cell) }

// pieceShapes keeps the shapes of one grid's pieces, since many instances may share one.
type pieceShapes struct {
	rects [][]image.Rectangle
	made  map[int]finding.Shape
}

// piece returns the cells that a unit covers as it walks about one piece of its grid.
func (c *checker) piece(label string, g *grid.Grid, size, piece int) finding.Shape {
	if piece < 0 {
		return finding.Shape{}
	}
	known := c.pieces[g]
	if known == nil {
		known = &pieceShapes{make([][]image.Rectangle, g.Pieces()), map[int]finding.Shape{}}
		for r := range g.Rects() {
			n := g.Piece(r.Min)
			known.rects[n] = append(known.rects[n], covered(rectangle(r), size))
		}
		c.pieces[g] = known
	}
	shape, made := known.made[piece]
	if !made {
		shape = c.where("", anyCell, known.rects[piece]...)
		known.made[piece] = shape
	}
	shape.Label = label
	return shape
}

func (c *checker) walk(label string, cells []grid.Cell) finding.Shape {
	return finding.Shape{Kind: finding.Route, Label: label, Points: c.line(cells)}
}

// walks returns a route's walks, and the jumps by Way Gate between them.
func (c *checker) walks(label string, route linkroute.Route) (all []finding.Shape) {
	var jumps []grid.Cell
	for i, cells := range route.Walks {
		all = append(all, c.walk(label, cells))
		if i > 0 {
			jumps = append(jumps, route.Walks[i-1][len(route.Walks[i-1])-1], cells[0])
		}
	}
	return append(all, finding.Shape{Kind: finding.Segments, Label: "by Way Gate", Points: c.line(jumps)})
}

func everyCell(corners []grid.Cell) []grid.Cell {
	return append(slices.Clone(corners[:min(1, len(corners))]), gameroute.EveryCell(corners)...)
}

// misfits returns the square of a unit at each cell of a walk that is not free on its grid.
func misfits(corners []grid.Cell, g *grid.Grid, size int) (squares []image.Rectangle) {
	for _, cell := range everyCell(corners) {
		if !g.Free(cell) {
			squares = append(squares, square(cell, size))
		}
	}
	return squares
}

// footprint returns the cells of a place, or of a worker if it has none.
func (c *checker) footprint(label string, p warcraft.Place) finding.Shape {
	if p.Area.Empty() {
		return c.boxes(label, square(c.Cell(p.Position), c.Size))
	}
	return c.boxes(label, p.Area)
}

// cutOff shows the ground of g at some cells, which is out of reach.
func (c *checker) cutOff(g *ground, cells []grid.Cell) (all []finding.Shape) {
	seen := map[int]bool{}
	for _, cell := range cells {
		if piece := g.Piece(cell); !seen[piece] {
			seen[piece] = true
			all = append(all, c.piece("the ground that is cut off", g.Grid, g.size, piece))
		}
	}
	return all
}

// barrier shows the end of a route to some cells on open ground, from where shut ground stops it, and what does so.
func (c *checker) barrier(label string, shut, open *ground, from, to []grid.Cell) []finding.Shape {
	const lead = 12 // cells of the route before the barrier
	route, ok := open.gates.Path(from, to)
	if !ok {
		return nil
	}
	within := map[int]bool{}
	for _, cell := range from {
		if shut.Free(cell) && !within[shut.Piece(cell)] {
			maps.Copy(within, shut.gates.Reach(shut.Piece(cell)))
		}
	}
	isBeyond := func(cell grid.Cell) bool {
		return shut.Free(cell) && !within[shut.Piece(cell)] && shut.PieceSize(shut.Piece(cell)) >= minRoom
	}
	var squares []image.Rectangle
	var ahead [][]grid.Cell
	for _, corners := range route.Walks {
		cells := everyCell(corners)
		last := len(cells) - 1
		for last >= 0 && !within[shut.Piece(cells[last])] {
			last--
		}
		if last >= 0 {
			squares, ahead = nil, nil
		}
		// Once it is through, a route hugs corners that are nothing to do with the barrier.
		stopped := cells[max(0, last):]
		if through := slices.IndexFunc(stopped, isBeyond); through >= 0 {
			stopped = stopped[:through]
		}
		squares = append(squares, misfits(stopped, shut.Grid, shut.size+2)...)
		ahead = append(ahead, cells[max(0, last-lead):])
	}
	way := c.walks(label, linkroute.Route{Walks: ahead})
	return append([]finding.Shape{c.where("what is in the way", c.unwalkable, squares...)}, way...)
}

// starting returns the cells of all starts.
func (c *checker) starting(g *ground) (cells []grid.Cell) {
	for _, start := range c.Starts {
		cells = append(cells, c.Stands(g.Grid, g.size, start)...)
	}
	return cells
}

// outOfReach shows a place that no start leads to on shut ground, and the way there on open ground, if that is given.
func (c *checker) outOfReach(own finding.Shape, stands func(*ground) []grid.Cell, shut, open *ground) []finding.Shape {
	all := append(c.cutOff(shut, stands(shut)), own)
	if open == nil {
		return all
	}
	label := "the way once that is gone"
	if open.size < shut.size {
		label = "the small unit's way"
	}
	return append(all, c.barrier(label, shut, open, c.starting(open), stands(open))...)
}

// objectsLike shows each type of the objects that a problem of the map is about.
func (c *checker) objectsLike(f *finding.Finding) {
	objects := warcraft.Internal.ObjectsOf(c.Map, *f)
	if len(objects) == 0 {
		return
	}
	var types []string
	byType := map[string][]*warcraft.Object{}
	for _, o := range objects {
		if byType[o.Type] == nil {
			types = append(types, o.Type)
		}
		byType[o.Type] = append(byType[o.Type], o)
	}
	summary, _, _ := strings.Cut(f.Message, ": ")
	c.budget.Add(f, count(len(objects), "object")+": "+summary, len(types), func(i int) finding.Instance {
		alike := byType[types[i]]
		places := finding.Shape{Kind: finding.Points, Label: "where they stand"}
		var areas []image.Rectangle
		for _, o := range alike {
			places.Points = append(places.Points, o.Position[:])
			areas = append(areas, o.Area)
		}
		return finding.Instance{
			Position: alike[0].Position[:], Message: fmt.Sprint(len(alike), " × ", alike[0].Label()),
			Shapes: []finding.Shape{places, c.boxes("the footprints that they got", areas...)},
		}
	})
}
