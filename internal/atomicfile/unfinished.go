package atomicfile

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"sync"
)

// unfinished holds the temporary names of the writes under way.
var unfinished = struct {
	sync.Mutex
	names map[string]bool
}{names: map[string]bool{}}

// Abandon removes the temporary files of writes under way, and blocks them and
// all later ones for good. A program calls it just before it exits on a signal.
func Abandon() {
	unfinished.Lock()
	for name := range unfinished.names {
		os.RemoveAll(name)
	}
}

// locked runs a step that makes or moves something with a temporary name, which must not race with [Abandon].
func locked(step func() error) error {
	unfinished.Lock()
	defer unfinished.Unlock()
	return step()
}

// reserve returns a temporary name in dir.
func reserve(dir string) string {
	unfinished.Lock()
	defer unfinished.Unlock()
	temp := filepath.Join(dir, ".walkmap-"+rand.Text()+".tmp")
	unfinished.names[temp] = true
	return temp
}

// discard cleans up after a write. It finds nothing to remove after a successful one.
func discard(temp string) {
	unfinished.Lock()
	defer unfinished.Unlock()
	os.RemoveAll(temp)
	delete(unfinished.names, temp)
}
