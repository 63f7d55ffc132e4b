package stitch

import (
	"math"

	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/mesh"
)

// fileRounding estimates how far apart the rounding of a mesh's own numbers can have put two points that were meant to be one.
func fileRounding(m *mesh.Mesh, floors boxtree.Box) float64 {
	const (
		// A float32's last place is at most 2^-23 of its size. Two points, each rounded before
		// and after a transform, can differ by two such places on both axes.
		relative = 3 * 0x1p-23
		// Far from the origin, such as in map coordinates, numbers that are no float32 were never rounded to one.
		widthsIfDouble = 128
		widthsIfSingle = 4096
	)
	reach, single, decimals := 0.0, true, 0
	for i := range m.Len() {
		if !m.IsFloor(i) {
			continue
		}
		for _, p := range m.Triangle(i) {
			for _, v := range [3]float64{p.X, p.Y, p.Z} {
				reach = max(reach, math.Abs(v))
				single = single && math.Abs(float64(float32(v))-v) <= 1e-6 // as printed with six decimals
				for decimals < len(decimalSteps) && !isMultiple(v, decimalSteps[decimals]) {
					decimals++
				}
			}
		}
	}
	width := max(floors.Size().X, floors.Size().Y)
	if single {
		reach = min(reach, widthsIfSingle*width)
	} else {
		reach = min(reach, widthsIfDouble*width)
	}
	printed := 0.0
	if decimals > 0 && decimals < len(decimalSteps) {
		printed = min(math.Sqrt2*decimalSteps[decimals], width/1e4)
	}
	return max(relative*reach, printed)
}

// decimalSteps are the last places of text files. Up to three decimals are taken to be exact, as typed.
var decimalSteps = [...]float64{1e-3, 1e-4, 1e-5, 1e-6}

func isMultiple(v, step float64) bool { return math.Abs(v/step-math.Round(v/step)) < 1e-3 }
