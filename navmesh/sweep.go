package navmesh

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/graph/hub"
	"walkmap.example/walkmap/internal/polymesh"
)

// findLandmarks chooses each landmark as far as can be from those before, and two at a time for two cores.
func (s *Surface) findLandmarks(meter *hub.Meter, count int32) (*landmarks, error) {
	l := &landmarks{count: count, first: firstVertices(s.poly)}
	size := int(count) * int(l.first[len(s.poly.Tiles)])
	if err := meter.Spend(2 * size); err != nil {
		return nil, err
	}
	l.distances = make([]uint16, size)
	components, furthest := s.largeComponents(), 0.0
	for i := range components {
		if err := components[i].measure(meter, s, int(count)); err != nil {
			return nil, err
		}
		for _, column := range components[i].distances {
			furthest = max(furthest, float64(slices.Max(column)))
		}
	}
	l.unit = furthest/(math.MaxUint16-1) + 1
	for _, c := range components {
		for k, column := range c.distances {
			for i, distance := range column {
				l.of(c.vertices[i])[k] = uint16(float64(distance) / l.unit)
			}
		}
	}
	return l, nil
}

// firstVertices returns for each tile the number of vertices before it, and last the number of all.
func firstVertices(m *polymesh.Mesh) []int32 {
	first := make([]int32, len(m.Tiles)+1)
	for tile, t := range m.Tiles {
		first[tile+1] = first[tile] + int32(len(t.Vertices))
	}
	return first
}

// A component is the vertices of one, with their distances from each of its landmarks.
type component struct {
	vertices  []int32
	distances [][]float32
}

// largeComponents leaves out those in which no search is long.
func (s *Surface) largeComponents() []component {
	all := make([]component, s.Pieces())
	for v := range s.poly.Vertices() {
		c := &all[s.poly.Rank(polymesh.PolygonOf(s.poly.Vertex(v).Edge))]
		c.vertices = append(c.vertices, v)
	}
	return slices.DeleteFunc(all, func(c component) bool { return len(c.vertices) < shortSearch })
}

// measure finds the distances. It stops early where a sweep is beyond its bounds, as in a tangle of forks.
func (c *component) measure(meter *hub.Meter, s *Surface, count int) error {
	at := func(i int) geom.Vec { return s.poly.Edge(s.poly.Vertex(c.vertices[i]).Edge).From() }
	apart := make([]float32, len(c.vertices)) // from the nearest landmark; at first as the crow flies from any vertex
	for i := range apart {
		apart[i] = float32(at(i).Distance(at(0)))
	}
	var sweepers [2]search // not from the pool, which would keep all their memory
	for len(c.distances) < count {
		var chosen [2]int
		for k := range chosen {
			chosen[k] = slices.Index(apart, slices.Max(apart))
			for i := range apart {
				if len(c.distances)+k == 0 {
					apart[i] = math.MaxFloat32
				}
				apart[i] = min(apart[i], c.leastBetween(i, chosen[k], at(i).Distance(at(chosen[k]))))
			}
		}
		var columns [2][]float32
		err := meter.Each(len(chosen), func(_, k int) {
			sweepers[k].Mesh, sweepers[k].surface = s.poly, s
			columns[k] = sweepers[k].sweep(c.vertices[chosen[k]], c.vertices, meter.Done())
		})
		if err != nil || columns[0] == nil || columns[1] == nil {
			return err
		}
		c.distances = append(c.distances, columns[:]...)
		for i := range apart {
			apart[i] = math.MaxFloat32
			for _, column := range c.distances {
				apart[i] = min(apart[i], column[i])
			}
		}
	}
	return nil
}

// leastBetween returns a lower bound on the way between two vertices that are some straight line apart.
func (c *component) leastBetween(i, j int, straight float64) float32 {
	least := float32(straight)
	for _, column := range c.distances {
		least = max(least, column[i]-column[j], column[j]-column[i])
	}
	return least
}

// sweep returns the distances from one vertex to all of its component, or nil if they are not proved.
func (q *search) sweep(source int32, vertices []int32, done <-chan struct{}) []float32 {
	// Real ground takes less than one node for each vertex. Rows of pillars, with their long views, take far more.
	const nodesPerVertex, spareNodes = 2, 1 << 16
	edge := q.Vertex(source).Edge
	q.reset()
	q.sweeping = true
	q.start(Place{at: q.Edge(edge).From(), polygon: polymesh.PolygonOf(edge)})
	*q.visits.at(source) = visit{generation: q.generation, parent: none}
	limits := Limits{Budget: nodesPerVertex*len(vertices) + spareNodes, Done: done}
	if !q.drain(limits) || !math.IsInf(q.forks.leastSkipped, 1) {
		return nil
	}
	distances := make([]float32, len(vertices))
	for i, v := range vertices {
		seen := q.visits.at(v)
		if seen.generation != q.generation {
			return nil
		}
		distances[i] = float32(seen.least)
	}
	return distances
}
