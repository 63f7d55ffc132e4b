package walkmap

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strconv"

	"walkmap.example/walkmap/internal/text/jsontext"
)

// A Point is a place in the game's own coordinates. Make one with [XY], [XZ], [XYZ] or [World.Named].
//
// In JSON it is an array of two or three numbers. Two numbers always mean the
// two ground axes: they are read as an [XY], which a mesh takes for an [XZ].
type Point struct {
	X, Y, Z float64
	axes    axes
	named   int32 // see [World.Named]: the place's position among the starts, mines and regions, from 1
}

type axes uint8

const (
	xyz axes = iota
	xy
	xz
)

// XY returns a point on a grid.
func XY(x, y float64) Point { return Point{X: x, Y: y, axes: xy} }

// XZ returns the point of a mesh that is on the highest floor at x, z.
func XZ(x, z float64) Point { return Point{X: x, Z: z, axes: xz} }

// XYZ returns the point of a mesh that is on the floor at x, z nearest to the height y.
func XYZ(x, y, z float64) Point { return Point{X: x, Y: y, Z: z} }

// PointOf returns the [XY] of two numbers or the [XYZ] of three.
func PointOf(numbers []float64) (Point, error) {
	switch len(numbers) {
	case 2:
		return XY(numbers[0], numbers[1]), nil
	case 3:
		return XYZ(numbers[0], numbers[1], numbers[2]), nil
	}
	return Point{}, fmt.Errorf("a point has 2 or 3 numbers, not %d", len(numbers))
}

// Ground returns p as seen from above: X and Y of an [XY], or else X and Z.
func (p Point) Ground() (float64, float64) {
	if p.axes == xy {
		return p.X, p.Y
	}
	return p.X, p.Z
}

// String returns p as the command line takes it, such as "-120,40".
func (p Point) String() string { return string(p.appendNumbers(nil)) }

func (p Point) appendNumbers(b []byte) []byte {
	first, last := p.Ground()
	b = append(jsontext.AppendNumber(b, first), ',')
	if p.axes == xyz {
		b = append(jsontext.AppendNumber(b, p.Y), ',')
	}
	return jsontext.AppendNumber(b, last)
}

func (p Point) appendJSON(b []byte) []byte { return append(p.appendNumbers(append(b, '[')), ']') }

// MarshalJSON implements [encoding/json.Marshaler].
func (p Point) MarshalJSON() ([]byte, error) { return p.appendJSON(nil), nil }

// UnmarshalJSON implements [encoding/json.Unmarshaler].
func (p *Point) UnmarshalJSON(text []byte) (err error) {
	// This is done by hand because a server reads little else, and encoding/json would take null for 0.
	list, opened := bytes.CutPrefix(bytes.TrimSpace(text), []byte("["))
	list, closed := bytes.CutSuffix(list, []byte("]"))
	numbers := make([]float64, 0, 3)
	for item := range bytes.SplitSeq(list, []byte(",")) {
		number, err := strconv.ParseFloat(string(bytes.TrimSpace(item)), 64)
		if err != nil || !opened || !closed {
			return errors.New("a point is an array of 2 or 3 numbers")
		}
		numbers = append(numbers, number)
	}
	*p, err = PointOf(numbers)
	return err
}

// inRange is false for NaN too.
func (p Point) inRange() bool {
	const m = MaxCoordinate
	return -m <= p.X && p.X <= m && -m <= p.Y && p.Y <= m && -m <= p.Z && p.Z <= m
}

// distanceInSpace counts the heights if both points have one.
func distanceInSpace(a, b Point) float64 {
	if a.axes != xyz || b.axes != xyz {
		return distance(a, b)
	}
	return math.Hypot(distance(a, b), a.Y-b.Y)
}

// A sphere is the points within a distance in space. Its radius may be infinite.
type sphere struct {
	centre Point
	radius float64
}

func (s sphere) holds(p Point) bool { return distanceInSpace(s.centre, p) <= s.radius*(1+1e-9) }

// shareInside returns how much of the way from a, which is inside, to b stays so.
func (s sphere) shareInside(a, b Point) float64 {
	if s.holds(b) {
		return 1
	}
	length, toA, toB := distanceInSpace(a, b), distanceInSpace(s.centre, a), distanceInSpace(s.centre, b)
	foot := (toA*toA + length*length - toB*toB) / (2 * length) // of the centre on the line, by the law of cosines
	return max(0, foot+math.Sqrt(max(0, foot*foot+s.radius*s.radius-toA*toA))) / length
}

// distance is measured as seen from above.
func distance(a, b Point) float64 { return math.Hypot(a.plan().X-b.plan().X, a.plan().Y-b.plan().Y) }
