package walkmap_test

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
)

// A fuse is a context that is cancelled once it has been looked at a number of times.
type fuse struct {
	context.Context
	cancel func()
	looks  atomic.Int64
}

func newFuse(t *testing.T, looks int64) *fuse {
	f := new(fuse)
	f.Context, f.cancel = context.WithCancel(t.Context())
	f.looks.Store(looks)
	return f
}

func (f *fuse) look() {
	if f.looks.Add(-1) < 0 {
		f.cancel()
	}
}

func (f *fuse) Err() error {
	f.look()
	return f.Context.Err()
}

func (f *fuse) Done() <-chan struct{} {
	f.look()
	return f.Context.Done()
}

func TestAStoppedPrepareLeavesNoTrace(t *testing.T) {
	on, unit := walkmap.IndexOptions{Mode: walkmap.IndexOn}, walkmap.Unit{Radius: 5}
	for _, data := range [][]byte{examples.Bridge, examples.Island} {
		reference := loadIndexed(t, data, on)
		queries := randomQueries(t, reference, unit)[:10]
		want, stops := routesOf(t, reference, queries), 0
		for looks := int64(0); ; looks += 1 + looks/4 {
			world := loadIndexed(t, data, on)
			err := world.PrepareContext(newFuse(t, looks), unit)
			if err == nil {
				break
			}
			stops++
			if !errors.Is(err, context.Canceled) || world.Prepared(unit) {
				t.Fatalf("%s, stopped at %d: %v, and prepared is %v", world.Kind(), looks, err, world.Prepared(unit))
			}
			checkSameLengths(t, routesOf(t, world, queries), want)
			if world.IndexBytes() == 0 || !slices.Equal(world.Notes(), reference.Notes()) {
				t.Fatalf("%s, stopped at %d: no index came later: %q", world.Kind(), looks, world.Notes())
			}
		}
		if stops < 4 {
			t.Errorf("%s can be stopped %d times; want before the start, stitching, eroding and the index",
				reference.Kind(), stops)
		}
		if err := reference.PrepareContext(newFuse(t, 0), unit); err != nil {
			t.Errorf("%s with nothing left to build: %v", reference.Kind(), err)
		}
	}
}
