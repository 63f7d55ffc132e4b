package server

import (
	"context"
	"net/http"
	"sync/atomic"
)

// A gate bounds the requests that hold memory, and among them those that hold a core.
type gate struct {
	present atomic.Int64
	room    int64
	working chan struct{}
}

func newGate(workers, queue int) *gate {
	return &gate{room: int64(workers + queue), working: make(chan struct{}, workers)}
}

// enter never waits. After nil, the caller must leave.
func (g *gate) enter() error {
	if g.present.Add(1) > g.room {
		g.leave()
		return refuse(http.StatusServiceUnavailable, "the server is busy: it is at its limit of %d requests at once", g.room)
	}
	return nil
}

func (g *gate) leave() { g.present.Add(-1) }

// start waits for a turn to work. After nil, the caller must finish.
func (g *gate) start(ctx context.Context) error {
	select {
	case g.working <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (g *gate) finish() { <-g.working }
