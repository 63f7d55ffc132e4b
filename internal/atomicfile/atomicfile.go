// Package atomicfile writes files whole or not at all.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
)

// unfinished holds the names of the temporary files that exist right now.
var unfinished = struct {
	sync.Mutex
	names map[string]bool
}{names: map[string]bool{}}

// Write gives the named file the content, or else leaves it as it was. An
// existing file keeps its permissions, and a symbolic link is followed.
func Write(name string, content []byte) error {
	err := write(name, content)
	if err == nil {
		return nil
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause // the temporary name would only confuse
	}
	return &fs.PathError{Op: "write", Path: name, Err: err}
}

// Abandon removes the temporary files of writes under way, and blocks them and
// all later ones for good. A program calls it just before it exits on a signal.
func Abandon() {
	unfinished.Lock()
	for name := range unfinished.names {
		os.RemoveAll(name)
	}
}

func write(name string, content []byte) error {
	old, err := os.Stat(name)
	exists := err == nil
	if exists && !old.Mode().IsRegular() {
		return os.WriteFile(name, content, 0o666) // a pipe or a device must not be replaced
	}
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	temp, err := create(filepath.Dir(name))
	if err != nil {
		return err
	}
	defer discard(temp)
	if exists {
		_ = temp.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	if _, err := temp.Write(content); err != nil {
		return err
	}
	if err := temp.Sync(); err != nil {
		return err
	}
	if err := temp.Close(); err != nil {
		return err
	}
	return os.Rename(temp.Name(), name)
}

func create(dir string) (*os.File, error) {
	unfinished.Lock()
	defer unfinished.Unlock()
	name := filepath.Join(dir, ".walkmap-"+rand.Text()+".tmp")
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		unfinished.names[name] = true
	}
	return file, err
}

// discard cleans up after a write. It finds nothing to remove after a successful one.
func discard(temp *os.File) {
	unfinished.Lock()
	defer unfinished.Unlock()
	temp.Close()
	os.Remove(temp.Name())
	delete(unfinished.names, temp.Name())
}
