package prepared

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"slices"

	"walkmap.example/walkmap/format"
)

const (
	// Alignment is that of every section from the start of the file.
	Alignment = 64
	// MaxSections is the limit on the sections of a file.
	MaxSections = 1024
	// MaxName is the limit on the bytes in a section's name.
	MaxName = 116
)

// The magic has a byte that no text has, so that it is told from every text format.
const magic = "WALKMAP\x00"

type header struct {
	Magic    [len(magic)]byte
	Version  uint32
	Checksum uint32 // of what follows it, up to the first section
	Size     uint64 // of the file
	Sections uint32
	_        [36]byte
}

// An entry of the directory. The sections follow each other in its order, each padded with zeros.
type entry struct {
	Size     uint64
	Checksum uint32 // of the section and its padding
	Name     [MaxName]byte
}

const (
	headerSize    = 64
	entrySize     = 128
	checksumStart = 12
	checksumEnd   = 16
)

var le = binary.LittleEndian

func padded(size uint64) uint64 { return (size + Alignment - 1) &^ (Alignment - 1) }

func checksum(data []byte, checked func([]byte)) (sum uint32) {
	const piece = 1 << 20
	table := crc32.MakeTable(crc32.Castagnoli)
	for start := 0; start < len(data); start += piece {
		part := data[start:min(start+piece, len(data))]
		sum = crc32.Update(sum, table, part)
		if checked != nil {
			checked(part)
		}
	}
	return sum
}

func damaged(place string) error {
	return format.Malformed(place, "the checksum is wrong, so the file is damaged; copy or prepare it again")
}

func readHeader(data []byte) (h header, err error) {
	_, err = binary.Decode(data, le, &h)
	switch size := uint64(len(data)); {
	case !Detect(data):
		return h, format.Unsupported("byte 0", "not the start of a prepared file")
	case err != nil:
		return h, format.Malformed("", "the file is cut short: it ends in its header, after %d bytes", size)
	case h.Version != Version:
		return h, format.Unsupported("",
			"the file is of version %d, and this release of walkmap reads version %d; it is newer, or damaged",
			h.Version, Version)
	case size < h.Size:
		return h, format.Malformed("", "the file is cut short or damaged: it has %d of %d bytes", size, h.Size)
	case size > h.Size:
		return h, format.Malformed("", "the file is damaged: it has %d bytes, and should have %d", size, h.Size)
	case h.Sections > MaxSections || headerSize+entrySize*uint64(h.Sections) > size:
		return h, format.Malformed("the header", "the file is damaged: it cannot have %d sections", h.Sections)
	}
	return h, nil
}

func readSections(data []byte, checked func([]byte)) ([]Section, error) {
	h, err := readHeader(data)
	if err != nil {
		return nil, err
	}
	end := headerSize + entrySize*int(h.Sections)
	if checksum(data[checksumEnd:end], nil) != h.Checksum {
		return nil, damaged("the directory")
	}
	var sections []Section
	rest := data[end:]
	for stored := range slices.Chunk(data[headerSize:end], entrySize) {
		size, sum, name := le.Uint64(stored), le.Uint32(stored[8:]), bytes.TrimRight(stored[12:], "\x00")
		place := fmt.Sprintf("the section %q", name)
		switch {
		case size > h.Size || padded(size) > uint64(len(rest)):
			return nil, format.Malformed(place, "its %d bytes do not fit in the file", size)
		case checksum(rest[:padded(size)], checked) != sum:
			return nil, damaged(place)
		}
		sections = append(sections, Section{string(name), rest[:size]})
		rest = rest[padded(size):]
	}
	if len(rest) > 0 {
		return nil, format.Malformed("", "%d bytes follow the last section", len(rest))
	}
	return sections, nil
}

func writeSections(sections []Section) ([]byte, error) {
	if len(sections) > MaxSections {
		return nil, format.OverLimit("", "%d sections are more than the limit of %d", len(sections), MaxSections)
	}
	end := uint64(headerSize + entrySize*len(sections))
	h := header{Magic: [len(magic)]byte([]byte(magic)), Version: Version, Size: end, Sections: uint32(len(sections))}
	for _, s := range sections {
		h.Size += padded(uint64(len(s.Data)))
	}
	data, entries := make([]byte, h.Size), make([]entry, len(sections))
	rest := data[end:]
	for i, s := range sections {
		e := &entries[i]
		if copy(e.Name[:], s.Name) < len(s.Name) {
			return nil, format.OverLimit("", "the name %q has more than %d bytes", s.Name, MaxName)
		}
		e.Size = uint64(copy(rest, s.Data))
		e.Checksum = checksum(rest[:padded(e.Size)], nil)
		rest = rest[padded(e.Size):]
	}
	if _, err := binary.Encode(data, le, &h); err != nil {
		return nil, err
	}
	if _, err := binary.Encode(data[headerSize:], le, entries); err != nil {
		return nil, err
	}
	le.PutUint32(data[checksumStart:], checksum(data[checksumEnd:end], nil))
	return data, nil
}
