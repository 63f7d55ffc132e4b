package polymesh

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom/planar"
)

// Validate checks all that the searches rely on: numbers that are in range, convex polygons,
// links that agree from both sides, and the labels of the connected components.
func (m *Mesh) Validate() error {
	for _, check := range []func(int32) error{m.checkRanges, m.checkShape, m.checkLinks} {
		for polygon := range m.Polygons() {
			if err := check(polygon); err != nil {
				return fmt.Errorf("polygon %d: %w", polygon, err)
			}
		}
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

func (m *Mesh) hasEdge(e int32) bool {
	return m.Has(PolygonOf(e)) && SideOf(e) < int(m.Polygon(PolygonOf(e)).Sides)
}

func (m *Mesh) checkRanges(polygon int32) error {
	t, p := m.Tiles[tileOf(polygon)], m.Polygon(polygon)
	switch {
	case p.Sides < 3 || p.Sides > MaxSides || int(p.First)+int(p.Sides) > len(t.Edges):
		return errors.New("its edges are out of range")
	case p.Layer < TopLayer || int(p.Layer) >= m.layers():
		return errors.New("its layer is out of range")
	case p.Component < 0 || int(p.Component) >= len(m.components):
		return errors.New("its component is out of range")
	case !(p.Cost > 0) || math.IsInf(float64(p.Cost), 1):
		return errors.New("its cost is not finite and above 0")
	case p.WayOut != NoWayOut && (p.WayOut >= p.Sides || m.Edges(polygon)[p.WayOut].Across < 0):
		return errors.New("its way out leads nowhere")
	}
	for _, e := range m.Edges(polygon) {
		tile, fork := int(e.Vertex>>vertexBits), int(forkIndex(e.Across))
		switch {
		case e.Vertex < 0 || tile >= len(m.Tiles) || int(e.Vertex&(1<<vertexBits-1)) >= len(m.Tiles[tile].Vertices):
			return errors.New("a vertex is out of range")
		case e.IsFork() && (fork >= len(t.Forks) || t.Forks[fork] < 1 || fork+int(t.Forks[fork]) >= len(t.Forks)):
			return errors.New("a fork is out of range")
		}
	}
	return nil
}

func (m *Mesh) checkShape(polygon int32) error {
	for e := range m.Sides(polygon) {
		from, to := m.Ends(e)
		if from == to || planar.Turn(m.Edge(m.Prev(e)).From(), from, to) < 0 {
			return fmt.Errorf("it is not convex at %v", m.Position(e))
		}
	}
	if m.Area(polygon) <= 0 {
		return errors.New("it has no area")
	}
	return nil
}

func (m *Mesh) checkLinks(polygon int32) error {
	for e := range m.Sides(polygon) {
		from, to := m.Ends(e)
		for _, other := range m.Across(e) {
			if !m.hasEdge(other) || !slices.Contains(m.Across(other), e) {
				return fmt.Errorf("the link at %v goes one way", m.Position(e))
			}
			if a, b := m.Ends(other); a != to || b != from || m.Edge(m.Next(other)).Vertex != m.Edge(e).Vertex {
				return fmt.Errorf("the edges at %v differ", m.Position(e))
			}
			if m.Polygon(PolygonOf(other)).Component != m.Polygon(polygon).Component {
				return fmt.Errorf("the neighbour at %v is in another component", m.Position(e))
			}
		}
	}
	return nil
}

func (m *Mesh) checkVertex(v int32) error {
	vertex := m.Vertex(v)
	if !m.hasEdge(vertex.Edge) || m.Edge(vertex.Edge).Vertex != v {
		return errors.New("its edge starts elsewhere")
	}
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
