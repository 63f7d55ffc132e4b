package walkmap

import (
	"walkmap.example/walkmap/navmesh"
)

// A surfaceKey names a surface without obstacles.
type surfaceKey struct {
	unit  Unit
	rules string // see costTable
}

// A stage is a surface with the marks that were laid on it.
type stage struct {
	plain   *meshSurface
	marks   []*mark
	surface *navmesh.Surface
}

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

// prepare gives u its surface, going on from that of seed where it can.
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
	u.stage = stage{plain: plain, marks: marks}
	if u.stage.surface, err = seed.stage.changeTo(plain, marks); err != nil {
		return err
	}
	u.bytes += u.stage.surface.Bytes()
	changed := &meshSurface{Surface: u.stage.surface}
	if u.explorer = changed; u.overlay.costs != nil {
		changed.leastCost = u.overlay.costs.least
	} else {
		changed.index, changed.narrowed = plain.index, true
	}
	return nil
}

// changeTo returns plain with marks on it. Marks only come at the end of the list, so those that stay are at its front.
func (s stage) changeTo(plain *meshSurface, marks []*mark) (surface *navmesh.Surface, err error) {
	if s.plain != plain {
		return plain.With(areasOf(marks)...)
	}
	var gone []*mark
	kept := 0
	for _, m := range s.marks {
		if kept < len(marks) && marks[kept] == m {
			kept++
		} else {
			gone = append(gone, m)
		}
	}
	if surface, err = s.surface.Without(plain.Surface, areasOf(gone), areasOf(marks[:kept])); err != nil {
		return nil, err
	}
	return surface.With(areasOf(marks[kept:])...)
}

func areasOf(marks []*mark) (areas []navmesh.Area) {
	for _, m := range marks {
		if m.area.Corners != nil {
			areas = append(areas, m.area)
		}
	}
	return areas
}
