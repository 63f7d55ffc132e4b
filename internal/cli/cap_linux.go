package cli

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"runtime/debug"
	"strings"

	"golang.org/x/sys/unix"
)

// watcherVariable makes this process the watcher of another, and holds the cap in words.
const watcherVariable = "WALKMAP_WATCHED_CAP"

// obeyMemoryCap does nothing unless ulimit caps the memory. It then has the collector keep below the cap, and sees
// to a plain message if the work still does not fit. Go cannot recover from that: it writes a trace and exits with
// status 2. So a second process, the watcher, takes over the descriptor to which the runtime writes.
// Release ends the watcher, which a container without an init process would otherwise keep as a zombie.
func obeyMemoryCap() (release func()) {
	if words := os.Getenv(watcherVariable); words != "" {
		signal.Ignore(os.Interrupt, unix.SIGTERM, unix.SIGHUP) // it ends with the process that it watches
		explainCrash(os.Stderr, os.Stdin, words)
		os.Exit(0)
	}
	room, words := memoryCap()
	if words == "" {
		return func() {}
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(room / 10 * 7) // the cap also counts the holes in the heap, and the stacks of threads
	}
	watcher, err := startWatcher(words)
	if err != nil {
		return func() {} // without one, there is the trace
	}
	return func() {
		if unix.Dup3(int(os.Stderr.Fd()), unix.Stderr, 0) == nil { // this closes the pipe
			_ = watcher.Wait()
		}
	}
}

// memoryCap returns the bytes that are left below the tighter cap, and names it. Without one, words is empty.
func memoryCap() (room int64, words string) {
	const none = 1 << 50
	room = none
	for _, kind := range []struct {
		resource, column int // the column of statm that counts against it
		flag             string
	}{{unix.RLIMIT_AS, 0, "-v"}, {unix.RLIMIT_DATA, 5, "-d"}} {
		var limit unix.Rlimit
		if unix.Getrlimit(kind.resource, &limit) != nil || limit.Cur >= none {
			continue
		}
		var pages [6]int64
		statm, _ := os.ReadFile("/proc/self/statm") // without it, nothing counts as taken
		_, _ = fmt.Sscan(string(statm), &pages[0], &pages[1], &pages[2], &pages[3], &pages[4], &pages[5])
		if left := int64(limit.Cur) - pages[kind.column]*int64(os.Getpagesize()); left < room {
			room, words = left, fmt.Sprintf("%.0f MB that ulimit %s", float64(limit.Cur)/1e6, kind.flag)
		}
	}
	return room, words
}

// startWatcher leaves os.Stderr writing where it did, and only descriptor 2 leading to the watcher.
func startWatcher(words string) (*exec.Cmd, error) {
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	watched, crashes, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer watched.Close()
	defer crashes.Close()
	// With a small pipe the trace holds the process up, so that the message is out before the process is gone.
	_, _ = unix.FcntlInt(crashes.Fd(), unix.F_SETPIPE_SZ, os.Getpagesize())
	watcher := exec.Command(program)
	watcher.Env = append(os.Environ(), watcherVariable+"="+words)
	watcher.Stdin, watcher.Stderr = watched, os.Stderr
	if err := watcher.Start(); err != nil {
		return nil, err
	}
	stderr, err := unix.FcntlInt(uintptr(unix.Stderr), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	runtimeStderr, os.Stderr = os.Stderr, os.NewFile(uintptr(stderr), os.Stderr.Name())
	return watcher, unix.Dup3(int(crashes.Fd()), unix.Stderr, 0)
}

// runtimeStderr keeps the collector from closing descriptor 2.
var runtimeStderr *os.File //nolint:unused // only held

// explainCrash copies what the runtime writes, but puts one line in the place of a trace for lack of memory.
func explainCrash(out io.Writer, crash io.Reader, words string) {
	lines := bufio.NewReaderSize(crash, 64)
	for {
		line, err := lines.ReadString('\n')
		if isOutOfMemory(line) {
			fmt.Fprintf(out, "walkmap: out of memory: this needs more than the %s allows\n", words)
			_, _ = io.Copy(io.Discard, lines)
			return
		}
		fmt.Fprint(out, line)
		if err != nil {
			return
		}
	}
}

func isOutOfMemory(line string) bool {
	ofRuntime := strings.HasPrefix(line, "runtime") || strings.HasPrefix(line, "fatal error: ")
	return ofRuntime && (strings.Contains(line, "out of memory") || strings.Contains(line, "cannot allocate memory") ||
		strings.Contains(line, "pthread_create failed"))
}
