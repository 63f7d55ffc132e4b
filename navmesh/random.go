package navmesh

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/mesh"
)

// An areaTable lists the polygons piece by piece, to draw one by area.
type areaTable struct {
	polygons []int32
	before   []float64 // the area of the polygons before each, and last that of all
	starts   []int     // by piece, and last the number of polygons
}

func (s *Surface) newAreaTable() *areaTable {
	t := &areaTable{before: []float64{0}}
	t.polygons = slices.Collect(s.poly.Polygons())
	slices.SortStableFunc(t.polygons, func(a, b int32) int { return cmp.Compare(s.poly.Rank(a), s.poly.Rank(b)) })
	for i, polygon := range t.polygons {
		if s.poly.Rank(polygon) == len(t.starts) {
			t.starts = append(t.starts, i)
		}
		t.before = append(t.before, t.before[i]+s.poly.Area(polygon))
	}
	t.starts = append(t.starts, len(t.polygons))
	return t
}

// Random returns a point of a piece, or of [AnyPiece], uniformly by area seen from above.
func (s *Surface) Random(random *rand.Rand, piece int) (Place, bool) {
	if piece < AnyPiece || max(piece, 0) >= s.Pieces() {
		return Place{}, false
	}
	t := s.byArea()
	first, end := 0, len(t.polygons)
	if piece != AnyPiece {
		first, end = t.starts[piece], t.starts[piece+1]
	}
	area := t.before[first] + random.Float64()*(t.before[end]-t.before[first])
	i, _ := slices.BinarySearch(t.before[first+1:end], area)
	polygon := t.polygons[first+i]
	var buffer [32]geom.Vec
	return s.placeIn(polygon, randomIn(random, s.poly.AppendCorners(buffer[:0], polygon))), true
}

// RandomWithin is like [Surface.Random] within a circle seen from above.
// It reports false if that holds no such ground.
func (s *Surface) RandomWithin(random *rand.Rand, piece int, centre mesh.Vec, radius float64) (Place, bool) {
	const tries = 1000
	at, reach := s.poly.Scaled(centre), radius*s.poly.Scale
	if !(reach >= 0) || math.IsNaN(0*at.Length()) {
		return Place{}, false
	}
	box := boxtree.Box{Min: at, Max: at}.Grow(min(reach, at.Length()+2*planar.Reach))
	var polygonBuffer [64]int32
	var areaBuffer [64]float64
	var buffers [2][32]geom.Vec
	polygons := slices.DeleteFunc(s.poly.InBox(polygonBuffer[:0], box), func(polygon int32) bool {
		return piece != AnyPiece && piece != s.poly.Rank(polygon) || s.poly.NearestIn(polygon, at).Distance(at) > reach
	})
	upTo, total := areaBuffer[:0], 0.0
	for _, polygon := range polygons {
		total += max(planar.TwiceArea(s.partIn(&buffers, polygon, box)), 0)
		upTo = append(upTo, total)
	}
	for try := 0; try < tries && total > 0; try++ {
		i, _ := slices.BinarySearch(upTo, (1-random.Float64())*total)
		if p := randomIn(random, s.partIn(&buffers, polygons[i], box)); p.Distance(at) <= reach {
			return s.placeIn(polygons[i], p), true
		}
	}
	if len(polygons) == 0 {
		return Place{}, false
	}
	return s.placeIn(polygons[0], s.poly.NearestIn(polygons[0], at)), true // the circle barely touches the ground
}

// partIn returns the part of a polygon that lies in a box.
func (s *Surface) partIn(buffers *[2][32]geom.Vec, polygon int32, box boxtree.Box) []geom.Vec {
	frame := [5]geom.Vec{box.Min, {X: box.Max.X, Y: box.Min.Y}, box.Max, {X: box.Min.X, Y: box.Max.Y}, box.Min}
	part, spare := s.poly.AppendCorners(buffers[0][:0], polygon), buffers[1][:0]
	for i := range 4 {
		part, spare = planar.KeepLeft(spare[:0], part, frame[i], frame[i+1]), part
	}
	return part
}

// randomIn returns a uniform point of a convex loop.
func randomIn(random *rand.Rand, loop []geom.Vec) geom.Vec {
	left, i := random.Float64()*planar.TwiceArea(loop), 2
	for ; i < len(loop)-1; i++ {
		left -= planar.Turn(loop[0], loop[i-1], loop[i])
		if left <= 0 {
			break
		}
	}
	return loop[0].Lerp(loop[i-1].Lerp(loop[i], random.Float64()), math.Sqrt(random.Float64()))
}
