package gameroute

import (
	"container/heap"
	"math"
	"slices"

	"walkmap.example/walkmap/grid"
)

// The game's costs of a step, and how many cells its short search takes from the queue before giving up.
const (
	straightCost = 15
	diagonalCost = 21
	searchBudget = 700
)

// searchNear is the game's short search. It returns the steps to the goal, or else to the nearest cell that it saw.
func searchNear(g *grid.Grid, from, to grid.Cell) (steps []grid.Cell, found bool) {
	return search(g, from, func(c grid.Cell) bool { return c == to }, func(c grid.Cell) int {
		return int(diagonalCost / math.Sqrt2 * distance(c, to))
	})
}

type node struct {
	cell         grid.Cell
	parent       *node
	cost, remain int
}

type queue []*node

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].cost+q[i].remain < q[j].cost+q[j].remain }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(n any)        { *q = append(*q, n.(*node)) }
func (q *queue) Pop() any {
	n := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return n
}

// search is A* within the budget.
func search(
	g *grid.Grid, from grid.Cell, isGoal func(grid.Cell) bool, remain func(grid.Cell) int,
) (steps []grid.Cell, found bool) {
	nearest := &node{cell: from, remain: remain(from)}
	open, best := queue{nearest}, map[grid.Cell]*node{from: nearest}
	for taken := 0; len(open) > 0 && taken < searchBudget && !found; {
		n := heap.Pop(&open).(*node)
		if best[n.cell] != n {
			continue
		}
		taken++
		found = isGoal(n.cell)
		if found || n.remain < nearest.remain {
			nearest = n
		}
		for i := range 9 {
			c, cost := grid.Cell{X: n.cell.X + i%3 - 1, Y: n.cell.Y + i/3 - 1}, n.cost+straightCost
			if i%2 == 0 {
				cost = n.cost + diagonalCost
			}
			if old := best[c]; (old == nil || cost < old.cost) && g.Free(c) &&
				g.Free(grid.Cell{X: c.X, Y: n.cell.Y}) && g.Free(grid.Cell{X: n.cell.X, Y: c.Y}) {
				best[c] = &node{c, n, cost, remain(c)}
				heap.Push(&open, best[c])
			}
		}
	}
	for n := nearest; n.parent != nil; n = n.parent {
		steps = append(steps, n.cell)
	}
	slices.Reverse(steps)
	return steps, found
}
