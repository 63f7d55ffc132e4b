package mpq

import (
	"bytes"
	"errors"
	"testing"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/testutil/wartest"
)

func TestTooManyBzip2SectorsAreOverTheLimit(t *testing.T) {
	a, err := Open(wartest.Archive(4,
		wartest.Entry{Name: "bomb", Content: bytes.Repeat([]byte("walk"), 256*(maxBzip2Sectors+1)),
			Flags: wartest.Compressed, Squeeze: func([]byte) []byte { return bzip2Sector }}))
	if err == nil {
		_, err = a.ReadFile("bomb")
	}
	if !errors.Is(err, format.ErrOverLimit) {
		t.Errorf("got %v", err)
	}
}
