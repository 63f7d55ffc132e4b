package atomicfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// WriteFolder makes a new folder with the files that fill adds, or else leaves nothing behind.
// The folder must not exist, or be empty. The names of files use forward slashes.
func WriteFolder(name string, fill func(add func(name string, content []byte) error) error) error {
	name = filepath.Clean(name)
	entries, err := os.ReadDir(name)
	if len(entries) > 0 || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return &fs.PathError{Op: "write", Path: name, Err: errors.New("it exists and is no empty folder")}
	}
	exists, temp := err == nil, filepath.Join(filepath.Dir(name), ".walkmap-"+rand.Text()+".tmp")
	defer func() {
		unfinished.Lock()
		defer unfinished.Unlock()
		os.RemoveAll(temp)
		delete(unfinished.names, temp)
	}()
	// Each step holds the lock, so that Abandon never races with a file being added.
	locked := func(step func() error) error {
		unfinished.Lock()
		defer unfinished.Unlock()
		return step()
	}
	if err := locked(func() error { unfinished.names[temp] = true; return os.Mkdir(temp, 0o777) }); err != nil {
		return &fs.PathError{Op: "write", Path: name, Err: errors.Unwrap(err)}
	}
	err = fill(func(file string, content []byte) error {
		local, err := filepath.Localize(file)
		if err != nil {
			return &fs.PathError{Op: "write", Path: file, Err: err}
		}
		return locked(func() error {
			local = filepath.Join(temp, local)
			return errors.Join(os.MkdirAll(filepath.Dir(local), 0o777), os.WriteFile(local, content, 0o666))
		})
	})
	if err == nil && exists {
		err = os.Remove(name)
	}
	if err != nil {
		return err
	}
	return os.Rename(temp, name)
}
