package viewer

import (
	"errors"
	"net/http"
	"slices"
	"sync"

	"walkmap.example/walkmap/internal/server"
)

// The limits on one drop, and on all that are kept. The oldest are forgotten first.
const (
	maxDropBytes = 256 << 20
	maxDropFiles = 10_000
)

// droppedPrefix keeps the names of dropped maps apart from those on disk.
const droppedPrefix = "dropped: "

// drops takes the files that are dropped on the page, and serves the maps among them. They stay in memory.
type drops struct {
	server *server.Server
	finder Finder
	limit  int64

	mutex sync.Mutex // one drop is received at a time
	kept  []drop     // the oldest first
}

type drop struct {
	names []string // of the maps that no later drop has replaced
	bytes int64
	files int
}

// ServeHTTP answers an upload with the names of its maps.
func (d *drops) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	dropped, err := d.receive(w, r)
	if err != nil {
		server.WriteError(w, err)
		return
	}
	sources := d.finder.In(dropped.FS)
	if len(sources) == 0 {
		server.WriteError(w, errors.New("none of these files is a map; Detour tiles need their .mmap beside them"))
		return
	}
	latest := drop{bytes: dropped.bytes, files: dropped.files}
	for i := range sources {
		sources[i].Name = droppedPrefix + sources[i].Name
		latest.names = append(latest.names, sources[i].Name)
	}
	d.keep(latest)
	d.server.Put(sources...)
	writeJSON(w, map[string]any{"names": latest.names})
}

func (d *drops) receive(w http.ResponseWriter, r *http.Request) (*upload, error) {
	tooLarge := server.Refuse(http.StatusRequestEntityTooLarge,
		"the files are over the limit of %d bytes or %d files; name them to walkmap view", d.limit, maxDropFiles)
	if r.ContentLength > d.limit {
		return nil, tooLarge
	}
	r.Body = http.MaxBytesReader(w, r.Body, d.limit)
	dropped, err := readUpload(r)
	if _, over := errors.AsType[*http.MaxBytesError](err); over || errors.Is(err, errTooManyFiles) {
		return nil, tooLarge
	} else if err != nil {
		return nil, server.Refuse(http.StatusBadRequest, "the files cannot be read: %v", err)
	}
	return dropped, nil
}

// keep adds a drop, and forgets those that it replaces or leaves no room for.
func (d *drops) keep(latest drop) {
	kept, bytes, files := []drop{latest}, latest.bytes, latest.files
	for _, old := range slices.Backward(d.kept) {
		old.names = slices.DeleteFunc(old.names, func(name string) bool { return slices.Contains(latest.names, name) })
		if len(old.names) == 0 {
			continue
		}
		bytes += old.bytes
		files += old.files
		if bytes > d.limit || files > maxDropFiles {
			d.server.Remove(old.names...)
		} else {
			kept = append(kept, old)
		}
	}
	slices.Reverse(kept)
	d.kept = kept
}
