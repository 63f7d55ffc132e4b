package render

import (
	"image"
	"image/color"
	"testing"
)

func TestNothingCoversALabel(t *testing.T) {
	p, _ := Cells(Grid{Width: 1, Height: 1, CellSize: 100, Color: func(int, int) color.RGBA { return red }}, 200)
	count := func(c color.RGBA) (n int) {
		for i := range 200 * 200 {
			if at := image.Pt(i%200, i/200); p.RGBAAt(at.X, at.Y) == c {
				n++
			}
		}
		return n
	}
	middle, first, second := Point{50, 50}, color.RGBA{1, 2, 3, 255}, color.RGBA{4, 5, 6, 255}
	p.Label(middle, "S1", first)
	whole := count(first)
	p.Label(middle, "S1", second)
	p.Pin(Point{50, 44}, "1", green)
	p.Route([]Point{{0, 50}, {100, 50}})
	if whole == 0 || count(first) != whole || count(second) != whole {
		t.Errorf("of %d pixels, the labels show %d and %d", whole, count(first), count(second))
	}
}
