// Package parallel runs numbered jobs on all cores.
package parallel

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"walkmap.example/walkmap/internal/quota"
)

// Each calls job for 0 up to count. It leaves the rest undone once a job fails or ctx is done.
// A panic in a job is raised again on the caller's goroutine, where it can be recovered.
func Each(ctx context.Context, count int, job func(i int) error) error {
	defer quota.EndPass()
	return each(ctx, quota.BeginPass(), count, job)
}

var errPanicked = errors.New("a job panicked")

func each(ctx context.Context, workers, count int, job func(i int) error) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var next atomic.Int64
	var fault atomic.Value
	work := func() {
		defer debug.SetPanicOnFault(debug.SetPanicOnFault(true)) // as in a [Relay]
		defer func() {
			if cause := recover(); cause != nil {
				fault.CompareAndSwap(nil, fmt.Sprintf("%v\n\n%s", cause, debug.Stack()))
				stop(errPanicked)
			}
		}()
		for ctx.Err() == nil {
			i := int(next.Add(1)) - 1
			if i >= count {
				return
			}
			if err := job(i); err != nil {
				stop(err)
			}
		}
	}
	var others sync.WaitGroup
	for range min(workers, count) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
	if cause := fault.Load(); cause != nil {
		panic(cause)
	}
	return context.Cause(ctx)
}

// InOrder is like [Each], and hands the results to use one at a time, in their order.
// A job that ends early waits for its turn, so results do not pile up. A spare worker keeps its core busy meanwhile.
func InOrder[T any](ctx context.Context, count int, job func(i int) (T, error), use func(T)) error {
	turns := make([]chan struct{}, count+1)
	for i := range turns {
		turns[i] = make(chan struct{})
	}
	close(turns[0])
	var first error // only the job whose turn it is touches this
	defer quota.EndPass()
	err := each(ctx, quota.BeginPass()+1, count, func(i int) error {
		returned := false
		defer func() { // even after a panic, or the later jobs would wait for ever
			<-turns[i]
			if !returned {
				first = errPanicked
			}
			close(turns[i+1])
		}()
		result, err := job(i)
		<-turns[i]
		first = cmp.Or(first, err)
		if first == nil {
			use(result)
		}
		returned = true
		return first
	})
	return cmp.Or(first, err)
}
