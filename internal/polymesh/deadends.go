package polymesh

import "slices"

// findDeadEnds peels off the polygons that have one way in, again and again. No shortest route
// enters such a dead end unless it ends there. It stays within the tile, so that no edit elsewhere matters.
func (t *Tile) findDeadEnds(tile int32) {
	var ways [1 << polygonBits]uint8
	edgesOf := func(p *Polygon) []Edge { return t.Edges[p.First : p.First+uint16(p.Sides)] }
	for slot := range t.Polygons {
		t.Polygons[slot].WayOut = NoWayOut
		for _, e := range edgesOf(&t.Polygons[slot]) {
			switch {
			case e.IsFork():
				ways[slot] += 2 // never peeled
			case !e.IsWall():
				ways[slot]++
			}
		}
	}
	isOwn := func(e Edge) bool { return tileOf(PolygonOf(e.Across)) == tile }
	isOpen := func(e Edge) bool { return !e.IsWall() && (!isOwn(e) || ways[slotOf(PolygonOf(e.Across))] > 0) }
	for slot := range int32(len(t.Polygons)) {
		for ways[slot] == 1 {
			p := &t.Polygons[slot]
			side := slices.IndexFunc(edgesOf(p), isOpen)
			p.WayOut, ways[slot] = uint8(side), 0
			if out := edgesOf(p)[side]; isOwn(out) {
				slot = slotOf(PolygonOf(out.Across))
				ways[slot]--
			}
		}
	}
}
