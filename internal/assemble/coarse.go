package assemble

import (
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// A fine is cells before coarsening, wherever their geometry is kept.
type fine struct {
	cells        []Cell
	links, exits [][2]int32
	pinned       []int32 // sides that must stay as they are
	dropped      []bool  // by cell; nil for none
	from         func(side int32) geom.Vec
	line         func(side int32) uint64
	position     func(side int32) mesh.Vec
	detail       func(origin int32, corners [3]geom.Vec) // may be nil
}

// A constraint is a side that must outlast coarsening: a wall, a change of kind, a fork or an exit.
type constraint struct {
	line uint64 // see planar.Arrangement.Line
	side int32  // its own number if it is pinned or part of a fork, or none
	exit int32  // the edge beyond it, or none
}

// A coarse is the fewest triangles that keep the constraints, which its tags are indices of.
// Each triangle has the number of a cell of its kind.
type coarse struct {
	planar.Triangulation
	cells       []Cell
	constraints []constraint
	forks       [][2]int32 // the links between sides that do not match one to one
	positions   []mesh.Vec // by vertex

	rings []int32 // the half-edges of the polygons, each list after its length
}

func (f *fine) coarsen() *coarse {
	c := f.glue()
	witness := slices.Clone(c.Out) // coarsening renumbers half-edges, but not vertices
	c.Coarsen(c.isStraight)
	if f.detail != nil {
		c.giveDetail(f.detail)
		c.Coarsen(c.isStraight)
	}
	c.positions = make([]mesh.Vec, len(c.Points))
	for v, out := range c.Out {
		if out != none {
			c.positions[v] = f.position(witness[v])
		}
	}
	return c
}

func (c *coarse) isStraight(tag, other int32, inLine bool) bool {
	a, b := c.constraints[tag], c.constraints[other]
	return a.side == b.side && a.exit == b.exit && (inLine || a.line == b.line && a.line != 0)
}

// giveDetail hands out the triangles, and then frees the edges that only kept their origins apart.
func (c *coarse) giveDetail(detail func(origin int32, corners [3]geom.Vec)) {
	for e := range int32(len(c.Origin)) {
		if c.Origin[e] == none {
			continue
		}
		if e%3 == 0 {
			detail(c.cells[e/3].Origin, [3]geom.Vec{c.From(e), c.From(e + 1), c.From(e + 2)})
		}
		if twin := c.Twin[e]; twin != none && c.cells[e/3].Kind == c.cells[twin/3].Kind {
			c.Tag[e] = 0
		}
	}
}

// differ reports whether two cells must stay apart.
func (f *fine) differ(a, b int32) bool {
	return f.cells[a].Kind != f.cells[b].Kind || f.detail != nil && f.cells[a].Origin != f.cells[b].Origin
}

// glue joins the cells where the links are one to one.
func (f *fine) glue() *coarse {
	sides := 3 * len(f.cells)
	c := &coarse{cells: f.cells, constraints: []constraint{{side: none, exit: none}}}
	c.Origin, c.Twin, c.Tag = nones(sides), nones(sides), make([]int32, sides)
	linked, exit := make([]int32, sides), nones(sides)
	for _, link := range f.links {
		linked[link[0]]++
		linked[link[1]]++
	}
	for _, link := range f.links {
		if a, b := link[0], link[1]; linked[a] == 1 && linked[b] == 1 {
			c.Twin[a], c.Twin[b] = b, a
		} else {
			c.forks = append(c.forks, link)
		}
	}
	for _, side := range f.pinned {
		linked[side]++
	}
	for _, link := range f.exits {
		exit[link[0]] = link[1]
	}
	var fan []int32
	for side := range int32(sides) {
		if f.dropped != nil && f.dropped[side/3] {
			continue
		}
		if twin := c.Twin[side]; twin == none || f.differ(side/3, twin/3) {
			keep := constraint{f.line(side), none, exit[side]}
			if twin == none && linked[side] > 0 {
				keep.side = side
			}
			c.Tag[side] = int32(len(c.constraints))
			c.constraints = append(c.constraints, keep)
		}
		if c.Origin[side] == none {
			fan = c.Fan(fan[:0], side)
			for _, e := range fan {
				c.Origin[e] = int32(len(c.Points))
			}
			c.Points = append(c.Points, f.from(side))
			c.Out = append(c.Out, fan[0])
		}
	}
	return c
}

func (c *coarse) constraintOf(e int32) constraint { return c.constraints[c.Tag[e]] }

func (c *coarse) keepsExits(d *polymesh.Draft, want int) bool {
	exits := 0
	for e := range int32(len(c.Origin)) {
		keep := c.constraintOf(e)
		if c.Origin[e] == none || keep.exit == none {
			continue
		}
		from, to := d.Ends(keep.exit)
		if from != c.To(e) || to != c.From(e) || c.Twin[e] != none || keep.side != none {
			return false
		}
		exits++
	}
	return exits == want
}

// merge joins the triangles into convex polygons, but for those that are set aside.
func (c *coarse) merge(aside []bool) {
	barrier := int32(len(c.constraints))
	c.constraints = append(c.constraints, constraint{side: none, exit: none})
	for e := range int32(3 * len(aside)) {
		if aside[e/3] && c.Tag[e] == 0 {
			c.Tag[e], c.Tag[c.Twin[e]] = barrier, barrier
		}
	}
	for ring := range c.ConvexPolygons() {
		if (aside == nil || !aside[ring[0]/3]) && !c.isSplinter(ring) {
			c.rings = append(append(c.rings, int32(len(ring))), ring...)
		}
	}
}

// isSplinter reports whether a ring is a lone triangle, thinner than a lattice unit. Only rounding makes those.
func (c *coarse) isSplinter(ring []int32) bool {
	longest := 0.0
	for _, e := range ring {
		if keep := c.constraintOf(e); len(ring) > 3 || c.Twin[e] != none || keep.side != none || keep.exit != none {
			return false
		}
		longest = max(longest, c.From(e).Distance(c.To(e)))
	}
	return planar.Turn(c.From(ring[0]), c.From(ring[1]), c.From(ring[2])) < longest
}

// addTo adds the polygons to a draft, and joins them to each other and to their exits.
// It returns the draft's edges by half-edge.
func (c *coarse) addTo(d *polymesh.Draft) (edges []int32) {
	edges, positionOf := nones(len(c.Origin)), nones(len(c.Points))
	var corners []geom.Vec
	var positions []int32
	for rest := c.rings; len(rest) > 0; rest = rest[1+rest[0]:] {
		ring := rest[1 : 1+rest[0]]
		corners, positions = corners[:0], positions[:0]
		for _, e := range ring {
			v := c.Origin[e]
			if positionOf[v] == none {
				positionOf[v] = d.AddPosition(c.positions[v])
			}
			corners = append(corners, c.Points[v])
			positions = append(positions, positionOf[v])
		}
		cell := c.cells[ring[0]/3]
		polygon := d.Add(polymesh.Polygon{Kind: cell.Kind, Origin: cell.Origin, Carved: true}, corners, positions)
		for side, e := range ring {
			edges[e] = polymesh.EdgeOf(polygon, side)
			if twin := c.Twin[e]; twin != none && edges[twin] != none {
				d.Join(edges[e], edges[twin])
			} else if exit := c.constraintOf(e).exit; exit != none {
				d.Join(edges[e], exit)
			}
		}
	}
	return edges
}

// addWhole is addTo for all triangles, and so for the forks as well.
func (c *coarse) addWhole(d *polymesh.Draft) {
	d.Fork(c.forksBetween(c.bySide(c.addTo(d))))
}

// bySide turns numbers by half-edge into numbers by pinned side, or side of a fork.
func (c *coarse) bySide(byHalfEdge []int32) map[int32]int32 {
	numbers := map[int32]int32{}
	for e, number := range byHalfEdge {
		if side := c.constraintOf(int32(e)).side; number != none && side != none {
			numbers[side] = number
		}
	}
	return numbers
}

func (c *coarse) forksBetween(bySide map[int32]int32) (links [][2]int32) {
	for _, link := range c.forks {
		links = append(links, [2]int32{bySide[link[0]], bySide[link[1]]})
	}
	return links
}
