package atomicfile

import (
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"
)

// writeUnnamed fills a file that gets the name temp only when it is whole, so that not even a kill leaves a part of it.
func writeUnnamed(temp string, fill func(*os.File) error) error {
	file, err := os.OpenFile(filepath.Dir(temp), os.O_WRONLY|unix.O_TMPFILE, 0o666)
	if err != nil {
		return errNeedsName
	}
	defer file.Close()
	if err := fill(file); err != nil {
		return err
	}
	return locked(func() error {
		// Linking the descriptor itself would take privileges.
		if unix.Linkat(unix.AT_FDCWD, fmt.Sprint("/proc/self/fd/", file.Fd()),
			unix.AT_FDCWD, temp, unix.AT_SYMLINK_FOLLOW) != nil {
			return errNeedsName
		}
		return nil
	})
}
