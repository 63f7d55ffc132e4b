package mpq

import (
	"bytes"
	"compress/zlib"
	"crypto/md5"
	"encoding/binary"
	"hash/crc32"
	"io/fs"
	"math"
	"slices"
	"sync"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/mpqcrypt"
)

const attributesName = "(attributes)"

// Replace returns a copy of the archive in which an existing file has new content.
//
// The content and new tables are appended and nothing moves, so files whose names are
// unknown survive, encrypted or not. The checksums in (attributes) are renewed, and
// signatures, which would no longer hold, are dropped.
func (a *Archive) Replace(name string, content []byte) ([]byte, error) {
	if a.source != nil {
		return nil, format.Unsupported("", "no file can be replaced in an archive that is read in parts")
	}
	if !a.Has(name) {
		return nil, fs.ErrNotExist
	}
	if len(content) > MaxFileSize {
		return nil, format.OverLimit(name, "%d bytes; the limit is %d", len(content), MaxFileSize)
	}
	if old, err := a.ReadFile(name); err == nil && bytes.Equal(old, content) {
		return slices.Clone(a.data), nil
	}
	next := *a
	next.data, next.slots, next.blocks = slices.Clone(a.unsigned()), slices.Clone(a.slots), slices.Clone(a.blocks)
	index := next.store(name, content)
	// Protectors leave junk under this name, which no reader can check anything against.
	if attributes, err := a.ReadFile(attributesName); err == nil {
		if renewed, ok := renewAttributes(attributes, index, content); ok {
			next.store(attributesName, renewed)
		}
	}
	if next.find(name) != next.find(weakSignatureName) { // unless the caller is signing it
		next.dropWeakSignature()
	}
	// The hash table goes last: one that is declared longer than the file must stay cut at the same entry.
	next.appendTable(next.blocks, atBlockTable, mpqcrypt.BlockTableKey)
	le.PutUint32(next.data[a.base+atBlockCount:], uint32(len(next.blocks)))
	next.appendTable(next.slots, atHashTable, mpqcrypt.HashTableKey)
	if uint64(len(next.data)) > math.MaxUint32 {
		return nil, format.OverLimit("", "the archive would pass 4 GiB")
	}
	le.PutUint32(next.data[a.base+atArchiveSize:], next.end())
	return next.data, nil
}

func (a *Archive) end() uint32 { return uint32(len(a.data) - a.base) }

// store appends a file's content and returns its block index.
func (a *Archive) store(name string, content []byte) int {
	own := &a.slots[a.find(name)]
	index := int(own.Block & indexMask)
	// Optimisers let equal files share a block; the other file must keep its content.
	if slices.ContainsFunc(a.slots,
		func(s slot) bool { return int(s.Block&indexMask) == index && s.Identity != own.Identity }) {
		index, own.Block = len(a.blocks), uint32(len(a.blocks))
		a.blocks = append(a.blocks, block{})
	}
	stored := compress(content, a.sectorSize)
	a.blocks[index] = block{a.end(), uint32(len(stored)), uint32(len(content)), flagExists | flagCompressed}
	a.data = append(a.data, stored...)
	return index
}

// packers are shared, since each takes a megabyte and a map may have thousands of files.
var packers = sync.Pool{New: func() any { return zlib.NewWriter(nil) }}

func compress(content []byte, sectorSize int) []byte {
	sectors := slices.Collect(slices.Chunk(content, sectorSize))
	stored := make([]byte, 4*(len(sectors)+1))
	le.PutUint32(stored, uint32(len(stored)))
	var packed bytes.Buffer
	packer := packers.Get().(*zlib.Writer)
	defer packers.Put(packer)
	for i, sector := range sectors {
		packed.Reset()
		packed.WriteByte(methodZlib)
		packer.Reset(&packed)
		_, _ = packer.Write(sector) // a buffer takes everything
		_ = packer.Close()
		if packed.Len() < len(sector) {
			sector = packed.Bytes()
		}
		stored = append(stored, sector...)
		le.PutUint32(stored[4*(i+1):], uint32(len(stored)))
	}
	return stored
}

func (a *Archive) appendTable(table any, atOffset int, key uint32) {
	le.PutUint32(a.data[a.base+atOffset:], a.end())
	stored, _ := binary.Append(nil, le, table) // both kinds of entry have a fixed size
	mpqcrypt.Encrypt(stored, key)
	a.data = append(a.data, stored...)
}

// renewAttributes sets the checksums of one block. The file holds up to three arrays with
// an entry for each block: CRC-32, time and MD5. The time stays, so equal edits give equal bytes.
func renewAttributes(old []byte, index int, content []byte) ([]byte, bool) {
	const version, headSize = 100, 8
	if len(old) < headSize || le.Uint32(old) != version {
		return nil, false
	}
	digest := md5.Sum(content)
	type array struct {
		width int
		value []byte
	}
	var arrays []array
	rowSize := 0
	for bit, kind := range []array{
		{4, le.AppendUint32(nil, crc32.ChecksumIEEE(content))}, {8, nil}, {md5.Size, digest[:]},
	} {
		if le.Uint32(old[4:])>>bit&1 != 0 {
			arrays, rowSize = append(arrays, kind), rowSize+kind.width
		}
	}
	if rowSize == 0 {
		return nil, false
	}
	rows := (len(old) - headSize) / rowSize
	renewed, rest := slices.Clone(old[:headSize]), old[headSize:]
	for _, kind := range arrays {
		entries := make([]byte, max(rows, index+1)*kind.width)
		rest = rest[copy(entries, rest[:rows*kind.width]):]
		copy(entries[index*kind.width:], kind.value)
		renewed = append(renewed, entries...)
	}
	return append(renewed, rest...), true
}
