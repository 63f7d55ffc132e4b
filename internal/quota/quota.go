// Package quota holds the bounds that a server puts on the library's work in its whole process.
// Until [Set] is called, each piece of work may take what it would if it were alone.
package quota

import (
	"runtime"
	"sync/atomic"
)

// Limits are what the work of all worlds has to share.
type Limits struct {
	Cores      int   // for passes over whole maps, together
	CacheBytes int64 // for each cache of grounds
}

var (
	limits     atomic.Pointer[Limits]
	passes     atomic.Int64
	background atomic.Bool
)

// Set puts limits in force, or with nil lifts them.
func Set(l *Limits) { limits.Store(l) }

// Cores returns how many goroutines are worth running at once.
func Cores() int {
	if l := limits.Load(); l != nil {
		return l.Cores
	}
	return runtime.GOMAXPROCS(0)
}

// BeginPass returns how many goroutines a parallel pass should use. The caller must call [EndPass].
func BeginPass() int {
	running := int(passes.Add(1))
	if l := limits.Load(); l != nil {
		return max(1, l.Cores/running)
	}
	return Cores()
}

// EndPass says that a pass is over.
func EndPass() { passes.Add(-1) }

// CacheBytes lowers a cache's own bound to the limit.
func CacheBytes(bound int64) int64 {
	if l := limits.Load(); l != nil {
		return min(bound, l.CacheBytes)
	}
	return bound
}

// Background starts work on a goroutine. Under limits it does not, and returns false, while other such work runs.
func Background(work func()) bool {
	if limits.Load() == nil {
		go work()
		return true
	}
	if !background.CompareAndSwap(false, true) {
		return false
	}
	go func() {
		defer background.Store(false)
		defer BeginLongWork()()
		work()
	}()
	return true
}
