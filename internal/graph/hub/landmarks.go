package hub

import (
	"math"

	"walkmap.example/walkmap/internal/container/minheap"
	"walkmap.example/walkmap/internal/geom"
)

const (
	landmarkCount = 32
	landmarksUsed = 4 // by one query
)

// Landmarks hold each node's distance to a few far-flung nodes. By the triangle inequality these give
// lower bounds (A. Goldberg and C. Harrelson, "Computing the Shortest Path: A* Search Meets Graph Theory",
// SODA 2005), which spare [Labels.Meet] most of the labels when there are many ends.
type Landmarks struct {
	distances [][landmarkCount]float32 // by node
	rounding  float64                  // the most by which a bound can be too high
}

// NewLandmarks chooses the landmarks of each component of g, each as far as can be from those before.
func NewLandmarks(g Graph) *Landmarks {
	m := &Landmarks{distances: make([][landmarkCount]float32, g.nodes())}
	distance, apart := make([]float64, g.nodes()), make([]float64, g.nodes())
	var heap minheap.Heap
	var components [][]int32
	forget := func() {
		for v := range distance {
			distance[v] = math.Inf(1)
		}
	}
	forget()
	for v := range int32(g.nodes()) {
		if math.IsInf(distance[v], 1) {
			components = append(components, g.dijkstra(nil, v, distance, &heap))
		}
	}
	copy(apart, distance)
	var settled []int32
	for i := range landmarkCount {
		forget()
		for _, component := range components {
			farthest := component[0]
			for _, v := range component {
				if apart[v] > apart[farthest] {
					farthest = v
				}
			}
			settled = g.dijkstra(settled[:0], farthest, distance, &heap)
		}
		for v, d := range distance {
			m.distances[v][i] = float32(d)
			apart[v] = min(apart[v], d)
			m.rounding = max(m.rounding, d*geom.SingleRounding)
		}
	}
	return m
}

// dijkstra searches from root. It appends the nodes that it reaches, whose distances must be infinite before.
func (g *Graph) dijkstra(dst []int32, root int32, distance []float64, heap *minheap.Heap) []int32 {
	distance[root] = 0
	heap.Push(0, root)
	for heap.Len() > 0 {
		d, v := heap.Pop()
		if d > distance[v] {
			continue
		}
		dst = append(dst, v)
		for e := g.First[v]; e < g.First[v+1]; e++ {
			if w, further := g.To[e], d+g.Weight[e]; further < distance[w] {
				distance[w] = further
				heap.Push(further, w)
			}
		}
	}
	return dst
}

// Bytes returns about how much memory the landmarks hold.
func (m *Landmarks) Bytes() int { return len(m.distances) * landmarkCount * 4 }

// A bound is what one landmark says of the way from any node to a list of ends.
type bound struct {
	landmark    uint
	sign, least float64 // the way is at least sign * distance + least
}

// SetLeast fills in the Least of every end. All must be in one component.
func (m *Landmarks) SetLeast(sources, targets []End) {
	if len(sources) == 0 || len(targets) == 0 {
		return
	}
	toTargets := m.choose(nearest(sources).Node, nearest(targets).Node)
	toSources := toTargets
	for i := range toSources {
		toSources[i].sign = -toSources[i].sign
	}
	m.fitTo(&toTargets, targets)
	m.fitTo(&toSources, sources)
	m.apply(&toTargets, sources)
	m.apply(&toSources, targets)
}

func nearest(ends []End) End {
	best := ends[0]
	for _, end := range ends {
		if end.Offset < best.Offset {
			best = end
		}
	}
	return best
}

// choose returns the landmarks that best tell two nodes apart: half of them beyond each.
func (m *Landmarks) choose(from, to int32) (bounds [landmarksUsed]bound) {
	var lead [landmarkCount]float64
	for i := range lead {
		lead[i] = float64(m.distances[from][i] - m.distances[to][i])
	}
	for k := range bounds {
		b := bound{sign: float64(1 - k%2*2)}
		for i := range uint(landmarkCount) {
			if b.sign*lead[i] > b.sign*lead[b.landmark] {
				b.landmark = i
			}
		}
		bounds[k], lead[b.landmark] = b, 0
	}
	return bounds
}

// fitTo sets the least of each bound, so that it holds for the nearest of some ends.
func (m *Landmarks) fitTo(bounds *[landmarksUsed]bound, ends []End) {
	for k := range bounds {
		bounds[k].least = math.Inf(1)
	}
	for _, end := range ends {
		distances := &m.distances[end.Node]
		for k := range bounds {
			b := &bounds[k]
			b.least = min(b.least, end.Offset-b.sign*float64(distances[b.landmark%landmarkCount]))
		}
	}
}

func (m *Landmarks) apply(bounds *[landmarksUsed]bound, ends []End) {
	for i := range ends {
		distances, way := &m.distances[ends[i].Node], 0.0
		for k := range bounds {
			b := &bounds[k]
			way = max(way, b.sign*float64(distances[b.landmark%landmarkCount])+b.least)
		}
		ends[i].Least = ends[i].Offset + way - m.rounding
	}
}
