package walkmap_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/detour"
	"walkmap.example/walkmap/internal/testutil/realdata"
	"walkmap.example/walkmap/internal/testutil/tiletest"
	"walkmap.example/walkmap/mesh"
)

func encodeTiles(tb testing.TB, set *detour.Set) []byte {
	tb.Helper()
	var out bytes.Buffer
	if err := detour.Encode(&out, set, detour.Options{WideRefs: true}); err != nil {
		tb.Fatal(err)
	}
	return out.Bytes()
}

func loadTiles(tb testing.TB, data []byte) *walkmap.World {
	tb.Helper()
	w, err := walkmap.Load(data)
	if err != nil {
		tb.Fatal(err)
	}
	return w
}

// twoStoreys has a ladder up, with flags 4 and area 7, and a connection that starts in mid-air.
func twoStoreys() (set *detour.Set, foot, top walkmap.Point) {
	set = tiletest.Plan{Seed: 2, Tiles: 2, Storeys: 2, Cells: []int{5, 6}}.Set()
	t := &set.Tiles[0]
	from, to := t.DetailVertices[9], t.DetailVertices[len(t.DetailVertices)-9]
	t.Connections = []detour.Connection{
		{From: from, To: to, Radius: 0.5, Flags: 4, Area: 7},
		{From: detour.Vec{from[0], from[1] + 4, from[2]}, To: to, Radius: 0.5, Flags: 4},
	}
	point := func(p detour.Vec) walkmap.Point { return walkmap.XYZ(float64(p[0]), float64(p[1]), float64(p[2])) }
	return set, point(from), point(to)
}

// stitchedTwin is the triangles of the polygons that have some flags, as a plain mesh.
func stitchedTwin(t *testing.T, set *detour.Set, flags uint16) *walkmap.World {
	var triangles []mesh.Triangle
	for corners, p := range set.Floors {
		if p.Flags&flags != 0 {
			vec := func(k int) mesh.Vec { return mesh.Vec{X: corners[k][0], Y: corners[k][1], Z: corners[k][2]} }
			triangles = append(triangles, mesh.Triangle{vec(0), vec(1), vec(2)})
		}
	}
	w, err := walkmap.NewMesh(triangles, walkmap.Options{Step: new(0.9)})
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// sameRoutes asks two worlds, each for its own unit, between points of the lowest storey that both have.
func sameRoutes(t *testing.T, got, want *walkmap.World, gotUnit, wantUnit walkmap.Unit) {
	t.Helper()
	random, found := rand.New(rand.NewPCG(7, 8)), 0
	isLow := func(w *walkmap.World, p walkmap.Point) bool {
		height, ok := w.Height(p)
		return ok && height < tiletest.StoreyHeight/2
	}
	point := func() walkmap.Point {
		for {
			p := walkmap.XYZ(96*random.Float64(), 0, 96*random.Float64())
			if isLow(got, p) && isLow(want, p) {
				return p
			}
		}
	}
	for range 40 {
		q := walkmap.Query{From: point(), To: point(), Unit: gotUnit, NoLinks: true}
		a, err := got.Path(q)
		q.Unit = wantUnit
		b, _ := want.Path(q)
		if err != nil || a.Status != b.Status || math.Abs(a.Length-b.Length) > 2e-3*b.Length+0.01 {
			t.Fatalf("%+v, from %v to %v: %v %v, want %v %v (%v)",
				gotUnit, q.From, q.To, a.Status, a.Length, b.Status, b.Length, err)
		}
		if a.Status == walkmap.OK {
			found++
		}
	}
	if found < 5 {
		t.Errorf("%+v: only %d routes", gotUnit, found)
	}
}

func TestAFilterTakesPolygonsAway(t *testing.T) {
	set, _, _ := twoStoreys()
	w := loadTiles(t, encodeTiles(t, set))
	all, land := stitchedTwin(t, set, 0xffff), stitchedTwin(t, set, tiletest.Land)
	for _, radius := range []float64{0, 1} {
		plain := walkmap.Unit{Radius: radius}
		sameRoutes(t, w, all, walkmap.Unit{Radius: radius, Exclude: 0x100}, plain)
		sameRoutes(t, w, land, walkmap.Unit{Radius: radius, Include: tiletest.Land}, plain)
		sameRoutes(t, w, land, walkmap.Unit{Radius: radius, Exclude: tiletest.Water}, plain)
	}
	// Ground that is filtered out does not send a point to the storey above or below.
	for corners, p := range set.Floors {
		at := walkmap.XYZ(corners[2][0], corners[2][1], corners[2][2])
		route, _ := w.Path(walkmap.Query{From: at, To: at, Unit: walkmap.Unit{Include: tiletest.Land}})
		spot, _ := w.At(at)
		if (route.Status == walkmap.OK) != (p.Flags == tiletest.Land) ||
			spot.Flags != p.Flags || spot.Area != int(p.Area) {
			t.Fatalf("at %v with flags %d: %v, %+v", at, p.Flags, route.Status, spot.DetourSpot)
		}
		if text, _ := json.Marshal(spot); !bytes.Equal(text, spot.AppendJSON(nil)) {
			t.Fatalf("%s differs from %s", spot.AppendJSON(nil), text)
		}
	}
	if route, _ := w.Path(walkmap.Query{Unit: walkmap.Unit{Include: 0x100}}); route.Status != walkmap.StartBlocked {
		t.Errorf("with no ground at all: %v", route.Status)
	}
	if err := all.Prepare(walkmap.Unit{Exclude: 1}); err == nil {
		t.Error("a plain mesh takes a filter")
	}
}

func TestAreasHavePrices(t *testing.T) {
	set, foot, top := twoStoreys()
	w := loadTiles(t, encodeTiles(t, set))
	priced, err := w.With(walkmap.Changes{Costs: []walkmap.Cost{
		{Area: new(tiletest.WaterArea), Factor: 5}, {Area: new(7), Factor: 3},
	}})
	if err != nil {
		t.Fatal(err)
	}
	for corners, p := range set.Floors {
		from := walkmap.XYZ(corners[2][0], corners[2][1], corners[2][2])
		route, _ := priced.Path(walkmap.Query{From: from, To: walkmap.XYZ(from.X+1, from.Y, from.Z)})
		if want := map[uint8]float64{0: 1, tiletest.WaterArea: 5}[p.Area]; math.Abs(route.Cost-want) > 1e-3 {
			t.Fatalf("a step in area %d costs %v", p.Area, route.Cost)
		}
	}
	plain, _ := w.Path(walkmap.Query{From: foot, To: top})
	dear, _ := priced.Path(walkmap.Query{From: foot, To: top})
	if plain.Cost != w.Links()[0].Cost || math.Abs(dear.Cost-3*plain.Cost) > 1e-6 || plain.Cost < 8 {
		t.Errorf("the ladder costs %v, and %v at three times the price", plain.Cost, dear.Cost)
	}
	if _, err := w.With(walkmap.Changes{Costs: []walkmap.Cost{{Area: new(64), Factor: 2}}}); err == nil {
		t.Error("area 64 is taken")
	}
}

func TestOffMeshConnectionsAreLinks(t *testing.T) {
	set, foot, top := twoStoreys()
	w := loadTiles(t, encodeTiles(t, set))
	var exported bytes.Buffer
	opts := walkmap.DetourOptions{Unit: walkmap.Unit{Radius: 1}}
	if _, err := w.EncodeDetour(context.Background(), &exported, opts); err != nil {
		t.Fatal(err)
	}
	narrowed := loadTiles(t, exported.Bytes())
	sameRoutes(t, narrowed, w, walkmap.Unit{}, walkmap.Unit{Radius: 1})
	if got := narrowed.Detour(); got.Agent.Radius != 1.5 || got.Connections != 1 || len(got.Ground) != 2 {
		t.Errorf("exported: %+v", got)
	}
	for _, world := range []*walkmap.World{w, narrowed} {
		for want, queries := range map[walkmap.Status][]walkmap.Query{
			walkmap.OK:          {{From: foot, To: top}, {From: foot, To: top, Unit: walkmap.Unit{Radius: 0.5}}},
			walkmap.Unreachable: {{From: top, To: foot}, {From: foot, To: top, Unit: walkmap.Unit{Exclude: 4}}},
		} {
			for _, q := range queries {
				if route, _ := world.Path(q); route.Status != want {
					t.Errorf("%+v: %v", q, route.Status)
				}
			}
		}
	}
	report, _ := w.Check(walkmap.CheckOptions{})
	var codes []string
	for _, f := range report.Findings {
		codes = append(codes, f.Code)
	}
	oneWay := slices.Contains(codes, "no-way-back") || slices.Contains(codes, "no-way-in")
	if unusable, _ := w.UnusableLinks(walkmap.Unit{}); !slices.Equal(unusable, []int{1}) ||
		!oneWay || !slices.Contains(codes, "loose-connection") || !slices.Contains(codes, "missing-tile") {
		t.Errorf("the links %v are unusable, and check finds %v", unusable, codes)
	}
}

func TestADetourMeshIsPreparedWithItsFilters(t *testing.T) {
	set, foot, top := twoStoreys()
	data := encodeTiles(t, set)
	w, name := loadTiles(t, data), filepath.Join(t.TempDir(), "tiles.walkmap")
	units := []walkmap.Unit{{Radius: 1, Exclude: tiletest.Water}, {Radius: 1}}
	if _, err := w.SavePrepared(context.Background(), name, walkmap.Preparation{Units: units}); err != nil {
		t.Fatal(err)
	}
	opened, err := walkmap.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	for _, u := range append(units, walkmap.Unit{}, walkmap.Unit{Include: tiletest.Land}) {
		sameRoutes(t, opened, w, u, u)
	}
	route, _ := opened.Path(walkmap.Query{From: foot, To: top})
	sections := strings.Join(opened.Info().Prepared.Sections, ";")
	if len(route.Links) != 1 || !reflect.DeepEqual(opened.Detour(), w.Detour()) || len(opened.Notes()) > 0 ||
		!strings.Contains(sections, "excluding 0x2 with radius 1") {
		t.Errorf("the links %v, the notes %q and the sections %s", route.Links, opened.Notes(), sections)
	}
	var back bytes.Buffer
	if _, err := opened.EncodeDetour(context.Background(), &back, walkmap.DetourOptions{WideRefs: true}); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(loadTiles(t, back.Bytes()).Detour(), w.Detour()) {
		t.Error("the stored tiles differ")
	}
	scaled, err := walkmap.Open(name, walkmap.Options{Import: walkmap.ImportOptions{Scale: 2}})
	if err != nil || scaled.Detour().Agent.Height != 4 {
		t.Errorf("scaled: %v", err)
	}
}

// BenchmarkOpenDetour opens a generated set of a million polygons, which links them all.
func BenchmarkOpenDetour(b *testing.B) {
	set := tiletest.Plan{Tiles: 35, Storeys: 1, Cells: []int{30, 31, 32, 33}}.Set()
	name := filepath.Join(b.TempDir(), "million.navmesh")
	if err := os.WriteFile(name, encodeTiles(b, set), 0o666); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		w, err := walkmap.Open(name)
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(w.Detour().Polygons), "polygons")
		b.ReportMetric(float64(w.Bytes())/1e6, "MB-held")
	}
}

func TestRealDetourMeshesAreWholeAndSurviveWriting(t *testing.T) {
	for _, name := range slices.Concat(realdata.Glob(t, "detour/*.*"), realdata.Glob(t, "detour/mmaps/*.mmap")) {
		w, err := walkmap.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		var out bytes.Buffer
		if _, err := w.Encode(&out, ".navmesh"); err != nil {
			t.Fatal(err)
		}
		surface, _ := w.Surface()
		if len(w.Notes()) > 0 || surface.Polygons() < w.Detour().Polygons ||
			!reflect.DeepEqual(loadTiles(t, out.Bytes()).Detour(), w.Detour()) {
			t.Errorf("%s: %d polygons of %+v, with the notes %q", name, surface.Polygons(), w.Detour(), w.Notes())
		}
	}
	for _, name := range realdata.Glob(t, "detour/refused/*") {
		if _, err := walkmap.Open(name); !errors.Is(err, format.ErrUnsupported) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAPointOnAFloorWithoutRoomStaysOffTheRoof(t *testing.T) {
	var triangles []mesh.Triangle
	for _, y := range []float64{0, 1.5} { // the lower one has no room
		triangles = append(triangles, mesh.Triangle{{X: 0, Y: y, Z: 0}, {X: 0, Y: y, Z: 20}, {X: 20, Y: y, Z: 0}})
	}
	w, err := walkmap.NewMesh(triangles, walkmap.Options{Height: 2})
	if err != nil {
		t.Fatal(err)
	}
	for y, want := range map[float64]bool{0: false, 0.3: false, 1.5: true, 50: true} {
		at := walkmap.XYZ(4, y, 4)
		route, _ := w.Path(walkmap.Query{From: at, To: walkmap.XY(5, 5)})
		if spot, _ := w.At(at); (route.Status == walkmap.OK) != want || spot.Walkable != want {
			t.Errorf("at a height of %v: %v, walkable %v", y, route.Status, spot.Walkable)
		}
	}
}
