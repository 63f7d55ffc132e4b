package mpq

import (
	"math"
	"math/bits"
	"slices"
	"strings"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/mpqcrypt"
)

// A File is one to be put in a new archive. Its name may use either slash.
type File struct {
	Name    string
	Content []byte
}

// A Wrapper is the header that a map has before its archive, from which older versions of the game list it.
type Wrapper struct {
	Title          string
	Flags, Players uint32
}

// Create returns a new map archive of compressed files, with a list of their names.
func Create(wrapper Wrapper, files []File) ([]byte, error) {
	const sectorShift, longestTitle = 3, 256
	files, err := withList(files)
	if err != nil {
		return nil, err
	}
	head := append([]byte(wrapperMagic), 0, 0, 0, 0)
	head = append(head, wrapper.Title[:min(len(wrapper.Title), longestTitle)]+"\x00"...)
	head = le.AppendUint32(le.AppendUint32(head, wrapper.Flags), wrapper.Players)
	a := &Archive{data: make([]byte, headerAlign+headerSize), base: headerAlign, sectorSize: 512 << sectorShift}
	copy(a.data, head)
	// A table that is at most half full keeps probes short.
	empty := slot{Identity: [2]uint32{neverUsed, neverUsed}, Locale: 0xFFFF, Platform: 0xFF, Spare: 0xFF,
		Block: neverUsed}
	a.slots = slices.Repeat([]slot{empty}, 2<<bits.Len(uint(len(files))))
	for _, f := range files {
		if err := a.add(f); err != nil {
			return nil, err
		}
	}
	a.appendTable(a.slots, atHashTable, mpqcrypt.HashTableKey)
	a.appendTable(a.blocks, atBlockTable, mpqcrypt.BlockTableKey)
	if uint64(len(a.data)) > math.MaxUint32 {
		return nil, format.OverLimit("", "the archive would pass 4 GiB")
	}
	header := a.data[a.base:]
	copy(header, headerMagic)
	le.PutUint32(header[atHeaderSize:], headerSize)
	le.PutUint32(header[atArchiveSize:], a.end())
	le.PutUint16(header[atSectorShift:], sectorShift)
	le.PutUint32(header[atHashCount:], uint32(len(a.slots)))
	le.PutUint32(header[atBlockCount:], uint32(len(a.blocks)))
	return a.data, nil
}

// withList returns the files under their names in an archive, with a new list of them in place of any old bookkeeping.
func withList(files []File) (all []File, err error) {
	var list []byte
	for _, f := range files {
		f.Name = strings.ReplaceAll(f.Name, "/", `\`)
		switch {
		case slices.Contains([]string{listName, attributesName, weakSignatureName}, strings.ToLower(f.Name)):
			continue
		case strings.ContainsFunc(f.Name, endsName):
			return nil, format.Unsupported("", "an archive cannot list the name %.100q", f.Name)
		case len(f.Content) > MaxFileSize:
			return nil, format.OverLimit(f.Name, "%d bytes; the limit is %d", len(f.Content), MaxFileSize)
		case len(all) == MaxEntries-1:
			return nil, format.OverLimit("", "more files than the limit of %d", MaxEntries)
		}
		all, list = append(all, f), append(list, f.Name+"\r\n"...)
	}
	return append(all, File{listName, list}), nil
}

func (a *Archive) add(f File) error {
	identity, i := mpqcrypt.Identity(f.Name), int(mpqcrypt.Slot(f.Name))&(len(a.slots)-1)
	for ; a.slots[i].Block != neverUsed; i = (i + 1) % len(a.slots) {
		if a.slots[i].Identity == identity {
			return format.Malformed("", "two files are called %.100q, but for letter case", f.Name)
		}
	}
	a.slots[i] = slot{Identity: identity, Block: uint32(len(a.blocks))}
	b := block{Offset: a.end(), Size: uint32(len(f.Content)), Flags: flagExists}
	if len(f.Content) > 0 {
		stored := compress(f.Content, a.sectorSize)
		a.data = append(a.data, stored...)
		b.StoredSize, b.Flags = uint32(len(stored)), flagExists|flagCompressed
	}
	a.blocks = append(a.blocks, b)
	return nil
}
