package server

import (
	"context"
	"net/http"
	"sync/atomic"
)

const (
	// workersPerHeavy leaves most turns to quick requests, however many others ask for long work.
	// Slow work gets this share of the workers, and passes over a whole map get as much again.
	workersPerHeavy = 4
	// roomPerQuick is the share of the room that requests cannot have while they wait for long work.
	roomPerQuick = 4
	// memoryPerBuffers is the share of the memory for large bodies, and again for large answers.
	memoryPerBuffers = 16
	// smallBytes is the size up to which a body or an answer needs no account.
	smallBytes = 64 << 10
)

// A gate bounds the requests that hold memory, among them those that hold a core,
// and among those the ones that do slow or heavy work. A [ticket] is one request's way through it.
type gate struct {
	present, lingering allowance // counts of requests
	bodies, answers    allowance // bytes of the large ones

	working, heavy chan struct{}
	slow           lane
	// overdraft is held by the one request whose answer may grow though there is no memory left for answers.
	overdraft chan struct{}
}

func newGate(c *Config) *gate {
	long := max(1, c.Workers/workersPerHeavy)
	g := &gate{
		working:   make(chan struct{}, c.Workers),
		heavy:     make(chan struct{}, min(long, c.builds())),
		overdraft: make(chan struct{}, 1),
	}
	g.slow.free = long
	g.present.limit = int64(c.Workers + c.MaxQueue)
	g.lingering.limit = g.present.limit - g.present.limit/roomPerQuick
	g.bodies.limit = max(c.Memory/memoryPerBuffers, c.MaxBody)
	g.answers.limit = c.Memory / memoryPerBuffers
	return g
}

// An allowance is a sum with a limit.
type allowance struct {
	used  atomic.Int64
	limit int64
}

// take never waits. After true, the caller must give the amount back.
func (a *allowance) take(amount int64) bool {
	if a.used.Add(amount) > a.limit {
		a.give(amount)
		return false
	}
	return true
}

func (a *allowance) give(amount int64) { a.used.Add(-amount) }

func busy(limit int64, of string) error {
	return refuse(http.StatusServiceUnavailable, "the server is busy: it is at its limit of %d %s", limit, of)
}

func take(ctx context.Context, turns chan<- struct{}) error {
	select {
	case turns <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func tryTake(turns chan<- struct{}) bool {
	select {
	case turns <- struct{}{}:
		return true
	default:
		return false
	}
}
