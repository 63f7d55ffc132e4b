package gltf

import (
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/internal/geom/triple"
)

// A transform is the images of the three axes, and then that of the origin.
type transform [4][3]float64

var identity = transform{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}

// transform returns n's own transform, and whether its arrays have their proper lengths.
func (n *node) transform() (t transform, ok bool) {
	sized := func(values []float64, length int) bool { return values == nil || len(values) == length }
	if !sized(n.Matrix, 16) || !sized(n.Translation, 3) || !sized(n.Rotation, 4) || !sized(n.Scale, 3) {
		return t, false
	}
	if n.Matrix != nil {
		return fromMatrix(n.Matrix), true
	}
	t = identity
	if n.Rotation != nil {
		t = rotation(n.Rotation[0], n.Rotation[1], n.Rotation[2], n.Rotation[3])
	}
	for axis, factor := range n.Scale {
		for k := range 3 {
			t[axis][k] *= factor
		}
	}
	copy(t[3][:], n.Translation)
	return t, true
}

// fromMatrix takes 16 numbers, column by column.
func fromMatrix(matrix []float64) (t transform) {
	for column := range t {
		copy(t[column][:], matrix[4*column:])
	}
	return t
}

// rotation takes a quaternion of any length, since files round theirs.
func rotation(x, y, z, w float64) transform {
	s := 2 / (x*x + y*y + z*z + w*w)
	return transform{
		{1 - s*(y*y+z*z), s * (x*y + z*w), s * (x*z - y*w)},
		{s * (x*y - z*w), 1 - s*(x*x+z*z), s * (y*z + x*w)},
		{s * (x*z + y*w), s * (y*z - x*w), 1 - s*(x*x+y*y)},
	}
}

// apply maps a point if weight is 1, and a direction if it is 0.
func (t *transform) apply(v [3]float64, weight float64) (image [3]float64) {
	for k := range image {
		image[k] = t[0][k]*v[0] + t[1][k]*v[1] + t[2][k]*v[2] + t[3][k]*weight
	}
	return image
}

// after returns the transform that applies inner and then t.
func (t *transform) after(inner transform) transform {
	return transform{t.apply(inner[0], 0), t.apply(inner[1], 0), t.apply(inner[2], 0), t.apply(inner[3], 1)}
}

// mirrors reports whether t's determinant is negative.
func (t *transform) mirrors() bool {
	c := cross(t[1], t[2])
	return t[0][0]*c[0]+t[0][1]*c[1]+t[0][2]*c[2] < 0
}

// move applies t to a vertex.
func (t *transform) move(v *model.Vertex) {
	if *t == identity {
		return
	}
	v.Position = t.apply(v.Position, 1)
	// Normals follow the inverse transpose, which is the cofactors over the determinant.
	cofactors := transform{cross(t[1], t[2]), cross(t[2], t[0]), cross(t[0], t[1])}
	n := triple.Widen(v.Normal)
	if t.mirrors() {
		n = [3]float64{-n[0], -n[1], -n[2]}
	}
	v.Normal = triple.Narrow(triple.Unit(cofactors.apply(n, 0)))
}

func cross(a, b [3]float64) [3]float64 {
	return [3]float64{a[1]*b[2] - a[2]*b[1], a[2]*b[0] - a[0]*b[2], a[0]*b[1] - a[1]*b[0]}
}
