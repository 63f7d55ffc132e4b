package carve

import (
	"context"
	"fmt"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/limit"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// MaxCorners is the limit on the corners of one [Area].
const MaxCorners = 4096

// An Area changes the ground within an outline. See navmesh.Area.
type Area struct {
	Corners   []mesh.Vec
	Low, High float64
	Cost      float64
}

// The range of finite costs. Beyond it, a sum of lengths could not hold the cheap ones beside the dear.
const leastCost, mostCost = 1e-9, 1e9

// farthestCorner lets an outline be far larger than any mesh, while products of its coordinates stay finite.
const farthestCorner = 1e4 * mesh.MaxCoordinate

// CheckCost refuses a cost that sums of lengths could not hold.
func CheckCost(cost float64) error {
	if !(cost >= leastCost && (cost <= mostCost || math.IsInf(cost, 1))) {
		return fmt.Errorf("a cost must be from 1e-9 to 1e9 or infinite, not %v", cost)
	}
	return nil
}

// With returns m with areas laid on it. Only the polygons that they touch are made anew.
func With(ctx context.Context, m *polymesh.Mesh, areas []Area) (*polymesh.Mesh, error) {
	cutters, touched, err := cuttersOf(m, areas, func(int32) bool { return true })
	if err != nil {
		return nil, err
	}
	return cutLocally(ctx, m, cutters, touched)
}

// cuttersOf returns the cutters of areas on the chosen polygons, and which of those they touch.
func cuttersOf(
	m *polymesh.Mesh, areas []Area, chosen func(polygon int32) bool,
) (cutters []cutter, touched []int32, err error) {
	var clipper clipper
	for i, area := range areas {
		loop, err := loopOf(m, area)
		if err != nil {
			return nil, nil, fmt.Errorf("area %d: %w", i+1, err)
		}
		c := cutter{loop: loop, cost: float32(area.Cost)}
		for _, polygon := range m.InBox(nil, boxtree.Around(loop...).Grow(rounding)) {
			if !chosen(polygon) {
				continue
			}
			if part := clipper.clip(m, polygon, loop); len(part) > 0 {
				touched = append(touched, polygon)
				if comesBetween(m, polygon, part, area.Low, area.High) {
					c.targets = append(c.targets, target{polygon: polygon})
				}
			}
		}
		if len(c.targets) > 0 {
			cutters = append(cutters, c)
		}
	}
	return cutters, touched, nil
}

// loopOf returns the outline of an area on the lattice, anticlockwise.
func loopOf(m *polymesh.Mesh, area Area) ([]geom.Vec, error) {
	if len(area.Corners) < 3 || len(area.Corners) > MaxCorners {
		return nil, limit.OutOfRange(len(area.Corners), MaxCorners,
			"an outline takes 3 to %d corners, not %d", MaxCorners, len(area.Corners))
	}
	if !(area.Low <= area.High) {
		return nil, fmt.Errorf("the heights %v and %v are not in order", area.Low, area.High)
	}
	if err := CheckCost(area.Cost); err != nil {
		return nil, err
	}
	var loop []geom.Vec
	for _, corner := range area.Corners {
		if !(math.Abs(corner.X)+math.Abs(corner.Z) <= farthestCorner) {
			return nil, fmt.Errorf("the corner (%v, %v) is out of range", corner.X, corner.Z)
		}
		loop = append(loop, m.Scaled(corner))
	}
	loop = slices.Compact(loop)
	if loop[0] == loop[len(loop)-1] {
		loop = loop[:len(loop)-1]
	}
	twiceArea, err := geom.CheckOutline(loop)
	if err != nil {
		return nil, err
	}
	if twiceArea < 0 {
		slices.Reverse(loop)
	}
	if m.Radius > 0 && math.IsInf(area.Cost, 1) {
		loop = grown(loop, m.Radius)
	}
	return onLattice(loop), nil
}

// comesBetween reports whether a polygon, at the corners or the middle of a part of it, spans a
// height from low to high.
func comesBetween(m *polymesh.Mesh, polygon int32, part []geom.Vec, low, high float64) bool {
	if math.IsInf(low, -1) && math.IsInf(high, 1) {
		return true
	}
	lowest, highest := math.Inf(1), math.Inf(-1)
	for _, p := range append(part, boxtree.Around(part...).Centre()) {
		height := m.HeightAt(polygon, m.NearestIn(polygon, p))
		lowest, highest = min(lowest, height), max(highest, height)
		if lowest <= high && highest >= low {
			return true
		}
	}
	return false
}
