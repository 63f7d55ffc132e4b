package render

import (
	"image/color"

	"walkmap.example/walkmap/mesh"
)

// Tint colours the area that some triangles cover together, and outlines it. The ground shows through.
func (p *Picture) Tint(triangles [][3]Point, c color.RGBA) {
	const opacity = 0.45
	if len(triangles) == 0 {
		return
	}
	area := newDepthBuffer(p, 1)
	flat := func(at Point) mesh.Vec { return mesh.Vec{X: at.X, Z: at.Y} }
	for _, t := range triangles {
		area.add(mesh.Triangle{flat(t[0]), flat(t[1]), flat(t[2])}, 0)
	}
	inside := func(x, y int) bool {
		return x >= 0 && y >= 0 && x < area.width && y < area.height && area.floor[y*area.width+x] != 0
	}
	for y := range area.height {
		for x := range area.width {
			switch {
			case !inside(x, y) || p.labels.cover(x, y):
			case inside(x-1, y) && inside(x+1, y) && inside(x, y-1) && inside(x, y+1):
				p.SetRGBA(x, y, mix(p.RGBAAt(x, y), c, opacity))
			default:
				p.SetRGBA(x, y, c)
			}
		}
	}
}
