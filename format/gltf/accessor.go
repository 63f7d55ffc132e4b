package gltf

import (
	"fmt"
	"math"
	"sort"

	"walkmap.example/walkmap/format"
)

// matrixWidth is the number of components in a MAT4.
const matrixWidth = 16

var (
	componentSizes = map[integer]int{
		signedByte: 1, unsignedByte: 1, signedShort: 2, unsignedShort: 2, unsignedInt: 4, singleFloat: 4,
	}
	typeNames = [...]string{1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", matrixWidth: "MAT4"}
)

// element returns an element of one of the document's lists.
func element[T any](list []T, what string, index integer) (*T, error) {
	if index < 0 || int(index) >= len(list) {
		return nil, format.Malformed(fmt.Sprintf("%s %d", what, index),
			"it is used, but the file has only %d", len(list))
	}
	return &list[index], nil
}

// An array is an accessor whose elements are known to lie within data.
type array struct {
	*accessor
	data                []byte // nil if the elements are zeros
	width, size, stride int    // components, bytes of each, and bytes between elements
	// A sparse array replaces some elements. It is not expanded, since a few bytes can declare any count.
	sparseIndices, sparseValues *array
}

// array opens an accessor of elements with width components. It returns nil if index is.
func (d *decoder) array(index *integer, width int) (*array, error) {
	if index == nil {
		return nil, nil
	}
	if known := d.arrays[*index]; known != nil && known.width == width {
		return known, nil
	}
	declared, err := element(d.Accessors, "accessor", *index)
	if err != nil {
		return nil, err
	}
	place := fmt.Sprintf("accessor %d", *index)
	a, err := d.dense(declared, width, place)
	if err != nil {
		return nil, err
	}
	if a.Sparse != nil {
		if err := d.openSparse(a, place); err != nil {
			return nil, err
		}
	}
	d.arrays[*index] = a
	return a, nil
}

// dense opens an accessor without its sparse part.
func (d *decoder) dense(a *accessor, width int, place string) (*array, error) {
	size := componentSizes[a.ComponentType]
	switch {
	case size == 0 || a.Type != typeNames[width] || width == 1 && (a.ComponentType == singleFloat || a.Normalized):
		return nil, format.Malformed(place, "%.20q of component type %d does not suit its use", a.Type, a.ComponentType)
	case a.Count == 0:
		return nil, format.Malformed(place, "it is empty")
	case a.BufferView == nil:
		return &array{accessor: a, width: width}, nil
	}
	view, err := element(d.BufferViews, "buffer view", *a.BufferView)
	if err != nil {
		return nil, err
	}
	data, err := d.viewBytes(*a.BufferView)
	if err != nil {
		return nil, err
	}
	if view.ByteStride > math.MaxUint8 {
		return nil, format.Malformed(place, "its stride of %d is longer than glTF allows", view.ByteStride)
	}
	stride := max(int(view.ByteStride), width*size)
	switch end := int64(a.ByteOffset) + (int64(a.Count)-1)*int64(stride) + int64(width*size); {
	case view.ByteStride != 0 && stride != int(view.ByteStride):
		return nil, format.Malformed(place, "its elements are longer than their stride of %d", view.ByteStride)
	case end > int64(len(data)):
		return nil, format.Malformed(place, "its %d elements run past the end of their buffer", a.Count)
	}
	data = data[a.ByteOffset:]
	return &array{accessor: a, data: data, width: width, size: size, stride: stride}, nil
}

func (d *decoder) openSparse(a *array, place string) (err error) {
	s := a.Sparse
	if s.Indices.BufferView == nil || s.Values.BufferView == nil {
		return format.Malformed(place, "its sparse part lacks indices or values")
	}
	indices := accessor{
		BufferView: s.Indices.BufferView, ByteOffset: s.Indices.ByteOffset, Count: s.Count,
		ComponentType: s.Indices.ComponentType, Type: typeNames[1],
	}
	if a.sparseIndices, err = d.dense(&indices, 1, place+", sparse indices"); err != nil {
		return err
	}
	values := *a.accessor
	values.BufferView, values.ByteOffset, values.Count = s.Values.BufferView, s.Values.ByteOffset, s.Count
	if a.sparseValues, err = d.dense(&values, a.width, place+", sparse values"); err != nil {
		return err
	}
	if err := d.spend(int(s.Count)); err != nil {
		return err
	}
	previous := -1.0
	for i := range int(s.Count) {
		index := a.sparseIndices.at(i)[0]
		if index <= previous || index >= float64(a.Count) {
			return format.Malformed(place, "its sparse indices must rise and stay below %d, but one is %.0f",
				a.Count, index)
		}
		previous = index
	}
	return nil
}

// at returns an element of up to three components.
func (a *array) at(i int) (value [3]float64) {
	a.read(value[:], i)
	return value
}

// read stores an element in the start of dst, which must hold zeros.
func (a *array) read(dst []float64, i int) {
	if a.sparseIndices != nil {
		nth, found := sort.Find(int(a.Sparse.Count), func(n int) int { return i - int(a.sparseIndices.at(n)[0]) })
		if found {
			a, i = a.sparseValues, nth
		}
	}
	if a.data == nil {
		return
	}
	for k := range a.width {
		dst[k] = a.component(a.data[i*a.stride+k*a.size:])
	}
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
