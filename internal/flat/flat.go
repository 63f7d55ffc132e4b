// Package flat stores structures of fixed-width numbers so that they can be used in place, straight from a mapped file.
//
// A structure has one method that lists its fields, and that serves for both writing and reading:
//
//	func (t *Tree) Fields(c *flat.Codec) {
//		flat.Value(c, &t.depth)
//		flat.Slice(c, &t.nodes)
//		if c.Reading() {
//			c.Check(len(t.nodes) > 0, "the tree has no root")
//		}
//	}
//
// The bytes are those of this machine's memory. Each field is stored with a signature of its type, so bytes from
// a machine or a release with another layout are refused with [ErrLayout], and never misread.
package flat

import (
	"encoding/binary"
	"errors"
	"fmt"
	"unsafe"
)

// Alignment is that of every slice from the start of the bytes: a cache line.
const Alignment = 64

// ErrLayout means that the bytes were written for other fields than those listed.
var ErrLayout = errors.New("the data has another layout")

// A Codec is passed to the function that lists a structure's fields. The bytes are a table and then the content
// of the slices, so that reading touches only the table.
type Codec struct {
	table, content []byte // so far when writing; what is left of the table, and all the content, when reading
	used           int    // of the content, when reading
	reading        bool
	owner          any
	err            error
}

// prefix is the size of the table's length, which comes first.
const prefix = 8

func aligned(size int) int { return (size + Alignment - 1) &^ (Alignment - 1) }

func padded(b []byte) []byte { return append(b, make([]byte, aligned(len(b))-len(b))...) }

// Encode returns the bytes of the fields that list names. Equal values give equal bytes.
func Encode(list func(*Codec)) []byte {
	c := &Codec{table: make([]byte, prefix)}
	list(c)
	binary.LittleEndian.PutUint64(c.table, uint64(len(c.table)))
	return append(padded(c.table), c.content...)
}

// Decode sets the fields that list names. The slices point into data, which may be read-only, and which stays
// valid for as long as owner is reachable. After an error, the fields must not be used.
func Decode(data []byte, owner any, list func(*Codec)) error {
	if len(data) < Alignment {
		return errors.New("the table of fields is missing")
	}
	size := binary.LittleEndian.Uint64(data)
	if size < prefix || size > uint64(len(data)) || aligned(int(size)) > len(data) {
		return errors.New("the table of fields is cut short")
	}
	c := &Codec{table: data[prefix:size], content: data[aligned(int(size)):], reading: true, owner: owner}
	list(c)
	if len(c.table) > 0 {
		c.Fail(ErrLayout)
	}
	return c.err
}

// Reading reports whether the fields are being set, and all has gone well so far.
func (c *Codec) Reading() bool { return c.reading && c.err == nil }

// Writing reports whether the fields are being stored.
func (c *Codec) Writing() bool { return !c.reading }

// Owner returns what keeps the slices valid. Whatever holds them must hold this too, or hold something that does.
func (c *Codec) Owner() any { return c.owner }

// Fail makes [Decode] return err, unless that is nil or there was an earlier one. Later fields stay as they are.
func (c *Codec) Fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

// Check fails with a problem unless ok.
func (c *Codec) Check(ok bool, problem string) {
	if !ok {
		c.Fail(errors.New(problem))
	}
}

// Value lists a number, a bool, or an array or struct of those. It is copied.
func Value[T any](c *Codec, v *T) {
	l, memory := layoutOf[T](), bytesOf(unsafe.Slice(v, 1))
	switch {
	case !c.reading:
		c.table = binary.LittleEndian.AppendUint32(c.table, l.signature)
		c.table = l.append(c.table, memory)
	case c.err != nil:
	case len(c.table) < 4+len(memory) || binary.LittleEndian.Uint32(c.table) != l.signature:
		c.Fail(ErrLayout)
	default:
		copy(memory, c.table[4:])
		c.table = c.table[4+len(memory):]
	}
}

// extent stands for a slice in the table. Its type gives it the signature of the elements.
type extent[T any] struct {
	_      [0]T
	length uint64
}

// Slice lists a slice of what [Value] takes. It is read in place, with no room to append, and as nil if it is empty.
func Slice[T any](c *Codec, s *[]T) {
	e := extent[T]{length: uint64(len(*s))}
	Value(c, &e)
	if !c.reading {
		c.content = padded(layoutOf[T]().append(c.content, bytesOf(*s)))
		return
	}
	size, rest := int(unsafe.Sizeof(*new(T))), c.content[min(c.used, len(c.content)):]
	switch {
	case c.err != nil:
	case e.length == 0:
		*s = nil
	case e.length > uint64(len(rest)/size):
		c.Fail(fmt.Errorf("%d items of %d bytes do not fit in the %d bytes that are left", e.length, size, len(rest)))
	case uintptr(unsafe.Pointer(&rest[0]))%unsafe.Alignof(*new(T)) != 0:
		c.Fail(errors.New("the data is not aligned in memory"))
	default:
		*s = unsafe.Slice((*T)(unsafe.Pointer(&rest[0])), e.length)
		c.used += aligned(len(*s) * size)
	}
}

// Checked says that a part of a slice has been read through, so that the owner may take it out of memory meanwhile.
// It is for slices so large that checking them should not make them resident all at once.
func Checked[T any](c *Codec, part []T) {
	if owner, ok := c.owner.(interface{ Release([]byte) }); ok {
		owner.Release(bytesOf(part))
	}
}

// Each lists structures that have slices of their own. Each must list at least one field.
func Each[T any](c *Codec, items *[]*T, list func(*T, *Codec)) {
	count := uint64(len(*items))
	Value(c, &count)
	if c.reading {
		c.Check(count <= uint64(len(c.table)/4), "there are more structures than fields")
		*items = nil
	}
	for i := 0; uint64(i) < count && c.err == nil; i++ {
		if c.reading {
			*items = append(*items, new(T))
		}
		list((*items)[i], c)
	}
}

// Optional lists a structure that may be nil.
func Optional[T any](c *Codec, item **T, list func(*T, *Codec)) {
	var items []*T
	if *item != nil {
		items = append(items, *item)
	}
	Each(c, &items, list)
	if c.Reading() {
		c.Check(len(items) <= 1, "there are several structures in the place of one")
		*item = append(items, nil)[0]
	}
}

func bytesOf[T any](s []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(s))), len(s)*int(unsafe.Sizeof(*new(T))))
}
