package walkmap_test

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/internal/testutil/wartest"
	"walkmap.example/walkmap/warcraft"
)

func TestSavedWorldsOpenAlike(t *testing.T) {
	dir, zone, valley := t.TempDir(), load(t, examples.Bridge), loadScene(t, wartest.Valley())
	for _, name := range []string{"a.WM", "a.OBJ", "a.glb", "a.gltf"} {
		must(zone.Save(filepath.Join(dir, name)))
		back := must(walkmap.Open(filepath.Join(dir, name)))
		if d := must(back.Diff(zone, walkmap.CheckOptions{})); len(d.Findings) > 0 {
			t.Errorf("%s differs: %v", name, d.Findings)
		}
	}
	for name, objects := range map[string]bool{"a.w3x": true, "folder": true, "a.wpm": false, "a.png": false} {
		must(valley.Save(filepath.Join(dir, name)))
		back := must(walkmap.Open(filepath.Join(dir, name))).Warcraft()
		if !slices.Equal(back.Stored.Cells, valley.Warcraft().Stored.Cells) || len(back.Objects) > 0 != objects {
			t.Errorf("%s has other cells, or %d objects", name, len(back.Objects))
		}
	}
}

func TestSaveInAnUnsuitableFormatWritesNothing(t *testing.T) {
	dir, zone, island := t.TempDir(), load(t, examples.Bridge), load(t, examples.Island)
	for name, world := range map[string]*walkmap.World{"a.wpm": zone, "a": zone, "a.obj": island, "a.w3x": island} {
		if _, err := world.Save(filepath.Join(dir, name)); err == nil || len(must(os.ReadDir(dir))) > 0 {
			t.Errorf("%s: no error, or a file is left", name)
		}
	}
}

func TestEditChangesACopyAndOverwriteStoresIt(t *testing.T) {
	name, original := filepath.Join(t.TempDir(), "map.bin"), wartest.Valley().Archive()
	if err := os.WriteFile(name, original, 0o444); err != nil {
		t.Fatal(err)
	}
	world, inside := must(walkmap.Open(name, walkmap.Options{Cells: true})), walkmap.XY(3, 3)
	box := warcraft.Box(warcraft.Point{2, 2}, warcraft.Point{4, 5})
	shut, changed, err := world.Edit(warcraft.Edit{Set: wpm.NoWalk, Shapes: []warcraft.Shape{box}})
	if err != nil || changed != 12 || must(shut.At(inside)).Walkable || !must(world.At(inside)).Walkable {
		t.Fatalf("%d cells changed, or the wrong ones; error %v", changed, err)
	}
	if _, err := shut.Overwrite(name); !errors.Is(err, fs.ErrPermission) ||
		!bytes.Equal(must(os.ReadFile(name)), original) {
		t.Errorf("a read-only map: %v", err)
	}
	if err := os.Chmod(name, 0o644); err != nil {
		t.Fatal(err)
	}
	must(shut.Overwrite(name))
	if back := must(walkmap.Open(name, walkmap.Options{Cells: true})); must(back.At(inside)).Walkable {
		t.Error("the edit was not stored")
	}
	if _, _, err := load(t, examples.Bridge).Edit(warcraft.Edit{}); err == nil {
		t.Error("a mesh was edited")
	}
}
