package server

import (
	"cmp"
	"context"
	"runtime/debug"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"walkmap.example/walkmap/internal/query"
	"walkmap.example/walkmap/internal/quota"
)

// addSteps adds a route that works like a batch whose queries take a millisecond each.
func addSteps(s *Server, name string, steps, answerBytes int) {
	s.addWork("POST /"+name+"/{map}", name, name, func(x *exchange) error {
		for range steps {
			if err := cmp.Or(x.call.Pacer.Pause(answerBytes), x.call.Context.Err()); err != nil {
				return err
			}
			time.Sleep(time.Millisecond)
		}
		return nil
	})
}

func timeOf(t *testing.T, s *Server, path, body string) time.Duration {
	t.Helper()
	start := time.Now()
	expect(t, ask(s, path, body), 200, "")
	return time.Since(start)
}

func expectIdle(t *testing.T, s *Server) {
	t.Helper()
	synctest.Wait()
	g := s.gate
	held := g.present.used.Load() + g.lingering.used.Load() + g.bodies.used.Load() + g.answers.used.Load() +
		int64(len(g.working)+len(g.heavy)+len(g.overdraft)+len(g.slow.waiting)+len(s.maps.uses.count))
	if held != 0 || g.slow.free != max(1, s.config.Workers/workersPerHeavy) {
		t.Errorf("%d are still held, and %d slow turns are free", held, g.slow.free)
	}
}

// Time is simulated in these tests, so they count turns and do not depend on the machine.
func TestShortWorkPassesLongBatches(t *testing.T) {
	for _, workers := range []int{1, 4, 8} {
		synctest.Test(t, func(t *testing.T) {
			s := newServer(t, Config{Workers: workers})
			addSteps(s, "long", 700, 0)
			addSteps(s, "short", 40, 0)
			var clients sync.WaitGroup
			for range 12 {
				clients.Go(func() { timeOf(t, s, "/long/island", "{}") })
			}
			time.Sleep(2 * time.Second)
			cheap, short := timeOf(t, s, islandPath, route), timeOf(t, s, "/short/island", "{}")
			if cheap > slice || workers > 1 && cheap > 0 || short > 40*time.Millisecond+5*slice {
				t.Errorf("with %d workers, a route took %v and a short batch %v", workers, cheap, short)
			}
			clients.Wait()
			expectIdle(t, s)
		})
	}
}

func TestLongSearchesMakeWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newServer(t, Config{Workers: 4})
		var restarts atomic.Int32
		search := func(ctx context.Context) (stopped bool) {
			select {
			case <-ctx.Done():
				return true
			case <-time.After(time.Second):
				return false
			}
		}
		s.addWork("POST /search/{map}", "search", "search", func(x *exchange) error {
			if !search(x.call.Pacer.Quick()) {
				return nil
			}
			restarts.Add(1)
			if err := x.call.Pacer.Slow(); err != nil {
				return err
			}
			search(x.call.Context)
			return nil
		})
		var clients sync.WaitGroup
		for range 8 {
			clients.Go(func() { timeOf(t, s, "/search/island", "{}") })
		}
		time.Sleep(10 * slice)
		if took := timeOf(t, s, islandPath, route); took > 0 || restarts.Load() != 7 {
			t.Errorf("a route took %v, and %d searches started again", took, restarts.Load())
		}
		clients.Wait()
		expectIdle(t, s)
	})
}

func TestLongRequestsLeaveRoomInTheQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newServer(t, Config{Workers: 4, MaxQueue: 4})
		addSteps(s, "endless", 1e6, 0)
		var clients sync.WaitGroup
		for i := range 10 {
			want := map[bool]string{true: "longer than the limit", false: "limit of 6 long requests"}[i < 6]
			clients.Go(func() { expect(t, ask(s, "/endless/island", "{}"), 503, want) })
			time.Sleep(2 * grace)
		}
		expect(t, ask(s, islandPath, route), 200, `"ok"`)
		clients.Wait()
		time.Sleep(slice)
		expectIdle(t, s)
	})
}

func TestLargeBodiesAndAnswersShareTheirMemory(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newServer(t, Config{Workers: 16, Memory: memoryPerBuffers * DefaultMaxBody})
		addSteps(s, "large", 100, DefaultMaxBody)
		var clients sync.WaitGroup
		start := time.Now()
		for range 4 {
			clients.Go(func() { timeOf(t, s, "/large/island", "{}") })
		}
		clients.Wait()
		if took := time.Since(start); took != 300*time.Millisecond { // one fits, and the others take turns
			t.Errorf("four large answers took %v", took)
		}
		padded := route + strings.Repeat(" ", smallBytes)
		clients.Go(func() { timeOf(t, s, "/large/island", padded) })
		synctest.Wait()
		expect(t, ask(s, islandPath, padded), 503, "bytes of large requests")
		expect(t, ask(s, islandPath, route), 200, `"ok"`)
		clients.Wait()
		expect(t, ask(s, islandPath, padded), 200, `"ok"`)
		expectIdle(t, s)
	})
}

func TestLoadWaitsForTheMapThatMadeRoom(t *testing.T) {
	a, b := onDisk(t, "a", strip(1000)), onDisk(t, "b", strip(1000))
	synctest.Test(t, func(t *testing.T) {
		s := newServer(t, Config{Memory: 1}, a, b)
		addSteps(s, "long", 1000, 0)
		go ask(s, "/long/a", "{}")
		synctest.Wait()
		if took := timeOf(t, s, "/v1/maps/b", ""); took != time.Second || loaded(s) != "b" {
			t.Errorf("after %v, %s is loaded", took, loaded(s))
		}
		s.addWork("POST /compare/{map}", "compare", "compare", func(x *exchange) error {
			_, err := x.call.Other(query.MapName("a"))
			return err
		})
		if took := timeOf(t, s, "/compare/b", "{}"); took != 0 {
			t.Errorf("a comparison waited %v for itself", took)
		}
		expectIdle(t, s)
	})
}

func TestTheHeapIsLimitedByTheBudget(t *testing.T) {
	t.Setenv("GOMEMLIMIT", "")
	restore := newServer(t, Config{Memory: 500e6}).TakeProcess()
	defer restore()
	if limit, caches := debug.SetMemoryLimit(-1), quota.CacheBytes(1e9); limit != 880e6 || caches != 250e6 {
		t.Errorf("the limit is %d, and that for caches %d", limit, caches)
	}
}
