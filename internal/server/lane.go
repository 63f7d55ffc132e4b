package server

import (
	"cmp"
	"context"
	"math/bits"
	"slices"
	"sync"
	"time"
)

// A rank orders the requests that wait for a lane, as in a multilevel feedback queue. Those that have
// had less time go first, so a short batch passes long ones. Among equals the oldest goes first, so
// that under overload some finish in time, where equal shares would make all late.
type rank struct {
	level   int
	arrival time.Time
}

// rankOf puts a request down a level each time that its use has grown fourfold.
func rankOf(arrival time.Time, used time.Duration) rank {
	return rank{bits.Len64(uint64(used/slice)) / 2, arrival}
}

func (r rank) compare(other rank) int {
	return cmp.Or(cmp.Compare(r.level, other.level), r.arrival.Compare(other.arrival))
}

// A lane gives out a few turns by rank.
type lane struct {
	mutex   sync.Mutex
	free    int
	waiting []waiter // the next first; empty while a turn is free
}

type waiter struct {
	rank
	turn chan struct{}
}

func (l *lane) tryTake() bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.free == 0 {
		return false
	}
	l.free--
	return true
}

// take waits for a turn. After nil, the caller must give it back.
func (l *lane) take(ctx context.Context, r rank) error { return l.queue(ctx, r, 0) }

// yield gives back a turn and takes one. That is the same turn, unless a request of a better rank waits.
func (l *lane) yield(ctx context.Context, r rank) error { return l.queue(ctx, r, 1) }

func (l *lane) queue(ctx context.Context, r rank, returned int) error {
	turn := make(chan struct{})
	l.mutex.Lock()
	place, _ := slices.BinarySearchFunc(l.waiting, r, waiter.compare)
	l.waiting = slices.Insert(l.waiting, place, waiter{r, turn})
	l.add(returned)
	l.mutex.Unlock()
	select {
	case <-turn:
		return nil
	case <-ctx.Done():
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if i := slices.IndexFunc(l.waiting, func(w waiter) bool { return w.turn == turn }); i >= 0 {
		l.waiting = slices.Delete(l.waiting, i, i+1)
	} else {
		l.add(1) // the turn came at the same moment
	}
	return ctx.Err()
}

func (l *lane) give() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.add(1)
}

// add hands out the turns that are free, and so many more. The caller holds the mutex.
func (l *lane) add(turns int) {
	l.free += turns
	for l.free > 0 && len(l.waiting) > 0 {
		close(l.waiting[0].turn)
		l.waiting = slices.Delete(l.waiting, 0, 1)
		l.free--
	}
}
