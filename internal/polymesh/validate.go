package polymesh

import (
	"errors"
	"fmt"
)

// Validate checks all that the searches rely on: numbers that are in range, convex polygons,
// links that agree from both sides, and the labels of the connected components.
func (m *Mesh) Validate() error {
	if err := m.checkStructure(); err != nil {
		return err
	}
	for tile, t := range m.Tiles {
		for slot := range t.Vertices {
			if err := m.checkVertex(int32(tile<<vertexBits | slot)); err != nil {
				return fmt.Errorf("vertex %d of tile %d: %w", slot, tile, err)
			}
		}
	}
	return m.checkComponents()
}

func (m *Mesh) checkVertex(v int32) error {
	vertex := m.Vertex(v)
	want := m.classify(m.Fan(nil, vertex.Edge))
	if want.Kind != vertex.Kind || want.Before != vertex.Before {
		return errors.New("it does not match its edges")
	}
	return nil
}

// checkComponents counts the polygons that one of each label leads to.
func (m *Mesh) checkComponents() error {
	seen, counted := map[int32]bool{}, make([]int, len(m.components))
	for first := range m.Polygons() {
		if seen[first] {
			continue
		}
		queue := []int32{first}
		seen[first] = true
		for i := 0; i < len(queue); i++ {
			for e := range m.Sides(queue[i]) {
				for _, other := range m.Across(e) {
					if !seen[PolygonOf(other)] {
						seen[PolygonOf(other)] = true
						queue = append(queue, PolygonOf(other))
					}
				}
			}
		}
		counted[m.Polygon(first).Component] = len(queue)
	}
	for label, c := range m.components {
		if c.polygons != counted[label] {
			return fmt.Errorf("component %d has %d polygons, but %d are connected", label, c.polygons, counted[label])
		}
	}
	return nil
}
