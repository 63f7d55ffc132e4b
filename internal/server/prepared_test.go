package server

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/atomicfile"
	"walkmap.example/walkmap/internal/mapped"
)

// preparedField is large enough to be mapped. With a wall, the way across it is longer.
func preparedField(t *testing.T, wall bool) []byte {
	t.Helper()
	world, err := walkmap.NewGrid(512, 512, func(x, y int) bool { return !wall || x != 5 || y > 9 })
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	if _, err := world.Encode(&file, ".walkmap"); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestReplacingAPreparedFileLosesNoRequest(t *testing.T) {
	const path, body = "/v1/maps/field/path", `{"from":[0,0],"to":[10,0]}`
	open, walled := preparedField(t, false), preparedField(t, true)
	ways := map[string]func(name string, content []byte) error{"rename": atomicfile.Write}
	if runtime.GOOS == "linux" {
		mapped.Guard()
		ways["copy"] = func(name string, content []byte) error { return os.WriteFile(name, content, 0o666) }
	}
	for way, replace := range ways {
		t.Run(way, func(t *testing.T) {
			name := filepath.Join(t.TempDir(), "field.walkmap")
			write(t, name, string(open))
			s := newServer(t, Config{}, File("field", name, walkmap.Options{}))
			expect(t, ask(s, path, body), http.StatusOK, `"length":10,`)
			var done atomic.Bool
			var client sync.WaitGroup
			client.Go(func() {
				for !done.Load() {
					if w := ask(s, path, body); w.Code != http.StatusOK {
						t.Errorf("got %d: %s", w.Code, w.Body)
					}
				}
			})
			defer client.Wait()
			defer done.Store(true)
			for _, step := range []struct {
				content []byte
				want    string
			}{
				{walled, `"length":25.3`},
				{open[:len(open)/2], `"length":25.3`}, // the last good version serves
				{open, `"length":10,`},
			} {
				if err := replace(name, step.content); err != nil {
					t.Fatal(err)
				}
				settle(s)
				runtime.GC()
				expect(t, ask(s, path, body), http.StatusOK, step.want)
			}
		})
	}
}
