package inspect

import (
	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/internal/floors"
	"walkmap.example/walkmap/internal/illustrate"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// Tiles is the ground of a Detour mesh, and what was found in reading it.
type Tiles struct {
	Surface *navmesh.Surface
	Step    float64            // the agent's climb
	Links   [][2]navmesh.Place // from and to, for each direction of the off-mesh connections
	Loose   [][2]mesh.Vec      // from and to, for the connections that have an end off the ground

	Dropped  []mesh.Vec // polygons that face down, cross themselves or are flat
	OneSided []mesh.Vec // edges whose neighbour does not lead back
	Open     []mesh.Vec // portals to a place where there is no tile

	Illustrate bool // gives each finding a [finding.Illustration]
}

// CheckTiles is like [Check] for a Detour mesh, whose detail triangles are m. It judges the polygons as
// the tiles and the off-mesh connections join them, and leaves the triangles alone.
func CheckTiles(m *mesh.Mesh, t Tiles, points []Point) []finding.Finding {
	const samples = 10_000 // enough for a median
	var some []mesh.Triangle
	for i := 0; i < m.Len(); i += 1 + m.Len()/samples {
		some = append(some, m.Triangle(i))
	}
	grain := floors.Grain(m)
	c := &checker{mesh: m, surface: t.Surface, grain: grain, edge: medianEdge(some, grain)}
	c.Points, c.Step, c.findings = points, t.Step, []finding.Finding{}
	c.budget = illustrate.New(t.Illustrate)
	if t.Surface.Pieces() == 0 {
		c.add(finding.Finding{Code: "no-ground", Rank: finding.Error, Message: "no polygon has flags and faces up"})
	} else {
		c.checkConnections(t.Links)
		c.checkPoints()
		c.checkIslands()
	}
	var loose group
	for _, ends := range t.Loose {
		loose = append(loose, spot{at: ends[0], show: c.showSegment("the connection", ends[0], ends[1])})
	}
	c.report(loose, "loose-connection", finding.Warning, "off-mesh connection", "with an end off the ground")
	c.report(c.edgesAt(t.Dropped), "broken-polygon", finding.Warning, "polygon", "left out: face down, twisted or flat")
	c.report(c.edgesAt(t.OneSided), "one-sided-edge", finding.Warning, "edge", "whose neighbour does not lead back")
	c.report(c.edgesAt(t.Open), "missing-tile", finding.Note, "portal", "to a place where there is no tile")
	return c.sorted()
}

func (c *checker) edgesAt(middles []mesh.Vec) (g group) {
	for _, p := range middles {
		g = append(g, spot{at: p, show: c.showEdgeAt(p)})
	}
	return g
}

// checkConnections finds the pieces that links join to the largest, and reports those that they join one way only.
func (c *checker) checkConnections(links [][2]navmesh.Place) {
	// reached returns the pieces that links lead to from the largest, or backwards those that lead there.
	reached := func(start, end int) map[int]bool {
		next := map[int][]int{}
		for _, link := range links {
			from := c.surface.Piece(link[start])
			next[from] = append(next[from], c.surface.Piece(link[end]))
		}
		seen := map[int]bool{0: true}
		for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
			for _, piece := range next[queue[0]] {
				if !seen[piece] {
					seen[piece] = true
					queue = append(queue, piece)
				}
			}
		}
		return seen
	}
	out, back := reached(0, 1), reached(1, 0)
	c.linked = map[int]bool{}
	var traps, sources group
	for _, link := range links {
		for _, end := range link {
			piece := c.surface.Piece(end)
			if c.linked[piece] || !out[piece] && !back[piece] {
				continue
			}
			c.linked[piece] = true
			area := c.surface.PieceArea(piece)
			here := spot{end.Vec, area, "one of area " + figure(area), func() []finding.Shape {
				return []finding.Shape{c.piece(piece), c.shape(finding.Segments, "the connection", link[0].Vec, link[1].Vec)}
			}}
			if !back[piece] {
				traps = append(traps, here)
			} else if !out[piece] {
				sources = append(sources, here)
			}
		}
	}
	c.report(traps, "no-way-back", finding.Warning, "piece", "that connections lead to from the largest, but not back")
	c.report(sources, "no-way-in", finding.Note, "piece", "from which connections lead to the largest, but not back")
}
