package atomicfile

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

// TestKillLeavesNothing runs itself again, as a process that kills itself in the middle of a write.
func TestKillLeavesNothing(t *testing.T) {
	const variable = "ATOMICFILE_DIE_WRITING"
	if name := os.Getenv(variable); name != "" {
		t.Fatal(write(name, func(w io.Writer) error {
			if _, err := io.WriteString(w, "half"); err != nil {
				return err
			}
			return syscall.Kill(os.Getpid(), syscall.SIGKILL)
		}, tryToKeepOwner))
	}
	if errors.Is(writeUnnamed(filepath.Join(t.TempDir(), "probe"), (*os.File).Sync), errNeedsName) {
		t.Skip("this file system has no unnamed files")
	}
	dir := t.TempDir()
	if err := Write(filepath.Join(dir, "old"), []byte("whole")); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"old", "new"} {
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), variable+"="+filepath.Join(dir, name))
		if out, err := child.CombinedOutput(); err == nil || err.Error() != "signal: killed" {
			t.Fatalf("%v: %s", err, out)
		}
		content, _ := os.ReadFile(filepath.Join(dir, "old"))
		if entries, _ := os.ReadDir(dir); len(entries) != 1 || string(content) != "whole" {
			t.Errorf("writing %s left %v, and %q", name, entries, content)
		}
	}
}
