package mesh

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"walkmap.example/walkmap/format"
)

// MaxCoordinate is how far from the origin a corner may lie on any axis.
const MaxCoordinate = 1e9

const (
	// slopeRounding, in degrees, keeps a ramp of exactly the limit from being decided by
	// the rounding of an arctangent, which is some 1e-14.
	slopeRounding = 1e-9
	// sameHeight is the share by which the two triangles at a shared edge may disagree on its height.
	// It is about eight times the last place of the float32 values that files hold.
	sameHeight = 1e-6
)

// Options choose which triangles are ground.
type Options struct {
	MaxSlope float64 // in degrees from level; 0 means no limit
}

// A Mesh is a list of triangles, indexed for lookups. It is read-only and safe for concurrent use.
type Mesh struct {
	triangles []Triangle // nil if singles has them
	singles   singles    // the same in less memory, if that loses nothing
	isFloor   []bool
	bounds    box
	floors    grid
	tolerance float64
	owner     any // keeps the arrays valid, if they lie in a prepared file

	// These are built on first use, and then add to lateBytes.
	widened   func() []Triangle // a copy
	boxes     func() *boxTree
	dense     func() *denseIndex
	lateBytes atomic.Int64
}

// A Floor is the ground at one point seen from above.
type Floor struct {
	Triangle int // index into [Mesh.Triangles]
	Height   float64
}

// New indexes triangles. It may keep the slice, which must not change afterwards.
// It refuses coordinates that are not finite or beyond [MaxCoordinate].
func New(triangles []Triangle, opts Options) (*Mesh, error) {
	if !(opts.MaxSlope >= 0 && opts.MaxSlope <= 90) {
		return nil, fmt.Errorf("the slope limit is %v, but must be from 0 to 90 degrees", opts.MaxSlope)
	}
	m := &Mesh{triangles: triangles, isFloor: make([]bool, len(triangles))}
	floors := make([]int32, 0, len(triangles))
	for i := range triangles {
		t := &triangles[i]
		b := t.box()
		reach := max(-b.min.X, -b.min.Y, -b.min.Z, b.max.X, b.max.Y, b.max.Z)
		if !(reach <= MaxCoordinate) {
			if math.IsNaN(reach) || math.IsInf(reach, 0) {
				return nil, fmt.Errorf("triangle %d: a coordinate of %v is not finite", i, *t)
			}
			return nil, format.OverLimit("", "triangle %d: a coordinate of %v is beyond %g", i, *t, MaxCoordinate)
		}
		if i == 0 {
			m.bounds = b
		}
		m.bounds = m.bounds.union(b)
		if t.FacesUp() && (opts.MaxSlope == 0 || t.Slope() <= opts.MaxSlope+slopeRounding) {
			m.isFloor[i] = true
			floors = append(floors, int32(i))
		}
	}
	m.floors, m.singles = newGrid(triangles, floors), toSingles(triangles)
	if m.singles.isUsed() {
		m.triangles = nil
	}
	m.finish()
	return m, nil
}

// finish sets what follows from the arrays.
func (m *Mesh) finish() {
	m.tolerance = toleranceOf(m.floors.area)
	m.widened = sync.OnceValue(m.widen)
	m.boxes = sync.OnceValue(m.newBoxTree)
	m.dense = sync.OnceValue(m.newDenseIndex)
}

// Triangles returns the triangles given to [New], walls and ceilings included. Do not change them.
// The first call may have to build the slice, which [Mesh.Len] and [Mesh.Triangle] never do.
func (m *Mesh) Triangles() []Triangle {
	if m.singles.isUsed() || m.owner != nil { // the caller may keep the slice for longer than a file stays mapped
		return m.widened()
	}
	return m.triangles
}

// Len returns the number of triangles.
func (m *Mesh) Len() int { return len(m.isFloor) }

// Triangle returns triangle i of those given to [New].
func (m *Mesh) Triangle(i int) Triangle {
	if m.singles.isUsed() {
		a, b, c := m.singles.of(i)
		return Triangle{a.vec(), b.vec(), c.vec()}
	}
	return m.triangles[i]
}

// Bytes returns about how much memory m holds now.
func (m *Mesh) Bytes() int {
	return len(m.triangles)*int(unsafe.Sizeof(Triangle{})) + m.singles.bytes() +
		len(m.isFloor) + m.floors.bytes() + int(m.lateBytes.Load())
}

// IsFloor reports whether triangle i is ground: it faces up and is within the slope limit.
func (m *Mesh) IsFloor(i int) bool { return m.isFloor[i] }

// Bounds returns the corners of the box around all triangles, or zeros if there are none.
func (m *Mesh) Bounds() (low, high Vec) { return m.bounds.min, m.bounds.max }

// usualEntries is enough for nearly every cell, and quick to clear.
const usualEntries = 16

// candidates returns, in the buffer if they fit, the floor triangles that may hold (x, z).
func (m *Mesh) candidates(buffer []int32, x, z float64) []int32 {
	entries, spot := m.floors.at(x, z)
	if len(entries) > denseEntries {
		return m.dense().at(buffer, x, z)
	}
	if len(entries) > len(buffer) {
		return appendTouching(buffer[:0], entries, spot)
	}
	// Which entries touch the spot cannot be predicted, so all are written and only those counted.
	count := 0
	for _, e := range entries {
		buffer[count] = e.triangle
		if e.spots&spot != 0 {
			count++
		}
	}
	return buffer[:count]
}

func appendTouching(dst []int32, entries []entry, spot uint32) []int32 {
	for _, e := range entries {
		if e.spots&spot != 0 {
			dst = append(dst, e.triangle)
		}
	}
	return dst
}

// Top returns the highest floor at (x, z). Edges and corners belong to their
// triangles and the test is exact, so shared edges have no cracks.
// Among equally high triangles the first wins.
func (m *Mesh) Top(x, z float64) (top Floor, found bool) {
	if sole, found, sure := m.soleFloor(x, z); sure {
		return sole, found
	}
	for _, triangle := range m.candidates(make([]int32, usualEntries), x, z) {
		if y, ok := m.floorAt(triangle, x, z); ok && (!found || y > top.Height) {
			top, found = Floor{int(triangle), y}, true
		}
	}
	return top, found
}

// Closest returns the floor at (p.X, p.Z) whose height is nearest to p.Y; of two as near, the higher.
func (m *Mesh) Closest(p Vec) (closest Floor, found bool) {
	if math.IsNaN(p.Y) {
		return Floor{}, false
	}
	if sole, found, sure := m.soleFloor(p.X, p.Z); sure {
		return sole, found
	}
	// From far away all floors would round to the same distance.
	target := max(m.bounds.min.Y, min(p.Y, m.bounds.max.Y))
	least := math.Inf(1)
	for _, triangle := range m.candidates(make([]int32, usualEntries), p.X, p.Z) {
		y, ok := m.floorAt(triangle, p.X, p.Z)
		if d := math.Abs(y - target); ok && (d < least || d == least && y > closest.Height) {
			closest, least, found = Floor{int(triangle), y}, d, true
		}
	}
	return closest, found
}

// AppendFloors appends the floors at (x, z) to dst, highest first. Heights that
// agree to a millionth, as on a shared edge, are one floor.
func (m *Mesh) AppendFloors(dst []Floor, x, z float64) []Floor {
	if sole, found, _ := m.soleFloor(x, z); found {
		return append(dst, sole)
	}
	start := len(dst)
	for _, triangle := range m.candidates(make([]int32, usualEntries), x, z) {
		if y, ok := m.floorAt(triangle, x, z); ok {
			dst = append(dst, Floor{int(triangle), y})
		}
	}
	if len(dst)-start < 2 {
		return dst
	}
	slices.SortFunc(dst[start:], func(a, b Floor) int {
		return cmp.Or(cmp.Compare(b.Height, a.Height), a.Triangle-b.Triangle)
	})
	distinct := slices.CompactFunc(dst[start:], func(a, b Floor) bool {
		return math.Abs(a.Height-b.Height) <= sameHeight*max(1, math.Abs(a.Height))
	})
	return dst[:start+len(distinct)]
}

// AppendInBox appends to dst the index of every floor triangle that touches the
// box seen from above, and of some that are only near it: ascending, each once.
func (m *Mesh) AppendInBox(dst []int, minX, minZ, maxX, maxZ float64) []int {
	if !(minX <= maxX && minZ <= maxZ) {
		return dst
	}
	start := len(dst)
	dst = m.floors.appendIn(dst, rect{minX, minZ, maxX, maxZ})
	slices.Sort(dst[start:])
	return dst[:start+len(slices.Compact(dst[start:]))]
}
