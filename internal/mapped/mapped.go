// Package mapped gives the content of a file without reading it, where the system allows. Processes then share
// its memory, and only what they touch is resident.
package mapped

import (
	"io"
	"os"
)

// worthMapping is the size from which a file is mapped. Below it there is little to share.
const worthMapping = 256 << 10

// A File is read-only bytes. They stay valid for as long as the File is reachable.
type File struct {
	Data    []byte
	mapping *mapping // nil if Data is ordinary memory
}

// Open returns the content of a regular file of that size. The caller may close the file afterwards.
func Open(file *os.File, size int) (*File, error) {
	if size >= worthMapping {
		if f := mapFile(file, size); f != nil {
			return f, nil
		}
	}
	data := make([]byte, size)
	_, err := io.ReadFull(io.NewSectionReader(file, 0, int64(size)), data)
	return &File{Data: data}, err
}

// IsMapped reports whether the bytes are used in place.
func (f *File) IsMapped() bool { return f.mapping != nil }

// Release says that a part of Data has been read through, and need not stay resident. It stays valid.
func (f *File) Release(part []byte) {
	if f.mapping != nil && len(part) > 0 {
		start := cap(f.Data) - cap(part)
		f.mapping.release(start, start+len(part))
	}
}
