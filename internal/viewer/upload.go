package viewer

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"
)

// maxPathBytes bounds the depth of folders, for each of which a walk spells out the path again.
const maxPathBytes = 1024

var errTooManyFiles = errors.New("too many files")

// An upload is the files of one form.
type upload struct {
	fs.FS
	bytes int64
	files int
}

// readUpload takes a form with a part for each file, named by its escaped path. ParseMultipartForm would write
// to disk. The files go into a zip archive in memory, since fstest.MapFS reads all names to list any one folder.
func readUpload(r *http.Request) (*upload, error) {
	parts, err := r.MultipartReader()
	if err != nil {
		return nil, err
	}
	length := max(0, r.ContentLength)
	stored := bytes.NewBuffer(make([]byte, 0, length+length/16)) // with room for the archive's headers, lest it double
	archive, u, seen := zip.NewWriter(stored), &upload{}, map[string]bool{}
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a form that is cut short gives a wrapped one
			break
		} else if err != nil {
			return nil, err
		}
		if u.files == maxDropFiles {
			return nil, errTooManyFiles
		}
		name, err := url.PathUnescape(part.FormName())
		if err != nil || !fs.ValidPath(name) || name == "." || seen[name] || len(name) > maxPathBytes {
			return nil, fmt.Errorf("each needs a relative path of its own, of up to %d bytes", maxPathBytes)
		}
		seen[name] = true
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err != nil {
			return nil, err
		}
		size, err := io.Copy(file, part)
		if err != nil {
			return nil, err
		}
		u.bytes += size
		u.files++
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	u.FS, err = zip.NewReader(bytes.NewReader(stored.Bytes()), int64(stored.Len()))
	return u, err
}
