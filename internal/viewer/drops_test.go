package viewer

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/server"
)

// everyFile takes each file for a map.
type everyFile struct{}

func (everyFile) Current() []server.Source { return nil }

func (everyFile) In(files fs.FS) (sources []server.Source) {
	names, _ := fs.Glob(files, "*")
	for _, name := range names {
		sources = append(sources, server.Bytes(name, nil, walkmap.Options{}))
	}
	return sources
}

// dropOf returns a request of unknown length, with files of some size.
func dropOf(size int, names ...string) *http.Request {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for _, name := range names {
		_ = form.WriteField(url.PathEscape(name), strings.Repeat("x", size))
	}
	form.Close()
	r := httptest.NewRequest("POST", "http://localhost/view/maps", io.MultiReader(&body))
	r.Header.Set("Content-Type", form.FormDataContentType())
	return r
}

func TestDropsAreGuardedAndBounded(t *testing.T) {
	s, err := server.New(nil, server.Config{})
	if err != nil {
		t.Fatal(err)
	}
	s.Handle("POST /view/maps", &drops{server: s, finder: everyFile{}, limit: 10_000})
	foreign, cut, announced := dropOf(1, "a"), dropOf(1000, "a"), dropOf(1, "a")
	foreign.Header.Set("Sec-Fetch-Site", "cross-site")
	cut.Body = io.NopCloser(io.LimitReader(cut.Body, 500))
	announced.ContentLength = 10_001
	for i, c := range []struct {
		request *http.Request
		status  int
		kept    string
	}{
		{foreign, http.StatusForbidden, ""},
		{cut, http.StatusBadRequest, ""},
		{announced, http.StatusRequestEntityTooLarge, ""},
		{dropOf(1, "../a"), http.StatusBadRequest, ""},
		{dropOf(1, "a", "a"), http.StatusBadRequest, ""},
		{dropOf(1, strings.Repeat("a/", maxPathBytes)+"a"), http.StatusBadRequest, ""},
		{dropOf(1), http.StatusUnprocessableEntity, ""},
		{dropOf(4000, "a"), http.StatusOK, "a"},
		{dropOf(2000, "b", "c"), http.StatusOK, "abc"},
		{dropOf(6000, "d", "e"), http.StatusRequestEntityTooLarge, "abc"},
		{dropOf(5000, "a"), http.StatusOK, "abc"},
		{dropOf(4000, "d"), http.StatusOK, "ad"},
	} {
		answer := httptest.NewRecorder()
		s.ServeHTTP(answer, c.request)
		kept := ""
		for _, m := range s.Maps() {
			kept += strings.TrimPrefix(m.Name, droppedPrefix)
		}
		if answer.Code != c.status || kept != c.kept {
			t.Errorf("drop %d: %d %s, and %q are kept; want %d and %q", i, answer.Code, answer.Body, kept, c.status, c.kept)
		}
	}
}

func TestAnUploadMayHaveAFolderForEachFile(t *testing.T) {
	var names []string
	for i := range maxDropFiles {
		names = append(names, fmt.Sprintf("project/%d/é 1.obj", i))
	}
	u, err := readUpload(dropOf(3, names...))
	if err != nil {
		t.Fatal(err)
	}
	found, _ := fs.Glob(u, "project/*/*.obj")
	last, _ := fs.ReadFile(u, names[len(names)-1])
	if len(found) != maxDropFiles || u.files != maxDropFiles || u.bytes != 3*maxDropFiles || string(last) != "xxx" {
		t.Errorf("%d of %d files are found, with %d bytes; the last holds %q", len(found), u.files, u.bytes, last)
	}
	if _, err := readUpload(dropOf(3, append(names, "more")...)); !errors.Is(err, errTooManyFiles) {
		t.Errorf("one more file gives %v", err)
	}
}
