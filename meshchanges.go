package walkmap

import (
	"slices"

	"walkmap.example/walkmap/navmesh"
)

// A surfaceKey names a surface without obstacles.
type surfaceKey struct {
	unit  Unit
	rules string // see costTable
}

// A stage is a surface with the marks that were laid on it. Ground cannot be
// put back, so an obstacle is removed by going on from a stage before it came.
type stage struct {
	plain   *meshSurface
	marks   []*mark
	surface *navmesh.Surface
}

// maxStages is how many of the latest changes can be undone without laying all the others again.
const maxStages = 8

// plainSurface returns the ground for a radius, with the costs that go by texture or slope.
func (m *meshWorld) plainSurface(radius float64, costs *costTable) (*meshSurface, error) {
	key := surfaceKey{unit: Unit{Radius: radius}}
	if costs != nil {
		key.rules = costs.rules
	}
	if key == (surfaceKey{}) {
		return m.surface()
	}
	return m.surfaces.Get(key, func() (*meshSurface, error) {
		if radius > 0 {
			thin, err := m.plainSurface(0, costs)
			if err != nil {
				return nil, err
			}
			wide, err := thin.eroded(radius)
			if key.rules == "" {
				wide.indexed(m.indexes, key.unit)
			}
			return wide, err
		}
		stitched, err := m.surface()
		if err != nil {
			return nil, err
		}
		weighted, err := stitched.Weighted(costs.ofTriangles(m))
		return &meshSurface{Surface: weighted}, err
	})
}

func (s *meshSurface) eroded(radius float64) (*meshSurface, error) {
	surface, err := s.Erode(radius)
	return &meshSurface{Surface: surface, flat: s.flat, leastCost: s.leastCost}, err
}

// prepare gives u its surface, going on from the latest stage of seed that has nothing to undo.
func (m *meshWorld) prepare(u, seed *unitWorld) error {
	if err := u.unit.checkForMesh(); err != nil {
		return err
	}
	plain, err := m.plainSurface(u.unit.Radius, u.overlay.costs)
	if err != nil {
		return err
	}
	u.explorer, u.bytes = plain, plain.Bytes()
	marks := u.overlay.marks
	if len(marks) == 0 {
		return nil
	}
	last := stage{plain, nil, plain.Surface}
	for _, s := range seed.stages {
		if s.plain == plain && len(s.marks) <= len(marks) && slices.Equal(s.marks, marks[:len(s.marks)]) {
			u.stages, last = append(u.stages, s), s
		}
	}
	if len(last.marks) < len(marks) {
		if last.surface, err = last.surface.With(areasOf(marks[len(last.marks):])...); err != nil {
			return err
		}
		u.stages = append(slices.Clone(u.stages[max(0, len(u.stages)+1-maxStages):]), stage{plain, marks, last.surface})
	}
	for _, s := range u.stages {
		u.bytes += s.surface.Bytes()
	}
	changed := &meshSurface{Surface: last.surface}
	if u.explorer = changed; u.overlay.costs != nil {
		changed.leastCost = u.overlay.costs.least
	} else {
		changed.index, changed.whole = plain.index, plain.Surface
	}
	return nil
}

func areasOf(marks []*mark) (areas []navmesh.Area) {
	for _, m := range marks {
		if m.area.Corners != nil {
			areas = append(areas, m.area)
		}
	}
	return areas
}
