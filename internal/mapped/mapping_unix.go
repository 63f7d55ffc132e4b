//go:build unix

package mapped

import (
	"os"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sys/unix"
)

// grace is how long a mapping outlives its File. The collector does not follow slices into it, so
// a query that has made its last use of whatever holds the File may still be in its last loop over an array.
const grace = time.Minute

type mapping struct {
	data []byte

	mutex   sync.Mutex
	lease   *os.File // see [Guard]
	private bool     // the bytes have moved to memory
}

// mapFile returns nil if the file system cannot map files, or if the file is known to be changing.
func mapFile(file *os.File, size int) *File {
	data, err := unix.Mmap(int(file.Fd()), 0, size, unix.PROT_READ, unix.MAP_SHARED)
	if err != nil {
		return nil
	}
	f := &File{Data: data, mapping: &mapping{data: data}}
	if !f.mapping.protect(file) {
		f.mapping.unmap()
		return nil
	}
	runtime.AddCleanup(f, func(m *mapping) {
		m.release(0, size)
		time.AfterFunc(grace, m.unmap)
	}, f.mapping)
	return f
}

func (m *mapping) isShared() bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return !m.private
}

func (m *mapping) release(start, end int) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if !m.private { // or the bytes would be lost
		_ = unix.Madvise(m.data[start&^(os.Getpagesize()-1):end], unix.MADV_DONTNEED) // it is only advice
	}
}

func (m *mapping) unmap() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.endLease()
	_ = unix.Munmap(m.data) // it fails only for what is not mapped
}
