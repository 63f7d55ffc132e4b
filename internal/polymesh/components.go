package polymesh

import (
	"cmp"
	"slices"

	"walkmap.example/walkmap/internal/container/unionfind"
)

// A component is a connected component of the ground. One without polygons has a label that is free.
type component struct {
	area     float64
	polygons int
}

// A ranking numbers the components from 0, largest first. Labels outlast edits, but ranks need not.
type ranking struct {
	byLabel []int32
	areas   []float64 // by rank
}

func (m *Mesh) rank() *ranking {
	var order []int32
	for label, c := range m.components {
		if c.polygons > 0 {
			order = append(order, int32(label))
		}
	}
	slices.SortFunc(order, func(a, b int32) int {
		return cmp.Or(cmp.Compare(m.components[b].area, m.components[a].area), cmp.Compare(a, b))
	})
	r := &ranking{make([]int32, len(m.components)), make([]float64, len(order))}
	for rank, label := range order {
		r.byLabel[label], r.areas[rank] = int32(rank), m.components[label].area
	}
	return r
}

// Rank returns the number of a polygon's connected component, counting from the largest.
func (m *Mesh) Rank(polygon int32) int { return int(m.ranks().byLabel[m.Polygon(polygon).Component]) }

// Areas returns the areas of the connected components, largest first.
func (m *Mesh) Areas() []float64 { return m.ranks().areas }

// newLabel returns a free label, looking no lower than from.
func (d *Draft) newLabel(from int32) int32 {
	for label := from; int(label) < len(d.components); label++ {
		if d.components[label].polygons == 0 {
			d.components[label].area = 0
			return label
		}
	}
	d.components = append(d.components, component{})
	return int32(len(d.components) - 1)
}

func (d *Draft) setLabel(polygon, label int32) {
	d.own(tileOf(polygon))
	p, area := d.Polygon(polygon), d.Area(polygon)
	if p.Component != None {
		old := &d.components[p.Component]
		old.area -= area
		old.polygons--
	}
	c := &d.components[label]
	p.Component = label
	c.area += area
	c.polygons++
}

// flood gives a new label to a polygon, and to all that it leads to by way of its old one. It returns them in dst.
func (d *Draft) flood(dst []int32, first, label int32) []int32 {
	old := d.Polygon(first).Component
	d.setLabel(first, label)
	dst = append(dst[:0], first)
	for i := 0; i < len(dst); i++ {
		for e := range d.Sides(dst[i]) {
			for _, other := range d.Across(e) {
				if neighbour := PolygonOf(other); d.Polygon(neighbour).Component == old {
					d.setLabel(neighbour, label)
					dst = append(dst, neighbour)
				}
			}
		}
	}
	return dst
}

func (d *Draft) labelComponents() {
	var queue []int32
	for polygon := range d.Polygons() {
		if d.Polygon(polygon).Component == None {
			queue = d.flood(queue, polygon, d.newLabel(int32(len(d.components))))
		}
	}
}

// relabelComponents mends the labels after an edit.
// Whatever the edit has joined or parted, it has done so at its new polygons.
func (d *Draft) relabelComponents(added []int32) {
	var seeds, patch []int32 // a polygon of each connected patch of new ones; the patch at hand
	label := int32(0)
	for _, polygon := range added {
		if d.Polygon(polygon).Component != None {
			continue
		}
		label = d.newLabel(label)
		patch = d.flood(patch, polygon, label)
		seeds = append(seeds, polygon)
		for _, member := range patch {
			for e := range d.Sides(member) {
				for _, other := range d.Across(e) {
					d.merge(member, PolygonOf(other))
				}
			}
		}
	}
	labelOf := func(polygon int32) int32 { return d.Polygon(polygon).Component }
	slices.SortStableFunc(seeds, func(a, b int32) int { return cmp.Compare(labelOf(a), labelOf(b)) })
	for len(seeds) > 0 {
		count := 1
		for count < len(seeds) && labelOf(seeds[count]) == labelOf(seeds[0]) {
			count++
		}
		d.split(seeds[:count])
		seeds = seeds[count:]
	}
}

// merge gives the smaller of two neighbours' components the label of the larger.
func (d *Draft) merge(a, b int32) {
	labelA, labelB := d.Polygon(a).Component, d.Polygon(b).Component
	switch {
	case labelA == labelB:
	case d.components[labelA].polygons < d.components[labelB].polygons:
		d.flood(nil, a, labelB)
	default:
		d.flood(nil, b, labelA)
	}
}

// split finds out whether some polygons of one label are still connected. It searches from all of them
// in turn, until the searches have met or all but one have run out. So it never visits the whole of the largest part
// (Even and Shiloach, "An On-Line Edge-Deletion Problem", 1981).
func (d *Draft) split(seeds []int32) {
	if len(seeds) < 2 {
		return
	}
	met, finder := unionfind.New(len(seeds)), map[int32]int32{}
	queues, running := make([][]int32, len(seeds)), make([]int32, len(seeds))
	for i, seed := range seeds {
		finder[seed], queues[i], running[i] = int32(i), []int32{seed}, int32(i)
	}
	advance := func(search int32) {
		polygon := queues[search][0]
		queues[search] = queues[search][1:]
		for e := range d.Sides(polygon) {
			for _, other := range d.Across(e) {
				neighbour, leader := PolygonOf(other), met.Find(search)
				by, found := finder[neighbour]
				if !found {
					finder[neighbour] = leader
					queues[leader] = append(queues[leader], neighbour)
					continue
				}
				by = met.Find(by)
				if by != leader {
					both := append(queues[by], queues[leader]...)
					queues[by], queues[leader] = nil, nil
					queues[met.Union(by, leader)] = both
				}
			}
		}
	}
	for label := int32(0); len(running) > 1; {
		for _, search := range running {
			if len(queues[search]) > 0 {
				advance(search)
			}
		}
		running = slices.DeleteFunc(running, func(search int32) bool { return met.Find(search) != search })
		for i := len(running) - 1; i >= 0 && len(running) > 1; i-- {
			if search := running[i]; len(queues[search]) == 0 {
				label = d.newLabel(label)
				d.flood(nil, seeds[search], label)
				running = slices.Delete(running, i, i+1)
			}
		}
	}
}
