package atomicfile

import (
	"os"
	"path/filepath"
	"testing"
)

func TestFolderIsWholeOrAbsent(t *testing.T) {
	parent := t.TempDir()
	write := func(second string) error {
		return WriteFolder(filepath.Join(parent, "map"), func(add func(string, []byte) error) error {
			if err := add("a/b", []byte("first")); err != nil {
				return err
			}
			return add(second, nil)
		})
	}
	err := write("../escaped")
	if left, _ := os.ReadDir(parent); err == nil || len(left) > 0 {
		t.Fatalf("%v, leaving %v", err, left)
	}
	if err := write("c"); err != nil {
		t.Fatal(err)
	}
	err = write("d")
	if content, _ := os.ReadFile(filepath.Join(parent, "map", "a", "b")); err == nil || string(content) != "first" {
		t.Errorf("writing over it: %v, leaving %q", err, content)
	}
}
