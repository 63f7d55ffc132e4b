// Package atomicfile writes files whole or not at all.
package atomicfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

var (
	errReadOnly = fmt.Errorf("it is read-only: %w", fs.ErrPermission)
	errOwner    = errors.New("replacing it would change its owner or group; write to another file")
)

// Write gives the named file the content, or else leaves it as it was. A symbolic link is followed. An existing
// file keeps its permissions, and its owner and group as far as this user may set them. A read-only one is refused.
func Write(name string, content []byte) error {
	return failure(name, write(name, copyOf(content), tryToKeepOwner))
}

// Rewrite is like [Write] for a file that is edited in place. It fails if the owner or group cannot be kept.
func Rewrite(name string, content []byte) error {
	return failure(name, write(name, copyOf(content), mustKeepOwner))
}

// piece bounds a write. Linux caches a file in blocks as large as its writes, up to 2 MB,
// and a process that maps the file gets a whole block resident for each byte that it touches.
const piece = 64 << 10

func copyOf(content []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		for part := range slices.Chunk(content, piece) {
			if _, err := w.Write(part); err != nil {
				return err
			}
		}
		return nil
	}
}

func tryToKeepOwner(file *os.File, old fs.FileInfo) error {
	_ = copyOwner(file, old) // an output may well become the file of whoever wrote it
	return nil
}

func mustKeepOwner(file *os.File, old fs.FileInfo) error {
	if copyOwner(file, old) != nil {
		return errOwner
	}
	return nil
}

// isReadOnly asks what a rename does not. A file that nobody may write counts for root too.
func isReadOnly(name string, info fs.FileInfo) bool {
	if info.Mode().Perm()&0o222 == 0 {
		return true
	}
	file, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err == nil {
		file.Close()
	}
	return errors.Is(err, fs.ErrPermission)
}

// failure puts name in an error of package os, since a temporary name would only confuse.
func failure(name string, err error) error {
	if err == nil {
		return nil
	}
	if cause := errors.Unwrap(err); cause != nil && !errors.Is(err, errReadOnly) {
		err = cause
	}
	return &fs.PathError{Op: "write", Path: name, Err: err}
}

func write(name string, fill func(io.Writer) error, keepOwner func(*os.File, fs.FileInfo) error) error {
	old, err := os.Stat(name)
	if err == nil && !old.Mode().IsRegular() {
		return writeDirectly(name, fill) // a pipe or a device must not be replaced
	}
	if err == nil && isReadOnly(name, old) {
		return errReadOnly
	}
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	temp := reserve(filepath.Dir(name))
	defer discard(temp)
	fillToDisk := func(file *os.File) error {
		if old != nil {
			_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions
			if err := keepOwner(file, old); err != nil {
				return err
			}
		}
		if err := fill(file); err != nil {
			return err
		}
		return file.Sync()
	}
	if err = writeUnnamed(temp, fillToDisk); errors.Is(err, errNeedsName) {
		err = writeNamed(temp, fillToDisk)
	}
	if err != nil {
		return err
	}
	return locked(func() error { return rename(temp, name) })
}

// errNeedsName says that this system or file system has no files without a name.
var errNeedsName = errors.New("no unnamed files here")

func writeNamed(temp string, fill func(*os.File) error) error {
	var file *os.File
	err := locked(func() (err error) {
		file, err = os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		return err
	})
	if err != nil {
		return err
	}
	return cmp.Or(fill(file), file.Close())
}

func writeDirectly(name string, fill func(io.Writer) error) error {
	file, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return cmp.Or(fill(file), file.Close())
}
