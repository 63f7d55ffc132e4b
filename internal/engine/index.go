package engine

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"time"

	"walkmap.example/walkmap/internal/graph/hub"
	"walkmap.example/walkmap/internal/quota"
)

// An IndexMode says when indexes are built.
type IndexMode uint8

// The modes, which the root package describes.
const (
	IndexAuto IndexMode = iota
	IndexOn
	IndexOff
)

// An Indexer is what the indexes of one map share: a mode and a budget.
type Indexer struct {
	mode   IndexMode
	time   time.Duration // for each build
	memory int           // for all indexes together
	// building is full during a build. There is one at a time: each takes all cores, and what is left of the memory.
	building chan struct{}
	bytes    atomic.Int64
	notes    atomic.Pointer[[]string]
}

// NewIndexer takes the time for each build, and the bytes for all indexes together.
func NewIndexer(mode IndexMode, time time.Duration, memory int) *Indexer {
	if mode == IndexAuto && runtime.GOARCH == "wasm" {
		mode = IndexOff // it has one thread and no preemption, so there is no background
	}
	return &Indexer{mode: mode, time: time, memory: memory, building: make(chan struct{}, 1)}
}

// Bytes returns the memory of the indexes that are ready.
func (ix *Indexer) Bytes() int { return int(ix.bytes.Load()) }

// Failures returns a note for each index that could not be built.
func (ix *Indexer) Failures() []string {
	if notes := ix.notes.Load(); notes != nil {
		return *notes
	}
	return nil
}

// maxIndexNotes keeps a server that is asked for ever new radii from piling up notes.
const maxIndexNotes = 64

// fail adds a note. The caller holds building.
func (ix *Indexer) fail(label string, hasFallback bool, err error) {
	if ix.Bytes() > 0 && errors.Is(err, hub.ErrOverMemory) {
		err = fmt.Errorf("%w than other indexes leave of %s", hub.ErrOverMemory, hub.FormatBytes(ix.memory))
	}
	note := fmt.Sprintf("routes for %s use the plain search, because %v", label, err)
	if hasFallback {
		note = fmt.Sprintf("routes for %s have only a small index and are slower, because %v", label, err)
	}
	notes := ix.Failures()
	if len(notes) < maxIndexNotes && !slices.Contains(notes, note) {
		ix.notes.Store(new(append(slices.Clone(notes), note)))
	}
}

// An Index is a [LazyIndex] of any type.
type Index interface {
	// Pending reports whether a route would wait for the index.
	Pending() bool
	// Prepare builds a pending index. Its only error is that of ctx, and then the index is still pending.
	Prepare(ctx context.Context) error
}

// A LazyIndex is the index of one ground, built when the mode calls for it. A nil one never has an index.
type LazyIndex[X any] struct {
	indexer *Indexer
	label   string
	builds  []func(hub.Budget) (index *X, bytes int, err error)

	untilBuild atomic.Int64 // the routes that are still to be searched before IndexAuto starts a build
	over       atomic.Bool  // it was built, or was over budget
	ready      atomic.Pointer[X]
}

// sizedIndex is a pointer to an index.
type sizedIndex[X any] interface {
	*X
	Bytes() int
}

// NewLazyIndex returns an index that is not built yet. The label names its units in a note.
// A second build, if there is one, makes a smaller index when the first is over budget.
//
// [IndexAuto] starts the build at the threshold, which should be roughly the number of plain searches that take as
// long as a build: then no run takes much more than twice what it would with hindsight. Being a count and
// not a time, it also makes short runs repeat exactly.
func NewLazyIndex[X any, P sizedIndex[X]](
	ix *Indexer, label string, threshold int64, builds ...func(hub.Budget) (P, error),
) *LazyIndex[X] {
	l := &LazyIndex[X]{indexer: ix, label: label}
	l.untilBuild.Store(threshold)
	for _, build := range builds {
		l.builds = append(l.builds, func(budget hub.Budget) (*X, int, error) {
			index, err := build(budget)
			if err != nil {
				return nil, 0, err
			}
			return index, index.Bytes(), nil
		})
	}
	return l
}

// Pending implements [Index].
func (l *LazyIndex[X]) Pending() bool {
	return l != nil && l.indexer.mode == IndexOn && !l.over.Load()
}

// Prepare implements [Index].
func (l *LazyIndex[X]) Prepare(ctx context.Context) error {
	if l.Pending() && !l.finish(ctx.Done()) {
		return ctx.Err()
	}
	return nil
}

// finish returns true when the one build is over, or false soon after stop is closed.
func (l *LazyIndex[X]) finish(stop <-chan struct{}) bool {
	ix := l.indexer
	select {
	case <-stop:
		return false
	case ix.building <- struct{}{}:
	}
	defer func() { <-ix.building }()
	if l.over.Load() {
		return true
	}
	room := max(ix.memory-ix.Bytes(), 1) // 0 would lift the limit
	budget := hub.Budget{Time: ix.time, Bytes: room, Done: stop}
	index, bytes, err := l.builds[0](budget)
	if errors.Is(err, hub.ErrOverBudget) && len(l.builds) > 1 {
		var errSmaller error
		index, bytes, errSmaller = l.builds[1](budget)
		if errors.Is(errSmaller, hub.ErrStopped) {
			return false
		}
	}
	switch {
	case errors.Is(err, hub.ErrStopped):
		return false
	case err != nil:
		ix.fail(l.label, index != nil, err)
	}
	if index != nil {
		l.publish(index, bytes)
	}
	l.over.Store(true)
	return true
}

// finishInBackground has no caller to recover a panic, so that only costs the index.
func (l *LazyIndex[X]) finishInBackground() {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			l.indexer.building <- struct{}{} // notes are added under it
			defer func() { <-l.indexer.building }()
			l.indexer.fail(l.label, false, fmt.Errorf("of a fault in walkmap: %v", cause))
			l.over.Store(true)
		}
	}()
	l.finish(nil)
}

func (l *LazyIndex[X]) publish(index *X, bytes int) {
	ix := l.indexer
	l.ready.Store(index)
	ix.bytes.Add(int64(bytes))
	// The surface for a radius may be dropped from its cache, and its index with it.
	runtime.AddCleanup(index, func(bytes int) { ix.bytes.Add(-int64(bytes)) }, bytes)
}

// Ready returns the index if it is there, or else nil.
func (l *LazyIndex[X]) Ready() *X {
	if l == nil {
		return nil
	}
	return l.ready.Load()
}

// ForRoute returns the index with which to find a route, or nil for the plain search.
func (l *LazyIndex[X]) ForRoute() *X {
	if l == nil {
		return nil
	}
	if l.Pending() {
		l.finish(nil)
	}
	// Reading first keeps the cores from fighting over the counter for ever after.
	if l.indexer.mode == IndexAuto && l.untilBuild.Load() > 0 && l.untilBuild.Add(-1) == 0 {
		if !quota.Background(l.finishInBackground) {
			l.untilBuild.Store(1) // the next route tries again
		}
		return nil
	}
	return l.ready.Load()
}
