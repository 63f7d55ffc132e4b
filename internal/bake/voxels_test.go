package bake_test

import (
	"cmp"
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"walkmap.example/walkmap/internal/floors"
	"walkmap.example/walkmap/internal/testutil/town"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

const (
	yardSide = 8
	cellSide = 0.04
	cells    = yardSide / cellSide
)

// A yard is a floor with random things on it, in it and over it.
type yard struct {
	town.Shape
	solids   []town.Shape
	ceilings town.Shape // what lies under one of these is a room, even in a solid
}

func newYard(seed uint64) (y yard) {
	random := rand.New(rand.NewPCG(seed, 14))
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	y.Shape = town.Floor(0, yardSide, 0, yardSide, 0)
	for range 14 {
		var thing town.Shape
		long, wide, top := between(0.3, 2.5), between(0.1, 1), between(0.1, 1.2)
		solid := true
		switch random.IntN(8) {
		case 0:
			thing = town.Box(-long, long, -wide, wide, -0.3, top)
		case 1:
			thing = town.Cover(-wide, wide, -wide, wide, 0, 3*top)
		case 2:
			thing = town.Box(-long, long, -wide, wide, 2*top, 2*top+0.2)
		case 3:
			thing = town.Rock(random, top)
		case 4:
			thing, solid = town.Ramp(-long, long, -wide, wide, -0.1, 2.5*top), false
		case 5:
			thing, solid = town.Floor(-long, long, -wide, wide, 1+top).Flipped(), false
		default:
			thing, solid = town.Sheet(-1.5*long, 0, 1.5*long, 0, between(-0.2, 0.2), 1.5*top), false
		}
		// Things along the axes have edges in one line, and turned ones have none.
		thing = thing.Placed(between(0, yardSide), 0, between(0, yardSide), between(0, 360)*float64(random.IntN(2)))
		y.Shape = append(y.Shape, thing...)
		if solid {
			y.solids = append(y.solids, thing)
		} else if thing[0].Slope() > 179 {
			y.ceilings = append(y.ceilings, thing...)
		}
	}
	return y
}

// heightsAt lists where a vertical line meets some triangles, and their slopes.
func heightsAt(s town.Shape, x, z float64) (hits [][2]float64) {
	for _, t := range s {
		side := func(k int) float64 {
			a, b := t[k], t[(k+1)%3]
			return (b.X-a.X)*(z-a.Z) - (b.Z-a.Z)*(x-a.X)
		}
		if side(0)*side(1) > 0 && side(1)*side(2) > 0 {
			hits = append(hits, [2]float64{t.HeightAt(x, z), t.Slope()})
		}
	}
	return hits
}

func (y *yard) isInSolid(p mesh.Vec) bool {
	return slices.ContainsFunc(y.solids, func(s town.Shape) bool {
		above := slices.DeleteFunc(heightsAt(s, p.X, p.Z), func(hit [2]float64) bool { return hit[0] < p.Y+1 })
		return len(above)%2 == 1
	})
}

func TestGroundIsWhereAColumnHasRoom(t *testing.T) {
	const doubt = 1e-3
	unit, steepGround := person, 0
	unit.Gap = 0
	for seed := range 4 * *yards {
		y, random := newYard(seed), rand.New(rand.NewPCG(seed, 1))
		baked := bakeShape(t, y.Shape, unit)
		for range 500 {
			x, z := yardSide*random.Float64(), yardSide*random.Float64()
			hits := heightsAt(y.Shape, x, z)
			for _, hit := range hits {
				p, room := mesh.Vec{X: x, Y: hit[0], Z: z}, math.Inf(1)
				for _, other := range hits {
					if other[0] > p.Y+doubt {
						room = min(room, other[0]-p.Y)
					}
				}
				floor, found := baked.Floors().Closest(p)
				isGround := found && math.Abs(floor.Height-p.Y) <= doubt
				if place, _ := baked.Closest(p); isGround && (baked.Piece(place) < 0 || place.Y != floor.Height) {
					t.Fatalf("seed %d: the floor at %v has no polygon", seed, p)
				}
				switch hasRoom := room >= unit.Height && !y.isInSolid(p); {
				case math.Abs(room-unit.Height) < doubt:
				case room >= unit.Height && !hasRoom && heightsAt(y.ceilings, x, z) != nil:
				case isGround && !hasRoom, !isGround && hasRoom && hit[1] <= unit.MaxSlope:
					t.Fatalf("seed %d: ground at %v is %v, with %v of room and a slope of %v",
						seed, p, isGround, room, hit[1])
				case isGround && hit[1] > unit.MaxSlope:
					steepGround++
				}
			}
		}
	}
	if steepGround == 0 {
		t.Error("no rubble was crossed")
	}
}

// A span is solid between two heights, in one cell.
type span struct {
	low, high float64
	gentleTop float64 // the highest point of a floor in it
}

// rasterize returns the spans of each cell that a triangle touches, from the bottom up.
func rasterize(s town.Shape) [][]span {
	columns := make([][]span, cells*cells)
	keep := func(loop []mesh.Vec, measure func(mesh.Vec) float64) (kept []mesh.Vec) {
		for i, a := range loop {
			b := loop[(i+1)%len(loop)]
			if measure(a) >= 0 {
				kept = append(kept, a)
			}
			if measure(a)*measure(b) < 0 {
				kept = append(kept, floors.Lerp(a, b, measure(a)/(measure(a)-measure(b))))
			}
		}
		return kept
	}
	slab := func(loop []mesh.Vec, cell int, axis func(mesh.Vec) float64) []mesh.Vec {
		loop = keep(loop, func(p mesh.Vec) float64 { return axis(p) - float64(cell)*cellSide })
		return keep(loop, func(p mesh.Vec) float64 { return float64(cell+1)*cellSide - axis(p) })
	}
	byHeight := func(a, b mesh.Vec) int { return cmp.Compare(a.Y, b.Y) }
	for _, t := range s {
		first, last := int(min(t[0].X, t[1].X, t[2].X)/cellSide), int(max(t[0].X, t[1].X, t[2].X)/cellSide)
		for z := range int(cells) {
			row := slab(t[:], z, func(p mesh.Vec) float64 { return p.Z })
			for x := max(first, 0); row != nil && x <= min(last, cells-1); x++ {
				if part := slab(row, x, func(p mesh.Vec) float64 { return p.X }); part != nil {
					found := span{slices.MinFunc(part, byHeight).Y, slices.MaxFunc(part, byHeight).Y, math.Inf(-1)}
					if t.Slope() <= person.MaxSlope {
						found.gentleTop = found.high
					}
					columns[z*cells+x] = append(columns[z*cells+x], found)
				}
			}
		}
	}
	for _, column := range columns {
		slices.SortFunc(column, func(a, b span) int { return cmp.Compare(a.low, b.low) })
	}
	return columns
}

// A voxel is a place to stand in one cell.
type voxel struct {
	x, z          int
	feet, ceiling float64
	links         []*voxel
	seenFrom      *voxel
	piece         int // 0 if the unit does not fit
}

// walkable returns the voxels of each cell for a unit, labelled by piece.
// A strict unit takes nothing steep for ground unless a floor lies under it, and a lenient one takes all.
func walkable(columns [][]span, height, step, radius float64, strict bool) [][]*voxel {
	ground := make([][]*voxel, len(columns))
	for cell, column := range columns {
		top, gentleTop := math.Inf(-1), math.Inf(-1)
		for i, s := range column {
			top, gentleTop = max(top, s.high), max(gentleTop, s.gentleTop)
			ceiling := math.Inf(1)
			if i+1 < len(column) {
				ceiling = column[i+1].low
			}
			if ceiling-top >= height && (!strict || top-gentleTop <= step) {
				v := &voxel{x: cell % cells, z: cell / cells, feet: top, ceiling: ceiling}
				ground[cell] = append(ground[cell], v)
			}
		}
	}
	var all, edges []*voxel
	for _, v := range slices.Concat(ground...) {
		low, high := v.feet, v.feet
		for _, d := range [4][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			if x, z := v.x+d[0], v.z+d[1]; min(x, z) >= 0 && max(x, z) < cells {
				for _, w := range ground[z*cells+x] {
					if math.Abs(v.feet-w.feet) <= step && min(v.ceiling, w.ceiling)-max(v.feet, w.feet) >= height {
						v.links = append(v.links, w)
						low, high = min(low, w.feet), max(high, w.feet)
					}
				}
			}
		}
		v.piece = -1
		all = append(all, v)
		if len(v.links) < 4 || strict && high-low > step {
			edges = append(edges, v)
		}
	}
	for _, edge := range edges {
		flood(edge, func(v *voxel) bool {
			if v.seenFrom == edge || math.Hypot(float64(v.x-edge.x), float64(v.z-edge.z))*cellSide > radius {
				return false
			}
			v.seenFrom, v.piece = edge, 0
			return true
		})
	}
	for i, first := range all {
		flood(first, func(v *voxel) bool {
			isNew := v.piece < 0
			if isNew {
				v.piece = i + 1
			}
			return isNew
		})
	}
	return ground
}

func flood(first *voxel, enter func(*voxel) bool) {
	for stack := []*voxel{first}; len(stack) > 0; {
		v := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; enter(v) {
			stack = append(stack, v.links...)
		}
	}
}

func pieceAt(ground [][]*voxel, p mesh.Vec) int {
	for _, v := range ground[int(p.Z/cellSide)*cells+int(p.X/cellSide)] {
		if math.Abs(v.feet-p.Y) <= person.Step {
			return v.piece
		}
	}
	return 0
}

// Voxels only come near the truth. So the bake must join all that they join for a somewhat larger
// unit, and nothing that they keep apart for a somewhat smaller one.
func TestPiecesLieBetweenThoseOfVoxels(t *testing.T) {
	const radius, margin = 0.22, 3 * cellSide
	joined, apart := 0, 0
	for seed := range *yards {
		y, random := newYard(seed), rand.New(rand.NewPCG(seed, 2))
		y.Shape = append(y.Shape, town.Cover(0, yardSide, 0, yardSide, -1, 9)[2:]...) // the voxels end at these walls
		columns := rasterize(y.Shape)
		larger := walkable(columns, person.Height+margin, person.Step-margin, radius+margin/2, true)
		smaller := walkable(columns, person.Height-margin, person.Step+margin, radius-margin, false)
		var points []mesh.Vec
		for _, v := range slices.Concat(larger...) {
			p := mesh.Vec{X: (float64(v.x) + 0.5) * cellSide, Y: v.feet, Z: (float64(v.z) + 0.5) * cellSide}
			if v.piece != 0 && random.IntN(100) == 0 && !y.isInSolid(p) {
				points = append(points, p)
			}
		}
		// Voxels close every crack of under two cells, and some that are wider.
		withGap, without := piecesOf(t, y.Shape, points, radius, margin), piecesOf(t, y.Shape, points, radius, 0)
		for i, a := range points {
			if withGap[i] < 0 {
				t.Fatalf("seed %d: a larger unit stands at %v, and the bake has no room there", seed, a)
			}
			for k, b := range points[:i] {
				switch isJoined := without[i] == without[k] && without[i] >= 0; {
				case withGap[i] != withGap[k] && pieceAt(larger, a) == pieceAt(larger, b):
					t.Fatalf("seed %d: a larger unit gets from %v to %v", seed, a, b)
				case isJoined && pieceAt(smaller, a) != pieceAt(smaller, b):
					t.Fatalf("seed %d: a smaller unit does not get from %v to %v", seed, a, b)
				case isJoined:
					joined++
				default:
					apart++
				}
			}
		}
	}
	if min(joined, apart) < 1000 {
		t.Errorf("%d pairs are joined and %d are apart: the yards tell too little", joined, apart)
	}
}

var yards = flag.Uint64("yards", 8, "how many levels are compared with voxels")

// piecesOf returns the baked piece of each point, or -1.
func piecesOf(t *testing.T, s town.Shape, points []mesh.Vec, radius, gap float64) (pieces []int) {
	unit := person
	unit.Gap = gap
	baked, err := bakeShape(t, s, unit).Erode(radius)
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range points {
		place, found := baked.Closest(p)
		if !found || math.Abs(place.Y-p.Y) > unit.Step {
			place = navmesh.Place{}
		}
		pieces = append(pieces, baked.Piece(place))
	}
	return pieces
}
