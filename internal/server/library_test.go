package server

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/atomicfile"
)

// strip returns a Moving AI map that can be told by its width.
func strip(width int) string {
	return fmt.Sprintf("type octile\nheight 1\nwidth %d\nmap\n%s\n", width, strings.Repeat(".", width))
}

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := atomicfile.Write(path, []byte(content)); err != nil {
		t.Fatal(err)
	}
}

func onDisk(t *testing.T, name, content string) Source {
	t.Helper()
	path := filepath.Join(t.TempDir(), name+".map")
	write(t, path, content)
	return File(name, path, walkmap.Options{})
}

func loaded(s *Server) (names string) {
	for _, state := range s.maps.states() {
		if state.Loaded {
			names += state.Name
		}
	}
	return names
}

func settle(s *Server) { s.maps.poll(); s.maps.poll() }

func TestMapLoadsOnceOnFirstUse(t *testing.T) {
	source, opened := onDisk(t, "a", strip(3)), atomic.Int32{}
	open := source.Open
	source.Open = func() (*walkmap.World, error) { opened.Add(1); return open() }
	s := newServer(t, Config{}, source)
	expect(t, ask(s, "/v1/maps", ""), 200, `{"name":"a","loaded":false}`)
	var clients sync.WaitGroup
	for range 20 {
		clients.Go(func() { expect(t, ask(s, "/v1/maps/a", ""), 200, `"width":3`) })
	}
	clients.Wait()
	settle(s)
	if opened.Load() != 1 || loaded(s) != "a" {
		t.Errorf("opened %d times; loaded: %s", opened.Load(), loaded(s))
	}
}

func TestChangedFileIsPickedUpWithoutFailingARequest(t *testing.T) {
	source := onDisk(t, "a", strip(3))
	s := newServer(t, Config{}, source)
	expect(t, ask(s, "/v1/maps/a", ""), 200, `"width":3`)
	ctx, cancel := context.WithCancel(t.Context())
	var client sync.WaitGroup
	defer client.Wait()
	defer cancel()
	client.Go(func() {
		for ctx.Err() == nil {
			expect(t, ask(s, "/v1/maps/a/path", `{"from":[0,0],"to":[2,0]}`), 200, `"length":2`)
		}
	})

	write(t, source.Path, strip(4))
	s.maps.poll()
	expect(t, ask(s, "/v1/maps/a", ""), 200, `"width":3`) // it may still be being written
	s.maps.poll()
	expect(t, ask(s, "/v1/maps/a", ""), 200, `"width":4`)

	write(t, source.Path, strip(9)[:35])
	settle(s)
	expect(t, ask(s, "/v1/maps/a", ""), 200, `"width":4`)
	expect(t, ask(s, "/v1/maps", ""), 200, `"error":"a: line`)
	expect(t, ask(s, "/metrics", ""), 200, "walkmap_maps_broken 1")

	if err := os.Remove(source.Path); err != nil {
		t.Fatal(err)
	}
	settle(s)
	expect(t, ask(s, "/v1/maps/a", ""), 200, `"width":4`)

	write(t, source.Path, strip(5))
	settle(s)
	expect(t, ask(s, "/v1/maps/a", ""), 200, `"width":5`)
	expect(t, ask(s, "/metrics", ""), 200, "walkmap_maps_broken 0")
}

func TestReplacementIsPreparedForTheUnitsInUse(t *testing.T) {
	source := onDisk(t, "a", strip(3))
	s := newServer(t, Config{}, source)
	expect(t, ask(s, "/v1/maps/a/prepare", `{"unit":{"radius":0.25}}`), 200, "notes")
	write(t, source.Path, strip(4))
	settle(s)
	world, err := s.World(t.Context(), "a")
	if err != nil || world.Info().Width != 4 || !world.Prepared(walkmap.Unit{Radius: 0.25}) {
		t.Errorf("the new version is not there, or not prepared: %v", err)
	}
}

func TestStampCoversAllFilesOfAMap(t *testing.T) {
	folder := t.TempDir()
	write(t, filepath.Join(folder, "a.wpm"), "")
	for path, other := range map[string]string{folder: "war3map.doo", filepath.Join(folder, "a.wpm"): "a.w3e"} {
		source := Source{Path: path}
		write(t, filepath.Join(folder, other), "old")
		before := source.fileState()
		if !before.equal(source.fileState()) {
			t.Errorf("%s changed by itself", path)
		}
		err := os.WriteFile(filepath.Join(folder, other), []byte("newer"), 0o666)
		if err != nil || before.equal(source.fileState()) {
			t.Errorf("%s did not change with %s: %v", path, other, err)
		}
	}
}

func TestMapsStayWithinTheBudget(t *testing.T) {
	a, b, c := onDisk(t, "a", strip(1000)), onDisk(t, "b", strip(1000)), onDisk(t, "c", strip(1000))
	s := newServer(t, Config{}, a, b, c)
	use := func(names, want string) {
		t.Helper()
		for _, name := range names {
			expect(t, ask(s, "/v1/maps/"+string(name), ""), 200, `"width":1000`)
		}
		if got := loaded(s); got != want {
			t.Errorf("after %s, %s are loaded, not %s", names, got, want)
		}
	}
	use("a", "a")
	s.config.Memory = 2 * s.maps.states()[0].Bytes
	use("bac", "ac")
	use("b", "bc")
	write(t, c.Path, "broken")
	use("a", "ac") // c is the oldest, but could not be loaded again
	s.config.Memory = 1
	use("b", "bc")
}

func TestMapThatCannotBeLoadedIsNotTriedForEachRequest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		opened := 0
		s := newServer(t, Config{}, Source{Name: "a", Open: func() (*walkmap.World, error) {
			opened++
			if opened == 1 {
				return nil, errors.New("the disk is away")
			}
			return walkmap.Load([]byte(strip(3)))
		}})
		expect(t, ask(s, "/v1/maps/a", ""), 503, "the disk is away")
		expect(t, ask(s, "/v1/maps/a", ""), 503, "the disk is away")
		time.Sleep(retryAfter)
		expect(t, ask(s, "/v1/maps/a", ""), 200, `"width":3`)
	})
}

func TestSlowLoadOutlivesItsRequest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newServer(t, Config{}, Source{Name: "a", Open: func() (*walkmap.World, error) {
			time.Sleep(DefaultTimeout * 3 / 2)
			return walkmap.Load([]byte(strip(3)))
		}})
		expect(t, ask(s, "/v1/maps/a", ""), 503, "longer than the limit")
		expect(t, ask(s, "/v1/maps/a", ""), 200, `"width":3`)
	})
}
