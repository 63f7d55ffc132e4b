package walkmap

import (
	"math"

	"walkmap.example/walkmap/mesh"
)

const (
	noteFacesAlongZ = "most faces point along Z; if that is the model's up, convert it with --z-up"
	noteFacesDown   = "nearly every face points down, so there is little ground; if the winding is reversed, convert with --flip"
)

// facingNotes points out a mesh that was probably made with other conventions.
func facingNotes(triangles []mesh.Triangle) []string {
	var area, up, down, alongZ float64 // all doubled
	for i := range triangles {
		t := &triangles[i]
		ux, uy, uz := t[1].X-t[0].X, t[1].Y-t[0].Y, t[1].Z-t[0].Z
		vx, vy, vz := t[2].X-t[0].X, t[2].Y-t[0].Y, t[2].Z-t[0].Z
		x, y, z := uy*vz-uz*vy, uz*vx-ux*vz, ux*vy-uy*vx
		area, up, down, alongZ = area+math.Sqrt(x*x+y*y+z*z), up+max(y, 0), down+max(-y, 0), alongZ+z
	}
	switch {
	case math.Abs(alongZ) > 0.75*area:
		return []string{noteFacesAlongZ}
	case down > 9*up:
		return []string{noteFacesDown}
	}
	return nil
}
