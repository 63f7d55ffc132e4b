package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWriteReplacesThroughALinkAndKeepsPermissions(t *testing.T) {
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	if err := errors.Join(os.WriteFile(file, []byte("old"), 0o600), os.Symlink(file, link)); err != nil {
		t.Skip(err)
	}
	if err := Write(link, []byte("new")); err != nil {
		t.Fatal(err)
	}
	content, _ := os.ReadFile(file)
	info, _ := os.Stat(file)
	entries, _ := os.ReadDir(dir)
	if string(content) != "new" || info.Mode().Perm() != 0o600 || len(entries) != 2 {
		t.Errorf("content %q, mode %v, entries %v", content, info.Mode(), entries)
	}
}

func TestFailureNamesTheFileAndLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{filepath.Join("absent", "file"), strings.Repeat("long", 100)} {
		name = filepath.Join(dir, name)
		var failure *fs.PathError
		if err := Write(name, []byte("new")); !errors.As(err, &failure) || failure.Path != name {
			t.Errorf("got %v", err)
		}
		if entries, _ := os.ReadDir(dir); len(entries) > 0 {
			t.Errorf("left %v", entries)
		}
	}
}

func TestAbandonRemovesUnfinishedFiles(t *testing.T) {
	dir := t.TempDir()
	temp, err := create(dir)
	if err != nil {
		t.Fatal(err)
	}
	temp.Close()
	Abandon()
	unfinished.Unlock()
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		t.Errorf("left %v", entries)
	}
}
