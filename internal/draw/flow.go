package draw

import (
	"image/color"
	"math"

	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/flow"
	"walkmap.example/walkmap/internal/geom"
)

// Distances paints a field's highest floors over the ground, as [Grid.HeatMap] does.
func (c Canvas) Distances(f *flow.Field) {
	p, shift := c.Picture, geom.Vec(c.continuous(geom.Vec{}))
	width := p.Rect.Dx()
	distances := make([]float32, width*p.Rect.Dy()) // negative off the ground
	farthest := float32(math.SmallestNonzeroFloat32)
	for i := range distances {
		at := geom.Vec(p.World(float64(i%width)+0.5, float64(i/width)+0.5)).Sub(shift)
		switch distance, status := f.Distance(engine.FlatPoint(at)); status {
		case engine.OK:
			distances[i], farthest = float32(distance), max(farthest, float32(distance))
		case engine.StartBlocked:
			distances[i] = -1
		default:
			distances[i] = float32(math.Inf(1))
		}
	}
	for i, d := range distances {
		p.SetRGBA(i%width, i/width, heatColor(float64(d), float64(farthest)))
	}
}

// heatColor takes a negative distance for blocked ground, and an infinite one for ground that the field does not reach.
func heatColor(distance, farthest float64) color.RGBA {
	const bands = 24
	switch {
	case distance < 0:
		return blockedColor
	case math.IsInf(distance, 1):
		return unreachedColor
	}
	return heatColors.At(math.Round(distance/farthest*bands) / bands)
}
