package polymesh

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/mesh"
)

// checkStructure is the part of [Mesh.Validate] that keeps a search within the arrays, and makes it end.
// It runs whenever a prepared file is opened, so it reads each edge once, and in whole numbers.
func (m *Mesh) checkStructure() error {
	counted := make([]int, len(m.components))
	for _, t := range m.Tiles {
		if err := m.checkRanges(t, counted); err != nil {
			return err
		}
	}
	for tile, t := range m.Tiles {
		for slot := range t.Polygons {
			if err := m.checkPolygon(t, PolygonAt(tile, slot)); err != nil {
				return fmt.Errorf("polygon %d: %w", PolygonAt(tile, slot), err)
			}
		}
	}
	for tile, t := range m.Tiles {
		for slot := range t.Vertices {
			if err := m.checkEdgesOfVertex(&t.Vertices[slot], int32(tile<<vertexBits|slot)); err != nil {
				return fmt.Errorf("vertex %d of tile %d: %w", slot, tile, err)
			}
		}
	}
	for label, c := range m.components {
		if c.polygons != counted[label] || c.polygons > 0 && !(math.Abs(c.area) < math.MaxFloat32) {
			return fmt.Errorf("component %d has %d polygons, but %d are connected", label, c.polygons, counted[label])
		}
	}
	return nil
}

func onLattice(x, z int32) bool {
	const reach = planar.Reach + 16
	return uint32(x+reach) <= 2*reach && uint32(z+reach) <= 2*reach
}

func isCoordinate(v float64) bool { return math.Abs(v) <= 2*mesh.MaxCoordinate }

// turn is [planar.Turn] in whole numbers.
func turn(ax, az, bx, bz, cx, cz int32) int64 {
	return int64(bx-ax)*int64(cz-az) - int64(bz-az)*int64(cx-ax)
}

// checkRanges checks the numbers in a tile's polygons and forks, and counts the polygons of each component.
func (m *Mesh) checkRanges(t *Tile, counted []int) error {
	if len(t.Polygons) > 1<<polygonBits || len(t.Vertices) > 1<<vertexBits || len(t.Edges) > math.MaxUint16 ||
		len(t.bounds) != len(t.Polygons) {
		return errors.New("a tile is too full")
	}
	for slot := range t.Polygons {
		switch p := &t.Polygons[slot]; {
		case p.Sides < 3 || p.Sides > MaxSides || int(p.First)+int(p.Sides) > len(t.Edges):
			return errors.New("a polygon's edges are out of range")
		case p.Layer < TopLayer || int(p.Layer) >= m.layers():
			return errors.New("a polygon's layer is out of range")
		case p.Component < 0 || int(p.Component) >= len(counted):
			return errors.New("a polygon's component is out of range")
		case !(p.Cost > 0 && p.Cost <= math.MaxFloat32):
			return errors.New("a polygon's cost is not finite and above 0")
		case p.WayOut != NoWayOut && (p.WayOut >= p.Sides || t.Edges[int(p.First)+int(p.WayOut)].Across < 0):
			return errors.New("a polygon's way out leads nowhere")
		default:
			counted[p.Component]++
		}
	}
	for i := range t.Edges {
		e := &t.Edges[i]
		tile, fork := uint(e.Vertex>>vertexBits), int(forkIndex(e.Across))
		switch {
		case tile >= uint(len(m.Tiles)) || int(e.Vertex&(1<<vertexBits-1)) >= len(m.Tiles[tile].Vertices) ||
			!onLattice(e.X, e.Z):
			return errors.New("a vertex is out of range")
		case e.IsFork() && (fork >= len(t.Forks) || t.Forks[fork] < 1 || fork+int(t.Forks[fork]) >= len(t.Forks)):
			return errors.New("a fork is out of range")
		}
	}
	return nil
}

// lookUp returns an edge, the next one and their polygon, or nils if there is no edge of that number.
func (m *Mesh) lookUp(e int32) (edge, next *Edge, p *Polygon) {
	tile, slot, side := uint(tileOf(PolygonOf(e))), int(slotOf(PolygonOf(e))), SideOf(e)
	if tile >= uint(len(m.Tiles)) {
		return nil, nil, nil
	}
	t := m.Tiles[tile]
	if slot >= len(t.Polygons) || side >= int(t.Polygons[slot].Sides) {
		return nil, nil, nil
	}
	p = &t.Polygons[slot]
	after := side + 1
	if after == int(p.Sides) {
		after = 0
	}
	return &t.Edges[int(p.First)+side], &t.Edges[int(p.First)+after], p
}

func (m *Mesh) checkPolygon(t *Tile, polygon int32) error {
	p := &t.Polygons[slotOf(polygon)]
	edges := t.Edges[p.First:][:p.Sides]
	if err := checkShape(edges, t.bounds[slotOf(polygon)]); err != nil {
		return err
	}
	for side, after := len(edges)-1, 0; after < len(edges); side, after = after, after+1 {
		from, to, e := &edges[side], &edges[after], EdgeOf(polygon, side)
		if from.IsWall() {
			continue
		}
		across := []int32{from.Across}
		if from.IsFork() {
			across = m.Across(e)
		}
		for _, other := range across {
			a, b, neighbour := m.lookUp(other)
			switch {
			case a == nil || a.IsFork() != from.IsFork() || a.Across != e && !slices.Contains(m.Across(other), e):
				return fmt.Errorf("the link at %v goes one way", m.Position(e))
			case a.X != to.X || a.Z != to.Z || b.X != from.X || b.Z != from.Z || b.Vertex != from.Vertex:
				return fmt.Errorf("the edges at %v differ", m.Position(e))
			case neighbour.Component != p.Component:
				return fmt.Errorf("the neighbour at %v is in another component", m.Position(e))
			}
		}
	}
	return nil
}

func checkShape(edges []Edge, bounds box) error {
	first, a, b := &edges[0], &edges[len(edges)-2], &edges[len(edges)-1]
	area, around := int64(0), emptyBox
	for i := range edges {
		c := &edges[i]
		fan := turn(first.X, first.Z, b.X, b.Z, c.X, c.Z) // negative somewhere in a star, which winds round twice
		if fan|turn(a.X, a.Z, b.X, b.Z, c.X, c.Z) < 0 || b.X == c.X && b.Z == c.Z {
			return errors.New("it is not convex")
		}
		area += fan
		around = around.union(box{c.X, c.Z, c.X, c.Z})
		a, b = b, c
	}
	switch {
	case area == 0:
		return errors.New("it has no area")
	case around != bounds:
		return errors.New("its corners and its box differ")
	}
	return nil
}

func (m *Mesh) checkEdgesOfVertex(vertex *Vertex, v int32) error {
	out, _, _ := m.lookUp(vertex.Edge)
	if out == nil || out.Vertex != v {
		return errors.New("its edge starts elsewhere")
	}
	sound := vertex.Kind == Plain || vertex.Kind == Branch
	if vertex.Before != None {
		in, next, _ := m.lookUp(vertex.Before)
		sound = vertex.Kind <= Branch && in != nil && in.IsWall() && out.IsWall() && next.Vertex == v
	}
	if p := vertex.Position; !sound || !isCoordinate(p.X) || !isCoordinate(p.Y) || !isCoordinate(p.Z) {
		return errors.New("it does not match its edges")
	}
	return nil
}
