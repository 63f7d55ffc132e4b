package assemble

import (
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/mesh"
)

// fewTriangles is the size up to which all of a tile is left to the last pass, which then merges as
// if there were no tiles.
const fewTriangles = 2048

// manyTiles is the number beyond which no whole tile is, since the last pass has one core and holds all at once.
const manyTiles = 512

// A part is what one tile has built.
type part struct {
	*coarse
	aside  []bool     // by triangle: it is left to the last pass
	owned  []crossing // the sides on the border, under each of their own names
	wanted []crossing // the links over the border, with the side that they lead from
}

// A crossing is a side, and a floor at an edge of a tile's border.
type crossing struct {
	side int32
	doorway
}

type doorway struct {
	from, to uint64 // see planar.Key
	name     int32  // see Cells.Names
}

func newPart(cells *Cells, tile Tile, tiles int) *part {
	p, f := &part{}, cells.fine()
	f.dropped = make([]bool, len(cells.Cells))
	for i, cell := range cells.Cells {
		f.dropped[i] = tile.Window.Distance(cells.Plan.Centre(cell.Triangle)) > 0
	}
	f.links = slices.DeleteFunc(f.links, func(link [2]int32) bool {
		inside, outside := link[0], link[1]
		if f.dropped[inside/3] {
			inside, outside = outside, inside
		}
		if !f.dropped[inside/3] && f.dropped[outside/3] {
			f.pinned = append(f.pinned, inside)
			p.addCrossing(cells, inside, outside)
		}
		return f.dropped[outside/3]
	})
	p.coarse = f.coarsen()
	p.setAside(tile.Window, tiles)
	p.merge(p.aside)
	return p
}

func (p *part) addCrossing(cells *Cells, inside, outside int32) {
	e := cells.Edge(inside)
	from, to := planar.Key(cells.Plan.From(e)), planar.Key(cells.Plan.To(e))
	// Both tiles know the link. One asks, and the other answers.
	if from < to {
		p.wanted = append(p.wanted, crossing{inside, doorway{to, from, cells.Names(nil, outside/3)[0]}})
		return
	}
	for _, name := range cells.Names(nil, inside/3) {
		p.owned = append(p.owned, crossing{inside, doorway{from, to, name}})
	}
}

// setAside marks the triangles that touch the window's edge or a fork.
func (p *part) setAside(window boxtree.Box, tiles int) {
	count := 0
	for _, v := range p.Origin {
		if v != none {
			count++
		}
	}
	p.aside = make([]bool, len(p.cells))
	allAside, interior := count <= 3*fewTriangles && tiles <= manyTiles, window.Grow(-1)
	for e, v := range p.Origin {
		if v != none && (allAside || p.constraintOf(int32(e)).side != none || interior.Distance(p.Points[v]) > 0) {
			p.aside[e/3] = true
		}
	}
}

// A borderland collects the triangles that the tiles have set aside.
type borderland struct {
	cells        []Cell
	links, exits [][2]int32
	corners      []corner // by side
	owners       map[doorway]int32
	wanted       []crossing
}

type corner struct {
	at       geom.Vec
	position mesh.Vec
	line     uint64
}

// add takes the triangles of a part whose polygons have become the given edges of the draft.
func (b *borderland) add(p *part, edges []int32) {
	sides := nones(len(p.Origin)) // by half-edge
	for e := range int32(len(p.Origin)) {
		if !p.aside[e/3] {
			continue
		}
		if e%3 == 0 {
			b.cells = append(b.cells, p.cells[e/3])
		}
		sides[e] = int32(len(b.corners))
		b.corners = append(b.corners, corner{p.From(e), p.positions[p.Origin[e]], p.constraintOf(e).line})
		switch twin := p.Twin[e]; {
		case twin == none:
		case !p.aside[twin/3]:
			b.exits = append(b.exits, [2]int32{sides[e], edges[twin]})
		case twin < e:
			b.links = append(b.links, [2]int32{sides[e], sides[twin]})
		}
	}
	bySide := p.bySide(sides)
	b.links = append(b.links, p.forksBetween(bySide)...)
	if b.owners == nil {
		b.owners = map[doorway]int32{}
	}
	for _, c := range p.owned {
		b.owners[c.doorway] = bySide[c.side]
	}
	for _, c := range p.wanted {
		b.wanted = append(b.wanted, crossing{bySide[c.side], c.doorway})
	}
}

func (b *borderland) fine() *fine {
	linked := map[[2]int32]bool{}
	for _, c := range b.wanted {
		owner, found := b.owners[c.doorway]
		if link := [2]int32{c.side, owner}; found && !linked[link] {
			linked[link] = true
			b.links = append(b.links, link)
		}
	}
	return &fine{
		cells: b.cells, links: b.links, exits: b.exits,
		from:     func(side int32) geom.Vec { return b.corners[side].at },
		line:     func(side int32) uint64 { return b.corners[side].line },
		position: func(side int32) mesh.Vec { return b.corners[side].position },
	}
}
