package remodel

import (
	"math"

	"walkmap.example/walkmap/mesh"
)

const (
	noteFacesAlongZ = "most faces point along Z; if that is the model's up, give --z-up"
	noteFacesDown   = "nearly every face points down, so there is little ground; " +
		"if the winding is reversed, give --flip"
)

// Advice returns a note if a mesh was probably made with other conventions, and so needs a [Transform].
func Advice(m *mesh.Mesh) []string {
	var area, up, down, alongZ float64 // all doubled
	for i := range m.Len() {
		t := m.Triangle(i)
		ux, uy, uz := t[1].X-t[0].X, t[1].Y-t[0].Y, t[1].Z-t[0].Z
		vx, vy, vz := t[2].X-t[0].X, t[2].Y-t[0].Y, t[2].Z-t[0].Z
		x, y, z := uy*vz-uz*vy, uz*vx-ux*vz, ux*vy-uy*vx // the normal
		area += math.Sqrt(x*x + y*y + z*z)
		up += max(y, 0)
		down += max(-y, 0)
		alongZ += z
	}
	switch {
	case math.Abs(alongZ) > 0.75*area:
		return []string{noteFacesAlongZ}
	case down > 9*up:
		return []string{noteFacesDown}
	}
	return nil
}

// Reword changes the notes of what tr has made, so that they do not advise what it has just done.
func (tr Transform) Reword(notes []string) {
	for i, note := range notes {
		switch {
		case note == noteFacesDown && tr.Flip:
			notes[i] = "after --flip nearly every face points down; the model does not seem to need it"
		case note == noteFacesAlongZ && tr.ZUp:
			notes[i] = "after --z-up most faces point along Z; the model does not seem to need it"
		}
	}
}
