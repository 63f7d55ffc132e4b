package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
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

func TestReadOnlyFilesAreRefused(t *testing.T) {
	name := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(name, []byte("old"), 0o444); err != nil {
		t.Fatal(err)
	}
	for _, write := range []func(string, []byte) error{Write, Rewrite} {
		err := write(name, []byte("new"))
		content, _ := os.ReadFile(name)
		if !errors.Is(err, fs.ErrPermission) || !strings.Contains(err.Error(), "read-only") ||
			string(content) != "old" {
			t.Errorf("content %q, error %v", content, err)
		}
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

func TestAbandonRemovesANamedFile(t *testing.T) {
	dir := t.TempDir()
	temp := reserve(dir)
	defer discard(temp)
	if err := writeNamed(temp, func(*os.File) error { return nil }); err != nil {
		t.Fatal(err)
	}
	before, _ := os.ReadDir(dir)
	Abandon()
	unfinished.Unlock()
	if after, _ := os.ReadDir(dir); len(before) != 1 || len(after) > 0 {
		t.Errorf("%v became %v", before, after)
	}
}

func TestRenameWaitsForAFileInUse(t *testing.T) {
	for _, c := range []struct {
		cause           error
		failures, tries int
		want            string
	}{
		{errSharingViolation, 3, 4, "<nil>"},
		{fs.ErrPermission, 99, 11, "write map: it is read-only, or open in another program: permission denied"},
		{fs.ErrNotExist, 99, 1, "write map: file does not exist"},
	} {
		tries := 0
		err := failure("map", whileInUse(func() error {
			tries++
			if tries > c.failures {
				return nil
			}
			return &os.LinkError{Op: "rename", Old: "temp", New: "map", Err: c.cause}
		}, func(time.Duration) {}))
		if fmt.Sprint(err) != c.want || tries != c.tries {
			t.Errorf("%v: got %v after %d tries", c.cause, err, tries)
		}
	}
}
