//go:build !linux

package mapped

import "os"

// Guard does nothing, since only Linux has leases on files.
func Guard() {}

func (*mapping) protect(*os.File) bool { return true }

func (*mapping) endLease() {}
