package maze

import (
	"image"
	"slices"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/warcraft"
)

// A unit cannot cut corners, so it is stopped exactly if the cells on which it cannot stand form a chain, by sides or
// corners, from one bank of the route to the other. The fewest buildings are therefore a shortest path in the
// graph of the buildings that could stand there, in which those that touch the same rock are neighbours too.

// A site is a building that could stand in the square.
type site struct {
	object warcraft.Object
	stock  int
	stops  []image.Rectangle // where it leaves the unit no ground, within the square
	rocks  []int             // that it touches
	beside []*site           // that it touches and does not overlap
	index  int
}

// A rock is a connected piece of blocked cells.
type rock struct {
	sites []*site
	banks [2]bool
}

type wallGraph struct {
	stocks []Stock
	sites  []*site
	rocks  []rock
}

func (w *walker) newWallGraph(s square, stocks []Stock) *wallGraph {
	g := &wallGraph{stocks: stocks}
	rockAt := g.findRocks(w.ground, s)
	for i, stock := range stocks {
		for o := range w.Sites(stock.Blueprint, s.Rectangle) {
			added := &site{object: o, stock: i, index: len(g.sites)}
			for _, stop := range w.stops(&o) {
				if area := w.widened(stop.Rect).Intersect(s.Rectangle); !area.Empty() {
					added.stops = append(added.stops, area)
				}
			}
			g.add(added, rockAt)
		}
	}
	return g
}

// findRocks returns the number of the rock on each blocked cell.
func (g *wallGraph) findRocks(ground *grid.Grid, s square) map[image.Point]int {
	rockAt := map[image.Point]int{}
	isNew := func(p image.Point) bool {
		_, known := rockAt[p]
		return !known && p.In(s.Rectangle) && !ground.Free(grid.Cell(p))
	}
	for seed := range cellsIn(s.Rectangle) {
		if !isNew(seed) {
			continue
		}
		rockAt[seed] = len(g.rocks)
		for queue := []image.Point{seed}; len(queue) > 0; queue = queue[1:] {
			for p := range around(queue[0]) {
				if isNew(p) {
					rockAt[p], queue = len(g.rocks), append(queue, p)
				}
			}
		}
		g.rocks = append(g.rocks, rock{})
	}
	for side, bank := range s.banks() {
		for _, p := range bank {
			if i, blocked := rockAt[p]; blocked {
				g.rocks[i].banks[side] = true
			}
		}
	}
	return rockAt
}

func (g *wallGraph) add(s *site, rockAt map[image.Point]int) {
	for _, area := range s.stops {
		for p := range cellsIn(area.Inset(-1)) {
			if i, blocked := rockAt[p]; blocked && !slices.Contains(s.rocks, i) {
				s.rocks, g.rocks[i].sites = append(s.rocks, i), append(g.rocks[i].sites, s)
			}
		}
	}
	for _, other := range g.sites {
		if s.touches(other) && !s.overlaps(other) {
			s.beside, other.beside = append(s.beside, other), append(other.beside, s)
		}
	}
	g.sites = append(g.sites, s)
}

func (s *site) touches(other *site) bool {
	for _, area := range s.stops {
		if slices.ContainsFunc(other.stops, area.Inset(-1).Overlaps) {
			return true
		}
	}
	return false
}

func (s *site) overlaps(other *site) bool {
	for p := range cellsIn(s.object.Area.Intersect(other.object.Area)) {
		if s.object.Flags(p) != 0 && other.object.Flags(p) != 0 {
			return true
		}
	}
	return false
}

// A link is the last building of a chain from the first bank.
type link struct {
	*site
	before *link
	used   [MaxKinds]uint8 // of each kind that has a limit
}

// A visit is a site or a rock, reached with one mix of buildings.
type visit struct {
	index int
	used  [MaxKinds]uint8
}

// shortestChain is a breadth-first search from the first bank to the second. It returns nil if there is no chain.
// Unless strict, a building may overlap any but the one that it touches in the chain.
func (g *wallGraph) shortestChain(strict bool) []*site {
	var queue []*link
	seen, seenRocks := map[visit]bool{}, map[visit]bool{}
	extend := func(from *link, sites []*site) {
		for _, s := range sites {
			next, allowed := g.linked(from, s)
			if !allowed || seen[visit{s.index, next.used}] || strict && from.holdsOverlap(s) {
				continue
			}
			seen[visit{s.index, next.used}] = true
			queue = append(queue, new(next))
		}
	}
	for _, r := range g.rocks {
		if r.banks[0] {
			extend(nil, r.sites)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		last := queue[0]
		for _, i := range last.rocks {
			if g.rocks[i].banks[1] {
				return last.chain()
			}
			// In a strict search, another way to the rock may leave room for other buildings.
			if at := (visit{i, last.used}); !g.rocks[i].banks[0] && (strict || !seenRocks[at]) {
				seenRocks[at] = true
				extend(last, g.rocks[i].sites)
			}
		}
		extend(last, last.beside)
	}
	return nil
}

// linked returns a chain with one more building, or false if none of that kind is left.
func (g *wallGraph) linked(from *link, s *site) (link, bool) {
	next := link{site: s, before: from}
	if from != nil {
		next.used = from.used
	}
	most := g.stocks[s.stock].Most
	if most > 0 {
		next.used[s.stock]++
	}
	return next, int(next.used[s.stock]) <= most
}

func (l *link) holdsOverlap(s *site) bool {
	for ; l != nil; l = l.before {
		if l.overlaps(s) {
			return true
		}
	}
	return false
}

func (l *link) chain() (sites []*site) {
	for ; l != nil; l = l.before {
		sites = append(sites, l.site)
	}
	slices.Reverse(sites)
	return sites
}
