//go:build !unix

package atomicfile

import (
	"io/fs"
	"os"
)

// copyOwner does nothing where files have no numeric owner.
func copyOwner(*os.File, fs.FileInfo) error { return nil }
