package quota

import (
	"runtime"
	"sync"
	"time"
)

const (
	// threadsPerCore leaves threads idle while long work has all cores. One of those takes a new request at once,
	// and the system lets it run; Go's scheduler would queue it behind each goroutine that is busy.
	threadsPerCore = 3
	// keepThreads is how long they outlast the work. They do not stay, since they make each request a third dearer.
	keepThreads = 100 * time.Millisecond
)

var longWork struct {
	sync.Mutex
	running int
	ended   time.Time
}

// BeginLongWork adds spare threads, if there are limits, until the work has called end.
func BeginLongWork() (end func()) {
	l := limits.Load()
	if l == nil {
		return func() {}
	}
	longWork.Lock()
	defer longWork.Unlock()
	longWork.running++
	setThreads(threadsPerCore * l.Cores)
	return func() {
		longWork.Lock()
		defer longWork.Unlock()
		longWork.running--
		longWork.ended = time.Now()
		time.AfterFunc(keepThreads, func() { dropThreads(l) })
	}
}

func dropThreads(l *Limits) {
	longWork.Lock()
	defer longWork.Unlock()
	if longWork.running == 0 && time.Since(longWork.ended) >= keepThreads {
		setThreads(l.Cores)
	}
}

// setThreads leaves the runtime alone unless there is a change, for which that stops all goroutines.
func setThreads(count int) {
	if runtime.GOMAXPROCS(0) != count {
		runtime.GOMAXPROCS(count)
	}
}
