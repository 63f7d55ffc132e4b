package atomicfile

import (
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
		return failure(name, errors.New("it exists and is no empty folder"))
	}
	exists, temp := err == nil, reserve(filepath.Dir(name))
	defer discard(temp)
	if err := locked(func() error { return os.Mkdir(temp, 0o777) }); err != nil {
		return failure(name, err)
	}
	err = fill(func(file string, content []byte) error {
		local, err := filepath.Localize(file)
		if err != nil {
			return failure(file, err)
		}
		return failure(filepath.Join(name, local), locked(func() error { return writeBelow(temp, local, content) }))
	})
	if err != nil {
		return err
	}
	return failure(name, locked(func() error {
		if exists {
			if err := os.Remove(name); err != nil {
				return err
			}
		}
		return rename(temp, name)
	}))
}

func writeBelow(folder, name string, content []byte) error {
	name = filepath.Join(folder, name)
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	return os.WriteFile(name, content, 0o666)
}
