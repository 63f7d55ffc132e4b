package flat

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"reflect"
	"slices"
	"sync"
)

// A layout is how a type lies in memory.
type layout struct {
	signature uint32 // of the byte order, and the name, kind, size and place of each field
	size      int
	padding   []int // the offsets of the bytes that belong to no field
}

var layouts sync.Map // by reflect.Type

func layoutOf[T any]() *layout {
	t := reflect.TypeFor[T]()
	if l, found := layouts.Load(t); found {
		return l.(*layout)
	}
	used := make([]bool, t.Size())
	description := describe(binary.NativeEndian.AppendUint16(nil, 1), t, used)
	l := &layout{signature: crc32.ChecksumIEEE(description), size: len(used)}
	for offset := range used {
		if !used[offset] {
			l.padding = append(l.padding, offset)
		}
	}
	layouts.Store(t, l)
	return l
}

// describe appends the description of t, and marks the bytes that hold its numbers.
func describe(dst []byte, t reflect.Type, used []bool) []byte {
	dst = fmt.Appendf(dst, "%v %d(", t.Kind(), t.Size())
	switch kind := t.Kind(); {
	case kind == reflect.Struct:
		for f := range t.Fields() {
			dst = describe(fmt.Appendf(dst, "%s %d ", f.Name, f.Offset), f.Type, used[f.Offset:])
		}
	case kind == reflect.Array:
		element := make([]bool, t.Elem().Size())
		dst = describe(dst, t.Elem(), element)
		copy(used, slices.Repeat(element, t.Len()))
	case kind >= reflect.Bool && kind <= reflect.Float64:
		copy(used, slices.Repeat([]bool{true}, int(t.Size())))
	default:
		panic(fmt.Sprintf("flat: %v is not made of fixed-width numbers", t))
	}
	return append(dst, ')')
}

// append appends the memory of some values with their padding cleared, since that can hold anything.
func (l *layout) append(dst, memory []byte) []byte {
	start := len(dst)
	dst = append(dst, memory...)
	for ; len(l.padding) > 0 && start < len(dst); start += l.size {
		for _, offset := range l.padding {
			dst[start+offset] = 0
		}
	}
	return dst
}
