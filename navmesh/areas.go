package navmesh

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/limit"
	"walkmap.example/walkmap/mesh"
)

// MaxCorners is the limit on the corners of one [Area].
const MaxCorners = 4096

// An Area changes the ground within an outline.
type Area struct {
	// Corners are the outline seen from above, either way round. It must not cross itself.
	Corners []mesh.Vec
	// Low and High choose the floors: those that come between these heights
	// within the outline. They tell storeys apart, and do not slice a slope.
	Low, High float64
	// Cost is what [Surface.Funnel] counts for a unit of length here. Infinity makes an obstacle.
	Cost float64
}

// With returns s with areas laid on it; later costs replace earlier ones, but no
// obstacle. On an eroded surface obstacles grow by its radius. Only the polygons that
// the areas touch are made anew, and s stays as it is.
func (s *Surface) With(areas ...Area) (*Surface, error) {
	stamps, touched, err := s.stampsOf(areas, func(int32) bool { return true })
	switch {
	case err != nil:
		return nil, err
	case len(stamps) == 0:
		return s, nil
	case s.isCluttered():
		return s.cutAll(stamps)
	}
	return s.draft().cutLocally(stamps, touched)
}

// stampsOf returns the stamps of areas on the chosen polygons, and which of those they touch.
func (s *Surface) stampsOf(areas []Area, chosen func(polygon int32) bool) (stamps []stamp, touched []int32, err error) {
	for i, area := range areas {
		loop, err := s.loopOf(area)
		if err != nil {
			return nil, nil, fmt.Errorf("area %d: %w", i+1, err)
		}
		stamp := stamp{loop: loop, cost: float32(area.Cost)}
		for _, polygon := range s.polygonsInBox(nil, boxtree.Around(loop...).Grow(rounding)) {
			if !chosen(polygon) {
				continue
			}
			if part := s.clipTo(polygon, loop, rounding); len(part) > 0 {
				touched = append(touched, polygon)
				if s.comesBetween(polygon, part, area.Low, area.High) {
					stamp.targets = append(stamp.targets, target{polygon: polygon})
				}
			}
		}
		if len(stamp.targets) > 0 {
			stamps = append(stamps, stamp)
		}
	}
	return stamps, touched, nil
}

// loopOf returns the outline of an area on the lattice, anticlockwise.
func (s *Surface) loopOf(area Area) ([]geom.Vec, error) {
	if len(area.Corners) < 3 || len(area.Corners) > MaxCorners {
		return nil, limit.OutOfRange(len(area.Corners), MaxCorners,
			"an outline takes 3 to %d corners, not %d", MaxCorners, len(area.Corners))
	}
	if !(area.Low <= area.High) {
		return nil, fmt.Errorf("the heights %v and %v are not in order", area.Low, area.High)
	}
	if err := checkCost(area.Cost); err != nil {
		return nil, err
	}
	var loop []geom.Vec
	for _, corner := range area.Corners {
		if !(math.Abs(corner.X)+math.Abs(corner.Z) <= 1e4*mesh.MaxCoordinate) {
			return nil, fmt.Errorf("the corner (%v, %v) is out of range", corner.X, corner.Z)
		}
		loop = append(loop, s.scaled(plan(corner)))
	}
	if loop = slices.Compact(loop); loop[0] == loop[len(loop)-1] {
		loop = loop[:len(loop)-1]
	}
	for i := range loop {
		for j := 1; j < i; j++ {
			if a, b, c, d := loop[i], loop[(i+1)%len(loop)], loop[j-1], loop[j]; planar.Crosses(a, b, c, d) {
				return nil, errors.New("the outline crosses itself")
			}
		}
	}
	switch area := twiceArea(loop); {
	case area == 0:
		return nil, errors.New("the outline has no area")
	case area < 0:
		slices.Reverse(loop)
	}
	if s.radius > 0 && math.IsInf(area.Cost, 1) {
		loop = grown(loop, s.radius)
	}
	return onLattice(loop), nil
}

// comesBetween reports whether a polygon, at the corners or the middle of a part of it, spans a height from low to high.
func (s *Surface) comesBetween(polygon int32, part []geom.Vec, low, high float64) bool {
	if math.IsInf(low, -1) && math.IsInf(high, 1) {
		return true
	}
	lowest, highest := math.Inf(1), math.Inf(-1)
	for _, p := range append(part, boxtree.Around(part...).Centre()) {
		height := s.heightAt(polygon, s.nearestIn(polygon, p))
		if lowest, highest = min(lowest, height), max(highest, height); lowest <= high && highest >= low {
			return true
		}
	}
	return false
}
