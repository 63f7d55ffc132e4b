package viewer

import (
	"encoding/binary"
	"encoding/json"
	"math"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/internal/server"
	"walkmap.example/walkmap/warcraft"
)

// farMesh is a floor and a wall, so far out that 32 bits cannot tell their corners apart.
const farMesh = "v 900000000 0 0\nv 900000000 0 2\nv 900000002 0 0\nv 900000000 2 0\nf 1 2 3\nf 1 2 4\n"

func newViewer(t *testing.T) *server.Server {
	t.Helper()
	var sources []server.Source
	for name, data := range map[string][]byte{
		"bridge": examples.Bridge, "valley": examples.Valley, "far": []byte(farMesh), "broken": []byte("MP3W"),
	} {
		sources = append(sources, server.Bytes(name, data, walkmap.Options{}))
	}
	s, err := server.New(sources, server.Config{})
	if err == nil {
		err = Mount(s)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func ask(s *server.Server, method, path string) *httptest.ResponseRecorder {
	answer := httptest.NewRecorder()
	s.ServeHTTP(answer, httptest.NewRequest(method, "http://localhost"+path, nil))
	return answer
}

// An unpacked is a scene as the page reads it.
type unpacked struct {
	Scene  gridScene
	Arrays []array
	data   []byte
	world  *walkmap.World
}

func unpack(t *testing.T, name string) (u unpacked) {
	t.Helper()
	s := newViewer(t)
	packed := ask(s, "GET", "/view/scenes/"+name).Body.Bytes()
	end := 4 + binary.LittleEndian.Uint32(packed)
	err := json.Unmarshal(packed[4:end], &u)
	if err == nil {
		u.world, err = s.World(t.Context(), name)
	}
	if err != nil || end%alignment != 0 {
		t.Fatalf("the arrays start at %d: %v", end, err)
	}
	u.data = packed[end:]
	return u
}

func arrayOf[T any](t *testing.T, u unpacked, name string) []T {
	t.Helper()
	a := u.Arrays[slices.IndexFunc(u.Arrays, func(a array) bool { return a.Name == name })]
	values := make([]T, a.Length)
	if _, err := binary.Decode(u.data[a.Offset:], binary.LittleEndian, values); err != nil || a.Offset%alignment != 0 {
		t.Fatalf("%+v: %v", a, err)
	}
	return values
}

func TestGridSceneAgreesWithAt(t *testing.T) {
	u := unpack(t, "valley")
	m := u.world.Warcraft()
	if !slices.Equal(arrayOf[wpm.Flags](t, u, "stored"), m.Stored.Cells) || len(u.Scene.Places) != 4 {
		t.Fatalf("the stored cells differ, or the places: %v", u.Scene.Places)
	}
	stamped, owners := arrayOf[wpm.Flags](t, u, "stamped"), arrayOf[uint8](t, u, "owners")
	for i, owner := range owners {
		low, width := u.Scene.Bounds.Min, u.Scene.Width
		spot, err := u.world.At(walkmap.XY(low.X+float64(i%width)*u.Scene.CellSize,
			low.Y+float64(i/width)*u.Scene.CellSize))
		if err != nil {
			t.Fatal(err)
		}
		var got, want warcraft.Kind
		for _, o := range spot.Obstructions {
			if o.Object != nil && !o.Flags.Walkable() {
				want = o.Object.Kind
			}
		}
		if owner > 0 {
			got = u.Scene.ObjectKinds[owner-1]
		}
		if got != want || stamped[i].Walkable() != spot.Walkable {
			t.Fatalf("cell %v has flags %#x and is blocked by %q, want %q", spot.Cell, stamped[i], got, want)
		}
	}
	if slices.Max(owners) == 0 {
		t.Error("no cell is blocked by an object")
	}
}

func TestMeshSceneLiesOnTheGround(t *testing.T) {
	u := unpack(t, "bridge")
	floors, low, high := arrayOf[float32](t, u, "floors"), u.Scene.Bounds.Min, u.Scene.Bounds.Max
	if want := u.world.Info().Floors; len(floors) != 9*want || len(arrayOf[int32](t, u, "pieces")) != want {
		t.Fatalf("%d numbers for %d floors", len(floors), want)
	}
	for c := range slices.Chunk(floors, 9) {
		mean := func(axis int) float64 { return float64(c[axis]+c[3+axis]+c[6+axis]) / 3 }
		p := walkmap.XYZ(mean(0)+(low.X+high.X)/2, mean(1)+(low.Y+high.Y)/2, mean(2)+(low.Z+high.Z)/2)
		if spot, _ := u.world.At(p); !spot.Walkable || math.Abs(spot.Height-p.Y) > 1e-3 {
			t.Fatalf("no floor at %v", p)
		}
	}
	for _, name := range []string{"outline", "seams", "quadtree"} {
		if n := len(arrayOf[float32](t, u, name)); n == 0 || n%6 != 0 {
			t.Errorf("%s has %d numbers, want pairs of points", name, n)
		}
	}
}

func TestMeshFarOutKeepsItsShape(t *testing.T) {
	u := unpack(t, "far")
	for _, name := range []string{"floors", "walls"} {
		got := arrayOf[float32](t, u, name)
		if len(got) != 9 || slices.ContainsFunc(got, func(v float32) bool { return v*v != 1 }) {
			t.Errorf("%s are %v, want three corners of the cube from -1 to 1", name, got)
		}
	}
}

func TestRoutes(t *testing.T) {
	s := newViewer(t)
	for _, c := range []struct {
		path       string
		status     int
		kind, text string
	}{
		{"/", http.StatusOK, "text/html", "<title>walkmap"},
		{"/main.js", http.StatusOK, "text/javascript", "three.js authors"},
		{"/main.css", http.StatusOK, "text/css", "#overlay"},
		{"/viewer.go", http.StatusNotFound, "application/problem+json", "there is no route"},
		{"/view/scenes/other", http.StatusNotFound, "application/problem+json", "there is no map"},
		{"/view/scenes/broken", http.StatusServiceUnavailable, "application/problem+json", "cannot be loaded"},
	} {
		got := ask(s, "GET", c.path)
		if got.Code != c.status || !strings.HasPrefix(got.Header().Get("Content-Type"), c.kind) ||
			!strings.Contains(got.Body.String(), c.text) {
			t.Errorf("%s: %d %v %.200s", c.path, got.Code, got.Header(), got.Body)
		}
	}
	if got := ask(s, "GET", "/").Header().Get("Content-Security-Policy"); !strings.Contains(got, "default-src 'self'") {
		t.Errorf("the page's policy is %q", got)
	}
	head, whole := ask(s, "HEAD", "/view/scenes/far"), ask(s, "GET", "/view/scenes/far")
	if tag := head.Header().Get("ETag"); tag == "" || tag != whole.Header().Get("ETag") || head.Body.Len() != 0 {
		t.Errorf("HEAD gave %v and %d bytes, and GET %v", head.Header(), head.Body.Len(), whole.Header())
	}
}
