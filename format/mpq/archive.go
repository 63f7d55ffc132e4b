// Package mpq reads MPQ archives as Warcraft III does (.w3m and .w3x), replaces files in them, and creates them.
//
// Map protectors damage every field that the game does not look at, so neither does this package.
package mpq

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/mpqcrypt"
)

// Limits of an archive.
const (
	MaxFileSize = 128 << 20 // bytes in one file, once unpacked
	MaxEntries  = 1 << 20   // entries of the hash table that lead to a file
)

const (
	headerMagic  = "MPQ\x1A"
	wrapperMagic = "HM3W"
	listName     = "(listfile)"
	headerSize   = 32
	headerAlign  = 512
	entrySize    = 16 // in both tables
	maxShift     = 21

	// Offsets in the header.
	atHeaderSize  = 4
	atArchiveSize = 8
	atSectorShift = 14
	atHashTable   = 16
	atBlockTable  = 20
	atHashCount   = 24
	atBlockCount  = 28

	indexMask = 0x0FFFFFFF // the game multiplies counts and indices by 16, which loses the top bits
	neverUsed = 0xFFFFFFFF
	deleted   = 0xFFFFFFFE

	flagImploded    = 0x00000100
	flagCompressed  = 0x00000200
	flagEncrypted   = 0x00010000
	flagAdjustedKey = 0x00020000
	flagExists      = 0x80000000
)

var le = binary.LittleEndian

type slot struct {
	Identity [2]uint32
	Locale   uint16
	Platform uint8
	Spare    uint8
	Block    uint32
}

type block struct {
	Offset, StoredSize, Size, Flags uint32
}

// An Archive is an opened MPQ archive. It is safe for concurrent use.
type Archive struct {
	data       []byte
	source     *io.SectionReader // if set, it has the bytes, and data only the first of them
	base       int               // where the header starts
	sectorSize int
	slotCount  uint32 // as declared; slots holds those that lie within the file
	slots      []slot
	blocks     []block
	// Probing would take as long as the table for each name, once it is full.
	named map[[2]uint32][]int // by identity: the slots that hold a file
	stops []int               // the slots that were never used, at which a probe ends
}

// Detect reports whether data looks like an archive.
func Detect(data []byte) bool {
	return bytes.HasPrefix(data, []byte(wrapperMagic)) ||
		bytes.HasPrefix(data, []byte(headerMagic)) || findHeader(data, 0) >= 0
}

func findHeader(data []byte, from int) int {
	for at := from; at+headerSize <= len(data); at += headerAlign {
		if string(data[at:at+4]) == headerMagic && le.Uint32(data[at+atHeaderSize:]) >= headerSize {
			return at
		}
	}
	return -1
}

// Open reads an archive's tables. It keeps data, which must not change afterwards.
func Open(data []byte) (*Archive, error) { return openFrom(data, nil) }

// OpenAt is like [Open] for an archive that is too large to hold, such as those of the game itself. It reads
// from source as files are asked for. The header must lie in the first 64 KiB, and no file can be replaced.
func OpenAt(source io.ReaderAt, size int64) (*Archive, error) {
	whole := io.NewSectionReader(source, 0, size)
	head, err := io.ReadAll(io.LimitReader(whole, 64<<10))
	if err != nil {
		return nil, err
	}
	return openFrom(head, whole)
}

func openFrom(data []byte, source *io.SectionReader) (*Archive, error) {
	var first error
	// A header that leads nowhere may be a decoy before the real one.
	for base := findHeader(data, 0); base >= 0; base = findHeader(data, base+headerAlign) {
		a := &Archive{data: data, source: source, base: base}
		err := a.readTables()
		if err == nil {
			if err := a.indexSlots(); err != nil {
				return nil, err
			}
			return a, nil
		}
		first = cmp.Or(first, err)
	}
	if first != nil {
		return nil, first
	}
	return nil, format.Malformed("", "no MPQ header in %d bytes: the archive is cut short or damaged", len(data))
}

func (a *Archive) readTables() error {
	header := a.data[a.base:]
	shift := header[atSectorShift]
	if shift > maxShift {
		return format.Malformed(atByte(a.base+atSectorShift), "impossible sector size 512 << %d", shift)
	}
	a.sectorSize = 512 << shift
	a.slotCount = le.Uint32(header[atHashCount:]) & indexMask
	// Both are found before either is decrypted, so a file full of decoys costs little.
	slots, slotsErr := a.storedTable("hash", atHashTable, atHashCount)
	blocks, blocksErr := a.storedTable("block", atBlockTable, atBlockCount)
	if err := cmp.Or(slotsErr, blocksErr); err != nil {
		return err
	}
	a.slots, a.blocks = decodeTable[slot](slots, mpqcrypt.HashTableKey),
		decodeTable[block](blocks, mpqcrypt.BlockTableKey)
	return nil
}

func (a *Archive) indexSlots() error {
	a.named = map[[2]uint32][]int{}
	entries := 0
	for i, s := range a.slots {
		if s.Block == neverUsed {
			a.stops = append(a.stops, i)
		} else if a.holdsFile(s) {
			a.named[s.Identity] = append(a.named[s.Identity], i)
			entries++
			if entries > MaxEntries {
				return format.OverLimit("hash table", "it has more entries than the limit of %d", MaxEntries)
			}
		}
	}
	return nil
}

// storedTable returns as much of a table as lies within the file.
func (a *Archive) storedTable(name string, atOffset, atCount int) ([]byte, error) {
	offset := le.Uint32(a.data[a.base+atOffset:])
	if a.left(offset) < entrySize {
		return nil, format.Malformed(atByte(a.base+atOffset),
			"the %s table lies beyond the end of the file: the archive is cut short or damaged", name)
	}
	count := min(int(le.Uint32(a.data[a.base+atCount:])&indexMask), a.left(offset)/entrySize)
	if count == 0 {
		return nil, format.Malformed(atByte(a.base+atCount), "the %s table is empty", name)
	}
	stored, ok := a.bytesAt(offset, count*entrySize)
	if !ok {
		return nil, format.Malformed(atByte(a.base+atOffset), "the %s table cannot be read", name)
	}
	return stored, nil
}

func decodeTable[T slot | block](stored []byte, key uint32) []T {
	plain := slices.Clone(stored)
	mpqcrypt.Decrypt(plain, key)
	table := make([]T, len(plain)/entrySize)
	_, _ = binary.Decode(plain, le, table) // the sizes match
	return table
}

// from returns the bytes from an offset on. Offsets wrap at 2^32, so they can point before the header.
func (a *Archive) from(offset uint32) []byte {
	return a.data[min(uint64(uint32(a.base)+offset), uint64(len(a.data))):]
}

func (a *Archive) size() int {
	if a.source != nil {
		return int(a.source.Size())
	}
	return len(a.data)
}

// left returns the number of bytes from an offset on.
func (a *Archive) left(offset uint32) int { return max(0, a.size()-int(uint32(a.base)+offset)) }

// bytesAt returns some bytes, for reading only, or false if they are not all there.
func (a *Archive) bytesAt(offset uint32, length int) ([]byte, bool) {
	if length < 0 || length > a.left(offset) {
		return nil, false
	}
	if a.source == nil {
		return a.from(offset)[:length], true
	}
	part := make([]byte, length)
	n, _ := a.source.ReadAt(part, int64(uint32(a.base)+offset)) // the count tells of any error
	return part, n == length
}

func atByte(offset int) string { return fmt.Sprintf("byte %d", offset) }

// Title returns the map's name from the HM3W header, or "" if there is none.
func (a *Archive) Title() string {
	if a.base == 0 || !bytes.HasPrefix(a.data, []byte(wrapperMagic)) {
		return ""
	}
	title, _, _ := bytes.Cut(a.data[8:headerAlign], []byte{0})
	return string(title)
}

// Has reports whether the archive holds a file. Names ignore letter case and may use either slash.
func (a *Archive) Has(name string) bool { return a.find(name) >= 0 }

// find returns the slot of a name, or -1. Of equally good entries the last wins, as in the game.
func (a *Archive) find(name string) int {
	name = strings.ReplaceAll(name, "/", `\`)
	identity, first := mpqcrypt.Identity(name), int(mpqcrypt.Slot(name)&(a.slotCount-1))
	if first >= len(a.slots) {
		first = 0
	}
	steps := func(to int) int { return (to - first + len(a.slots)) % len(a.slots) }
	reach := len(a.slots)
	if next, _ := slices.BinarySearch(a.stops, first); len(a.stops) > 0 {
		reach = steps(a.stops[next%len(a.stops)])
	}
	found, best := -1, -1
	for _, i := range a.named[identity] {
		merit := a.merit(a.slots[i])
		if steps(i) < reach && (merit > best || merit == best && steps(i) > steps(found)) {
			found, best = i, merit
		}
	}
	return found
}

// merit ranks the entries for one name: first those whose data can be in the file, then the neutral locale.
// An impossible entry is a decoy if there is another, and otherwise a damaged file.
func (a *Archive) merit(s slot) (merit int) {
	if b := a.blocks[s.Block&indexMask]; b.Size <= math.MaxInt32 && a.left(b.Offset) > 0 {
		merit += 2
	}
	if s.Locale == 0 && s.Platform == 0 {
		merit++
	}
	return merit
}

// holdsFile is false for free and deleted slots, and for decoys that lead nowhere.
func (a *Archive) holdsFile(s slot) bool {
	index := int(s.Block & indexMask)
	return index < len(a.blocks) && a.blocks[index].Flags&flagExists != 0
}

func endsName(r rune) bool { return r == '\r' || r == '\n' || r == ';' || r == 0 }

// List returns the names of the files, from the archive's list file and from the given
// guesses, and the number of files that are left without a name.
func (a *Archive) List(guesses ...string) (names []string, unnamed int) {
	known := make(map[[2]uint32]bool, len(a.named))
	isNew := func(name string) bool {
		identity := mpqcrypt.Identity(strings.ReplaceAll(name, "/", `\`))
		if a.named[identity] == nil || known[identity] {
			return false
		}
		known[identity] = true
		return true
	}
	for _, bookkeeping := range []string{listName, attributesName, weakSignatureName} {
		isNew(bookkeeping)
	}
	listed, _, _ := a.ReadPadded(listName) // many maps lack it, or have junk in its place
	lines := 0
	for name := range bytes.FieldsFuncSeq(listed, endsName) {
		lines++
		if lines > MaxEntries {
			break
		}
		if isNew(string(name)) {
			names = append(names, string(name))
		}
	}
	for _, name := range guesses {
		if isNew(name) {
			names = append(names, name)
		}
	}
	return names, len(a.named) - len(known)
}
