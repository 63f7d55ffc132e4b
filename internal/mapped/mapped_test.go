package mapped

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"walkmap.example/walkmap/format"
)

func openNew(t *testing.T, size int) (f *File, name string, content []byte) {
	t.Helper()
	name, content = filepath.Join(t.TempDir(), "file"), bytes.Repeat([]byte("0123456789"), size/10)
	if err := os.WriteFile(name, content, 0o666); err != nil {
		t.Fatal(err)
	}
	file, err := os.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if _, err := Open(file, int64(len(content)-1)); !errors.Is(err, format.ErrOverLimit) {
		t.Errorf("over the limit, got %v", err)
	}
	if f, err = Open(file, int64(size)); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { runtime.KeepAlive(f) })
	return f, name, content
}

func TestTheBytesOutlastReleaseAndRemoval(t *testing.T) {
	for _, size := range []int{100, 2 * worthMapping} {
		f, name, content := openNew(t, size)
		canMap := runtime.GOOS != "windows" && runtime.GOARCH != "wasm"
		if f.IsMapped() != (canMap && size > worthMapping) {
			t.Errorf("%d bytes: mapped is %v", size, f.IsMapped())
		}
		if err := os.Remove(name); err != nil {
			t.Fatal(err)
		}
		f.Release(f.Data[size/3 : size/2])
		if !bytes.Equal(f.Data, content) {
			t.Errorf("%d bytes: the content differs", size)
		}
	}
}

// The two halves are in one test because Guard cannot be undone.
func TestWritingIntoAMappedFile(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has leases")
	}
	overwrite := func(name string) {
		if err := os.WriteFile(name, []byte("short"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	intact := func(f *File, content []byte) error {
		return f.Read(func() error {
			if f.Release(f.Data); !bytes.Equal(f.Data[len(content)/2:], content[len(content)/2:]) {
				return errors.New("the content differs")
			}
			return nil
		})
	}
	bare, bareName, content := openNew(t, 2*worthMapping)
	Guard()
	guarded, guardedName, _ := openNew(t, 2*worthMapping)
	other, _, _ := openNew(t, 2*worthMapping)
	overwrite(bareName)
	overwrite(guardedName)
	if err := intact(guarded, content); err != nil || guarded.IsMapped() || !other.IsMapped() {
		t.Errorf("guarded: %v; mapped are %v and %v", err, guarded.IsMapped(), other.IsMapped())
	}
	if err := intact(bare, content); bare.IsMapped() && !errors.Is(err, errFault) {
		t.Errorf("without a guard, got %v", err)
	}
}
