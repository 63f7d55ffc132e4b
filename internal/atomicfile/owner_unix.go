//go:build unix

package atomicfile

import (
	"io/fs"
	"os"
	"syscall"
)

// copyOwner gives file the owner and group of old. Where it may not set the owner, it still sets the group.
func copyOwner(file *os.File, old fs.FileInfo) error {
	current, err := file.Stat()
	if err != nil {
		return err
	}
	have, want := current.Sys().(*syscall.Stat_t), old.Sys().(*syscall.Stat_t)
	if have.Gid != want.Gid {
		if err := file.Chown(-1, int(want.Gid)); err != nil {
			return err
		}
	}
	if have.Uid != want.Uid {
		return file.Chown(int(want.Uid), -1)
	}
	return nil
}
