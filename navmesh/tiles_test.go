package navmesh

import (
	"context"
	"errors"
	"math"
	"runtime"
	"slices"
	"testing"

	"walkmap.example/walkmap/internal/testutil/realdata"
	"walkmap.example/walkmap/mesh"
)

func inTiles(t *testing.T, m *mesh.Mesh, opts Options, tileSize int) *Surface {
	t.Helper()
	s, err := source{mesh: m, options: opts, tileSize: tileSize}.stitch(t.Context(), func(int) float32 { return 1 })
	if err != nil {
		t.Fatal(err)
	}
	checkSound(t, s)
	return s
}

// checkSameAnswers compares the outline, the pieces, heights and routes of two surfaces.
func checkSameAnswers(t *testing.T, got, want *Surface, routes int) {
	t.Helper()
	slack := 4 * rounding / want.poly.Scale
	outline := func(s *Surface) (length float64, walls int) {
		for from, to := range s.Outline() {
			length, walls = length+plan(from).Distance(plan(to)), walls+1
		}
		return length, walls
	}
	gotLength, _ := outline(got)
	wantLength, walls := outline(want)
	sameArea := func(a, b float64) bool { return near(a, b, slack*wantLength) }
	if !near(gotLength, wantLength, slack*float64(walls)) ||
		!slices.EqualFunc(got.poly.Areas(), want.poly.Areas(), sameArea) {
		t.Fatalf("an outline of %v and %d pieces, want %v and %d", gotLength, got.Pieces(), wantLength, want.Pieces())
	}
	random := seeded(1)
	for i := 0; i < routes && want.Pieces() > 0; i++ {
		from, _ := want.Random(random, AnyPiece)
		to, _ := want.Random(random, want.Piece(from))
		start, goal := place(t, got, from.Vec), place(t, got, to.Vec)
		a, b := got.Shortest(nil, start, goal, Limits{}), want.Shortest(nil, from, to, Limits{})
		sameLength := near(a.Length, b.Length, slack*float64(len(b.Points)))
		if a.Outcome != Found || !sameLength && !a.Unproved && !b.Unproved {
			t.Fatalf("%v to %v: length %v, want %v", from.Vec, to.Vec, a.Length, b.Length)
		}
		height := got.poly.HeightAt(start.polygon, start.at)
		if !near(height, want.poly.HeightAt(from.polygon, from.at), slack) {
			t.Fatalf("at %v: height %v", from.Vec, height)
		}
	}
}

// shattered draws a sheet whose triangles all gape a little, so that it has seams and pinholes everywhere.
func shattered(seed, side int) (triangles []mesh.Triangle) {
	random := seeded(seed)
	for i := range side * side {
		x, z := float64(i%side*10), float64(i/side*10)
		for _, tri := range slab(x, x+10, z, z+10, x/4, (x+10)/4) {
			for k := range tri {
				tri[k] = xyz(tri[k].X+0.04*random.Float64(), tri[k].Y+random.Float64(), tri[k].Z+0.04*random.Float64())
			}
			triangles = append(triangles, tri)
		}
	}
	return triangles
}

func TestNoAnswerDependsOnTheTileSize(t *testing.T) {
	for seed := range 16 {
		random := seeded(seed)
		triangles, opts := anyScene(random, seed, 24, 12), Options{Step: storeyStep}
		if seed%4 == 3 {
			triangles, opts = shattered(seed, 14), zoneRule
		}
		m := newMesh(t, triangles)
		whole, tiled := inTiles(t, m, opts, math.MaxInt32), inTiles(t, m, opts, 8+random.IntN(100))
		checkSameAnswers(t, tiled, whole, 40)
		checkSameAnswers(t, erode(t, tiled, 0.13), erode(t, whole, 0.13), 40)
	}
}

func TestLargeTilesAreMergedOnTheirOwn(t *testing.T) {
	m := newMesh(t, tiles(seeded(1), 110))
	whole, tiled := inTiles(t, m, Options{}, math.MaxInt32), inTiles(t, m, Options{}, 4096)
	if tiled.Polygons() == whole.Polygons() {
		t.Error("the polygons are the same, so the tiles were not used")
	}
	checkSameAnswers(t, tiled, whole, 40)
}

func TestNoAnswerOnRealZonesDependsOnTheTileSize(t *testing.T) {
	for _, file := range realdata.Glob(t, "zones/Z0[03][17].WM") {
		m := readZone(t, file)
		whole, tiled := inTiles(t, m, zoneRule, math.MaxInt32), inTiles(t, m, zoneRule, 700)
		checkSameAnswers(t, tiled, whole, 50)
		checkSameAnswers(t, erode(t, tiled, 4.5), erode(t, whole, 4.5), 50)
	}
}

func TestTheNumberOfCoresChangesNothing(t *testing.T) {
	m := newMesh(t, shattered(1, 30))
	build := func(cores int) (corners []mesh.Vec) {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		s := erode(t, inTiles(t, m, zoneRule, 200), 1)
		for i := range s.Polygons() {
			corners = s.Polygon(corners, i)
		}
		return corners
	}
	if !slices.Equal(build(1), build(8)) {
		t.Error("the polygons differ")
	}
}

// A countdown is a context that is done once it has been asked often enough.
type countdown struct {
	context.Context
	cancel func()
	left   chan struct{}
}

func (c countdown) Err() error {
	select {
	case c.left <- struct{}{}:
	default:
		c.cancel()
	}
	return c.Context.Err()
}

func TestAContextStopsABuildAtAnyStage(t *testing.T) {
	m := newMesh(t, shattered(1, 12))
	s := stitched(t, m, zoneRule)
	var posts []Area
	for i := range 100 {
		posts = append(posts, Area{Circle(xyz(float64(10+i%10*10), 0, float64(10+i/10*10)), 2), -1e9, 1e9, math.Inf(1)})
	}
	for name, build := range map[string]func(context.Context) (*Surface, error){
		"stitch": func(ctx context.Context) (*Surface, error) { return StitchContext(ctx, m, zoneRule) },
		"erode":  func(ctx context.Context) (*Surface, error) { return s.ErodeContext(ctx, 1) },
		"carve":  func(ctx context.Context) (*Surface, error) { return s.WithContext(ctx, posts...) },
	} {
		for looks := 0; ; looks += 1 + looks/2 {
			ctx, cancel := context.WithCancel(t.Context())
			built, err := build(countdown{ctx, cancel, make(chan struct{}, looks)})
			stopped := ctx.Err() != nil
			cancel()
			if stopped != errors.Is(err, context.Canceled) || !stopped && (err != nil || looks < 5) {
				t.Fatalf("%s, after %d looks at the context: %v", name, looks, err)
			}
			if err != nil && built != nil {
				t.Fatalf("%s, after %d looks at the context: a surface came with the error", name, looks)
			}
			if !stopped {
				break
			}
		}
	}
}

func TestAChangeSharesWhatItDoesNotTouch(t *testing.T) {
	base := stitched(t, newMesh(t, tiles(seeded(1), 100)), Options{})
	s, random := base, seeded(2)
	var standing []Area
	for range 300 {
		x, z := 98*random.Float64(), 98*random.Float64()
		standing = append(standing, obstacle(x, x+1.5, z, z+1.5))
		changed, err := s.With(standing[len(standing)-1])
		if err == nil && len(standing) > 5 {
			changed, err = changed.Without(base, standing[:1], standing[1:])
			standing = standing[1:]
		}
		if err != nil {
			t.Fatal(err)
		}
		copied := 0
		for i, tile := range changed.poly.Tiles {
			if i >= len(s.poly.Tiles) || tile != s.poly.Tiles[i] {
				copied++
			}
		}
		if copied > len(s.poly.Tiles)/2 {
			t.Fatalf("%d of %d tiles were copied", copied, len(s.poly.Tiles))
		}
		s = changed
	}
	checkSound(t, s)
	checkSound(t, base)
	if fresh := with(t, base, standing...); s.Polygons() > fresh.Polygons()+20 {
		t.Errorf("%d polygons are left, where a fresh start has %d", s.Polygons(), fresh.Polygons())
	}
}

func TestASearchTakesMemoryForWhatItVisits(t *testing.T) {
	s := stitched(t, newMesh(t, tiles(seeded(1), 100)), Options{})
	from, _ := s.Nearest(xyz(50, 0, 50), 0)
	to, _ := s.Nearest(xyz(53, 0, 52), 0)
	q := &search{Mesh: s.poly, surface: s}
	if q.run(from, to, math.Inf(1), Limits{}) != Found || len(q.visits.used)<<pageBits > s.Polygons()/4 {
		t.Errorf("%d pages of vertices, on %d polygons", len(q.visits.used), s.Polygons())
	}
}

func TestHintsFindMostPlaces(t *testing.T) {
	random := seeded(1)
	triangles := tiles(random, 30)
	s, found := stitched(t, newMesh(t, triangles), Options{}), 0
	for range 500 {
		p := pointOn(random, triangles)
		got, ok := s.byHint(p)
		if want, _ := s.locate(p); ok && got != want {
			t.Fatalf("at %v: got %v, want %v", p, got, want)
		}
		if ok {
			found++
		}
	}
	if found < 450 {
		t.Errorf("hints found %d of 500 places", found)
	}
}
