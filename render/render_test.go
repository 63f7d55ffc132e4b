package render

import (
	"image/color"
	"testing"

	"walkmap.example/walkmap/mesh"
)

func colorAt(p *Picture, at Point) color.RGBA {
	x, y := p.Pixel(at)
	return p.RGBAAt(int(x), int(y))
}

func TestCellsLieWhereTheWorldHasThem(t *testing.T) {
	for _, topDown := range []bool{false, true} {
		p, err := Cells(Grid{4, 2, Point{-64, -32}, 32, topDown, func(x, y int) color.RGBA {
			return Distinct(4*y + x)
		}}, 400)
		if err != nil {
			t.Fatal(err)
		}
		if colorAt(p, Point{48, 16}) != Distinct(7) || (p.RGBAAt(0, 0) == Distinct(0)) != topDown {
			t.Errorf("top down %v: the cells are misplaced", topDown)
		}
	}
}

func TestTerrainShowsTheHighestFloorUnderARoute(t *testing.T) {
	floor := func(y, side float64) mesh.Triangle { return mesh.Triangle{{Y: y}, {Y: y, Z: side}, {X: side, Y: y}} }
	p, err := Terrain([]mesh.Triangle{floor(5, 50), floor(0, 100)}, Distinct, 600)
	if err != nil {
		t.Fatal(err)
	}
	p.Route([]Point{{20, 60}, {60, 20}, {1e9, 20}})
	p.Start(Point{20, 60})
	p.Goal(Point{60, 20})
	for at, want := range map[Point]color.RGBA{
		{10, 10}: Distinct(0), {5, 80}: Distinct(1), {90, 90}: background,
		{40, 40}: orange, {20, 60}: green, {60, 20}: red,
	} {
		if got := colorAt(p, at); got != want {
			t.Errorf("at %v: got %v, want %v", at, got, want)
		}
	}
}

func TestSizes(t *testing.T) {
	if _, err := Terrain(nil, nil, MaxSize+1); err == nil {
		t.Error("an oversized picture was drawn")
	}
	if p, err := Terrain(nil, nil, 0); err != nil || p.Rect.Empty() {
		t.Errorf("an empty mesh: %v", err)
	}
}

func TestTerrainThatIsAllButFlatHasOneColour(t *testing.T) {
	floor := func(x, y float64) mesh.Triangle {
		return mesh.Triangle{{X: x, Y: y}, {X: x, Y: y, Z: 1000}, {X: x + 1000, Y: y}}
	}
	for rise, alike := range map[float64]bool{0: true, 0.01: true, 30: false} {
		p, err := Terrain([]mesh.Triangle{floor(0, 0), floor(1000, rise)}, nil, 200)
		if err != nil {
			t.Fatal(err)
		}
		low, high := colorAt(p, Point{200, 200}), colorAt(p, Point{1200, 200})
		if apart := int(high.R) - int(low.R); alike != (apart*apart <= 1) {
			t.Errorf("floors that are %v apart are %v and %v", rise, low, high)
		}
	}
}
