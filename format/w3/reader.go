// Package w3 reads the parts of a Warcraft III map that bear on pathing, apart from the
// pathing map itself: terrain, placed objects, object types, regions and the map's description.
//
// Positions are in world units, x to the east and y to the north.
package w3

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"walkmap.example/walkmap/format"
)

// MaxRecords is the limit on the objects, regions, or types and their fields, in one file.
const MaxRecords = 1_000_000

// A reader keeps its first error and gives zeros from then on, so that a
// layout reads as a plain list of fields with one check at the end.
type reader struct {
	data    []byte
	at      int
	records int // in all lists so far
	err     error
}

func (r *reader) left() int { return len(r.data) - r.at }

func (r *reader) place() string { return fmt.Sprintf("byte %d", r.at) }

func (r *reader) fail(cause string, args ...any) {
	if r.err == nil {
		r.err = format.Malformed(r.place(), cause, args...)
	}
}

func (r *reader) skip(n int) {
	if n > r.left() {
		r.fail("the file is cut short")
	}
	if r.err == nil {
		r.at += n
	}
}

// take reads up to four bytes.
func (r *reader) take(n int) (field [4]byte) {
	r.skip(n)
	if r.err == nil {
		copy(field[:], r.data[r.at-n:r.at])
	}
	return field
}

func (r *reader) unsigned(size int) uint32 {
	field := r.take(size)
	return binary.LittleEndian.Uint32(field[:])
}

func (r *reader) u8() int  { return int(r.unsigned(1)) }
func (r *reader) u16() int { return int(r.unsigned(2)) }
func (r *reader) i32() int { return int(int32(r.unsigned(4))) }

func (r *reader) f32() float64 { return float64(math.Float32frombits(r.unsigned(4))) }

func (r *reader) coordinate() float64 {
	value := r.f32()
	if math.IsNaN(value) || math.Abs(value) > MaxCoordinate {
		r.at -= 4
		r.fail("%g is no place on a map", value)
	}
	return value
}

// MaxCoordinate bounds every position, far beyond the largest map.
const MaxCoordinate = 1 << 24

func (r *reader) id() string {
	field := r.take(4)
	return string(field[:])
}

func (r *reader) text() string {
	text, _, _ := bytes.Cut(r.data[r.at:], []byte{0})
	r.skip(len(text) + 1)
	if r.err != nil {
		return ""
	}
	return string(text)
}

func (r *reader) magic(want string) {
	if got := r.id(); got != want && r.err == nil {
		r.at = 0
		r.fail("begins with %q, not %q", got, want)
	}
}

// version reads a version number and refuses one that is not known.
func (r *reader) version(known ...int) int {
	place, version := r.place(), r.i32()
	if r.err == nil && !slices.Contains(known, version) {
		r.err = format.Unsupported(place, "unsupported version %d; the known ones are %v", version, known)
	}
	return version
}

// count reads the number of the records that follow, each of at least the given size.
func (r *reader) count(what string, size int) int {
	n := r.unsigned(4)
	if uint64(n)*uint64(size) > uint64(r.left()) {
		r.fail("%d %s do not fit in the remaining %d bytes", n, what, r.left())
		return 0
	}
	return int(n)
}

func (r *reader) skipList(what string, size int) { r.skip(size * r.count(what, size)) }

// list reads a count and then that many records, stopping at the first error.
func list[T any](r *reader, what string, size int, record func() T) (records []T) {
	n := r.count(what, size)
	r.records += n
	if r.records > MaxRecords && r.err == nil {
		r.err = format.OverLimit(r.place(), "with %d %s, there are more records than the limit of %d",
			n, what, MaxRecords)
	}
	for ; n > 0 && r.err == nil; n-- {
		records = append(records, record())
	}
	return records
}

// result returns a value only if everything was read.
func result[T any](r *reader, value T) (none T, err error) {
	if r.err != nil {
		return none, r.err
	}
	return value, nil
}
