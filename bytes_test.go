package walkmap_test

import (
	"io"
	"reflect"
	"runtime"
	"slices"
	"testing"
	"unsafe"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
	"walkmap.example/walkmap/format/wm"
	"walkmap.example/walkmap/internal/container/memo"
)

func liveBytes() int {
	runtime.GC()
	runtime.GC() // pools let go at the second
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestBytesFollowsTheHeap(t *testing.T) {
	for _, name := range []string{"examples/bridge.WM", "examples/valley.w3x"} {
		worlds := make([]*walkmap.World, 20) // enough to drown what other tests leave behind
		before := liveBytes()
		for i := range worlds {
			var err error
			if worlds[i], err = walkmap.Open(name); err != nil {
				t.Fatal(err)
			}
			if err := worlds[i].Prepare(walkmap.Unit{Radius: 5}); err != nil {
				t.Fatal(err)
			}
		}
		if held, told := (liveBytes()-before)/len(worlds), worlds[0].Bytes(); told < held/2 || told > 2*held {
			t.Errorf("%s holds %d bytes, and says %d", name, held, told)
		}
		runtime.KeepAlive(worlds)
	}
}

func TestPreparedFollowsTheCache(t *testing.T) {
	for _, name := range []string{"examples/bridge.WM", "examples/valley.w3x"} {
		world, err := walkmap.Open(name, walkmap.Options{Index: walkmap.IndexOptions{Mode: walkmap.IndexOn}})
		if err != nil {
			t.Fatal(err)
		}
		wolf := walkmap.Unit{Radius: 5}
		if _, err := world.UnusableLinks(wolf); err != nil || world.Prepared(wolf) {
			// That needs the ground, but no index.
			t.Errorf("%s is prepared before it has an index: %v", name, err)
		}
		if err := world.Prepare(wolf); err != nil || !world.Prepared(wolf) ||
			!world.Prepared(walkmap.Unit{Radius: 5, AnyAngle: true}) {
			t.Errorf("%s is not prepared after Prepare: %v", name, err)
		}
		bad := (walkmap.Unit{Size: -1})
		if world.Prepare(bad) == nil || world.Prepared(bad) || world.Prepared(walkmap.Unit{Radius: 6}) {
			t.Errorf("%s is prepared for other units too", name)
		}
	}
}

func TestChangedWorldCountsTheGroundThatTheMapHasDropped(t *testing.T) {
	world, err := walkmap.Load([]byte("v 0 0 0\nv 0 0 900\nv 900 0 0\nf 1 2 3\n"))
	if err != nil {
		t.Fatal(err)
	}
	prepare := func(w *walkmap.World, radius int) {
		if err := w.Prepare(walkmap.Unit{Radius: float64(radius)}); err != nil {
			t.Fatal(err)
		}
	}
	prepare(world, 1)
	seeded, _ := world.With(walkmap.Changes{})
	if seeded.Bytes() != 0 {
		t.Errorf("a world that shares all it has counts %d bytes", seeded.Bytes())
	}
	for radius := range 2 * memo.MaxEntries {
		prepare(world, 2+radius)
	}
	if world.Prepared(walkmap.Unit{Radius: 1}) || seeded.Bytes() == 0 {
		t.Errorf("the map still has the first radius, or the world that keeps it counts %d bytes", seeded.Bytes())
	}
}

func TestAZoneIsDecodedAgainOnlyForThoseWhoNeedIt(t *testing.T) {
	data := slices.Clone(examples.Bridge)
	world := load(t, data)
	clear(data) // it is the caller's
	loaded := world.Bytes()
	corner := world.Mesh().Triangle(0)[0]
	if _, found := world.Height(walkmap.XZ(corner.X, corner.Z)); !found {
		t.Error("no height at a corner of the first triangle")
	}
	if _, err := world.Encode(io.Discard, ".obj"); err != nil || world.Bytes() != loaded {
		t.Errorf("a height and an export left %d bytes more: %v", world.Bytes()-loaded, err)
	}
	zone := world.Zone()
	if !reflect.DeepEqual(zone, must(wm.Decode(examples.Bridge))) || world.Zone() != zone {
		t.Error("the zone is not that of the file, or is not kept")
	}
	if grown, least := world.Bytes()-loaded, len(zone.Triangles)*int(unsafe.Sizeof(wm.Triangle{})); grown < least {
		t.Errorf("the zone counts for %d bytes, and its triangles alone have %d", grown, least)
	}
}
