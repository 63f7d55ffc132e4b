package navmesh

import (
	"context"
	"maps"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/flat"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/graph/hub"
	"walkmap.example/walkmap/internal/openground"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// Fields stores the index of s in a prepared file, or makes the zero Index use the file that s lies in.
// Only walkmap itself can call it.
func (x *Index) Fields(c *flat.Codec, s *Surface) {
	flat.Optional(c, &x.corners, func(corners *cornerIndex, c *flat.Codec) { corners.fields(c, s) })
	flat.Optional(c, &x.guide, func(g *guide, c *flat.Codec) { g.fields(c, s) })
	flat.Optional(c, &x.landmarks, func(l *landmarks, c *flat.Codec) { l.fields(c, s.poly) })
	if !c.Writing() {
		x.open = &openground.Raster{}
	}
	x.open.Fields(c)
	if c.Reading() {
		x.surface = s
		c.Check(x.corners != nil || x.guide != nil || x.landmarks != nil, "the index is empty")
	}
}

// polygonNumbers returns a bound on the numbers of a mesh's polygons.
func polygonNumbers(m *polymesh.Mesh) int { return int(polymesh.PolygonAt(len(m.Tiles), 0)) }

func (g *guide) fields(c *flat.Codec, indexed *Surface) {
	if !c.Writing() {
		g.cornerIndex = &cornerIndex{surface: indexed.relaxed(&polymesh.Mesh{Ground: indexed.poly.Ground})}
	}
	relaxed := g.surface.poly
	relaxed.Fields(c)
	g.cornerIndex.fields(c, g.surface)
	flat.Slice(c, &g.anchors)
	if c.Reading() {
		isAdrift := func(anchor int32) bool { return anchor != none && !relaxed.Has(anchor) }
		c.Check(len(g.anchors) == polygonNumbers(indexed.poly) && !slices.ContainsFunc(g.anchors, isAdrift),
			"the guide is for other polygons")
	}
}

func (x *cornerIndex) fields(c *flat.Codec, s *Surface) {
	if !c.Writing() {
		x.surface, x.labels, x.landmarks = s, &hub.Labels{}, &hub.Landmarks{}
	}
	flat.Value(c, &x.skipped)
	flat.Slice(c, &x.corners)
	flat.Slice(c, &x.apexes)
	flat.Slice(c, &x.cones)
	flat.Slice(c, &x.firstCone)
	x.doublingFields(c)
	x.labels.Fields(c, len(x.corners))
	x.landmarks.Fields(c, len(x.corners))
	if c.Reading() {
		c.Check(x.isSound(c), "a corner or a cone is out of range")
	}
}

func (x *cornerIndex) isSound(c *flat.Codec) bool {
	isStrayApex := func(a apex) bool {
		return uint(a.node) >= uint(len(x.corners)) || !(a.cost >= 0 && a.cost < math.MaxFloat32) ||
			!(a.at.Length() < math.MaxInt32)
	}
	const conesAtOnce = 1 << 16
	for cones := range slices.Chunk(x.cones, conesAtOnce) {
		for i := range cones {
			if uint(cones[i].apex) >= uint(len(x.apexes)) {
				return false
			}
		}
		flat.Checked(c, cones)
	}
	return len(x.firstCone) == polygonNumbers(x.surface.poly)+1 && flat.AreStarts(x.firstCone, len(x.cones)) &&
		len(x.apexes) >= len(x.corners) && !slices.ContainsFunc(x.apexes, isStrayApex) &&
		!slices.ContainsFunc(x.corners, isStrayBend)
}

func isStrayBend(b bend) bool {
	reach := func(v geom.Vec) float64 { return max(math.Abs(v.X), math.Abs(v.Y)) }
	return !(reach(b.at) <= 2*planar.Reach && max(reach(plan(b.position)), math.Abs(b.position.Y)) <= 2*mesh.MaxCoordinate)
}

func (x *cornerIndex) doublingFields(c *flat.Codec) {
	links := slices.SortedFunc(maps.Keys(x.doublings), func(a, b [2]int32) int { return slices.Compare(a[:], b[:]) })
	starts, bends := []int32{0}, []bend(nil)
	for _, link := range links {
		bends = append(bends, x.doublings[link]...)
		starts = append(starts, int32(len(bends)))
	}
	flat.Slice(c, &links)
	flat.Slice(c, &starts)
	flat.Slice(c, &bends)
	c.Check(len(starts) == len(links)+1 && flat.AreStarts(starts, len(bends)) &&
		!slices.ContainsFunc(bends, isStrayBend), "the links that double back are broken")
	if c.Reading() {
		x.doublings = make(map[[2]int32][]bend, len(links))
		for i, link := range links {
			x.doublings[link] = bends[starts[i]:starts[i+1]]
		}
	}
}

// ownLandmarkFields lists the landmarks of a built surface, which its plain search uses.
func (s *Surface) ownLandmarkFields(c *flat.Codec) {
	stored := &landmarks{}
	if c.Writing() {
		stored, _ = s.ownLandmarks(context.Background()) // only a context can make it fail
	}
	if stored.fields(c, s.poly); c.Reading() {
		_, _ = s.landmarks.Get(context.Background(), struct{}{}, func() (*landmarks, error) { return stored, nil })
	}
}

func (l *landmarks) fields(c *flat.Codec, m *polymesh.Mesh) {
	flat.Value(c, &l.count)
	flat.Value(c, &l.unit)
	flat.Slice(c, &l.distances)
	if !c.Reading() {
		return
	}
	l.first = firstVertices(m)
	c.Check(l.count >= 0 && l.count <= maxLandmarks && l.unit >= 1 && l.unit < math.MaxFloat32 &&
		len(l.distances) == int(l.count)*int(l.first[len(m.Tiles)]), "the landmarks are for other vertices")
}
