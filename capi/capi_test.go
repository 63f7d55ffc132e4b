//go:build cgo

package main

// Tests cannot import "C", so these reach what testdata/contract.c cannot from outside.

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
	"walkmap.example/walkmap/internal/mapped"
	"walkmap.example/walkmap/internal/query"
)

const internalError = -10

func lastError() string {
	var text []byte
	for p := unsafe.Pointer(walkmap_last_error()); *(*byte)(p) != 0; p = unsafe.Add(p, 1) {
		text = append(text, *(*byte)(p))
	}
	return string(text)
}

func TestAPanicBecomesACodeAndFreesTheCrowd(t *testing.T) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	handle := crowds.add(&crowd{})
	if got := withCrowd(handle, func(*crowd) error { panic("out of range") }); got != internalError {
		t.Errorf("the code is %d", got)
	}
	if !strings.Contains(lastError(), "out of range") {
		t.Errorf("the message is %q", lastError())
	}
	if got := withCrowd(handle, func(*crowd) error { return nil }); got != 0 {
		t.Errorf("the next call gives %d", got)
	}
}

func TestAMappedFileThatIsCutOffGivesACode(t *testing.T) {
	name := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(name, make([]byte, 1<<20), 0o666); err != nil {
		t.Fatal(err)
	}
	file, err := os.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	content, err := mapped.Open(file, 1<<20)
	if err != nil {
		t.Fatal(err)
	}
	defer runtime.KeepAlive(content)
	if !content.IsMapped() {
		t.Skip("files are not mapped here")
	}
	if err := os.Truncate(name, 0); err != nil {
		t.Fatal(err)
	}
	read := func() error {
		t.Log(bytes.IndexByte(content.Data, 1))
		return nil
	}
	if got := guard(read); got != internalError {
		t.Errorf("the code is %d", got)
	}
}

func hasAll[T comparable](t *testing.T, numbered []T) {
	words := query.Choices[reflect.TypeFor[T]()]
	if len(words) == 0 {
		t.Errorf("%T has no choices", numbered)
	}
	for _, word := range words {
		if !slices.Contains(numbered, word.(T)) {
			t.Errorf("%v has no number in walkmap.h", word)
		}
	}
}

func TestEveryWordHasANumber(t *testing.T) {
	hasAll(t, moves)
	hasAll(t, statuses)
	hasAll(t, reasons)
	hasAll(t, states)
	hasAll(t, eventKinds)
}

func TestAnEarlierStructIsReadAndWrittenOnlyAsFarAsItGoes(t *testing.T) {
	type grown struct {
		size, old uint32
		added     float64
	}
	l := layout[grown]{"grown", 8}
	theirs := grown{size: 8, old: 1, added: 7} // the last is some other memory of the caller's
	if ours, err := l.read(&theirs); err != nil || ours != (grown{8, 1, 0}) {
		t.Errorf("read %v, %v", ours, err)
	}
	if err := l.write(&theirs, grown{old: 2, added: 3}); err != nil || theirs != (grown{8, 2, 7}) {
		t.Errorf("wrote %v, %v", theirs, err)
	}
}

// sized returns a zero struct with its size set, and fails if that has padding, whose bytes callers cannot zero.
func sized[T any](t *testing.T, l *layout[T]) *T {
	value := new(T)
	for field := range reflect.TypeFor[T]().Fields() {
		if field.Name == "_" {
			t.Errorf("%s has padding at %d", l.name, field.Offset)
		}
	}
	*(*uint32)(unsafe.Pointer(value)) = uint32(unsafe.Sizeof(*value))
	return value
}

func TestHotCallsAllocateNothing(t *testing.T) {
	options := query.Options{Index: walkmap.IndexOff}
	w, err := newWorld(options.Load(examples.Bridge))
	if err != nil {
		t.Fatal(err)
	}
	lastHandle.Add(1000) // Go makes interfaces of small numbers without allocating
	handle := worlds.add(w)
	from, to := toPoint(walkmap.XZ(-330, 110)), toPoint(walkmap.XZ(-300, 40))
	unit, stop, find := sized(t, &unitLayout), sized(t, &stopLayout), sized(t, &findLayout)
	path, route := sized(t, &pathQueryLayout), sized(t, &routeLayout)
	claim, verdict := sized(t, &claimLayout), sized(t, &verdictLayout)
	look, view := sized(t, &sightQueryLayout), sized(t, &sightAnswerLayout)
	path.from, path.to = from, to
	claim.from, claim.to, claim.distance = from, to, 100
	look.from, look.to, look.eye = from, to, 15
	points, height := slices.Repeat(unsafe.Slice(&from, 1), 8), from.y
	for name, call := range map[string]func() code{
		"height":  func() code { return walkmap_height(handle, &from, &height) },
		"nearest": func() code { return walkmap_nearest(handle, unit, &from, 0, find) },
		"slide":   func() code { return walkmap_slide(handle, unit, &from, &to, stop) },
		"move":    func() code { return walkmap_check_move(handle, unit, claim, verdict) },
		"sight":   func() code { return walkmap_sight(handle, look, view) },
		"path":    func() code { return walkmap_path(handle, unit, path, route, &points[0], nil, 8) },
	} {
		var result code
		if n := testing.AllocsPerRun(50, func() { result = call() }); n > 0 || result != 0 {
			t.Errorf("%s: %v allocations, and the code %d", name, n, result)
		}
	}
}
