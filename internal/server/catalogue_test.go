package server

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"walkmap.example/walkmap"
)

// varying is a row of cells, as many as its options say. Its loads are counted, and wait for proceed.
func varying(loads *atomic.Int32, proceed <-chan struct{}) Source {
	vary := func(options string) (*walkmap.World, error) {
		loads.Add(1)
		<-proceed
		width, _ := strconv.Atoi(options)
		return walkmap.NewGrid(width, 1, func(int, int) bool { return true })
	}
	return Source{Name: "strip", Vary: vary, Open: func() (*walkmap.World, error) { return vary("1") }}
}

func atOnce() <-chan struct{} {
	proceed := make(chan struct{})
	close(proceed)
	return proceed
}

func TestVariantsAnswerAndGoWithTheirMap(t *testing.T) {
	var loads atomic.Int32
	s := newServer(t, Config{}, varying(&loads, atOnce()))
	for _, width := range []int{7, 8, 7} {
		expect(t, ask(s, fmt.Sprint("/v1/maps/strip%3F", width), ""), 200, fmt.Sprint(`"width":`, width))
	}
	if loads.Load() != 2 || len(s.Maps()) != 2 {
		t.Errorf("%d loads, and the list %v", loads.Load(), s.Maps())
	}
	expect(t, ask(s, "/v1/maps/strip%3F0", ""), 503, "the sides of a grid")
	expect(t, ask(s, "/v1/maps/island%3F7", ""), 404, "no map")

	s.Put(varying(&loads, atOnce()))
	if s.State("strip?7").Loaded {
		t.Error("a variant outlived the map that was replaced")
	}
	s.Remove("strip")
	expect(t, ask(s, "/v1/maps/strip%3F7", ""), 404, "no map")
}

func TestSlowVariantsDoNotPileUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var loads atomic.Int32
		proceed := make(chan struct{})
		s := newServer(t, Config{}, varying(&loads, proceed))
		left, leave := context.WithCancel(t.Context())
		leave()
		for width := range 50 {
			_, _ = s.World(left, fmt.Sprint("strip?", width+1))
			synctest.Wait()
		}
		close(proceed)
		synctest.Wait()
		if loads.Load() != maxLoads+maxVariants || len(s.maps.entries()) != 2+maxVariants ||
			!s.State("strip?50").Loaded {
			t.Errorf("%d loads left %d entries", loads.Load(), len(s.maps.entries()))
		}
	})
}

func TestOnlyTheVariantInUseFollowsItsFile(t *testing.T) {
	var loads atomic.Int32
	source := varying(&loads, atOnce())
	source.Path = filepath.Join(t.TempDir(), "strip")
	save := func(text string) {
		if err := os.WriteFile(source.Path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	save("first")
	s := newServer(t, Config{}, source)
	names := []string{"strip?2", "strip?3", "strip?4"}
	for _, name := range names {
		if _, err := s.World(t.Context(), name); err != nil {
			t.Fatal(err)
		}
	}
	save("and second")
	s.maps.poll()
	s.maps.poll()
	loaded := slices.DeleteFunc(names, func(name string) bool { return !s.State(name).Loaded })
	if loads.Load() != 4 || !slices.Equal(loaded, []string{"strip?4"}) {
		t.Errorf("%d loads, of which %v are kept", loads.Load(), loaded)
	}
}
