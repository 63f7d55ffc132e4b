package draw

import (
	"image/color"
	"math"
	"strings"

	"walkmap.example/walkmap/render"
	"walkmap.example/walkmap/warcraft"
	"walkmap.example/walkmap/warcraft/maze"
	"walkmap.example/walkmap/warcraft/review"
)

var (
	campColors = map[string]color.RGBA{
		"green": {110, 220, 110, 255}, "orange": {255, 165, 40, 255}, "red": {255, 100, 100, 255},
	}
	shopColor     = color.RGBA{150, 200, 255, 255}
	routeColor    = color.RGBA{40, 110, 230, 255}
	backDoorColor = color.RGBA{255, 60, 220, 255}

	idleSpotColor     = color.RGBA{200, 200, 206, 255}
	blockingSpotColor = color.RGBA{225, 20, 40, 255}
	spotColors        = render.Ramp{{255, 240, 140, 255}, {70, 190, 150, 255}, {40, 90, 190, 255}, {60, 20, 110, 255}}
)

func pointOf(p warcraft.Point) render.Point { return render.Point{X: p[0], Y: p[1]} }

func (c Canvas) legs(legs [][]warcraft.Point, width float64, tint color.RGBA) {
	for _, leg := range legs {
		line := make([]render.Point, len(leg))
		for i, p := range leg {
			line[i] = pointOf(p)
		}
		c.Picture.Line(line, width, tint)
	}
}

// Review draws the routes between bases and the trees of back doors, and labels camps as C1 and shops as B1.
func (c Canvas) Review(r *review.Review) {
	const halfTree = 64
	for _, route := range r.Routes {
		c.legs(route.Legs, 1.8, routeColor)
	}
	for _, base := range r.Bases {
		if base.BackDoor == nil {
			continue
		}
		for _, p := range base.BackDoor.Trees {
			low := render.Point{X: p[0] - halfTree, Y: p[1] - halfTree}
			high := render.Point{X: p[0] + halfTree, Y: p[1] + halfTree}
			c.Picture.Box(low, high, 2, backDoorColor)
		}
	}
	for _, site := range r.Sites {
		if number, isShop := strings.CutPrefix(site.Name, "shop:"); isShop {
			c.Picture.Label(pointOf(site.Position), "B"+number, shopColor)
		}
	}
	for _, camp := range r.Camps {
		c.Picture.Label(pointOf(camp.Position), "C"+strings.TrimPrefix(camp.Name, "camp:"), campColors[camp.Colour])
	}
}

// Spots colours the middle of each: red if it blocks the route, and from yellow to violet by how much it adds.
func (c Canvas) Spots(s *maze.Survey) {
	const half = warcraft.CellSize // spots are two cells apart
	most := math.SmallestNonzeroFloat64
	for _, spot := range s.Spots {
		most = max(most, spot.Longer)
	}
	for _, spot := range s.Spots {
		tint := idleSpotColor
		if spot.Blocks {
			tint = blockingSpotColor
		} else if spot.Longer > 0 {
			tint = spotColors.At(math.Sqrt(spot.Longer / most)) // most spots add little
		}
		x, y := spot.Position[0], spot.Position[1]
		c.Picture.Fill(render.Point{X: x - half, Y: y - half}, render.Point{X: x + half, Y: y + half}, tint)
	}
	c.legs(s.Legs, 1, forbiddenColor)
}

// Wall draws the buildings of one, and the way round it.
func (c Canvas) Wall(w *maze.Wall) {
	c.legs(w.Legs, 2.5, routeColor)
	for _, b := range w.Buildings {
		low, high := pointOf(b.Bounds[0]), pointOf(b.Bounds[1])
		c.Picture.Fill(low, high, closedColor)
		c.Picture.Box(low, high, 1, blockedColor)
	}
}
