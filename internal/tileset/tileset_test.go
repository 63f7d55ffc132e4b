package tileset_test

import (
	"bytes"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"walkmap.example/walkmap/format/detour"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/internal/testutil/tiletest"
	"walkmap.example/walkmap/internal/tileset"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func meshOf(set *detour.Set) *mesh.Mesh {
	var triangles []mesh.Triangle
	for corners := range set.Floors {
		var t mesh.Triangle
		for k, p := range corners {
			t[k] = mesh.Vec{X: p[0], Y: p[1], Z: p[2]}
		}
		triangles = append(triangles, t)
	}
	return must(mesh.New(triangles, mesh.Options{}))
}

func link(tb testing.TB, set *detour.Set) (*navmesh.Surface, *tileset.Linked) {
	tb.Helper()
	m := meshOf(set)
	linked := must(tileset.Link(set))
	if err := linked.Mesh.Validate(); err != nil {
		tb.Fatal(err)
	}
	return navmesh.Internal.Linked(m, linked.Mesh), linked
}

// compare wants the same heights and the same routes between random points of a surface.
func compare(t *testing.T, got, want *navmesh.Surface, share, height float64) {
	t.Helper()
	random, found := rand.New(rand.NewPCG(1, 2)), 0
	for range 60 {
		var ends [2][2]navmesh.Place
		for k := range 2 {
			ends[0][k], _ = want.Random(random, navmesh.AnyPiece)
			place, ok := got.Closest(ends[0][k].Vec)
			if !ok || math.Abs(place.Y-ends[0][k].Y) > height {
				t.Fatalf("at %v the ground is %v, %v", ends[0][k].Vec, place.Vec, ok)
			}
			ends[1][k] = place
		}
		_, wantLength, exists := want.Path(nil, ends[0][0], ends[0][1])
		_, length, ok := got.Path(nil, ends[1][0], ends[1][1])
		if ok != exists || math.Abs(length-wantLength) > share*wantLength+0.01 {
			t.Fatalf("from %v to %v: %v, %v; want %v, %v",
				ends[0][0].Vec, ends[0][1].Vec, length, ok, wantLength, exists)
		}
		if ok {
			found++
		}
	}
	if found < 10 {
		t.Errorf("only %d routes", found)
	}
}

func TestLinkedTilesRouteLikeTheirStitchedTriangles(t *testing.T) {
	for seed, origin := range []detour.Vec{{}, {-100.3, 7, 55.1}, {-17066.666, 300, 9000.1}} {
		set := tiletest.Plan{Seed: uint64(seed), Tiles: 3, Storeys: 2, Cells: []int{4, 5, 6, 7}, Origin: origin}.Set()
		got, linked := link(t, set)
		if len(linked.Dropped)+len(linked.OneSided) > 0 || got.Polygons() != linked.Polygons {
			t.Errorf("%d polygons of %d, with the faults %v", got.Polygons(), linked.Polygons, linked.Faults)
		}
		want := must(navmesh.Stitch(meshOf(set), navmesh.Options{Step: 0.9}))
		compare(t, got, want, 1e-4, 1e-3)
		compare(t, must(got.Erode(1.5)), must(want.Erode(1.5)), 1e-3, 1e-3)
	}
}

func TestMirroredAndScaledTilesStayJoined(t *testing.T) {
	set := tiletest.Plan{Tiles: 3, Storeys: 1, Cells: []int{4, 5}}.Set()
	before, first := link(t, set)
	tileset.Scale(set, 100)
	tileset.Mirror(set)
	after, second := link(t, set)
	if after.Pieces() != before.Pieces() || math.Abs(after.PieceArea(0)/before.PieceArea(0)-1e4) > 1 ||
		len(first.Open) != len(second.Open) || len(first.Mesh.Triangles) != len(second.Mesh.Triangles) {
		t.Errorf("%d pieces, the first of %v; they were %d and %v",
			after.Pieces(), after.PieceArea(0), before.Pieces(), before.PieceArea(0))
	}
	compare(t, after, must(navmesh.Stitch(meshOf(set), navmesh.Options{Step: 90})), 1e-4, 0.1)
}

// tileOf returns a tile of polygons that are neighbours wherever they share an edge.
// An edge on the line X = 10 is a portal.
func tileOf(x, layer int32, polygons ...[]detour.Vec) detour.Tile {
	t := detour.Tile{X: x, Layer: layer, Agent: detour.Agent{Height: 2, Climb: 0.5}}
	for _, corners := range polygons {
		p := detour.Polygon{Corners: uint8(len(corners)), Flags: 1}
		for k, from := range corners {
			to := corners[(k+1)%len(corners)]
			if !slices.Contains(t.Vertices, from) {
				t.Vertices = append(t.Vertices, from)
			}
			p.Vertices[k] = uint16(slices.Index(t.Vertices, from))
			p.Neighbours[k] = uint16(1 + slices.IndexFunc(polygons, func(other []detour.Vec) bool {
				i := slices.Index(other, to)
				return i >= 0 && other[(i+1)%len(other)] == from
			}))
			if math.Round(float64(from[0])) == 10 && math.Round(float64(to[0])) == 10 {
				p.Neighbours[k] = detour.Portal | detour.PlusX
				if to[2] > from[2] {
					p.Neighbours[k] = detour.Portal | detour.MinusX
				}
			}
		}
		t.Polygons = append(t.Polygons, p)
	}
	return t
}

func square(x, y float32) []detour.Vec {
	return []detour.Vec{{x, y, 0}, {x, y, 10}, {x + 10, y, 10}, {x + 10, y, 0}}
}

func setOf(tiles ...detour.Tile) *detour.Set {
	return &detour.Set{TileWidth: 10, TileDepth: 10, Tiles: tiles}
}

func TestPortalsJoinAsInDetour(t *testing.T) {
	left := tileOf(0, 0, square(0, 0))
	for name, c := range map[string]struct {
		set          *detour.Set
		pieces, open int
	}{
		"within twice the climb": {setOf(left, tileOf(1, 0, square(10, 0.99))), 1, 0},
		"higher":                 {setOf(left, tileOf(1, 0, square(10, 1.01))), 2, 0},
		"a hair apart":           {setOf(left, tileOf(1, 0, square(10.008, 0))), 1, 0},
		"further apart":          {setOf(left, tileOf(1, 0, square(10.05, 0))), 2, 0},
		"crossing":               {setOf(left, tileOf(1, 0, []detour.Vec{{10, -3, 0}, {10, 3, 10}, {20, 0, 5}})), 1, 0},
		"two storeys":            {setOf(left, tileOf(1, 0, square(10, 0.9), square(10, -0.9))), 1, 0},
		"layers of one tile":     {setOf(left, tileOf(0, 1, square(10, 0))), 1, 1},
		"within one tile":        {setOf(tileOf(0, 0, square(0, 0), square(10, 0.1))), 2, 2},
	} {
		if s, linked := link(t, c.set); s.Pieces() != c.pieces || (len(linked.Open) > 0) != (c.open > 0) {
			t.Errorf("%s: %d pieces and %d open portals", name, s.Pieces(), len(linked.Open))
		}
	}
}

func TestFlatAndDentedPolygonsAreMended(t *testing.T) {
	a, b, middle := detour.Vec{4, 0, 0}, detour.Vec{4, 0, 8}, detour.Vec{4, 0, 3}
	west, east := detour.Vec{0, 0, 4}, detour.Vec{8, 0, 4}
	for name, c := range map[string]struct {
		polygons        [][]detour.Vec
		pieces, dropped int
		area            float64
	}{
		"flat between": {[][]detour.Vec{{west, b, a}, {a, b, middle}, {a, middle, east}, {middle, b, east}}, 1, 0, 32},
		"flat with corners on both sides": {[][]detour.Vec{
			{west, b, {4, 0, 5}, a}, {a, {4, 0, 5}, b, middle}, {a, middle, east}, {middle, b, east},
		}, 1, 0, 32},
		"dented":      {[][]detour.Vec{{west, b, {3, 0, 4}, a}, {a, {3, 0, 4}, b, east}}, 1, 0, 32},
		"repeated":    {[][]detour.Vec{{west, west, b, a}, {a, b, east}}, 1, 0, 32},
		"facing down": {[][]detour.Vec{{west, b, a}, {a, east, b}}, 1, 1, 16},
		"winding twice": {[][]detour.Vec{
			{west, b, a}, {a, {5, 0, 5}, east, {4, 1, 0}, {5, 1, 5}, {8, 1, 4}},
		}, 1, 1, 16},
	} {
		s, linked := link(t, setOf(tileOf(0, 0, c.polygons...)))
		if s.Pieces() != c.pieces || len(linked.Dropped) != c.dropped || math.Abs(s.PieceArea(0)-c.area) > 1e-3 {
			t.Errorf("%s: %d pieces, the first of %v, and %d dropped",
				name, s.Pieces(), s.PieceArea(0), len(linked.Dropped))
		}
	}
}

func export(tb testing.TB, m *polymesh.Mesh, tileEdges int) (*detour.Set, []string) {
	tb.Helper()
	opts := tileset.ExportOptions{Agent: detour.Agent{Height: 2, Climb: 0.9}, TileEdges: tileEdges}
	set, notes, err := tileset.Export(context.Background(), m, opts)
	var out bytes.Buffer
	if err != nil || detour.Encode(&out, set, detour.Options{}) != nil {
		tb.Fatal(err)
	}
	return must(detour.Decode(out.Bytes())), notes
}

func TestExportedTilesKeepRoutesAndHeights(t *testing.T) {
	source := tiletest.Plan{Seed: 4, Tiles: 2, Storeys: 2, Cells: []int{5, 6}, Origin: detour.Vec{-30, 0, 500}}.Set()
	stitched := must(navmesh.Stitch(meshOf(source), navmesh.Options{Step: 0.9}))
	linked, _ := link(t, source)
	for _, want := range []*navmesh.Surface{stitched, must(stitched.Erode(1)), must(linked.Erode(1))} {
		for _, tileEdges := range []int{0, 200} {
			set, notes := export(t, navmesh.Internal.Polymesh(want).Mesh(), tileEdges)
			got, back := link(t, set)
			if (len(set.Tiles) > 1) != (tileEdges > 0) || len(notes)+len(back.Dropped)+len(back.OneSided) > 0 {
				t.Errorf("%d tiles, with the notes %q and the faults %v", len(set.Tiles), notes, back.Faults)
			}
			compare(t, got, want, 1e-4, 0.01)
		}
	}
}

func TestAHillIsCutUntilItsDetailFits(t *testing.T) {
	point := func(x, z int) mesh.Vec {
		return mesh.Vec{X: float64(x), Y: 3 * tiletest.Height(float64(9*x), float64(9*z)), Z: float64(z)}
	}
	var triangles []mesh.Triangle
	for i := range 30 * 30 {
		x, z := i%30, i/30
		triangles = append(triangles,
			mesh.Triangle{point(x, z), point(x, z+1), point(x+1, z)},
			mesh.Triangle{point(x+1, z), point(x, z+1), point(x+1, z+1)})
	}
	want := must(navmesh.Stitch(must(mesh.New(triangles, mesh.Options{})), navmesh.Options{}))
	set, notes := export(t, navmesh.Internal.Polymesh(want).Mesh(), 0)
	if want.Polygons() > 2 || len(set.Tiles[0].Polygons) < 20 || notes != nil {
		t.Errorf("%d polygons became %d, with the notes %q", want.Polygons(), len(set.Tiles[0].Polygons), notes)
	}
	got, _ := link(t, set)
	compare(t, got, want, 1e-4, 0.01)
}

func TestFloorsThatOverlapWithinAStepGiveOnlyTheHigher(t *testing.T) {
	floor := mesh.Triangle{{X: 0, Z: 0}, {X: 0, Z: 20}, {X: 20, Z: 0}}
	ramp := mesh.Triangle{{X: 1, Y: -0.8, Z: 1}, {X: 1, Y: -0.8, Z: 9}, {X: 15, Y: 0.8, Z: 1}}
	m := must(mesh.New([]mesh.Triangle{floor, ramp}, mesh.Options{}))
	set, _ := export(t, navmesh.Internal.Polymesh(must(navmesh.Stitch(m, navmesh.Options{Step: 0.9}))).Mesh(), 0)
	back := meshOf(set)
	for x := 0.3; x < 17; x++ {
		want, _ := m.Top(x, 1.7)
		if got := back.AppendFloors(nil, x, 1.7); len(got) != 1 || math.Abs(got[0].Height-want.Height) > 1e-3 {
			t.Errorf("at x = %v the floors are %v, want %v", x, got, want.Height)
		}
	}
}

func TestAForkBecomesAConnection(t *testing.T) {
	_, linked := link(t, setOf(tileOf(0, 0, square(0, 0)), tileOf(1, 0, square(10, 0.9), square(10, -0.9))))
	set, notes := export(t, linked.Mesh, 0)
	s, _ := link(t, set)
	if len(notes) != 1 || len(set.Tiles[0].Connections) != 1 || s.Pieces() != 2 {
		t.Fatalf("%d pieces, the connections %v and the notes %q", s.Pieces(), set.Tiles[0].Connections, notes)
	}
	pieceAt := func(p detour.Vec) int {
		place, _ := s.Closest(mesh.Vec{X: float64(p[0]), Y: float64(p[1]), Z: float64(p[2])})
		return s.Piece(place)
	}
	if c := set.Tiles[0].Connections[0]; pieceAt(c.From)+pieceAt(c.To) != 1 || !c.TwoWay {
		t.Errorf("%v does not join the pieces", c)
	}
}

// FuzzLink moves vertices and rewires polygons. Each three bytes are one such change.
func FuzzLink(f *testing.F) {
	random := rand.New(rand.NewPCG(3, 4))
	for length := range 60 {
		changes := make([]byte, 3*length)
		for i := range changes {
			changes[i] = byte(random.Uint32())
		}
		f.Add(changes)
	}
	f.Fuzz(func(t *testing.T, changes []byte) {
		set := tiletest.Plan{Tiles: 2, Storeys: 2, Cells: []int{2, 3}}.Set()
		for c := range slices.Chunk(changes[:len(changes)/3*3], 3) {
			tile := &set.Tiles[c[0]%4]
			v, p := &tile.Vertices[int(c[1])%len(tile.Vertices)], &tile.Polygons[int(c[1])%len(tile.Polygons)]
			switch axis, k := c[2]%3, c[2]%4; c[0] / 4 % 7 {
			case 0:
				v[axis] += float32(int8(c[2])) / 4
			case 1:
				v[axis] += float32(int8(c[2])) / 1e5
			case 2:
				v[axis] = tile.Vertices[int(c[2])%len(tile.Vertices)][axis]
			case 3:
				p.Vertices[k] = uint16(int(c[2]/4) % len(tile.Vertices))
			case 4:
				p.Neighbours[k] = uint16(int(c[2]/4) % len(tile.Polygons))
			case 5:
				p.Neighbours[k] = detour.Portal | uint16(c[2]/4%8)
			case 6:
				tile.Agent.Climb = float32(c[2]) / 8
			}
		}
		s, linked := link(t, set)
		if s.Pieces() == 0 {
			return
		}
		source := rand.New(rand.NewPCG(5, 6))
		for range 5 {
			from, _ := s.Random(source, 0)
			to, _ := s.Random(source, 0)
			route, _, found := s.Path(nil, from, to)
			if !found {
				t.Fatalf("no route from %v to %v in one piece", from.Vec, to.Vec)
			}
			s.Follow(nil, route)
		}
		back, _ := export(t, linked.Mesh, 40)
		link(t, back)
	})
}
