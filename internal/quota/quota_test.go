package quota

import (
	"runtime"
	"testing"
	"testing/synctest"
	"time"
)

func TestPassesShareTheCores(t *testing.T) {
	Set(&Limits{Cores: 4, CacheBytes: 10})
	defer Set(nil)
	for i, want := range []int{4, 2, 1, 1, 1} {
		if got := BeginPass(); got != want {
			t.Errorf("pass %d gets %d cores, not %d", i, got, want)
		}
		defer EndPass()
	}
	if CacheBytes(20) != 10 || CacheBytes(5) != 5 {
		t.Errorf("the bounds are %d and %d", CacheBytes(20), CacheBytes(5))
	}
}

func TestBackgroundWorkTakesTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		Set(&Limits{Cores: runtime.GOMAXPROCS(0)})
		defer Set(nil)
		end := make(chan struct{})
		work := func() { <-end }
		if !Background(work) || Background(work) {
			t.Error("just the first should have started")
		}
		close(end)
		synctest.Wait()
		if !Background(work) {
			t.Error("the turn was not given back")
		}
		time.Sleep(2 * keepThreads)
	})
}

func TestSpareThreadsLastAsLongAsLongWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cores := runtime.GOMAXPROCS(0)
		Set(&Limits{Cores: cores})
		defer Set(nil)
		ends := []func(){BeginLongWork(), BeginLongWork()}
		for i, want := range []int{threadsPerCore * cores, cores} {
			ends[i]()
			time.Sleep(2 * keepThreads)
			if got := runtime.GOMAXPROCS(0); got != want {
				t.Errorf("after end %d there are %d threads, not %d", i, got, want)
			}
		}
	})
}
