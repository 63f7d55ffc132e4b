//go:build !linux

package atomicfile

import "os"

func writeUnnamed(string, func(*os.File) error) error { return errNeedsName }
