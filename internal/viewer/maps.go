package viewer

import (
	"encoding/json"
	"errors"
	"io/fs"
	"net/http"
	"strings"
	"sync"
	"time"

	"walkmap.example/walkmap/internal/server"
)

// A Finder knows which files are maps, and how to open them.
type Finder interface {
	// Current returns the maps that the program's arguments name now.
	Current() []server.Source
	// In returns the maps among some files. Their names are their paths.
	In(files fs.FS) []server.Source
}

// MountMaps lets the page follow the maps on disk, and add its own.
func MountMaps(s *server.Server, finder Finder) {
	list := &mapList{server: s, finder: finder}
	s.Handle("GET /view/maps", list)
	s.Handle("POST /view/maps", &drops{server: s, finder: finder, limit: maxDropBytes})
	s.Handle("GET /view/maps/{map}", status(s))
}

func writeJSON(w http.ResponseWriter, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_ = json.NewEncoder(w).Encode(value) // the client may have left
}

// restsPerScan keeps the watch on a large tree of folders to a small share of a core.
const restsPerScan = 20

// A mapList looks for new maps whenever a page asks for their names.
type mapList struct {
	server *server.Server
	finder Finder

	mutex    sync.Mutex
	nextScan time.Time
}

func (l *mapList) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	l.scan()
	names := []string{}
	for _, m := range l.server.Maps() {
		names = append(names, m.Name)
	}
	writeJSON(w, map[string]any{"names": names, "max_drop_bytes": maxDropBytes, "max_drop_files": maxDropFiles})
}

// scan adds the maps that have come, and removes those that have gone. One that is loaded stays, to be shown as gone.
func (l *mapList) scan() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	start := time.Now()
	if start.Before(l.nextScan) {
		return
	}
	var added []server.Source
	found := map[string]bool{}
	for _, source := range l.finder.Current() {
		if !found[source.Name] && l.server.State(source.Name).Name == "" {
			added = append(added, source)
		}
		found[source.Name] = true
	}
	var gone []string
	for _, m := range l.server.Maps() {
		if !found[m.Name] && !strings.HasPrefix(m.Name, droppedPrefix) && !l.server.IsInUse(m.Name) {
			gone = append(gone, m.Name)
		}
	}
	l.server.Put(added...)
	l.server.Remove(gone...)
	l.nextScan = time.Now().Add(restsPerScan * time.Since(start))
}

// status tells which version of a map answers, and what is wrong with its file if that is a later one.
func status(s *server.Server) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		name := r.PathValue("map")
		world, err := s.World(r.Context(), name)
		if problem, ok := errors.AsType[*server.Problem](err); ok && problem.Status == http.StatusNotFound {
			err = server.Refuse(problem.Status, "this map is gone, or was never opened here; pick or drop its file")
		}
		if err != nil {
			server.WriteError(w, err)
			return
		}
		writeJSON(w, map[string]any{
			"version": versionOf(world), "problem": s.State(name).Error, "ground": groundOf(world),
		})
	}
}
