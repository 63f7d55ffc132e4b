package navmesh

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/mesh"
)

// dijkstra returns the least cost from node 0 to each node. A missing link costs infinity.
func dijkstra(nodes int, link func(a, b int) float64) []float64 {
	cost, done := slices.Repeat([]float64{math.Inf(1)}, nodes), make([]bool, nodes)
	cost[0] = 0
	for {
		at := -1
		for i := range cost {
			if !done[i] && !math.IsInf(cost[i], 1) && (at < 0 || cost[i] < cost[at]) {
				at = i
			}
		}
		if at < 0 {
			return cost
		}
		done[at] = true
		for i := range cost {
			if !done[i] {
				cost[i] = min(cost[i], cost[at]+link(at, i))
			}
		}
	}
}

// covered reports whether triangles cover the whole segment seen from above, give or take slack.
func covered(triangles []mesh.Triangle, a, b geom.Vec, slack float64) bool {
	var spans [][2]float64
	for _, t := range triangles {
		low, high := 0.0, 1.0
		for k := range t {
			p, q := plan(t[(k+1)%3]), plan(t[k])
			atA, atB := unit(q.Sub(p)).Cross(a.Sub(p))+slack, unit(q.Sub(p)).Cross(b.Sub(p))+slack
			switch {
			case atA < 0 && atB < 0:
				high = -1
			case atA < 0:
				low = max(low, atA/(atA-atB))
			case atB < 0:
				high = min(high, atA/(atA-atB))
			}
		}
		if low <= high {
			spans = append(spans, [2]float64{low, high})
		}
	}
	slices.SortFunc(spans, func(a, b [2]float64) int { return cmp.Compare(a[0], b[0]) })
	reached := 0.0
	for _, span := range spans {
		if span[0] <= reached {
			reached = max(reached, span[1])
		}
	}
	return reached == 1
}

// flatLengths returns the shortest way from points[0] to each point over level
// triangles. It tries every straight line between points a hair away from the
// corners, at odd angles so that no line passes exactly through a corner.
func flatLengths(triangles []mesh.Triangle, points []geom.Vec) []float64 {
	nodes, random := slices.Clone(points), seeded(0)
	for _, corner := range outlineCorners(triangles) {
		for i := range 6 {
			sin, cos := math.Sincos(0.3 + float64(i)*math.Pi/3 + random.Float64()/10)
			if p := corner.Add(geom.Vec{X: cos, Y: sin}.Scale(1e-4)); covered(triangles, p, p, 0) {
				nodes = append(nodes, p)
			}
		}
	}
	return dijkstra(len(nodes), func(a, b int) float64 {
		if !covered(triangles, nodes[a], nodes[b], 1e-11) {
			return math.Inf(1)
		}
		return nodes[a].Distance(nodes[b])
	})[:len(points)]
}

// outlineCorners returns the points at which edges meet or cross, but for those inside a triangle.
func outlineCorners(triangles []mesh.Triangle) (corners []geom.Vec) {
	for i := range 3 * len(triangles) {
		a, b := plan(triangles[i/3][i%3]), plan(triangles[i/3][(i+1)%3])
		for j := range i {
			c, d := plan(triangles[j/3][j%3]), plan(triangles[j/3][(j+1)%3])
			whole := b.Sub(a).Cross(d.Sub(c))
			onAB, onCD := c.Sub(a).Cross(d.Sub(c))/whole, c.Sub(a).Cross(b.Sub(a))/whole
			p := a.Lerp(b, onAB)
			if min(onAB, onCD) >= 0 && max(onAB, onCD) <= 1 && !slices.Contains(corners, p) &&
				!covered(triangles, p, p, -1e-6) {
				corners = append(corners, p)
			}
		}
	}
	return corners
}

// tiles draws a board of half squares with some missing, full of pinch points
// and collinear edges. Runs of whole squares become one slab, which makes T-junctions.
func tiles(random *rand.Rand, size int) (triangles []mesh.Triangle) {
	for z := range size {
		for x := 0; x < size; x++ {
			x0, z0 := float64(x), float64(z)
			if run := random.IntN(12); run == 2 || run == 3 {
				triangles = append(triangles, slab(x0, x0+float64(run), z0, z0+1, 0, 0)...)
				x += run - 1
				continue
			}
			corners := [4]mesh.Vec{xyz(x0, 0, z0), xyz(x0, 0, z0+1), xyz(x0+1, 0, z0+1), xyz(x0+1, 0, z0)}
			turn := random.IntN(2)
			for half := turn; half < 4; half += 2 {
				if random.IntN(4) > 0 {
					triangles = append(triangles,
						mesh.Triangle{corners[half], corners[(half+1)%4], corners[(half+2)%4]})
				}
			}
		}
	}
	return triangles
}

// heap draws level triangles that overlap at random.
func heap(random *rand.Rand, count int) (triangles []mesh.Triangle) {
	for len(triangles) < count {
		var t mesh.Triangle
		x, z := 8*random.Float64(), 8*random.Float64()
		for k := range t {
			t[k] = xyz(x+1.5*random.NormFloat64(), 0, z+1.5*random.NormFloat64())
		}
		if t.FacesUp() {
			triangles = append(triangles, t)
		}
	}
	return triangles
}

func pointOn(random *rand.Rand, triangles []mesh.Triangle) mesh.Vec {
	t := triangles[random.IntN(len(triangles))]
	p := plan(t[0]).Lerp(plan(t[1]), 0.05+0.9*random.Float64()).Lerp(plan(t[2]), 0.05+0.9*random.Float64())
	return xyz(p.X, t.HeightAt(p.X, p.Y), p.Y)
}

// A storey is the level unit squares at one spot that lie within a step of each other.
type storey struct {
	x, z    int
	heights []float64
}

const storeyStep = 4

// building draws stacks of unit squares, so that floors merge, part and pass over each other.
func building(random *rand.Rand, size int) (storeys []storey, triangles []mesh.Triangle) {
	for i := range size * size {
		x, z, first := i%size, i/size, len(storeys)
		for height := 0.0; height <= 12; height += 3 {
			if random.IntN(5) >= 2 {
				continue
			}
			triangles = append(triangles, slab(float64(x), float64(x+1), float64(z), float64(z+1), height, height)...)
			if last := len(storeys) - 1; last >= first && height-slices.Max(storeys[last].heights) <= storeyStep {
				storeys[last].heights = append(storeys[last].heights, height)
			} else {
				storeys = append(storeys, storey{x, z, []float64{height}})
			}
		}
	}
	return storeys, triangles
}

func (a storey) joins(b storey) bool {
	return max(a.x-b.x, b.x-a.x)+max(a.z-b.z, b.z-a.z) == 1 && slices.ContainsFunc(a.heights, func(h float64) bool {
		return slices.ContainsFunc(b.heights, func(other float64) bool { return math.Abs(h-other) <= storeyStep })
	})
}

// storeyLengths returns the shortest way from points[0] to each point, through
// points spread along the doors between storeys. It errs a little on the long side.
func storeyLengths(storeys []storey, points []mesh.Vec) []float64 {
	type node struct {
		at geom.Vec
		in [2]int
	}
	var nodes []node
	for _, p := range points {
		i := slices.IndexFunc(storeys, func(s storey) bool {
			return s.x == int(p.X) && s.z == int(p.Z) && slices.Contains(s.heights, p.Y)
		})
		nodes = append(nodes, node{plan(p), [2]int{i, i}})
	}
	const parts = 16
	for i, a := range storeys {
		for j, b := range storeys[:i] {
			for k := 0; k <= parts && a.joins(b); k++ {
				at := geom.Vec{X: float64(a.x), Y: float64(a.z) + float64(k)/parts}
				if a.x == b.x {
					at = geom.Vec{X: float64(a.x) + float64(k)/parts, Y: float64(a.z)}
				}
				nodes = append(nodes, node{at, [2]int{i, j}})
			}
		}
	}
	return dijkstra(len(nodes), func(i, j int) float64 {
		if a, b := nodes[i].in, nodes[j].in; a[0] != b[0] && a[0] != b[1] && a[1] != b[0] && a[1] != b[1] {
			return math.Inf(1)
		}
		return nodes[i].at.Distance(nodes[j].at)
	})[:len(points)]
}

// anyScene takes turns between tiles, a heap and a building.
func anyScene(random *rand.Rand, turn, tilesSide, buildingSide int) []mesh.Triangle {
	triangles := tiles(random, tilesSide)
	switch turn % 3 {
	case 1:
		triangles = heap(random, 40)
	case 2:
		_, triangles = building(random, buildingSide)
	}
	return triangles
}
