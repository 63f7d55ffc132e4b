package mpq

import (
	"bytes"
	"errors"
	"fmt"
	"testing"

	"walkmap.example/walkmap/format"
)

func TestCreatedArchivesReadBackWholeAndInParts(t *testing.T) {
	files := []File{{"empty", nil}, {"Folder/text.txt", bytes.Repeat([]byte("abc"), 9000)}}
	for i := range 1500 { // so that the tables lie beyond what OpenAt holds
		files = append(files, File{fmt.Sprint("file ", i), fmt.Append(nil, "the content of the file ", i)})
	}
	data, err := Create(Wrapper{Title: "Isle"},
		append(files[:len(files):len(files)], File{"(listfile)", []byte("stale")}))
	if err != nil {
		t.Fatal(err)
	}
	inParts, err := OpenAt(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	for _, a := range []*Archive{open(t, data), inParts} {
		if names, unnamed := a.List(); len(names) != len(files) || unnamed != 0 || a.Title() != "Isle" {
			t.Errorf("%d names, %d without, and the title %q", len(names), unnamed, a.Title())
		}
		for _, f := range files {
			if got, err := a.ReadFile(f.Name); err != nil || !bytes.Equal(got, f.Content) {
				t.Fatalf("%s: %.20q, %v", f.Name, got, err)
			}
		}
	}
	if _, err := inParts.Replace("empty", nil); !errors.Is(err, format.ErrUnsupported) {
		t.Errorf("replacing in parts: %v", err)
	}
	if _, err := Create(Wrapper{}, []File{{"a", nil}, {"A", nil}}); !errors.Is(err, format.ErrMalformed) {
		t.Errorf("one name twice: %v", err)
	}
}
