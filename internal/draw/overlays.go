package draw

import (
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/engine/gridground"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/render"
)

// A Canvas is the picture of a world, to draw overlays on.
type Canvas struct {
	Picture *render.Picture
	Frame   gridground.Frame // zero for a mesh
}

// continuous allows for pictures in cells having centres on whole numbers, where continuous coordinates have corners.
func (c Canvas) continuous(v geom.Vec) render.Point {
	if c.Frame == gridground.InCells {
		v = v.Add(c.Frame.Origin)
	}
	return render.Point(v)
}

// Changes outlines obstacles, openings and the shapes of costs, and draws each link with a ring at its exits.
func (c Canvas) Changes(changes *engine.Changes) {
	for _, change := range changes.List {
		c.change(change)
	}
	for _, link := range changes.Links {
		from, to := render.Point(link.From.Plan()), render.Point(link.To.Plan())
		c.Picture.Line([]render.Point{from, to}, 1.5, linkColor)
		c.Picture.Pin(to, "", linkColor)
		if link.TwoWay {
			c.Picture.Pin(from, "", linkColor)
		}
	}
}

func (c Canvas) change(change *engine.Change) {
	const width = 2.5
	tint := closedColor
	if change.Open {
		tint = openedColor
	} else if change.Factor > 0 {
		tint = costColor
	}
	if change.Outline == nil {
		for _, r := range change.Rects {
			c.Picture.Box(c.continuous(c.Frame.CornerOf(r.Min)), c.continuous(c.Frame.CornerOf(r.Max)), width, tint)
		}
		return
	}
	var line []render.Point
	for _, v := range change.Outline {
		line = append(line, c.continuous(v))
	}
	c.Picture.Line(append(line, line[0]), width, tint)
}

// A Route is what a picture shows of one.
type Route struct {
	Points   []engine.Point
	Links    []int // the legs that are links, by their first points
	AnyAngle bool
	Arrives  bool
}

// Route leaves out the legs that are links.
func (c Canvas) Route(r Route) {
	if len(r.Points) == 0 {
		return
	}
	line := c.line(r.Points, r.AnyAngle)
	first := 0
	for _, at := range r.Links {
		if at >= first && at+1 < len(line) {
			c.Picture.Route(line[first : at+1])
			first = at + 1
		}
	}
	c.Picture.Route(line[first:])
	c.Picture.Start(line[0])
	if r.Arrives {
		c.Picture.Goal(line[len(line)-1])
	}
}

// Shortest draws the shortest route, for comparison with the game's.
func (c Canvas) Shortest(points []engine.Point) {
	c.Picture.Line(c.line(points, false), 4, shortestColor)
}

func (c Canvas) line(points []engine.Point, anyAngle bool) []render.Point {
	line := make([]render.Point, len(points))
	for i, point := range points {
		line[i] = render.Point(point.Plan())
		if anyAngle {
			line[i] = c.continuous(point.Plan())
		}
	}
	return line
}
