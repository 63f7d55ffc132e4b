package detour

import (
	"math"
	"slices"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/model"
)

// Validate returns a [*format.Error] if s is over a limit, or has an index or a number that is out of range.
// The decoders return only valid sets.
func (s *Set) Validate() error {
	var total counts
	for i := range s.Tiles {
		if err := s.Tiles[i].validate(tilePlace(i)); err != nil {
			return err
		}
		if err := total.add(&s.Tiles[i]); err != nil {
			return err
		}
	}
	return nil
}

// counts are what the limits apply to.
type counts struct{ tiles, polygons, triangles int }

func (c *counts) add(t *Tile) error {
	c.tiles++
	c.polygons += len(t.Polygons) + len(t.Connections)
	c.triangles += len(t.DetailTriangles)
	switch {
	case c.tiles > MaxTiles:
		return format.OverLimit("", "there are more tiles than the limit of %d", MaxTiles)
	case c.polygons > MaxPolygons:
		return format.OverLimit("", "there are more polygons than the limit of %d", MaxPolygons)
	case c.triangles > MaxTriangles:
		return format.OverLimit("", "there are more detail triangles than the limit of %d", MaxTriangles)
	}
	return nil
}

func isLength(v float32) bool { return v >= 0 && v <= model.MaxCoordinate }

func (t *Tile) validate(place string) error {
	if !isLength(t.Agent.Height) || !isLength(t.Agent.Radius) || !isLength(t.Agent.Climb) {
		return format.Malformed(place, "its agent has the height, radius and climb %v", t.Agent)
	}
	var ends []Vec
	for i, c := range t.Connections {
		if !isLength(c.Radius) || c.Area > MaxArea {
			return format.Malformed(place, "off-mesh connection %d has the radius %v and area %d", i, c.Radius, c.Area)
		}
		ends = append(ends, c.From, c.To)
	}
	for _, list := range [][]Vec{t.Vertices, t.DetailVertices, ends} {
		if err := checkPositions(list, place); err != nil {
			return err
		}
	}
	triangles := 0
	for i := range t.Polygons {
		if fault := t.faultOf(&t.Polygons[i]); fault != "" {
			return format.Malformed(place, "polygon %d %s", i, fault)
		}
		triangles += int(t.Polygons[i].Detail.Triangles)
	}
	if triangles > len(t.DetailTriangles) {
		return format.Malformed(place, "its polygons use %d detail triangles of %d", triangles, len(t.DetailTriangles))
	}
	return nil
}

func checkPositions(list []Vec, place string) error {
	for _, p := range list {
		for _, v := range p {
			switch size := math.Abs(float64(v)); {
			case size <= model.MaxCoordinate:
			case size <= math.MaxFloat32:
				return format.OverLimit(place, "the coordinate %g is beyond the limit of %g", v, model.MaxCoordinate)
			default:
				return format.Malformed(place, "the coordinate %v is not finite", v)
			}
		}
	}
	return nil
}

func (t *Tile) faultOf(p *Polygon) string {
	d := p.Detail
	switch {
	case p.Corners < 3 || p.Corners > MaxCorners || p.Area > MaxArea:
		return "is no ground of 3 to 6 corners"
	case int(slices.Max(p.Vertices[:p.Corners])) >= len(t.Vertices):
		return "has a vertex that the tile lacks"
	case int64(d.FirstTriangle)+int64(d.Triangles) > int64(len(t.DetailTriangles)),
		d.Vertices > 0 && int64(d.FirstVertex)+int64(d.Vertices) > int64(len(t.DetailVertices)):
		return "has a detail mesh that the tile lacks"
	}
	for _, neighbour := range p.Neighbours[:p.Corners] {
		if neighbour < Portal && int(neighbour) > len(t.Polygons) {
			return "has a neighbour that the tile lacks"
		}
	}
	for _, triangle := range t.DetailTriangles[d.FirstTriangle:][:d.Triangles] {
		if int(slices.Max(triangle.Corners[:])) >= int(p.Corners)+int(d.Vertices) {
			return "has a detail triangle with a vertex that it lacks"
		}
	}
	return ""
}
