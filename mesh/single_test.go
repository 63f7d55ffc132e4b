package mesh

import (
	"slices"
	"testing"
)

func TestTrianglesComeBackAsGiven(t *testing.T) {
	for name, height := range map[string]float64{"float32": 0.5, "float64": 0.1} {
		given := []Triangle{{{0, height, 0}, {0, 1, 4}, {4, 2, 0}}, {{4, 2, 0}, {0, 1, 4}, {4, 3, 4}}}
		m := build(t, slices.Clone(given))
		if m.singles.isUsed() != (name == "float32") {
			t.Errorf("%s: kept as float32 is %v", name, m.singles.isUsed())
		}
		if m.singles.isUsed() && m.triangles != nil {
			t.Errorf("%s: both forms are kept", name)
		}
		if m.singles.isUsed() && len(m.singles.points) != 4 {
			t.Errorf("%s: %d points are kept for 4 corners", name, len(m.singles.points))
		}
		if m.Len() != 2 || m.Triangle(0) != given[0] || m.Triangle(1) != given[1] {
			t.Errorf("%s: one at a time, got %d: %v, %v", name, m.Len(), m.Triangle(0), m.Triangle(1))
		}
		if all := m.Triangles(); !slices.Equal(all, given) || &all[0] != &m.Triangles()[0] {
			t.Errorf("%s: got %v, or a new slice each time", name, all)
		}
	}
}
