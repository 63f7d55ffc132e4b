package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"testing"
)

var program = member{"folder/program", 0o755, []byte("content")}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func checkMember(t *testing.T, name string, info fs.FileInfo, content io.Reader) {
	t.Helper()
	got := must(io.ReadAll(content))
	if name != program.name || info.Mode() != program.mode ||
		!info.ModTime().Equal(stamp) || !bytes.Equal(got, program.content) {
		t.Errorf("got %s, %v, %v, %q", name, info.Mode(), info.ModTime(), got)
	}
}

func TestTarKeepsTheModeAndNoDateOfItsOwn(t *testing.T) {
	compressed := must(gzip.NewReader(bytes.NewReader(must(packTar([]member{program})))))
	if !compressed.ModTime.IsZero() {
		t.Errorf("dated %v", compressed.ModTime)
	}
	archive := tar.NewReader(compressed)
	header := must(archive.Next())
	checkMember(t, header.Name, header.FileInfo(), archive)
}

func TestZipKeepsTheModeAndNoDateOfItsOwn(t *testing.T) {
	packed := must(packZip([]member{program}))
	file := must(zip.NewReader(bytes.NewReader(packed), int64(len(packed)))).File[0]
	checkMember(t, file.Name, file.FileInfo(), must(file.Open()))
}
