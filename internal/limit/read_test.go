package limit

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
	"testing/iotest"

	"walkmap.example/walkmap/format"
)

func TestReadAllTakesUpToTheLimit(t *testing.T) {
	const most = 20_000
	name := filepath.Join(t.TempDir(), "file")
	for _, size := range []int{0, 1, 4095, 4096, 4097, 8192, most - 1, most, most + 1, 3 * most} {
		content := bytes.Repeat([]byte("1234567"), size)[:size]
		if err := os.WriteFile(name, content, 0o600); err != nil {
			t.Fatal(err)
		}
		file, err := os.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, source := range []io.Reader{file, iotest.HalfReader(bytes.NewReader(content))} {
			got, err := ReadAll(source, most)
			if size <= most && (err != nil || !bytes.Equal(got, content)) ||
				size > most && !errors.Is(err, format.ErrOverLimit) {
				t.Errorf("%d bytes from a %T: got %d, %v", size, source, len(got), err)
			}
		}
		file.Close()
	}
}
