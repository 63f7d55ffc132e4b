// Package realdata finds real game files for tests and benchmarks. They belong
// to their publishers and are not in the repository, so their tests skip without them.
package realdata

import (
	"os"
	"path/filepath"
	"testing"
)

// Glob returns the files that match pattern in the data folder: $WALKMAP_DATA,
// or else ../shared/data beside the repository. It skips the test if there are none.
func Glob(tb testing.TB, pattern string) []string {
	tb.Helper()
	files, err := filepath.Glob(filepath.Join(folder(), pattern))
	if err != nil {
		tb.Fatal(err)
	}
	if len(files) == 0 {
		tb.Skipf("no real data matches %s", pattern)
	}
	return files
}

// Read returns the content of the first file that [Glob] finds.
func Read(tb testing.TB, pattern string) []byte {
	tb.Helper()
	content, err := os.ReadFile(Glob(tb, pattern)[0])
	if err != nil {
		tb.Fatal(err)
	}
	return content
}

func folder() string {
	if dir := os.Getenv("WALKMAP_DATA"); dir != "" {
		return dir
	}
	dir, _ := os.Getwd()
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "internal", "testutil", "realdata")); err == nil {
			break
		}
	}
	return filepath.Join(filepath.Dir(dir), "shared", "data")
}
