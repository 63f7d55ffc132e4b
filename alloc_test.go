//go:build !race

// The race detector empties pools at random, so allocations mean nothing under it.

package walkmap_test

import (
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
)

func TestAReusedRouteAllocatesNothing(t *testing.T) {
	// Not auto: its build in the background would be counted.
	var worlds []*walkmap.World
	for _, mode := range []walkmap.IndexMode{walkmap.IndexOff, walkmap.IndexOn} {
		index := walkmap.IndexOptions{Mode: mode}
		worlds = append(worlds, loadIndexed(t, examples.Island, index), loadIndexed(t, examples.Bridge, index))
	}
	for _, world := range worlds {
		queries := randomQueries(t, world, walkmap.Unit{})
		blocked := walkmap.Query{From: queries[0].From, To: walkmap.XY(9000, 0)}
		queries = append(queries, blocked, walkmap.Query{From: blocked.From, To: blocked.To, Partial: true})
		var route walkmap.Route
		var text []byte
		allocations := testing.AllocsPerRun(5, func() {
			for _, q := range queries {
				if err := world.PathInto(&route, q); err != nil {
					t.Fatal(err)
				}
				text = route.AppendJSON(text[:0])
			}
		})
		if allocations != 0 {
			t.Errorf("%s: %v allocations a pass", world.Kind(), allocations)
		}
	}
}
