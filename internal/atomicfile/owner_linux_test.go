package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
)

// othersFile returns a file that anyone may write, in a folder where anyone may replace it.
func othersFile(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	name := filepath.Join(dir, "file")
	err := errors.Join(os.WriteFile(name, []byte("old"), 0o600), os.Chmod(name, 0o666), os.Chown(name, 1234, 5678),
		os.Chmod(dir, 0o777), os.Chmod(filepath.Dir(dir), 0o777))
	if err != nil {
		t.Skip("only root can give a file away: ", err)
	}
	return name
}

func checkFile(t *testing.T, name, want string) {
	t.Helper()
	var stat syscall.Stat_t
	content, _ := os.ReadFile(name)
	if err := syscall.Stat(name, &stat); err != nil || string(content) != want || stat.Uid != 1234 || stat.Gid != 5678 {
		t.Errorf("content %q, owner %d:%d, error %v", content, stat.Uid, stat.Gid, err)
	}
}

func TestOwnerAndGroupAreKept(t *testing.T) {
	for _, write := range []func(string, []byte) error{Write, Rewrite} {
		name := othersFile(t)
		if err := write(name, []byte("new")); err != nil {
			t.Fatal(err)
		}
		checkFile(t, name, "new")
	}
}

func TestRewriteRefusesToTakeAFileOver(t *testing.T) {
	name, result := othersFile(t), make(chan error)
	go func() {
		runtime.LockOSThread() // never unlocked, so the thread and its user end with the goroutine
		_ = syscall.Setfsuid(4321)
		result <- Rewrite(name, []byte("new"))
	}()
	if err := <-result; !errors.Is(err, errOwner) {
		t.Errorf("got %v", err)
	}
	checkFile(t, name, "old")
}
