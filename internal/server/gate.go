package server

import (
	"context"
	"net/http"
	"sync/atomic"
)

// workersPerHeavy leaves most turns to quick requests, however many others ask for passes over a whole map.
const workersPerHeavy = 4

// A gate bounds the requests that hold memory, among them those that hold a core,
// and among those the ones that do heavy work.
type gate struct {
	present        atomic.Int64
	room           int64
	working, heavy chan struct{}
}

func newGate(workers, queue int) *gate {
	return &gate{
		room:    int64(workers + queue),
		working: make(chan struct{}, workers),
		heavy:   make(chan struct{}, max(1, workers/workersPerHeavy)),
	}
}

// enter never waits. After nil, the caller must leave.
func (g *gate) enter() error {
	if g.present.Add(1) > g.room {
		g.leave()
		return refuse(http.StatusServiceUnavailable, "the server is busy: it is at its limit of %d requests at once",
			g.room)
	}
	return nil
}

func (g *gate) leave() { g.present.Add(-1) }

// start waits for a turn to work. After nil, the caller must finish.
func (g *gate) start(ctx context.Context) error { return take(ctx, g.working) }

func (g *gate) finish() { <-g.working }

// doHeavy is for a request that has started. While it waits for other heavy work, it lends out its turn.
func (g *gate) doHeavy(ctx context.Context, work func() error) error {
	select {
	case g.heavy <- struct{}{}:
	default:
		g.finish()
		err := take(ctx, g.heavy)
		g.working <- struct{}{}
		if err != nil {
			return err
		}
	}
	defer func() { <-g.heavy }()
	if err := ctx.Err(); err != nil {
		return err // nobody waits for what could not be stopped once begun
	}
	return work()
}

func take(ctx context.Context, turns chan<- struct{}) error {
	select {
	case turns <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
