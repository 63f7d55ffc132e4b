//go:build !unix

package mapped

import "os"

// WebAssembly cannot map files. Windows can, but a mapped file could then not be replaced under a running server.
type mapping struct{}

func mapFile(*os.File, int) *File { return nil }

func (*mapping) release(_, _ int) {}

func (*mapping) isShared() bool { return false }
