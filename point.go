package walkmap

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/text/jsontext"
	"walkmap.example/walkmap/mesh"
)

// A Point is a place in the game's own coordinates. Make one with [XY], [XZ], [XYZ] or [World.Named].
//
// In JSON it is an array of two or three numbers. Two numbers always mean the
// two ground axes: they are read as an [XY], which a mesh takes for an [XZ].
type Point struct {
	X, Y, Z float64
	axes    engine.Axes
	named   int32 // see [World.Named]: the Place of a [warmap.Point]
}

// XY returns a point on a grid.
func XY(x, y float64) Point { return Point{X: x, Y: y, axes: engine.XY} }

// XZ returns the point of a mesh that is on the highest floor at x, z.
func XZ(x, z float64) Point { return Point{X: x, Z: z, axes: engine.XZ} }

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
	if p.axes == engine.XY {
		return p.X, p.Y
	}
	return p.X, p.Z
}

// String returns p as the command line takes it, such as "-120,40".
func (p Point) String() string { return string(p.appendNumbers(nil)) }

func (p Point) appendNumbers(b []byte) []byte {
	first, last := p.Ground()
	b = append(jsontext.AppendNumber(b, first), ',')
	if p.axes == engine.XYZ {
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

func (p Point) internal() engine.Point { return engine.Point{X: p.X, Y: p.Y, Z: p.Z, Axes: p.axes} }

// internalPoints returns nil for none.
func internalPoints(points []Point) []engine.Point {
	converted := slices.Grow([]engine.Point(nil), len(points))
	for _, p := range points {
		converted = append(converted, p.internal())
	}
	return converted
}

func publicPoint(p engine.Point) Point { return Point{X: p.X, Y: p.Y, Z: p.Z, axes: p.Axes} }

func pointAt(v mesh.Vec) Point { return XYZ(v.X, v.Y, v.Z) }

func (w *World) checkPoints(points ...Point) error {
	for _, p := range points {
		if err := w.checkPoint(p); err != nil {
			return err
		}
	}
	return nil
}

func (w *World) checkPoint(p Point) error {
	switch {
	case !p.inRange():
		return format.OverLimit("", "the point %v is not within %g of the origin", p, MaxCoordinate)
	case w.grid != nil && p.axes == engine.XYZ:
		return fmt.Errorf("the point %v has three coordinates, but a grid takes X,Y", p)
	}
	return nil
}

func checkDistance(name string, v float64) error {
	if !(v >= 0 && v <= math.MaxFloat64) {
		return fmt.Errorf("%s must be a finite distance of 0 or more, not %v", name, v)
	}
	return nil
}

// firstError is cmp.Or without its costly comparison of interfaces.
func firstError(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}
