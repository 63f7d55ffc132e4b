package mapped

import (
	"errors"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Writing into a mapped file, as cp does, changes the memory under running queries. A lease makes
// such a writer wait, and sends SIGIO: the bytes then move to private memory at the same address.

var (
	guarding atomic.Bool
	leased   sync.Map // of *mapping
)

// Guard keeps the files that are mapped from now on from being changed by other programs, where the system lets it:
// on Linux, for files that this user owns. It takes over the signal SIGIO, so only a program should call it.
func Guard() {
	if guarding.Swap(true) {
		return
	}
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, unix.SIGIO)
	go func() {
		for range signals {
			for m := range leased.Range {
				m.(*mapping).yieldToWriter()
			}
		}
	}()
}

// protect reports false if the file is being written.
func (m *mapping) protect(file *os.File) bool {
	_ = unix.Madvise(m.data, unix.MADV_NOHUGEPAGE) // advice, so that one touch does not make 2 MB resident
	if !guarding.Load() {
		return true
	}
	fd, err := unix.FcntlInt(file.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return true
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.lease = os.NewFile(uintptr(fd), file.Name())
	leased.Store(m, nil)
	if _, err = unix.FcntlInt(uintptr(fd), unix.F_SETOWN, os.Getpid()); err == nil {
		_, err = unix.FcntlInt(uintptr(fd), unix.F_SETLEASE, unix.F_RDLCK)
	}
	if err != nil {
		m.endLease()
	}
	return !errors.Is(err, unix.EAGAIN)
}

// endLease lets a writer go on. The caller holds the mutex.
func (m *mapping) endLease() {
	if m.lease != nil {
		leased.Delete(m)
		_, _ = unix.FcntlInt(m.lease.Fd(), unix.F_SETLEASE, unix.F_UNLCK) // there may be none
		m.lease.Close()
		m.lease = nil
	}
}

func (m *mapping) yieldToWriter() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.lease == nil {
		return
	}
	if state, _ := unix.FcntlInt(m.lease.Fd(), unix.F_GETLEASE, 0); state == unix.F_RDLCK {
		return // the signal was for another file
	}
	// If that fails, the writer is held for as long as the system allows.
	if m.private = m.moveToMemory() == nil; m.private {
		m.endLease()
	}
}

// moveToMemory puts a copy in the place of the mapping, in one step that no reader notices.
func (m *mapping) moveToMemory() error {
	size := uintptr(len(m.data))
	spare, err := unix.MmapPtr(-1, 0, nil, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err != nil {
		return err
	}
	if _, err = m.lease.ReadAt(unsafe.Slice((*byte)(spare), size), 0); err == nil {
		_, err = unix.MremapPtr(spare, size, unsafe.Pointer(&m.data[0]), size, unix.MREMAP_MAYMOVE|unix.MREMAP_FIXED)
	}
	if err != nil {
		return errors.Join(err, unix.MunmapPtr(spare, size))
	}
	return nil
}
