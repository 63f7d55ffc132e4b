package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"syscall"
	"time"
)

// rename is patient on Windows, where it fails while either file is open, as a new one is in a virus scanner.
func rename(from, to string) error {
	if runtime.GOOS != "windows" {
		return os.Rename(from, to)
	}
	return whileInUse(func() error { return os.Rename(from, to) }, time.Sleep)
}

// errSharingViolation is Windows's ERROR_SHARING_VIOLATION.
const errSharingViolation = syscall.Errno(32)

// whileInUse repeats a step for about a second, if another program's hold on a file may be why it fails.
func whileInUse(step func() error, sleep func(time.Duration)) error {
	for pause := time.Millisecond; ; pause *= 2 {
		err := step()
		if !errors.Is(err, fs.ErrPermission) && !errors.Is(err, errSharingViolation) {
			return err
		}
		if pause > time.Second {
			return &fs.PathError{
				Op: "rename", Err: fmt.Errorf("it is read-only, or open in another program: %w", errors.Unwrap(err)),
			}
		}
		sleep(pause)
	}
}
