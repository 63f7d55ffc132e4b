// Package atomicfile writes files whole or not at all.
package atomicfile

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write gives the named file the content, or else leaves it as it was. An
// existing file keeps its permissions, and a symbolic link is followed.
func Write(name string, content []byte) error {
	return failure(name, write(name, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	}))
}

// failure puts name in an error of package os, since a temporary name would only confuse.
func failure(name string, err error) error {
	if err == nil {
		return nil
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return &fs.PathError{Op: "write", Path: name, Err: err}
}

func write(name string, fill func(io.Writer) error) error {
	old, err := os.Stat(name)
	if err == nil && !old.Mode().IsRegular() {
		return writeDirectly(name, fill) // a pipe or a device must not be replaced
	}
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	temp := reserve(filepath.Dir(name))
	defer discard(temp)
	fillToDisk := func(file *os.File) error {
		if old != nil {
			_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions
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
