// Package check finds pathing faults in a Warcraft III map, and compares two maps.
// Positions and lengths are in world units; unit sizes are in cells.
package check

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"strings"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/warcraft"
)

// MaxSize is the limit on a unit's size.
const MaxSize = 64

// maxPlaces is the limit on the places that one finding lists.
const maxPlaces = 500

// Options say what to check. The zero value suits maps with stock units.
type Options struct {
	// Size is that of the smallest unit that matters. 0 means 2, a worker.
	Size int
	// LargeSize is that of the largest. 0 means 4, a siege unit, or Size if that is more.
	LargeSize int
	Rules     []Rule
}

func (o Options) withDefaults() (Options, error) {
	o.Size = cmp.Or(o.Size, 2)
	o.LargeSize = cmp.Or(o.LargeSize, max(o.Size, 4))
	if o.Size < 1 || o.LargeSize < o.Size || o.LargeSize > MaxSize {
		return o, fmt.Errorf("size and large size must be from 1 to %d and in that order, not %d and %d", MaxSize, o.Size, o.LargeSize)
	}
	return o, nil
}

// A Survey holds the measurements of a check.
type Survey struct {
	Starts  []Start  `json:"starts"`
	Spreads []Spread `json:"spreads"`
	// Symmetry is how the map repeats itself, such as "a half turn", if it nearly does.
	Symmetry string `json:"symmetry,omitempty"`
}

// Map checks a map. The findings are ordered by rank, and then by how much they matter.
func Map(m *warcraft.Map, options Options) ([]finding.Finding, *Survey, error) {
	c, err := newChecker(m, options)
	if err != nil {
		return nil, nil, err
	}
	survey := &Survey{Starts: c.distances()}
	c.rules()
	c.starts()
	c.mines()
	c.halls()
	survey.Spreads = spreads(survey.Starts)
	c.fairness(survey.Spreads)
	c.gaps()
	c.units()
	survey.Symmetry = c.symmetry()
	c.wayGates()
	c.findings = append(c.findings, m.Problems()...)
	c.pockets()
	return c.sorted(), survey, nil
}

// sorted returns the findings. Those about the map as a whole are put at its origin.
func (c *checker) sorted() []finding.Finding {
	findings := append([]finding.Finding{}, c.findings...)
	for i := range findings {
		if findings[i].Position == nil {
			findings[i].Position = []float64{c.Origin[0], c.Origin[1]}
		}
	}
	finding.Sort(findings)
	return findings
}

type checker struct {
	*warcraft.Map
	Options
	grounds  map[int]*ground // by unit size
	felled   *warcraft.Map
	findings []finding.Finding
}

func newChecker(m *warcraft.Map, options Options) (*checker, error) {
	options, err := options.withDefaults()
	return &checker{Map: m, Options: options, grounds: map[int]*ground{}}, err
}

// A ground is the map as one size of walker sees it.
type ground struct {
	*grid.Grid
	size int
	home map[int]bool // the pieces that hold a start, or failing that the largest one
}

func layer(pathing *wpm.File, free func(wpm.Flags) bool, size int) *grid.Grid {
	g := grid.New(pathing.Width, pathing.Height, pathing.Cells, free)
	if size > 1 {
		return g.ForSize(size)
	}
	return g
}

func (c *checker) ground(size int) *ground {
	if c.grounds[size] == nil {
		c.grounds[size] = newGround(c.Map, size)
	}
	return c.grounds[size]
}

func newGround(m *warcraft.Map, size int) *ground {
	g := &ground{layer(m.Pathing, wpm.Flags.Walkable, size), size, map[int]bool{}}
	for _, start := range m.Starts {
		for _, cell := range m.Stands(g.Grid, size, start) {
			g.home[g.Piece(cell)] = true
		}
	}
	if len(g.home) == 0 {
		largest := 0
		for piece := range g.Pieces() {
			if g.PieceSize(piece) > g.PieceSize(largest) {
				largest = piece
			}
		}
		g.home[largest] = true
	}
	return g
}

func (g *ground) reached(c grid.Cell) bool { return g.home[g.Piece(c)] }

// withoutTrees returns the map after every tree has been felled.
func (c *checker) withoutTrees() *warcraft.Map {
	if c.felled == nil {
		c.felled = c.Without(warcraft.Tree)
	}
	return c.felled
}

// felledGround is the small unit's ground without trees. It is kept under size 0.
func (c *checker) felledGround() *ground {
	if c.grounds[0] == nil {
		c.grounds[0] = newGround(c.withoutTrees(), c.Size)
	}
	return c.grounds[0]
}

// add records a finding about the given places, of which the first is its position.
func (c *checker) add(code string, rank finding.Rank, places []warcraft.Point, message string, args ...any) *finding.Finding {
	f := finding.Finding{Code: code, Rank: rank, Message: fmt.Sprintf(message, args...), Radius: 8 * warcraft.CellSize}
	for i, p := range places[:min(len(places), maxPlaces)] {
		if p = (warcraft.Point{math.Round(p[0]), math.Round(p[1])}); i == 0 {
			f.Position = p[:]
		} else {
			f.Also = append(f.Also, p[:])
		}
	}
	c.findings = append(c.findings, f)
	return &c.findings[len(c.findings)-1]
}

func at(p warcraft.Point) []warcraft.Point { return []warcraft.Point{p} }

func (c *checker) line(cells []grid.Cell) (points [][]float64) {
	for _, cell := range cells {
		p := c.Centre(cell)
		points = append(points, p[:])
	}
	return points
}

func (c *checker) wayGates() {
	var places []warcraft.Point
	stored := 0
	for _, gate := range c.WayGates {
		if places = append(places, gate.Position); gate.Target != nil {
			stored++
		}
	}
	if places != nil {
		c.add("way-gates", finding.Warning, places, "no distance or other finding takes into account the %s (%d with a stored target)", count(len(places), "Way Gate"), stored)
	}
}

// doubt warns of an object near a passage that was left out for want of a footprint, or returns "".
func (c *checker) doubt(passage grid.Cell) string {
	const near = 10 * warcraft.CellSize
	for i := range c.Objects {
		if o := &c.Objects[i]; o.Footprint == warcraft.Unknown && apart(o.Position, c.Centre(passage)) <= near {
			return fmt.Sprintf(" (the %s here has an unknown footprint, and may close it)", o.Label())
		}
	}
	return ""
}

// meleeRank is the rank of a finding that only matters if players begin on their start
// locations and gather gold. A map without mines is taken to begin in its own way.
func (c *checker) meleeRank() finding.Rank {
	if len(c.Mines) == 0 {
		return finding.Note
	}
	return finding.Warning
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// names lists the first few of some names.
func names(all []string) string {
	const shown = 6
	if len(all) > shown+1 {
		return fmt.Sprintf("%s and %d more", strings.Join(all[:shown], ", "), len(all)-shown)
	}
	return strings.Join(all, ", ")
}

// A group collects the places that one finding is about.
type group struct {
	names  []string
	places []warcraft.Point
}

func (g *group) add(name string, p warcraft.Point) {
	g.names, g.places = append(g.names, name), append(g.places, p)
}

// report adds a finding for a group that is not empty. The message is followed by the names.
func (c *checker) report(g group, code string, rank finding.Rank, message string, args ...any) {
	if len(g.places) > 0 {
		c.add(code, rank, g.places, "%s: %s", fmt.Sprintf(message, args...), names(g.names))
	}
}

func apart(a, b warcraft.Point) float64 { return math.Hypot(a[0]-b[0], a[1]-b[1]) }

func cellsApart(a, b grid.Cell) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

func step(c grid.Cell, by image.Point) grid.Cell { return grid.Cell(image.Point(c).Add(by)) }

// anyWithin reports whether test holds for a cell of the square around a middle.
func anyWithin(middle grid.Cell, reach int, test func(grid.Cell) bool) bool {
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			if test(step(middle, image.Pt(x, y))) {
				return true
			}
		}
	}
	return false
}

// A patch is one piece of a grid.
type patch struct {
	piece, cells int
	middle       grid.Cell // its cell nearest to its centre of mass
}

// patches returns the pieces of a grid, by number.
func patches(g *grid.Grid) []patch {
	all, sums := make([]patch, g.Pieces()), make([]grid.Cell, g.Pieces())
	each := func(visit func(grid.Cell, int)) {
		for y := range g.Height() {
			for x := range g.Width() {
				if c := (grid.Cell{X: x, Y: y}); g.Free(c) {
					visit(c, g.Piece(c))
				}
			}
		}
	}
	each(func(c grid.Cell, piece int) {
		sums[piece] = step(sums[piece], image.Point(c))
		all[piece] = patch{piece, all[piece].cells + 1, c}
	})
	for piece, p := range all {
		sums[piece] = grid.Cell(image.Point(sums[piece]).Div(p.cells))
	}
	each(func(c grid.Cell, piece int) {
		square := func(c grid.Cell) int { x, y := c.X-sums[piece].X, c.Y-sums[piece].Y; return x*x + y*y }
		if square(c) < square(all[piece].middle) {
			all[piece].middle = c
		}
	})
	return all
}

func largestFirst(a, b patch) int { return b.cells - a.cells }

// gridOf returns the grid whose free cells are those that pass a test.
func gridOf(width, height int, test func(grid.Cell) bool) *grid.Grid {
	cells := make([]uint8, width*height)
	for y := range height {
		for x := range width {
			if test(grid.Cell{X: x, Y: y}) {
				cells[y*width+x] = 1
			}
		}
	}
	return grid.New(width, height, cells, func(passed uint8) bool { return passed == 1 })
}
