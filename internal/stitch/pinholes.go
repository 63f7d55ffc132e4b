package stitch

import (
	"math"

	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
)

// pinholes finds the specks of nothing that are left where several seams meet,
// and returns for each of their triangles a strip beside it that can fill it.
func (o *overlay) pinholes() map[int32]int32 {
	fill, seen := map[int32]int32{}, make([]bool, o.Plan.Triangles())
	var hole []int32
	for first := range o.Plan.Triangles() {
		if seen[first] || len(o.Plan.Covers(first)) > 0 {
			continue
		}
		bounds, strip, area := boxtree.Around(), int32(none), 0.0
		hole = append(hole[:0], first)
		seen[first] = true
		for i := 0; i < len(hole); i++ {
			area += planar.Turn(o.Plan.From(3*hole[i]), o.Plan.From(3*hole[i]+1), o.Plan.From(3*hole[i]+2)) / 2
			for e := 3 * hole[i]; e < 3*hole[i]+3; e++ {
				bounds = bounds.Union(boxtree.Around(o.Plan.From(e)))
				twin := o.Plan.Twin[e]
				if twin == none {
					bounds = bounds.Grow(math.Inf(1)) // the outside is no hole
					continue
				}
				covers := o.Plan.Covers(twin / 3)
				for _, patch := range covers {
					if !o.isPlain(patch) && o.soup.isStrip(patch) {
						strip = max(strip, patch) // the same one in every tile
					}
				}
				if len(covers) == 0 && !seen[twin/3] {
					hole = append(hole, twin/3)
					seen[twin/3] = true
				}
			}
		}
		if gap := o.soup.Gap; strip != none && bounds.Size().Length() <= wedgeGaps*gap && area <= 2*gap*gap {
			for _, t := range hole {
				fill[t] = strip
			}
		}
	}
	return fill
}
