package gltf

import (
	"fmt"
	"math"

	"walkmap.example/walkmap/format"
)

var (
	componentSizes = map[int]int{signedByte: 1, unsignedByte: 1, signedShort: 2, unsignedShort: 2, unsignedInt: 4, singleFloat: 4}
	typeNames      = [...]string{1: "SCALAR", 2: "VEC2", 3: "VEC3"}
)

// pick returns an element of one of the document's lists.
func pick[T any](list []T, what string, index int) (*T, error) {
	if index < 0 || index >= len(list) {
		return nil, format.Malformed(fmt.Sprintf("%s %d", what, index), "it is used, but the file has only %d", len(list))
	}
	return &list[index], nil
}

// An array is an accessor whose elements are known to lie within data.
type array struct {
	*accessor
	data                []byte
	width, size, stride int // components, bytes of each, and bytes between elements
}

// array opens an accessor of elements with width components. It returns nil if index is.
func (d *decoder) array(index *int, width int) (*array, error) {
	if index == nil {
		return nil, nil
	}
	a, err := pick(d.Accessors, "accessor", *index)
	if err != nil {
		return nil, err
	}
	place, size := fmt.Sprintf("accessor %d", *index), componentSizes[a.ComponentType]
	switch {
	case a.Sparse != nil || a.BufferView == nil:
		return nil, format.Unsupported(place, "sparse and compressed accessors are not read")
	case size == 0 || a.Type != typeNames[width] || width == 1 && (a.ComponentType == singleFloat || a.Normalized):
		return nil, format.Malformed(place, "%.20q of component type %d does not suit its use", a.Type, a.ComponentType)
	}
	view, err := pick(d.BufferViews, "buffer view", *a.BufferView)
	if err != nil {
		return nil, err
	}
	data, err := d.buffer(view.Buffer)
	if err != nil {
		return nil, err
	}
	stride := max(int(view.ByteStride), width*size)
	switch end := int64(a.ByteOffset) + (int64(a.Count)-1)*int64(stride) + int64(width*size); {
	case view.ByteStride != 0 && stride != int(view.ByteStride):
		return nil, format.Malformed(place, "its elements are longer than their stride of %d", view.ByteStride)
	case a.Count == 0:
		return nil, format.Malformed(place, "it is empty")
	case end > int64(view.ByteLength) || int64(view.ByteOffset)+int64(view.ByteLength) > int64(len(data)):
		return nil, format.Malformed(place, "its %d elements run past the end of their buffer", a.Count)
	}
	return &array{a, data[view.ByteOffset:][a.ByteOffset:], width, size, stride}, nil
}

func (a *array) at(i int) (element [3]float64) {
	for k := range a.width {
		element[k] = a.component(a.data[i*a.stride+k*a.size:])
	}
	return element
}

func (a *array) component(b []byte) float64 {
	var value, full float64
	switch a.ComponentType {
	case singleFloat:
		return float64(math.Float32frombits(le.Uint32(b)))
	case unsignedInt:
		return float64(le.Uint32(b))
	case unsignedShort:
		value, full = float64(le.Uint16(b)), math.MaxUint16
	case signedShort:
		value, full = float64(int16(le.Uint16(b))), math.MaxInt16
	case unsignedByte:
		value, full = float64(b[0]), math.MaxUint8
	case signedByte:
		value, full = float64(int8(b[0])), math.MaxInt8
	}
	if a.Normalized {
		return max(value/full, -1)
	}
	return value
}
