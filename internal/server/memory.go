package server

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"sync"

	"walkmap.example/walkmap/internal/container/memo"
	"walkmap.example/walkmap/internal/quota"
)

const (
	// buildBytes is the memory that is set aside for loading or preparing one large map.
	buildBytes = 200e6
	// programBytes is resident beside what Go's runtime counts: code, and constants.
	programBytes = 20e6
	// leastHeap keeps the collector from running without a break under a tiny budget.
	leastHeap = 32e6
)

// builds returns how many passes over a whole map there is memory for at once.
func (c *Config) builds() int { return max(1, int(c.Memory/buildBytes)) }

// TakeProcess fits the Go runtime and the library's caches to the server's limits, for a program that does nothing
// else. It comes before [Server.Serve]. GOMEMLIMIT, if it is set, stays as it is.
func (s *Server) TakeProcess() (restore func()) {
	cores, limit := runtime.GOMAXPROCS(0), debug.SetMemoryLimit(-1)
	quota.Set(&quota.Limits{Cores: cores, CacheBytes: s.config.Memory / 2})
	s.maps.limitsHeap = os.Getenv("GOMEMLIMIT") == ""
	s.maps.limitHeap()
	return func() {
		quota.Set(nil)
		debug.SetMemoryLimit(limit)
	}
}

// limitHeap gives Go what mapped files leave of twice the budget, but for a margin.
// If the maps are over the budget, the limit follows them: the collector could only waste time.
func (l *library) limitHeap() {
	if !l.limitsHeap {
		return
	}
	var held, mapped int64
	for _, e := range l.entries() {
		if v := e.current.Load(); v != nil {
			held += v.bytes()
			mapped += v.mapped
		}
	}
	whole := 2 * max(l.config.Memory, held)
	debug.SetMemoryLimit(max(whole-whole/10-programBytes-mapped, leastHeap))
}

// makeRoom drops the maps that were not used for longest until the rest fit. It spares the one used last,
// and any whose file has changed: if that is broken, the version in memory is the only good one.
func (l *library) makeRoom() { l.makeRoomFor(nil) }

// makeRoomFor also counts a map that is about to be loaded, as the one used last.
func (l *library) makeRoomFor(coming *entry) {
	l.shrink.Lock()
	defer l.shrink.Unlock()
	var loaded []memo.Item
	for _, e := range l.entries() {
		if v := e.current.Load(); v != nil {
			drop := func() bool { return l.drop(e, v) }
			loaded = append(loaded, memo.Item{LastUse: e.used.Load(), Bytes: v.bytes(), Drop: drop})
		}
	}
	if coming != nil {
		loaded = append(loaded, memo.Item{LastUse: l.clock.Add(1), Bytes: coming.lastBytes.Load()})
	}
	memo.Bounds{Bytes: l.config.Memory}.Evict(loaded)
	l.limitHeap()
}

func (l *library) drop(e *entry, v *version) bool {
	if !v.fileState.equal(e.fileState()) || !e.current.CompareAndSwap(v, nil) {
		return false
	}
	e.lastBytes.Store(v.bytes())
	l.uses.retire(v)
	l.metrics.drops.Inc()
	l.config.Log.Info("map dropped to make room", "map", e.Name, "bytes", v.bytes())
	return true
}

// uses counts the requests that hold each version, since to drop one frees nothing until they are over.
type uses struct {
	mutex   sync.Mutex
	count   map[*version]int
	retired map[*version]chan struct{} // those that were dropped; closed when the last request lets go
}

// hold returns the function that lets go. That may be called more than once.
func (u *uses) hold(v *version) (release func()) {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	u.count[v]++
	return func() {
		u.mutex.Lock()
		defer u.mutex.Unlock()
		if v == nil {
			return
		}
		u.count[v]--
		if u.count[v] == 0 {
			delete(u.count, v)
			if free := u.retired[v]; free != nil {
				close(free)
				delete(u.retired, v)
			}
		}
		v = nil
	}
}

func (u *uses) retire(v *version) {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	if u.count[v] > 0 {
		u.retired[v] = make(chan struct{})
	}
}

// drain waits until no request holds a map that was dropped.
func (u *uses) drain(ctx context.Context) {
	u.mutex.Lock()
	var waits []chan struct{}
	for _, free := range u.retired {
		waits = append(waits, free)
	}
	u.mutex.Unlock()
	for _, free := range waits {
		select {
		case <-free:
		case <-ctx.Done():
		}
	}
}
