package walkmap_test

import (
	"slices"
	"strings"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/internal/testutil/wartest"
	"walkmap.example/walkmap/warcraft"
)

func edited(w *walkmap.World) (*walkmap.World, error) {
	w, _, err := w.Edit(warcraft.Edit{Set: wpm.NoFly, Shapes: []warcraft.Shape{warcraft.Circle(warcraft.Point{}, 99)}})
	return w, err
}

func simplified(w *walkmap.World) (*walkmap.World, error) {
	w, _, err := w.Simplify(walkmap.SimplifyOptions{})
	return w, err
}

func converter(c walkmap.Conversion) func(*walkmap.World) (*walkmap.World, error) {
	return func(w *walkmap.World) (*walkmap.World, error) { return w.Convert(c) }
}

func TestDerivedWorldsKeepOptionsAndNotes(t *testing.T) {
	const corner = "v 0 0 0\nv 0 0 9\nv 4 0 9\nv 4 0 4\nv 9 0 4\nv 9 0 0\nf 1 2 3 4 5 6\nshine 1\n"
	for name, c := range map[string]struct {
		data   []byte
		derive func(*walkmap.World) (*walkmap.World, error)
	}{
		"edit a bare map": {examples.Island, edited},
		"edit an archive": {wartest.Valley().Archive(), edited},
		"convert":         {[]byte(corner), converter(walkmap.Conversion{Scale: 2})},
		"surface":         {[]byte(corner), converter(walkmap.Conversion{Surface: true, Plain: true})},
		"simplify":        {[]byte(corner), simplified},
	} {
		world := load(t, c.data, walkmap.Options{
			Index:   walkmap.IndexOptions{Mode: walkmap.IndexOn, Memory: 2},
			Objects: warcraft.Options{Without: []string{"zzzz"}},
		})
		want := world.Notes()
		derived := must(c.derive(must(c.derive(world))))
		if got := derived.Notes(); len(want) == 0 || !slices.Equal(got, want) ||
			derived.Info().Format != world.Info().Format {
			t.Errorf("%s: got the notes %q, want %q", name, got, want)
		}
		changed := must(c.derive(must(c.derive(must(world.With(walkmap.Changes{}))))))
		if err := changed.Prepare(walkmap.Unit{}); err != nil {
			t.Fatal(err)
		}
		// Only an index that is on and has a tiny budget fails here.
		added := changed.Notes()[len(want):]
		if len(added) != 2 || !strings.Contains(added[0], "not carried over") ||
			!strings.Contains(added[1], "over budget") {
			t.Errorf("%s: got the further notes %q", name, added)
		}
	}
}
