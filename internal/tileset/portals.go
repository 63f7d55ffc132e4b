package tileset

import (
	"cmp"
	"math"
	"slices"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/detour"
	"walkmap.example/walkmap/internal/container/unionfind"
	"walkmap.example/walkmap/internal/geom"
)

// The two sides of a border between tiles have different corners. Detour joins two portals if they lie on one line,
// overlap, and there cross or come within twice the climb. Here each is then cut, so that their parts match.
// The layers of one tile have portals too, on lines inside it, so lines are told by their place alone.

// A portal is a half-edge that faces along an axis: 0 for X, 1 for Z.
type portal struct {
	edge, tile int32
	facesUp    bool    // the axis, toward higher coordinates
	across     float64 // its place on the axis
	low, high  float64 // its ends on the other
	heights    [2]float64

	cuts  []float64 // from low to high, with both
	parts []int32   // the half-edges between them
}

// A door is where two portals of a line are joined.
type door struct {
	portals   [2]int32
	low, high float64
}

func coordinate(p *geom.Vec, axis int) *float64 {
	if axis == 0 {
		return &p.X
	}
	return &p.Y
}

func (l *linker) addPortal(tile, e int32, side uint16) {
	if side > detour.MinusZ || side%2 != 0 {
		return
	}
	axis, from, to := int(side/2%2), l.from(e), l.to(e)
	across := *coordinate(&from, axis)
	if math.Abs(*coordinate(&to, axis)-across) <= l.lineWidth() {
		p := portal{edge: e, tile: tile, facesUp: side < detour.MinusX, across: across}
		l.portals[axis] = append(l.portals[axis], p)
	}
	t := &l.set.Tiles[tile]
	beyond := [2]int32{t.X, t.Z}
	beyond[axis] += 1 - int32(side/detour.MinusX)*2
	const nearBorder = 1e-3 // of a tile: further in, a portal is one between layers
	origin, size := float64(l.set.Origin[2*axis]), float64([2]float32{l.set.TileWidth, l.set.TileDepth}[axis])
	place := (*coordinate(&l.Origin, axis) + across/l.Scale - origin) / size
	if !l.cells[beyond] && math.Abs(place-math.Round(place)) < nearBorder {
		l.Open = append(l.Open, l.middle(e))
	}
}

// lineWidth is how far apart two portals may be and still lie on one line, in lattice units.
func (l *linker) lineWidth() float64 {
	const detours, ofATile = 0.01, 1e-3 // a tiny mesh would be all one line by Detour's own figure
	return max(min(detours, ofATile*float64(min(l.set.TileWidth, l.set.TileDepth)))*l.Scale, l.rounding)
}

// ends returns the vertices of a portal's half-edge.
func (l *linker) ends(p *portal) [2]int32 {
	return [2]int32{l.edges[p.edge].vertex, l.edges[l.edges[p.edge].next].vertex}
}

func (l *linker) joinPortals() error {
	var lines [2][][]portal
	pinned := make([][2]bool, len(l.vertices)) // by axis: the vertex lies on a line
	for axis, portals := range l.portals {
		slices.SortFunc(portals, func(a, b portal) int {
			return cmp.Or(cmp.Compare(a.across, b.across), cmp.Compare(a.edge, b.edge))
		})
		for len(portals) > 0 {
			count := 1
			for count < len(portals) && portals[count].across <= portals[0].across+2*l.lineWidth() {
				count++
			}
			for i := range portals[:count] {
				for _, v := range l.ends(&portals[i]) {
					l.move(v, axis, portals[count/2].across)
					pinned[v][axis] = true
				}
			}
			lines[axis] = append(lines[axis], portals[:count])
			portals = portals[count:]
		}
	}
	for axis := range lines {
		for _, line := range lines[axis] {
			l.weld(line, 1-axis, pinned)
		}
	}
	for axis := range lines {
		for _, line := range lines[axis] {
			if err := l.joinLine(l.measure(line, axis), axis); err != nil {
				return err
			}
		}
	}
	return nil
}

// move gives a vertex another coordinate. Within the tolerance, it keeps the file's own position.
func (l *linker) move(v int32, axis int, to float64) {
	moved := &l.vertices[v]
	*coordinate(&moved.at, axis) = to
	if l.Scaled(moved.position).Distance(moved.at) > 1 {
		moved.position = l.World(moved.at, moved.position.Y)
	}
}

// weld gives one place along a line to the ends that differ only by rounding. Those on a crossing line stay.
func (l *linker) weld(line []portal, along int, pinned [][2]bool) {
	var ends []int32
	for i := range line {
		both := l.ends(&line[i])
		ends = append(ends, both[:]...)
	}
	place := func(v int32) float64 { return *coordinate(&l.vertices[v].at, along) }
	slices.SortFunc(ends, func(a, b int32) int { return cmp.Compare(place(a), place(b)) })
	for len(ends) > 0 {
		count, to := 0, place(ends[0])
		for ; count < len(ends) && place(ends[count]) <= place(ends[0])+l.rounding; count++ {
			if pinned[ends[count]][along] {
				to = place(ends[count])
			}
		}
		for _, v := range ends[:count] {
			if !pinned[v][along] {
				l.move(v, along, to)
			}
		}
		ends = ends[count:]
	}
}

// risesAlong reports whether the half-edge of a portal runs from its low end to its high one.
func (p *portal) risesAlong(axis int) bool { return p.facesUp == (axis == 0) }

// measure sets the ends of a line's portals, and sorts them. It drops those that are not on the side that they name.
func (l *linker) measure(line []portal, axis int) []portal {
	across := line[len(line)/2].across
	kept := line[:0]
	for _, p := range line {
		ends := l.ends(&p)
		low, high := &l.vertices[ends[0]], &l.vertices[ends[1]]
		if !p.risesAlong(axis) {
			low, high = high, low
		}
		p.low, p.high = *coordinate(&low.at, 1-axis), *coordinate(&high.at, 1-axis)
		p.heights = [2]float64{low.position.Y, high.position.Y}
		if p.low < p.high && *coordinate(&low.at, axis) == across && *coordinate(&high.at, axis) == across {
			kept = append(kept, p)
		}
	}
	slices.SortStableFunc(kept, func(a, b portal) int { return cmp.Compare(a.low, b.low) })
	return kept
}

func (p *portal) heightAt(along float64) float64 {
	return p.heights[0] + (p.heights[1]-p.heights[0])*(along-p.low)/(p.high-p.low)
}

func errTangled() error {
	return format.OverLimit("", "over the limit: too many portals lie above each other at a border between tiles")
}

// findDoors sweeps along a line.
func (l *linker) findDoors(line []portal) (doors []door, err error) {
	const mostAbove, mostDoors = 512, 16 // at one place, and for each portal on average
	var open []int32
	for i := range int32(len(line)) {
		p := &line[i]
		open = slices.DeleteFunc(open, func(k int32) bool { return line[k].high <= p.low })
		for _, k := range open {
			q := &line[k]
			if q.facesUp == p.facesUp || q.tile == p.tile {
				continue
			}
			d := door{[2]int32{k, i}, p.low, min(p.high, q.high)}
			first, last := p.heightAt(d.low)-q.heightAt(d.low), p.heightAt(d.high)-q.heightAt(d.high)
			climb := float64(max(l.set.Tiles[p.tile].Agent.Climb, l.set.Tiles[q.tile].Agent.Climb))
			if first*last < 0 || min(math.Abs(first), math.Abs(last)) <= 2*climb+1/l.Scale {
				doors = append(doors, d)
			}
		}
		open = append(open, i)
		if len(open) > mostAbove || len(doors) > mostDoors*len(line) {
			return nil, errTangled()
		}
	}
	return doors, nil
}

func (l *linker) joinLine(line []portal, axis int) error {
	doors, err := l.findDoors(line)
	if err != nil {
		return err
	}
	// Where a portal leads to two storeys, all three need the same cuts. So those that hang together share theirs.
	groups, cuts := unionfind.New(len(line)), make([][]float64, len(line))
	for _, d := range doors {
		groups.Union(d.portals[0], d.portals[1])
	}
	for i := range line {
		group := groups.Find(int32(i))
		cuts[group] = append(cuts[group], line[i].low, line[i].high)
	}
	for group := range cuts {
		slices.Sort(cuts[group])
		cuts[group] = slices.Compact(cuts[group])
	}
	const mostParts = 16 // for each portal on average
	budget := mostParts * len(line)
	for i := range line {
		p := &line[i]
		p.cuts = between(cuts[groups.Find(int32(i))], p.low, p.high)
		if budget -= len(p.cuts); budget < 0 {
			return errTangled()
		}
		l.cutPortal(p, axis)
	}
	var links [][2]int32
	for _, d := range doors {
		a, b := line[d.portals[0]].partsIn(d), line[d.portals[1]].partsIn(d)
		if budget -= len(a); budget < 0 {
			return errTangled()
		}
		for i := range a {
			links = append(links, [2]int32{a[i], b[i]})
		}
	}
	return l.addLinks(links)
}

// between returns the sorted values from low to high, which are both among them.
func between(values []float64, low, high float64) []float64 {
	first, _ := slices.BinarySearch(values, low)
	last, _ := slices.BinarySearch(values, high)
	return values[first : last+1]
}

func (p *portal) partsIn(d door) []int32 {
	first, _ := slices.BinarySearch(p.cuts, d.low)
	return p.parts[first:][:len(between(p.cuts, d.low, d.high))-1]
}

func (l *linker) cutPortal(p *portal, axis int) {
	inner := slices.Clone(p.cuts[1 : len(p.cuts)-1])
	if !p.risesAlong(axis) {
		slices.Reverse(inner)
	}
	p.parts = append(make([]int32, 0, len(inner)+1), p.edge)
	for i, along := range inner {
		at := l.from(p.edge)
		*coordinate(&at, 1-axis) = along
		p.parts = append(p.parts, l.insert(p.parts[i], l.addVertex(vertex{at, l.World(at, p.heightAt(along))})))
	}
	if !p.risesAlong(axis) {
		slices.Reverse(p.parts)
	}
}

// addLinks makes twins of the half-edges that match one to one, and forks of the rest.
func (l *linker) addLinks(links [][2]int32) error {
	const mostInAFork = 16
	numbers := map[int32]int32{}
	sets := unionfind.New(2 * len(links))
	for i, link := range links {
		for k, e := range link {
			if _, known := numbers[e]; !known {
				numbers[e] = int32(2*i + k)
			}
		}
		sets.Union(numbers[link[0]], numbers[link[1]])
	}
	for _, link := range links {
		switch size := sets.Size(numbers[link[0]]); {
		case size == 2:
			l.join(link[0], link[1])
		case size > mostInAFork:
			return errTangled()
		default:
			l.edges[link[0]].twin, l.edges[link[1]].twin = forked, forked
			l.forks = append(l.forks, link)
		}
	}
	return nil
}
