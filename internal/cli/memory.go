package cli

import (
	"os"
	"runtime/debug"
)

// spareMemory has the collector run more often while a large level is baked, unless the user has set GOGC.
// That heap is mostly arrays without pointers, which cost it next to nothing, and the peak falls by a third.
func (f groundFlags) spareMemory(file string) {
	const largeFile, gcPercent = 16 << 20, 30
	info, err := os.Stat(file)
	if (f.Height > 0 || f.Person) && err == nil && info.Size() >= largeFile && os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
}
