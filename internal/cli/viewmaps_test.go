package cli

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
)

func TestMapsArePickedOutOfADrop(t *testing.T) {
	for files, want := range map[string]string{
		"a.gltf a.bin textures/a.png":             "a.gltf",
		"mmaps/034.mmap mmaps/0343131.mmtile":     "mmaps/034.mmap",
		"0343131.mmtile":                          "",
		"one.bin two.bin":                         "one.bin two.bin",
		"war3map.wpm":                             "war3map.wpm",
		"war3map.wpm war3map.w3e":                 ".",
		"m/war3map.wpm m/tree.obj z.WM .git/a.WM": "m z.WM",
	} {
		drop := fstest.MapFS{}
		for name := range strings.FieldsSeq(files) {
			drop[name] = &fstest.MapFile{}
		}
		if got := strings.Join(mapsIn(drop), " "); got != want {
			t.Errorf("of %s, picked %q, want %q", files, got, want)
		}
	}
}

func TestDroppedMapsOpenAsFromDisk(t *testing.T) {
	folder := t.TempDir()
	save := func(data []byte, name string) {
		world, err := walkmap.Load(data)
		if err == nil {
			_, err = world.Save(filepath.Join(folder, name))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	save(examples.Bridge, "bridge.gltf")
	save(examples.Bridge, "bridge.navmesh")
	save(examples.House, "house.walkmap")
	save(examples.Valley, "valley")
	sources := viewedMaps{}.In(os.DirFS(folder))
	for _, source := range sources {
		got, err := source.Open()
		if err != nil {
			t.Fatal(err)
		}
		want, err := walkmap.Open(filepath.Join(folder, source.Name))
		if err != nil {
			t.Fatal(err)
		}
		a, b := got.Info(), want.Info()
		a.Prepared, b.Prepared = nil, nil // only one is mapped
		if !reflect.DeepEqual(a, b) {
			t.Errorf("%s is %+v, want %+v", source.Name, a, b)
		}
	}
	if len(sources) != 4 {
		t.Errorf("found %d maps", len(sources))
	}
}

func TestThePageVariesTheGroundOverTheFlags(t *testing.T) {
	load := func(_ string, o ...walkmap.Options) (*walkmap.World, error) {
		return walkmap.Load(examples.House, o...)
	}
	house := viewedMaps{options: walkmap.Options{Gap: new(0.01)}}.source("house", "house.obj", load)
	for ground, want := range map[string][]float64{
		"":                             {0, 0, 0, 0.01},
		"height=2":                     {2, 0.5, 45, 0.01},
		"height=2&step=0&max_slope=30": {2, 0, 30, 0.01},
		"gap=0.5":                      {0, 0, 0, 0.5},
	} {
		world, err := house.Vary(ground)
		if err != nil {
			t.Fatal(err)
		}
		if o := world.Options(); !slices.Equal([]float64{o.Height, *o.Step, o.MaxSlope, *o.Gap}, want) {
			t.Errorf("%q gives %+v, want %v", ground, o, want)
		}
	}
	for _, ground := range []string{"height=x", "height=NaN", "gap=-1", "max_slope=Inf", "cells=1", "%"} {
		if _, err := house.Vary(ground); err == nil {
			t.Errorf("%q was taken", ground)
		}
	}
}

func TestAStartFromTheDesktop(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing.w3x")
	if !areDragged(nil) || !areDragged([]string{missing}) || areDragged([]string{"serve", missing}) {
		t.Error("only a double click and dragged files mean the viewer")
	}
	var told bytes.Buffer
	keys := strings.NewReader("\n")
	c := &console{in: keys, out: io.Discard, err: &told}
	if c.viewFromDesktop([]string{missing}) != 2 || keys.Len() > 0 || !strings.Contains(told.String(), "missing.w3x") {
		t.Errorf("the window would close without showing the error: %q", told.String())
	}
}
