package stitch

import (
	"math"

	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/mesh"
)

// FileRounding estimates how far apart the rounding of a mesh's own numbers can have put two points
// that were meant to be one.
func FileRounding(m *mesh.Mesh, floors boxtree.Box) float64 {
	const (
		// A float32's last place is at most 2^-23 of its size. Two points, each rounded before
		// and after a transform, can differ by two such places on both axes.
		relative = 3 * 0x1p-23
		// Far from the origin, such as in map coordinates, numbers that are no float32 were never rounded to one.
		widthsIfDouble = 128
		widthsIfSingle = 4096
		// A float32 that was printed with six decimals has moved by no more than their last place.
		sixDecimals = 1e-6
		// Coarser numbers than so many steps across the ground were typed, not rounded.
		leastSteps = 1e4
	)
	reach, single := 0.0, true
	var digits printedDigits
	for i := range m.Len() {
		if !m.IsFloor(i) {
			continue
		}
		for _, p := range m.Triangle(i) {
			for _, v := range [3]float64{p.X, p.Y, p.Z} {
				reach = max(reach, math.Abs(v))
				single = single && math.Abs(float64(float32(v))-v) <= sixDecimals
			}
			digits.add(p.X)
			digits.add(p.Z)
		}
	}
	printed := math.Sqrt2 * digits.lastPlace(reach)
	width := max(floors.Size().X, floors.Size().Y)
	if single {
		reach = min(reach, widthsIfSingle*width)
	} else {
		reach = min(reach, widthsIfDouble*width)
	}
	return max(relative*reach, min(printed, width/leastSteps))
}

// printedDigits tells from its numbers how a text file was printed: with three to six decimals, or six digits in all.
type printedDigits struct {
	count      int
	byDecimals [8]int // the last is for more than six
	sixDigits  int    // numbers that need exactly that many
	moreDigits bool
}

func (d *printedDigits) add(v float64) {
	if d.moreDigits && d.byDecimals[7] > 0 { // no such printing, so nothing more to learn
		return
	}
	const parsed = 1e-5 // of a last place: what reading a decimal number can add
	decimals, scaled := 0, math.Abs(v)
	for ; decimals < 7 && math.Abs(scaled-math.Round(scaled)) > parsed*min(scaled, 1); decimals++ {
		scaled *= 10
	}
	d.count++
	d.byDecimals[decimals]++
	d.moreDigits = d.moreDigits || scaled >= 1e6
	if scaled >= 1e5 && decimals > 0 {
		d.sixDigits++
	}
}

// lastPlace returns what the last digit of the largest number stands for, or 0 if the numbers seem to be exact.
// Numbers that were rounded mostly need all their digits. Those that were typed, such as one narrow crack, do not.
func (d *printedDigits) lastPlace(reach float64) float64 {
	if !d.moreDigits && 4*d.sixDigits > d.count {
		return math.Pow(10, math.Ceil(math.Log10(reach))-6)
	}
	for decimals := 7; decimals >= 3; decimals-- {
		switch count := d.byDecimals[decimals]; {
		case count == 0:
		case decimals == 7 || decimals == 3 && 4*count <= d.count:
			return 0
		default:
			return math.Pow(10, -float64(decimals))
		}
	}
	return 0
}
