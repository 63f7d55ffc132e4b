package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"time"
)

// stamp is the date of every member, so that an archive does not depend on when it was made.
var stamp = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// A member is a file in an archive.
type member struct {
	name    string
	mode    fs.FileMode
	content []byte
}

func packTar(members []member) ([]byte, error) {
	var out bytes.Buffer
	compressor := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressor)
	for _, m := range members {
		if err := archive.WriteHeader(&tar.Header{
			Name:    m.name,
			Mode:    int64(m.mode),
			Size:    int64(len(m.content)),
			ModTime: stamp,
		}); err != nil {
			return nil, err
		}
		if _, err := archive.Write(m.content); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), compressor.Close())
	return out.Bytes(), err
}

func packZip(members []member) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, m := range members {
		header := &zip.FileHeader{Name: m.name, Method: zip.Deflate, Modified: stamp}
		header.SetMode(m.mode)
		file, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(m.content); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
