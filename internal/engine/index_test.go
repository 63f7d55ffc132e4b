package engine

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"walkmap.example/walkmap/internal/graph/hub"
)

type sized struct{ bytes []byte }

func (s *sized) Bytes() int { return len(s.bytes) }

// hourLong is a build that takes an hour unless it is stopped.
func hourLong(budget hub.Budget) (*sized, error) {
	select {
	case <-budget.Done:
		return nil, hub.ErrStopped
	case <-time.After(time.Hour):
		return &sized{make([]byte, 100)}, nil
	}
}

func TestARouteTakesOverAStoppedIndexBuild(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		indexer := NewIndexer(IndexOn, 0, 1000)
		index := NewLazyIndex(indexer, "all", 1, hourLong)
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		stopped := make(chan error, 1)
		go func() { stopped <- index.Prepare(ctx) }()
		synctest.Wait()
		if index.ForRoute() == nil || index.Pending() || indexer.Failures() != nil {
			t.Errorf("the route that waited got no index: %q", indexer.Failures())
		}
		if err := <-stopped; !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("the caller that stopped got %v", err)
		}
	})
}

func TestAutoBuildsInTheBackgroundFromTheThreshold(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const threshold = 3
		index := NewLazyIndex(NewIndexer(IndexAuto, 0, 1000), "all", threshold, hourLong)
		for route := 1; route <= threshold+1; route++ {
			start := time.Now()
			if ready := index.ForRoute() != nil; ready != (route > threshold) || time.Since(start) > 0 {
				t.Errorf("route %d waited %v, and ready is %v", route, time.Since(start), ready)
			}
			time.Sleep(2 * time.Hour)
		}
	})
}

func TestAPanicInABackgroundBuildOnlyCostsTheIndex(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		indexer := NewIndexer(IndexAuto, 0, 1000)
		index := NewLazyIndex(indexer, "all", 1, func(hub.Budget) (*sized, error) { panic("out of range") })
		index.ForRoute()
		synctest.Wait()
		const want = "routes for all use the plain search, because of a fault in walkmap: out of range"
		if notes := indexer.Failures(); index.ForRoute() != nil || len(notes) != 1 || notes[0] != want {
			t.Errorf("the notes are %q", notes)
		}
	})
}
