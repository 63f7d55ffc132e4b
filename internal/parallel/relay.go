package parallel

import (
	"fmt"
	"runtime/debug"
	"sync/atomic"
)

// A Relay carries a panic from workers to the goroutine that waits for them, where it can be recovered.
// On a worker it would end the process, which may be a game server that has loaded the C library.
type Relay struct {
	cause atomic.Pointer[string]
}

// Run calls job, and keeps its panic. The signal for a page of a mapped file that is gone counts as one.
func (r *Relay) Run(job func()) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			r.cause.CompareAndSwap(nil, new(fmt.Sprintf("%v\n\n%s", cause, debug.Stack())))
		}
	}()
	job()
}

// Raise panics with the first panic that was kept, and forgets it. Call it once all jobs have ended.
func (r *Relay) Raise() {
	if cause := r.cause.Swap(nil); cause != nil {
		panic(*cause)
	}
}
