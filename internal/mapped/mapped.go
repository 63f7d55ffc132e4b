// Package mapped gives the content of a file without reading it, where the system allows. Processes then share
// its memory, and only what they touch is resident.
package mapped

import (
	"errors"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"unsafe"

	"walkmap.example/walkmap/format"
)

// worthMapping is the size from which a file is mapped. Below it there is little to share.
const worthMapping = 256 << 10

// A File is read-only bytes. They stay valid for as long as the File is reachable.
type File struct {
	Data    []byte
	mapping *mapping // nil if Data is ordinary memory
}

// Open returns the content of a regular file of up to limit bytes. The caller may close the file afterwards.
func Open(file *os.File, limit int64) (*File, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > limit {
		return nil, format.OverLimit("", "larger than the limit of %d bytes", limit)
	}
	size := int(info.Size())
	if size >= worthMapping {
		if f := mapFile(file, size); f != nil {
			return f, nil
		}
	}
	data := make([]byte, size)
	_, err = io.ReadFull(io.NewSectionReader(file, 0, int64(size)), data)
	return &File{Data: data}, err
}

var errFault = errors.New("the file was cut short while it was open, or the disk failed")

// Read runs a function that reads Data, and returns an error in place of the signal for a page that is gone.
func (f *File) Read(read func() error) (err error) {
	defer runtime.KeepAlive(f)
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		switch cause := recover(); cause.(type) {
		case nil:
		case interface{ Addr() uintptr }:
			err = errFault
		default:
			panic(cause)
		}
	}()
	return read()
}

// IsMapped reports whether the bytes are used in place.
func (f *File) IsMapped() bool { return f.mapping != nil && f.mapping.isShared() }

// Release says that a part of Data has been read through, and need not stay resident. It stays valid.
func (f *File) Release(part []byte) {
	if f.mapping != nil && len(part) > 0 {
		start := int(uintptr(unsafe.Pointer(&part[0])) - uintptr(unsafe.Pointer(&f.Data[0])))
		f.mapping.release(start, start+len(part))
	}
}
