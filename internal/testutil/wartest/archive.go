// Package wartest builds Warcraft III files and archives for tests, and for the example map.
package wartest

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"slices"

	"walkmap.example/walkmap/internal/mpqcrypt"
)

// Pack lays values end to end, little-endian. An int is 32 bits, a float64 is
// stored as a float32, and a string has no terminator of its own.
func Pack(values ...any) (data []byte) {
	for _, value := range values {
		switch v := value.(type) {
		case int:
			value = int32(v)
		case float64:
			value = float32(v)
		case string:
			value = []byte(v)
		}
		var err error
		if data, err = binary.Append(data, binary.LittleEndian, value); err != nil {
			panic(err)
		}
	}
	return data
}

// The flags of a file in an archive.
const (
	Imploded    = 0x100
	Compressed  = 0x200
	Encrypted   = 0x10000
	AdjustedKey = 0x20000
)

// SectorSize is that of every archive built here.
const SectorSize = 512 << sectorShift

const sectorShift = 1 // StormLib refuses 0

// An Entry is a file in an archive.
type Entry struct {
	Name    string
	Content []byte
	Flags   uint32
	Locale  uint16
	Squeeze func(sector []byte) []byte // Zlib if nil
	Aliases []string                   // more names for the same block
}

// Zlib compresses a sector and puts the method byte in front.
func Zlib(sector []byte) []byte {
	packed := bytes.NewBuffer([]byte{0x02})
	w := zlib.NewWriter(packed)
	_, _ = w.Write(sector)
	_ = w.Close()
	return packed.Bytes()
}

// Archive returns an MPQ archive with no list file and the given number of hash slots, a power of two.
func Archive(slots int, entries ...Entry) []byte {
	const headerSize = 32
	var body, blocks []byte
	hashes := bytes.Repeat([]byte{0xFF}, 16*slots)
	for i, e := range entries {
		offset := headerSize + len(body)
		stored := e.stored(uint32(offset))
		body = append(body, stored...)
		blocks = append(blocks, Pack(offset, len(stored), len(e.Content), e.Flags|1<<31)...)
		for _, name := range append([]string{e.Name}, e.Aliases...) {
			if name == "" {
				continue
			}
			slot := int(mpqcrypt.Slot(name) % uint32(slots))
			for hashes[16*slot+15] != 0xFF {
				slot = (slot + 1) % slots
			}
			copy(hashes[16*slot:], Pack(mpqcrypt.Identity(name), e.Locale, uint16(0), i))
		}
	}
	mpqcrypt.Encrypt(hashes, mpqcrypt.HashTableKey)
	mpqcrypt.Encrypt(blocks, mpqcrypt.BlockTableKey)
	atHashes := headerSize + len(body)
	atBlocks := atHashes + len(hashes)
	return Pack("MPQ\x1A", headerSize, atBlocks+len(blocks), sectorShift<<16,
		atHashes, atBlocks, slots, len(entries), body, hashes, blocks)
}

func (e Entry) stored(offset uint32) []byte {
	key := mpqcrypt.FileKey(e.Name)
	if e.Flags&AdjustedKey != 0 {
		key = (key + offset) ^ uint32(len(e.Content))
	}
	if e.Squeeze == nil {
		e.Squeeze = Zlib
	}
	packed := e.Flags&(Compressed|Imploded) != 0
	parts := slices.Collect(slices.Chunk(slices.Clone(e.Content), SectorSize))
	if packed {
		end := 4 * (len(parts) + 1)
		table := Pack(end)
		for i, sector := range parts {
			if squeezed := e.Squeeze(sector); len(squeezed) < len(sector) {
				parts[i] = squeezed
			}
			end += len(parts[i])
			table = append(table, Pack(end)...)
		}
		parts, key = slices.Insert(parts, 0, table), key-1
	}
	for i, part := range parts {
		if e.Flags&Encrypted != 0 {
			mpqcrypt.Encrypt(part, key+uint32(i))
		}
	}
	return slices.Concat(parts...)
}

// Wrap puts the HM3W header of a map before an archive.
func Wrap(title string, archive []byte) []byte {
	header := make([]byte, 512)
	copy(header, Pack("HM3W", 0, title))
	return append(header, archive...)
}
