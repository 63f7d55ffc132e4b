package flat

import (
	"bytes"
	"errors"
	"reflect"
	"testing"
	"unsafe"
)

type node struct {
	kind   uint8
	weight float64
}

type tree struct {
	depth    int32
	nodes    []node
	none     []uint16
	branches []*tree
	spare    *tree
}

func (t *tree) fields(c *Codec) {
	Value(c, &t.depth)
	Slice(c, &t.nodes)
	Slice(c, &t.none)
	Each(c, &t.branches, (*tree).fields)
	Optional(c, &t.spare, (*tree).fields)
}

func sample() *tree {
	return &tree{
		depth: 3, nodes: []node{{1, 0.5}, {2, -7}},
		branches: []*tree{{depth: 1}, {nodes: []node{{9, 9}}}}, spare: &tree{nodes: make([]node, 4)},
	}
}

func TestFieldsComeBackInPlace(t *testing.T) {
	data, got := Encode(sample().fields), &tree{}
	if err := Decode(data, nil, got.fields); err != nil || !reflect.DeepEqual(got, sample()) {
		t.Fatalf("got %+v, %v", got, err)
	}
	offset := uintptr(unsafe.Pointer(&got.nodes[0])) - uintptr(unsafe.Pointer(&data[0]))
	if offset >= uintptr(len(data)) || offset%Alignment != 0 || cap(got.nodes) != 2 {
		t.Errorf("the nodes are at byte %d of %d, with room for %d", offset, len(data), cap(got.nodes))
	}
}

func TestPaddingIsNotStored(t *testing.T) {
	dirty := sample()
	bytesOf(dirty.nodes)[1] = 0xff
	if !bytes.Equal(Encode(dirty.fields), Encode(sample().fields)) {
		t.Error("equal values gave different bytes")
	}
}

func TestCutOrShiftedBytesAreRefused(t *testing.T) {
	data := Encode(sample().fields)
	for size := range len(data) {
		if Decode(data[:size], nil, new(tree).fields) == nil {
			t.Errorf("%d of %d bytes were accepted", size, len(data))
		}
	}
	if Decode(append([]byte{0}, data...)[1:], nil, new(tree).fields) == nil {
		t.Error("bytes at an odd address were accepted")
	}
}

func TestAnotherLayoutIsRefused(t *testing.T) {
	data := Encode(func(c *Codec) { Slice(c, &[]struct{ a, b int32 }{{1, 2}}) })
	for name, list := range map[string]func(*Codec){
		"other order": func(c *Codec) { Slice(c, new([]struct{ b, a int32 })) },
		"other kind":  func(c *Codec) { Slice(c, new([]struct{ a, b float32 })) },
		"a value":     func(c *Codec) { Value(c, new(uint64)) },
		"fewer":       func(*Codec) {},
	} {
		if err := Decode(data, nil, list); !errors.Is(err, ErrLayout) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
