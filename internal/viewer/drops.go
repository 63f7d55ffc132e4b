package viewer

import (
	"errors"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"testing/fstest"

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

// ServeHTTP takes a form with a part for each file, named by its escaped path. It answers with the maps' names.
func (d *drops) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	files, err := d.receive(w, r)
	if err != nil {
		server.WriteError(w, err)
		return
	}
	sources := d.finder.In(files)
	if len(sources) == 0 {
		server.WriteError(w, errors.New("none of these files is a map; Detour tiles need their .mmap beside them"))
		return
	}
	latest := drop{files: len(files)}
	for _, file := range files {
		latest.bytes += int64(len(file.Data))
	}
	for i := range sources {
		sources[i].Name = droppedPrefix + sources[i].Name
		latest.names = append(latest.names, sources[i].Name)
	}
	d.keep(latest)
	d.server.Put(sources...)
	writeJSON(w, map[string]any{"names": latest.names})
}

func (d *drops) receive(w http.ResponseWriter, r *http.Request) (fstest.MapFS, error) {
	tooLarge := server.Refuse(http.StatusRequestEntityTooLarge,
		"the files are over the limit of %d bytes or %d files; name them to walkmap view", d.limit, maxDropFiles)
	if r.ContentLength > d.limit {
		return nil, tooLarge
	}
	r.Body = http.MaxBytesReader(w, r.Body, d.limit)
	files, err := readParts(r)
	if _, over := errors.AsType[*http.MaxBytesError](err); over || len(files) > maxDropFiles {
		return nil, tooLarge
	} else if err != nil {
		return nil, server.Refuse(http.StatusBadRequest, "the files cannot be read: %v", err)
	}
	return files, nil
}

// readParts stops a file past the limit. It does without ParseMultipartForm, which would write to disk.
func readParts(r *http.Request) (fstest.MapFS, error) {
	parts, err := r.MultipartReader()
	if err != nil {
		return nil, err
	}
	files := fstest.MapFS{}
	for len(files) <= maxDropFiles {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a form that is cut short gives a wrapped one
			break
		} else if err != nil {
			return nil, err
		}
		name, err := url.PathUnescape(part.FormName())
		if err != nil || !fs.ValidPath(name) || name == "." || files[name] != nil {
			return nil, errors.New("each needs a relative path of its own")
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return nil, err
		}
		files[name] = &fstest.MapFile{Data: data}
	}
	return files, nil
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
