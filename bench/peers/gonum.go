package main

import (
	"math"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/format/movingai"
)

// A cellGraph shows a grid to gonum without storing edges, which spares it the hash tables of its own graph types.
type cellGraph struct{ *movingai.File }

func (g cellGraph) free(x, y int) bool {
	return x >= 0 && x < g.Width && y >= 0 && y < g.Height && movingai.Passable(g.Cells[y*g.Width+x])
}

func (g cellGraph) node(x, y int) graph.Node { return simple.Node(y*g.Width + x) }

func (g cellGraph) cell(id int64) (x, y int) { return int(id) % g.Width, int(id) / g.Width }

func (g cellGraph) From(id int64) graph.Nodes {
	x, y := g.cell(id)
	next := make([]graph.Node, 0, 8)
	for dy := -1; dy <= 1; dy++ {
		for dx := -1; dx <= 1; dx++ {
			if (dx != 0 || dy != 0) && g.free(x+dx, y+dy) && g.free(x+dx, y) && g.free(x, y+dy) {
				next = append(next, g.node(x+dx, y+dy))
			}
		}
	}
	return iterator.NewOrderedNodes(next)
}

// Edge and Weight are only asked about the neighbours that From gave.
func (g cellGraph) Edge(from, to int64) graph.Edge {
	return simple.Edge{F: simple.Node(from), T: simple.Node(to)}
}

func (g cellGraph) Weight(from, to int64) (float64, bool) { return g.octile(from, to), true }

func (g cellGraph) octile(from, to int64) float64 {
	x1, y1 := g.cell(from)
	x2, y2 := g.cell(to)
	dx, dy := math.Abs(float64(x2-x1)), math.Abs(float64(y2-y1))
	return max(dx, dy) + (math.Sqrt2-1)*min(dx, dy)
}

func runGonum(cells *movingai.File, queries []walkmap.Query) result {
	g := cellGraph{cells}
	estimate := func(from, to graph.Node) float64 { return g.octile(from.ID(), to.ID()) }
	lengths := make([]float64, len(queries))
	seconds := medianTime(func() {
		for i, q := range queries {
			goal := g.node(int(q.To.X), int(q.To.Y))
			tree, _ := path.AStar(g.node(int(q.From.X), int(q.From.Y)), goal, g, estimate)
			_, lengths[i] = tree.To(goal.ID())
			if math.IsInf(lengths[i], 0) {
				lengths[i] = -1
			}
		}
	})
	return result{Query: seconds / float64(len(queries)), Bytes: float64(len(cells.Cells)), Lengths: lengths}
}
