package walkmap_test

import (
	"runtime"
	"testing"

	"walkmap.example/walkmap"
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
