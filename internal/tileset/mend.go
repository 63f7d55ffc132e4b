package tileset

import (
	"cmp"
	"slices"

	"walkmap.example/walkmap/format/detour"
	"walkmap.example/walkmap/internal/container/unionfind"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
)

// Detour's tests have tolerances and ours are exact. So a polygon that is flat or a hair
// concave, from Recast or from rounding, must be mended: the routes through it have to stay.

// longestDented bounds the corners of a ring that is not convex, since mending it takes cubic time.
const longestDented = 128

// weldShortEdges makes one vertex of the two ends of each edge that is no longer than rounding, which
// may have turned it round. The tile's vertices are the linker's from first on.
func (l *linker) weldShortEdges(t *detour.Tile, first int32) unionfind.Sets {
	welded := unionfind.New(len(t.Vertices))
	for i := range t.Polygons {
		corners := t.Polygons[i].Vertices[:t.Polygons[i].Corners]
		for k, v := range corners {
			a, b := welded.Find(int32(v)), welded.Find(int32(corners[(k+1)%len(corners)]))
			if a != b && l.vertices[first+a].at.Distance(l.vertices[first+b].at) <= l.rounding {
				welded.Union(a, b)
			}
		}
	}
	return welded
}

// mend leaves only convex faces that have an area and no more than polymesh.MaxSides edges.
func (l *linker) mend() {
	var ring, unsound []int32
	for f := range int32(len(l.faces)) {
		if ring = l.ring(ring[:0], f); !l.isConvex(ring) {
			unsound = append(unsound, f)
		}
	}
	const mostSideBySide = 8 // a flat face waits for the one beside it, and may dent that
	for range mostSideBySide {
		unsound = l.dissolveFlat(unsound)
	}
	for f := int32(0); int(f) < len(l.faces); {
		switch ring = l.ring(ring[:0], f); {
		case len(ring) == 0:
			f++
		case !l.isConvex(ring):
			l.cutDent(ring)
		case len(ring) > polymesh.MaxSides:
			i, j := l.halving(ring)
			l.cut(ring, i, j)
		default:
			f++
		}
	}
}

// dissolveFlat gives those of some faces that have no area to their neighbours. It returns the faces to look at again.
func (l *linker) dissolveFlat(faces []int32) (again []int32) {
	for i := 0; i < len(faces); i++ {
		f := faces[i]
		ring := slices.DeleteFunc(l.ring(nil, f), func(e int32) bool { return l.from(e) == l.to(e) })
		l.setRing(f, ring)
		switch {
		case len(ring) == 0 || l.isConvex(ring):
		case len(ring) == 2 && l.edges[ring[0]].twin >= 0 && l.edges[ring[1]].twin >= 0:
			l.join(l.edges[ring[0]].twin, l.edges[ring[1]].twin)
			l.setRing(f, nil)
		case l.cutTip(ring):
			// The tip goes even if it has an area, or the rest would be given back to it.
			faces = append(faces, int32(len(l.faces)-1))
			again = append(again, l.absorb(l.ring(nil, f)))
		case l.twiceArea(ring) <= 0:
			again = append(again, l.absorb(ring))
		}
	}
	slices.Sort(again)
	return slices.Compact(again)
}

// cutTip cuts the triangle off one end of a flat ring, which may have corners on both its long sides.
// The face is then that triangle.
func (l *linker) cutTip(ring []int32) bool {
	farthest := func(from geom.Vec) int32 {
		return slices.MaxFunc(ring, func(a, b int32) int {
			return cmp.Compare(l.from(a).Distance(from), l.from(b).Distance(from))
		})
	}
	tip := farthest(l.from(ring[0]))
	a, b := l.from(tip), l.from(farthest(l.from(tip)))
	strays := func(e int32) bool { return geom.NearestOnSegment(a, b, l.from(e)).Distance(l.from(e)) > l.rounding }
	if len(ring) <= 3 || len(ring) > longestDented || slices.ContainsFunc(ring, strays) {
		return false
	}
	i := slices.Index(ring, tip)
	l.cut(ring, (i+len(ring)-1)%len(ring), (i+1)%len(ring))
	return true
}

// drop takes a face away, and leaves walls to its neighbours.
func (l *linker) drop(ring []int32) {
	for _, e := range ring {
		if twin := l.edges[e].twin; twin >= 0 {
			l.edges[twin].twin = none
		}
	}
	l.setRing(l.edges[ring[0]].face, nil)
}

// absorb gives a face without an area to the neighbour at its longest edge, and returns that.
// If it cannot, it returns the face itself.
func (l *linker) absorb(ring []int32) int32 {
	f := l.edges[ring[0]].face
	length := func(e int32) float64 { return l.from(e).Distance(l.to(e)) }
	longest := 0
	for i, e := range ring {
		if length(e) > length(ring[longest]) {
			longest = i
		}
	}
	base, rest := ring[longest], slices.Concat(ring[longest+1:], ring[:longest])
	a, b, twin := l.from(base), l.to(base), l.edges[base].twin
	strays := func(e int32) bool {
		runsBack := l.to(e).Sub(l.from(e)).Dot(a.Sub(b)) > 0
		return !runsBack || geom.NearestOnSegment(a, b, l.from(e)).Distance(l.from(e)) > l.rounding
	}
	if slices.ContainsFunc(rest, strays) {
		return f
	}
	if twin == none { // it lies along a wall, and leads nowhere
		l.drop(ring)
		return f
	}
	if twin == forked {
		return f
	}
	host := l.edges[twin].face
	around := l.ring(nil, host)
	if len(around) > longestDented || l.twiceArea(around) <= 0 || !slices.Contains(around, twin) {
		return f
	}
	at := slices.Index(around, twin)
	l.setRing(host, slices.Replace(around, at, at+1, rest...))
	l.setRing(f, nil)
	return host
}

func (l *linker) isConvex(ring []int32) bool {
	lowest := 0 // corners that come before both their neighbours: a ring that winds round twice has two
	for i := range ring {
		before, at, after := l.corner(ring, i)
		if turn := planar.Turn(before, at, after); turn < 0 || turn == 0 && at.Sub(before).Dot(after.Sub(at)) <= 0 {
			return false
		}
		if planar.Key(at) < min(planar.Key(before), planar.Key(after)) {
			lowest++
		}
	}
	return lowest == 1
}

// cutDent cuts a ring that is not convex at one of its dents. If it has no diagonal there, it is dropped.
func (l *linker) cutDent(ring []int32) {
	for i := range ring {
		if len(ring) > longestDented || planar.Turn(l.corner(ring, i)) >= 0 {
			continue
		}
		for step := 2; step < len(ring)-1; step++ {
			if j := (i + step) % len(ring); l.isDiagonal(ring, i, j) {
				l.cut(ring, i, j)
				return
			}
		}
	}
	l.Dropped = append(l.Dropped, l.middle(ring[0]))
	l.drop(ring)
}

// isDiagonal reports whether the segment between two corners runs inside the ring, and meets it nowhere else.
func (l *linker) isDiagonal(ring []int32, i, j int) bool {
	a, b := l.from(ring[i]), l.from(ring[j])
	leadsIn := func(corner int, toward geom.Vec) bool {
		before, at, after := l.corner(ring, corner)
		leftOfIn, leftOfOut := planar.Turn(before, at, toward) > 0, planar.Turn(at, after, toward) > 0
		return leftOfIn && leftOfOut || planar.Turn(before, at, after) < 0 && (leftOfIn || leftOfOut)
	}
	for k, e := range ring {
		p := l.from(e)
		touches := k != i && k != j && planar.Turn(a, b, p) == 0 && a.Sub(p).Dot(b.Sub(p)) <= 0
		if touches || planar.Crosses(a, b, p, l.to(e)) {
			return false
		}
	}
	return leadsIn(i, b) && leadsIn(j, a) && l.twiceArea(ring) > 0
}
