package walkmap

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"walkmap.example/walkmap/internal/graph/hub"
)

// The budget for indexes, unless [IndexOptions] gives another.
const (
	DefaultIndexTime   = 20 * time.Second
	DefaultIndexMemory = 150_000_000
)

// IndexOptions say when a world builds indexes, one for each kind of unit that asks. An index finds routes
// several times as fast as the plain search. Status and length are the same (on a mesh, but for rounding), yet where several routes
// are equally short it may pick another.
//
// Where the budget does not suffice, the plain search answers and [World.Notes] says so.
type IndexOptions struct {
	Mode IndexMode
	// Time limits each build. 0 means [DefaultIndexTime].
	Time time.Duration
	// Memory limits the bytes of all the world's indexes together. 0 means [DefaultIndexMemory].
	Memory int
}

// An IndexMode is auto, on or off.
type IndexMode uint8

const (
	// IndexAuto never makes a query wait. Once a unit has asked for many routes, its index is built in the
	// background and takes over when ready. That is the one case in which equal queries may get different points.
	IndexAuto IndexMode = iota
	// IndexOn builds a unit's index in [World.Prepare], or else for its first route.
	IndexOn
	// IndexOff always uses the plain search.
	IndexOff
)

var indexModeNames = [...]string{"auto", "on", "off"}

func (m IndexMode) String() string { return nameOf(m, "IndexMode", indexModeNames[:]) }

// MarshalText implements [encoding.TextMarshaler].
func (m IndexMode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (m *IndexMode) UnmarshalText(text []byte) error { return parseName(m, text, indexModeNames[:]) }

// IndexBytes returns about how much memory the indexes hold that are ready, which is 0 while there is none.
func (w *World) IndexBytes() int { return int(w.indexes.bytes.Load()) }

// An indexer is what the indexes of one world share.
type indexer struct {
	IndexOptions
	building sync.Mutex // one build at a time: each takes all cores, and what is left of the memory
	bytes    atomic.Int64
	notes    atomic.Pointer[[]string]
}

func newIndexer(o IndexOptions) (*indexer, error) {
	switch {
	case o.Mode > IndexOff:
		return nil, fmt.Errorf("%v is no mode for the index", o.Mode)
	case o.Time < 0 || o.Memory < 0:
		return nil, fmt.Errorf("the time and memory for the index must be 0 or more, not %v and %d bytes", o.Time, o.Memory)
	case o.Mode == IndexAuto && runtime.GOARCH == "wasm":
		o.Mode = IndexOff // it has one thread and no preemption, so there is no background
	}
	o.Time, o.Memory = cmp.Or(o.Time, DefaultIndexTime), cmp.Or(o.Memory, DefaultIndexMemory)
	return &indexer{IndexOptions: o}, nil
}

// maxIndexNotes keeps a server that is asked for ever new radii from piling up notes.
const maxIndexNotes = 64

// fail adds a note. The caller holds building.
func (ix *indexer) fail(note string) {
	if notes := ix.failures(); len(notes) < maxIndexNotes && !slices.Contains(notes, note) {
		ix.notes.Store(new(append(slices.Clone(notes), note)))
	}
}

// failures returns a note for each index that could not be built.
func (ix *indexer) failures() []string {
	if notes := ix.notes.Load(); notes != nil {
		return *notes
	}
	return nil
}

// A lazyIndex is the index of one engine, built when the world's mode calls for it. A nil one never has an index.
type lazyIndex[X any] struct {
	mode     IndexMode
	patience atomic.Int64 // the routes that are still to be searched before IndexAuto starts a build
	build    func()       // returns when the one build is over
	over     atomic.Bool
	ready    atomic.Pointer[X]
}

// sizedIndex is a pointer to an engine's index.
type sizedIndex[X any] interface {
	*X
	Bytes() int
}

// newLazyIndex returns an index that is not built yet. Patience should be roughly the number of plain searches that take as long
// as a build: then no run takes much more than twice what it would with hindsight. Being a count and not a time, it also
// makes short runs repeat exactly. The note for a failure says that there is no index for whom.
func newLazyIndex[X any, P sizedIndex[X]](ix *indexer, whom string, patience int64, build func(hub.Budget) (P, error)) *lazyIndex[X] {
	l := &lazyIndex[X]{mode: ix.Mode}
	l.patience.Store(patience)
	l.build = sync.OnceFunc(func() {
		defer l.over.Store(true)
		ix.building.Lock()
		defer ix.building.Unlock()
		held := int(ix.bytes.Load())
		index, err := build(hub.Budget{Time: ix.Time, Bytes: max(ix.Memory-held, 1)}) // 0 would lift the limit
		if held > 0 && errors.Is(err, hub.ErrOverMemory) {
			err = fmt.Errorf("%w than other indexes leave of %s", hub.ErrOverMemory, hub.FormatBytes(ix.Memory))
		}
		if err != nil {
			ix.fail(fmt.Sprintf("routes for %s use the plain search, because %v", whom, err))
			return
		}
		l.ready.Store(index)
		ix.bytes.Add(int64(index.Bytes()))
		// The surface for a radius may be dropped from its cache, and its index with it.
		runtime.AddCleanup((*X)(index), func(bytes int) { ix.bytes.Add(-int64(bytes)) }, index.Bytes())
	})
	return l
}

// pending reports whether a route would wait for the index.
func (l *lazyIndex[X]) pending() bool { return l != nil && l.mode == IndexOn && !l.over.Load() }

func (l *lazyIndex[X]) prepare() {
	if l.pending() {
		l.build()
	}
}

// forRoute returns the index with which to find a route, or nil for the plain search.
func (l *lazyIndex[X]) forRoute() *X {
	if l == nil || l.mode == IndexOff {
		return nil
	}
	l.prepare()
	// Reading first keeps the cores from fighting over the counter for ever after.
	if l.mode == IndexAuto && l.patience.Load() > 0 && l.patience.Add(-1) == 0 {
		go l.build()
		return nil
	}
	return l.ready.Load()
}

// An indexedEngine is an engine that may have an index.
type indexedEngine interface {
	prepareIndex()
	indexPending() bool
}

// gridPatience is the number of routes on a grid that are searched before [IndexAuto] builds an index.
const gridPatience = 2000

func (l *gridLayer) prepareIndex() { l.index.prepare() }

func (l *gridLayer) indexPending() bool { return l.index.pending() }
