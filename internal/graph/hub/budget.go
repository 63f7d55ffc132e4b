package hub

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"walkmap.example/walkmap/internal/parallel"
	"walkmap.example/walkmap/internal/quota"
)

// A Budget limits the building of an index. The zero value sets no limit.
type Budget struct {
	// Time, unless 0, is how long the build may take by the clock.
	Time time.Duration
	// Bytes, unless 0, is how much memory the index may hold. A build gives up as soon as
	// it is clearly heading for more.
	Bytes int
	// Done ends the build soon after it is closed, like that of a context.
	Done <-chan struct{}
}

// The reasons for which a build fails.
var (
	ErrOverBudget = errors.New("the index is over budget")
	// ErrOverMemory is the [ErrOverBudget] of an index that is too large.
	ErrOverMemory = fmt.Errorf("%w: it needs more", ErrOverBudget)
	ErrStopped    = errors.New("the index build was stopped")
)

// A Meter holds all the stages of one build to one budget.
type Meter struct {
	budget  Budget
	start   time.Time
	left    int // bytes
	workers int
}

// NewMeter starts the clock.
func NewMeter(b Budget) *Meter {
	m := &Meter{budget: b, start: time.Now(), left: b.Bytes, workers: quota.Cores()}
	if b.Bytes == 0 {
		m.left = math.MaxInt
	}
	return m
}

// Again returns a meter for another try, with the time that is left and all of the memory.
func (m *Meter) Again() *Meter {
	again := NewMeter(m.budget)
	again.start = m.start
	return again
}

// Done returns the channel of the budget.
func (m *Meter) Done() <-chan struct{} { return m.budget.Done }

// Check returns an error once the time is up or Done is closed. It is safe for concurrent use.
func (m *Meter) Check() error {
	select {
	case <-m.budget.Done:
		return ErrStopped
	default:
	}
	if m.budget.Time != 0 && time.Since(m.start) > m.budget.Time {
		return fmt.Errorf("%w: it takes more than %v to build", ErrOverBudget, m.budget.Time)
	}
	return nil
}

// Spend takes memory out of the budget, or fails if there is not that much left. It is not safe for concurrent use.
func (m *Meter) Spend(bytes int) error {
	if bytes > m.left {
		return m.tooLarge()
	}
	m.left -= bytes
	return nil
}

// Admit fails if a graph of so many nodes cannot be labelled whatever its edges, which saves finding those.
func (m *Meter) Admit(nodes int) error {
	if nodes > MaxNodes {
		return fmt.Errorf("%w: it has %d nodes, and the limit is %d", ErrOverBudget, nodes, MaxNodes)
	}
	if nodes*leastRoom*entryBytes > m.left {
		return m.tooLarge()
	}
	return nil
}

func (m *Meter) tooLarge() error {
	return fmt.Errorf("%w than %s", ErrOverMemory, FormatBytes(m.budget.Bytes))
}

// FormatBytes writes an amount of memory for people, without an exponent.
func FormatBytes(bytes int) string {
	switch {
	case bytes == 1:
		return "1 byte"
	case bytes < 1e3:
		return fmt.Sprint(bytes, " bytes")
	case bytes < 1e6:
		return strconv.FormatFloat(float64(bytes/100)/10, 'f', -1, 64) + " kB"
	}
	return strconv.FormatFloat(float64(bytes/1e5)/10, 'f', -1, 64) + " MB"
}

// Workers returns the number of goroutines that Each uses at most.
func (m *Meter) Workers() int { return m.workers }

// Each calls job for 0 up to count on all cores, with the number of the worker that runs it.
// It leaves the rest undone once Check fails.
func (m *Meter) Each(count int, job func(worker, i int)) error {
	var next atomic.Int64
	work := func(worker int) {
		for i := int(next.Add(1)) - 1; i < count && m.Check() == nil; i = int(next.Add(1)) - 1 {
			job(worker, i)
		}
	}
	var others sync.WaitGroup
	var relay parallel.Relay
	for worker := 1; worker < min(m.workers, count); worker++ {
		others.Go(func() { relay.Run(func() { work(worker) }) })
	}
	work(0)
	others.Wait()
	relay.Raise()
	return m.Check()
}
