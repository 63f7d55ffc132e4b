package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/query"
	"walkmap.example/walkmap/internal/quota"
)

// maxLoads bounds the memory of the maps that are being loaded, which the budget cannot know yet.
const maxLoads = 2

// A library holds the maps that are in use, within a budget. Requests keep the version
// that they began with, so a map can be replaced or dropped at any time.
type library struct {
	catalogue
	config  *Config
	metrics *metrics
	loads   chan struct{}
	shrink  sync.Mutex
	uses    uses
	// building is the gate's turn for heavy work if there is memory for only one pass over a map, or else nil.
	building   chan struct{}
	limitsHeap bool // see [Server.TakeProcess]
}

// An entry is a source, and what is loaded of it.
type entry struct {
	Source
	base      *entry        // the map that this is a variant of, or nil
	removed   chan struct{} // closed when it leaves the catalogue
	current   atomic.Pointer[version]
	used      atomic.Int64 // the library's clock at the last use
	lastBytes atomic.Int64 // what it held when it was dropped

	mutex   sync.Mutex
	loading *attempt // nil unless one is going on
	failed  *attempt // the last one, if it failed

	seen fileState // at the last poll
}

// A version is a map as it was loaded once.
type version struct {
	*query.Map
	fileState fileState
	mapped    int64 // the bytes of a file that is used in place, outside Go's heap
}

func (v *version) bytes() int64 { return int64(v.Bytes()) }

// An attempt is a load. Its results can be read once done is closed.
type attempt struct {
	fileState fileState
	done      chan struct{}
	version   *version
	err       error
	ended     time.Time
}

// retryAfter is when a file that failed and has not changed is tried again, since the disk may have been at fault.
const retryAfter = 30 * time.Second

func newLibrary(sources []Source, config *Config, m *metrics, g *gate) (*library, error) {
	l := &library{config: config, metrics: m}
	l.loads = make(chan struct{}, min(maxLoads, config.builds()))
	l.uses.count, l.uses.retired = map[*version]int{}, map[*version]chan struct{}{}
	if config.builds() == 1 {
		l.building = g.heavy
	}
	named := map[string]*entry{}
	for _, source := range sources {
		if other := named[source.Name]; other != nil {
			return nil, fmt.Errorf("%s and %s would both be served as %q", other.Path, source.Path, source.Name)
		} else if err := source.check(); err != nil {
			return nil, err
		}
		named[source.Name] = newEntry(source)
	}
	l.named.Store(&named)
	return l, nil
}

// isCold reports whether get would wait.
func (l *library) isCold(name string) bool {
	e := l.find(name)
	return e != nil && e.current.Load() == nil
}

// get waits for a map's first load. That goes on if ctx ends, for the next request to find.
func (l *library) get(ctx context.Context, name string) (*version, error) {
	e := l.find(name)
	if e == nil {
		return nil, refuse(http.StatusNotFound, "there is no map %.100q; GET /v1/maps lists them", name)
	}
	e.used.Store(l.clock.Add(1))
	if v := e.current.Load(); v != nil {
		return v, nil
	}
	a := l.begin(e, e.fileState())
	select {
	case <-a.done:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if a.err != nil {
		return nil, refuse(http.StatusServiceUnavailable, "the map cannot be loaded: %s", e.hidePath(a.err))
	}
	return a.version, nil
}

// begin returns the attempt to load these files, which may be one that others began or that is over.
func (l *library) begin(e *entry, files fileState) *attempt {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	a := &attempt{fileState: files, done: make(chan struct{})}
	switch v := e.current.Load(); {
	case e.loading != nil:
		return e.loading
	case v != nil && v.fileState.equal(files):
		a.version, e.failed = v, nil
		close(a.done)
	case e.failed != nil && e.failed.fileState.equal(files) && time.Since(e.failed.ended) < retryAfter:
		return e.failed
	default:
		e.loading = a
		go l.load(e, a)
	}
	return a
}

func (l *library) load(e *entry, a *attempt) {
	defer close(a.done)
	select {
	case l.loads <- struct{}{}:
	case <-e.removed:
		a.err = errSuperseded
		return
	}
	defer func() { <-l.loads }()
	replacing := e.current.Load() != nil
	if !replacing {
		l.awaitRoom(e)
	}
	if l.building != nil {
		l.building <- struct{}{}
		defer func() { <-l.building }()
	}
	defer quota.BeginLongWork()()
	start := time.Now()
	a.err = guarded(l.config.Log, func() (err error) {
		a.version, err = l.open(e, a.fileState)
		return err
	})
	a.ended = time.Now()

	e.mutex.Lock()
	e.loading, e.failed = nil, a
	if a.err == nil {
		e.failed = nil
		e.current.Store(a.version)
	}
	e.mutex.Unlock()

	if a.err != nil {
		l.metrics.loads.WithLabelValues("failed").Inc()
		l.config.Log.Error("map not loaded", "map", e.Name, "error", a.err.Error(), "old_version_serves", replacing)
		return
	}
	l.metrics.loads.WithLabelValues("ok").Inc()
	l.config.Log.Info("map loaded", "map", e.Name, "replaced", replacing, "seconds",
		a.ended.Sub(start).Seconds(), "bytes", a.version.bytes(), "notes", a.version.World.Notes())
	l.makeRoom()
}

// awaitRoom drops maps to make room for one, and gives the requests that hold them their time to finish.
func (l *library) awaitRoom(e *entry) {
	l.makeRoomFor(e)
	ctx, cancel := context.WithTimeout(context.Background(), l.config.Timeout)
	defer cancel()
	l.uses.drain(ctx)
}

// open also prepares the units in use,
// so that a replacement is as quick as the version before it from its first request.
func (l *library) open(e *entry, files fileState) (*version, error) {
	world, err := e.Open()
	if e.Path != "" && len(files) == 0 && errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: the file is gone", e.Path)
	} else if err != nil {
		return nil, err
	}
	m := &query.Map{World: world, Unit: UnitFor(world, l.config.Unit)}
	if err := world.Prepare(m.Unit); err != nil {
		return nil, fmt.Errorf("%s: %w", cmp.Or(e.Path, e.Name), err)
	}
	if old := e.current.Load(); old != nil {
		for _, u := range old.Units() {
			_ = m.Prepare(u) // if it no longer suits the map, its next request hears why
		}
	}
	v := &version{Map: m, fileState: files}
	if len(files) > 0 && strings.EqualFold(filepath.Ext(e.Path), ".walkmap") {
		v.mapped = files[0].Size()
	}
	return v, nil
}

// UnitFor leaves out what is meant for the other kind of map.
func UnitFor(world *walkmap.World, u walkmap.Unit) walkmap.Unit {
	if world.Kind() == walkmap.Mesh {
		u.Move, u.Size, u.AnyAngle = walkmap.Walk, 0, false
	}
	if world.Detour() == nil {
		u.Include, u.Exclude = 0, 0
	}
	return u
}

func (l *library) watch(ctx context.Context) {
	ticker := time.NewTicker(l.config.Poll)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			l.poll()
		case <-ctx.Done():
			return
		}
	}
}

// poll reloads each map whose files have changed and then stood still since the last poll:
// half of a text file may look like a whole one. It also notices that maps have grown in memory.
func (l *library) poll() {
	for name, e := range l.entries() {
		v := e.current.Load()
		if v == nil {
			continue
		}
		files := e.fileState()
		if !files.equal(v.fileState) && l.isLeftBehind(e) {
			l.remove(name) // it is not worth a load that would hold up the variant in use
			continue
		}
		if files.equal(e.seen) {
			<-l.begin(e, files).done
		}
		e.seen = files
	}
	l.makeRoom()
}

// A MapState is a map in a [MapList].
type MapState struct {
	Name   string `json:"name"`
	Loaded bool   `json:"loaded"`
	// Bytes is an estimate of the memory that the map holds.
	Bytes int64    `json:"bytes,omitzero"`
	Notes []string `json:"notes,omitempty"`
	// Error says why the last load failed. If the map is loaded, an older version serves.
	Error string `json:"error,omitzero"`
}

// states leaves out the variants.
func (l *library) states() []MapState {
	states := []MapState{}
	for _, e := range l.entries() {
		if e.base == nil {
			states = append(states, e.state())
		}
	}
	slices.SortFunc(states, func(a, b MapState) int { return cmp.Compare(a.Name, b.Name) })
	return states
}

func (e *entry) state() MapState {
	state := MapState{Name: e.Name}
	if v := e.current.Load(); v != nil {
		state.Loaded, state.Bytes, state.Notes = true, v.bytes(), v.World.Notes()
	}
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if e.failed != nil {
		state.Error = e.hidePath(e.failed.err)
	}
	return state
}
