package server

import (
	"os"
	"path/filepath"
	"testing"
)

func TestTheTilesOfAMapAreWatched(t *testing.T) {
	folder := t.TempDir()
	source := Source{Path: filepath.Join(folder, "034.mmap")}
	for _, c := range []struct {
		name    string
		changes bool
	}{{"034.mmap", true}, {"0343131.mmtile", true}, {"0353131.mmtile", false}} {
		before := source.fileState()
		if err := os.WriteFile(filepath.Join(folder, c.name), nil, 0o666); err != nil {
			t.Fatal(err)
		}
		if source.fileState().equal(before) == c.changes {
			t.Errorf("after writing %s, the map should have changed: %v", c.name, c.changes)
		}
	}
}
