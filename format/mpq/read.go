package mpq

import (
	"bytes"
	"compress/bzip2"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/mpqcrypt"
)

// The first byte of a compressed sector.
const (
	methodZlib   = 0x02
	methodPKWARE = 0x08
	methodBzip2  = 0x10
)

// maxBzip2Sectors bounds the time for one file: each needs a new reader, of 400 kB or more.
const maxBzip2Sectors = 8192

// usualRatio is more than most files shrink by.
const usualRatio = 64

// Size returns the bytes that a file claims to unpack to, or 0 if there is none.
func (a *Archive) Size(name string) int64 {
	if i := a.find(name); i >= 0 {
		return int64(a.blocks[a.slots[i].Block&indexMask].Size)
	}
	return 0
}

// ReadFile returns the content of a file, or [fs.ErrNotExist]. It needs no list file.
func (a *Archive) ReadFile(name string) ([]byte, error) {
	content, _, err := a.readFile(name, 0)
	return content, err
}

// ReadPadded is like [Archive.ReadFile], but fills a sector that unpacks to too few bytes with
// zeros, as StormLib does. It also returns how many zeros that took; it adds at most 1 MiB.
func (a *Archive) ReadPadded(name string) (content []byte, padding int, err error) {
	const maxPadding = 1 << 20 // or a few bytes could claim a file of any size
	return a.readFile(name, maxPadding)
}

func (a *Archive) readFile(name string, maxPadding int) (content []byte, padding int, err error) {
	i := a.find(name)
	if i < 0 {
		return nil, 0, fs.ErrNotExist
	}
	f := storedFile{archive: a, block: a.blocks[a.slots[i].Block&indexMask], key: mpqcrypt.FileKey(name)}
	if f.Size > MaxFileSize {
		return nil, 0, format.OverLimit("", "unpacks to %d bytes; the limit is %d", f.Size, MaxFileSize)
	}
	if f.Flags&flagAdjustedKey != 0 {
		f.key = (f.key + f.Offset) ^ f.Size
	}
	f.paddingLeft = maxPadding
	if content, err = f.read(); err != nil {
		return nil, 0, err
	}
	return content, maxPadding - f.paddingLeft, nil
}

type storedFile struct {
	block
	archive *Archive
	key     uint32
	zlib    io.ReadCloser // reused between sectors

	bzip2Sectors int // so far
	paddingLeft  int // the zeros that may still be added to short sectors
}

func (f *storedFile) read() ([]byte, error) {
	size, sectorSize := int(f.Size), f.archive.sectorSize
	if size == 0 {
		return []byte{}, nil
	}
	bounds, err := f.sectorBounds((size + sectorSize - 1) / sectorSize)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	out.Grow(min(size, usualRatio*f.archive.size()) + bytes.MinRead) // beyond that it grows with what really unpacks
	budget := uint64(f.archive.size())
	for i := range len(bounds) - 1 {
		length := bounds[i+1] - bounds[i]
		stored, ok := f.plain(bounds[i], length, f.key+uint32(i))
		if !ok || length == 0 || uint64(length) > budget {
			return nil, format.Malformed(fmt.Sprintf("sector %d", i), "lies outside the archive")
		}
		budget -= uint64(length)
		if err := f.unpack(&out, stored, min(sectorSize, size-out.Len())); err != nil {
			kind := format.ErrMalformed
			if known, ok := errors.AsType[*format.Error](err); ok {
				kind = known.Kind
			}
			return nil, &format.Error{Kind: kind, Place: fmt.Sprintf("sector %d", i), Cause: err.Error()}
		}
	}
	return out.Bytes(), nil
}

// sectorBounds returns where each sector starts and the last one ends, counted from the file's start.
func (f *storedFile) sectorBounds(sectors int) ([]uint32, error) {
	bounds := make([]uint32, sectors+1)
	if f.Flags&(flagCompressed|flagImploded) == 0 {
		for i := range sectors {
			bounds[i] = uint32(i * f.archive.sectorSize)
		}
		bounds[sectors] = f.Size
		return bounds, nil
	}
	table, ok := f.plain(0, uint32(4*len(bounds)), f.key-1)
	if !ok {
		return nil, format.Malformed("sector table", "lies outside the archive")
	}
	for i := range bounds {
		bounds[i] = le.Uint32(table[4*i:])
	}
	return bounds, nil
}

// plain returns a decrypted stretch of the stored file.
func (f *storedFile) plain(offset, length, key uint32) ([]byte, bool) {
	stretch, ok := f.archive.bytesAt(f.Offset+offset, int(length))
	if !ok || f.Flags&flagEncrypted == 0 {
		return stretch, ok
	}
	stretch = slices.Clone(stretch)
	mpqcrypt.Decrypt(stretch, key)
	return stretch, true
}

// unpack adds exactly size bytes to out.
func (f *storedFile) unpack(out *bytes.Buffer, stored []byte, size int) error {
	if len(stored) >= size {
		out.Write(stored[:size])
		return nil
	}
	source, err := f.decompressor(stored, size)
	if err != nil {
		return err
	}
	n, err := out.ReadFrom(io.LimitReader(source, int64(size)+1))
	if err != nil {
		return err
	}
	missing := size - int(n)
	if missing < 0 || missing > f.paddingLeft {
		return fmt.Errorf("does not unpack to its %d bytes", size)
	}
	f.paddingLeft -= missing
	out.Write(make([]byte, missing))
	return nil
}

func (f *storedFile) decompressor(stored []byte, size int) (source io.Reader, err error) {
	method := byte(methodPKWARE)
	if f.Flags&flagCompressed != 0 {
		method, stored = stored[0], stored[1:]
	}
	switch method {
	case methodZlib:
		if f.zlib != nil {
			return f.zlib, f.zlib.(zlib.Resetter).Reset(bytes.NewReader(stored), nil)
		}
		f.zlib, err = zlib.NewReader(bytes.NewReader(stored))
		return f.zlib, err
	case methodBzip2:
		f.bzip2Sectors++
		if f.bzip2Sectors > maxBzip2Sectors {
			return nil, format.OverLimit("", "more sectors in bzip2 than the limit of %d", maxBzip2Sectors)
		}
		return bzip2.NewReader(bytes.NewReader(withSmallBlocks(stored, size))), nil
	case methodPKWARE:
		plain, err := explode(stored, size)
		return bytes.NewReader(plain), err
	}
	return nil, format.Unsupported("", "compression method 0x%02X; only zlib, PKWARE and bzip2 are read", method)
}

// withSmallBlocks lowers the block size in a bzip2 header to what a sector can need,
// since the reader allocates four times that, anew for each sector.
func withSmallBlocks(stream []byte, size int) []byte {
	const atLevel, bytesPerLevel = 3, 100_000
	// The first stage of bzip2 can make five bytes of four.
	enough := '1' + (size+size/4)/bytesPerLevel
	if len(stream) > atLevel && int(stream[atLevel]) > enough && stream[atLevel] <= '9' {
		stream = slices.Clone(stream)
		stream[atLevel] = byte(enough)
	}
	return stream
}
