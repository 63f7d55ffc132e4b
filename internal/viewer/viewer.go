// Package viewer adds to a server the page of walkmap view, and the bulk data
// that the page draws. For every query, the page uses the server's own routes.
package viewer

import (
	"embed"
	"io/fs"
	"net/http"
	"path"

	"walkmap.example/walkmap/internal/server"
)

// page is built from web/, and committed so that building walkmap needs no Node.js.
//
//go:embed page
var page embed.FS

// policy has the browser refuse whatever does not come from this server.
const policy = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// Mount serves the page at / and the scenes at /view/scenes/NAME.
func Mount(s *server.Server) error {
	files, err := fs.ReadDir(page, "page")
	if err != nil {
		return err
	}
	s.Handle("GET /{$}", pageFile("index.html"))
	for _, file := range files {
		s.Handle("GET /"+file.Name(), pageFile(file.Name()))
	}
	s.Handle("GET /view/scenes/{map}", scenes(s))
	return nil
}

// scenes answers HEAD with the version alone, which is cheap enough to ask for again and again.
func scenes(s *server.Server) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		name := r.PathValue("map")
		world, err := s.World(r.Context(), name)
		var packed []byte
		if err == nil && r.Method != http.MethodHead {
			packed, err = packScene(world)
		}
		if err != nil {
			server.WriteError(w, err)
			return
		}
		w.Header().Set("Content-Type", "application/octet-stream")
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("ETag", versionOf(world))
		_, _ = w.Write(packed) // the client may have left
	}
}

// contentTypes are not left to package mime, which on Windows takes them from a registry that is often wrong.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".css": "text/css; charset=utf-8", ".svg": "image/svg+xml",
}

func pageFile(name string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("Cache-Control", "no-cache")
		http.ServeFileFS(w, r, page, "page/"+name)
	}
}
