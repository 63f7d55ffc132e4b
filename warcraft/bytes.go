package warcraft

import (
	"unsafe"

	"walkmap.example/walkmap/format/w3"
)

// Bytes returns about how much memory m holds: its files, cells, terrain and objects.
func (m *Map) Bytes() int {
	bytes := m.files.bytes + len(m.Stored.Cells) + cap(m.Objects)*int(unsafe.Sizeof(Object{}))
	if m.Pathing != m.Stored {
		bytes += len(m.Pathing.Cells)
	}
	if m.terrain != nil {
		bytes += len(m.terrain.Corners) * int(unsafe.Sizeof(w3.Corner{}))
	}
	return bytes
}
