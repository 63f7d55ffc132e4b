package render

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"walkmap.example/walkmap/mesh"
)

const (
	// margin is the share of a terrain picture's size that is left empty on each side.
	margin = 0.025
	// smoothUpTo is the size up to which terrain is drawn with four samples to a pixel.
	smoothUpTo = 2048
	// usualArea is more pixels than most triangles cover.
	usualArea = 256
	// leastRelief is the least range of heights that takes all the colours, as a share of a picture's size.
	// Without it, ground that is all but flat would look like hills.
	leastRelief = 0.02
)

var (
	background = color.RGBA{24, 28, 36, 255}
	heights    = Ramp{
		{52, 110, 108, 255}, {96, 156, 104, 255}, {178, 192, 122, 255}, {206, 170, 120, 255}, {240, 232, 220, 255},
	}
)

// Terrain draws the highest of the floors at each point, lit from the north-west,
// with X to the right, Z up and size pixels on the longer side. Floors are
// coloured by tint, which is given their index, or by height if that is nil.
func Terrain(floors []mesh.Triangle, tint func(i int) color.RGBA, size int) (*Picture, error) {
	if err := checkSize(size); err != nil {
		return nil, err
	}
	size = cmp.Or(size, DefaultSize)
	p := frame(floors, size)
	samples := 1
	if size <= smoothUpTo {
		samples = 2
	}
	view := newDepthBuffer(p, samples)
	light := make([]float64, len(floors))
	large, drawn := usualArea/(p.scale.X*p.scale.X), map[mesh.Triangle]bool{}
	for i, t := range floors {
		// A repeat changes nothing, and one of a large triangle would take as long as the first.
		if math.Abs((t[1].X-t[0].X)*(t[2].Z-t[0].Z)-(t[1].Z-t[0].Z)*(t[2].X-t[0].X))/2 > large {
			if drawn[t] {
				continue
			}
			drawn[t] = true
		}
		view.add(t, i)
		light[i] = brightness(t)
	}
	low, high := view.heightRange()
	view.resolve(func(floor int, height float64) color.RGBA {
		base := heights.At((height - low) / (high - low))
		if tint != nil {
			base = tint(floor)
		}
		if light[floor] > 1 {
			return mix(base, white, light[floor]-1)
		}
		return mix(background, base, light[floor])
	})
	return p, nil
}

// frame returns an empty picture that shows all the floors.
func frame(floors []mesh.Triangle, size int) *Picture {
	var low, high Point
	for i, floor := range floors {
		if i == 0 {
			low, high = Point{floor[0].X, floor[0].Z}, Point{floor[0].X, floor[0].Z}
		}
		for _, v := range floor {
			low, high = Point{min(low.X, v.X), min(low.Y, v.Z)}, Point{max(high.X, v.X), max(high.Y, v.Z)}
		}
	}
	whole := cmp.Or(max(high.X-low.X, high.Y-low.Y), 1) / (1 - 2*margin)
	border, scale := whole*margin, float64(size)/whole
	pixels := func(extent float64) int { return min(size, max(1, int(math.Round((extent+2*border)*scale)))) }
	return &Picture{
		RGBA:   image.NewRGBA(image.Rect(0, 0, pixels(high.X-low.X), pixels(high.Y-low.Y))),
		corner: Point{low.X - border, high.Y + border},
		scale:  Point{scale, -scale},
	}
}

// brightness is 1 for level ground, more for a slope that faces the light, and less otherwise.
func brightness(t mesh.Triangle) float64 {
	const relief = 1.6 // walkable slopes are gentle, so they are drawn steeper
	ax, ay, az := t[1].X-t[0].X, t[1].Y-t[0].Y, t[1].Z-t[0].Z
	bx, by, bz := t[2].X-t[0].X, t[2].Y-t[0].Y, t[2].Z-t[0].Z
	x, y, z := relief*(ay*bz-az*by), az*bx-ax*bz, relief*(ax*by-ay*bx)
	facing := (y + (z-x)/math.Sqrt2) / math.Sqrt(x*x+y*y+z*z)
	if !(facing > 0) {
		facing = 0
	}
	return 0.42 + 0.58*facing
}

// A depthBuffer holds the highest floor at each sample of a picture.
type depthBuffer struct {
	picture                *Picture
	samples, width, height int
	floor                  []int32 // 1 + the floor's index, or 0
	top                    []float32
}

func newDepthBuffer(p *Picture, samples int) *depthBuffer {
	width, height := p.Rect.Dx()*samples, p.Rect.Dy()*samples
	return &depthBuffer{p, samples, width, height, make([]int32, width*height), make([]float32, width*height)}
}

// add fills a triangle row by row, so that a long sliver costs no more than its rows.
func (d *depthBuffer) add(t mesh.Triangle, index int) {
	for i, v := range t {
		x, y := d.picture.Pixel(Point{v.X, v.Z})
		t[i].X, t[i].Z = x*float64(d.samples)-0.5, y*float64(d.samples)-0.5
	}
	slices.SortFunc(t[:], func(a, b mesh.Vec) int { return cmp.Compare(a.Z, b.Z) })
	for row := max(0, int(math.Ceil(t[0].Z))); row < d.height && float64(row) < t[2].Z; row++ {
		z := float64(row)
		left, right := crossing(t[0], t[2], z), crossing(t[1], t[2], z)
		if z < t[1].Z {
			right = crossing(t[0], t[1], z)
		}
		if left.X > right.X {
			left, right = right, left
		}
		for column := max(0, int(math.Ceil(left.X))); column < d.width && float64(column) < right.X; column++ {
			height := float32(left.Y + (right.Y-left.Y)*(float64(column)-left.X)/(right.X-left.X))
			if i := row*d.width + column; d.floor[i] == 0 || height > d.top[i] {
				d.floor[i], d.top[i] = int32(index+1), height
			}
		}
	}
}

// crossing returns the point of the line from a to b that has the given Z.
func crossing(a, b mesh.Vec, z float64) mesh.Vec {
	t := (z - a.Z) / (b.Z - a.Z)
	return mesh.Vec{X: a.X + (b.X-a.X)*t, Y: a.Y + (b.Y-a.Y)*t, Z: z}
}

// heightRange leaves out the highest and the lowest hundredth, lest one pit or spire use up the colours.
func (d *depthBuffer) heightRange() (low, high float64) {
	var seen []float32
	for i := 0; i < len(d.top); i += 1 + len(d.top)/50021 {
		if d.floor[i] != 0 {
			seen = append(seen, d.top[i])
		}
	}
	if len(seen) == 0 {
		return 0, 1
	}
	slices.Sort(seen)
	low, high = float64(seen[len(seen)/100]), float64(seen[len(seen)-1-len(seen)/100])
	extent := float64(max(d.picture.Rect.Dx(), d.picture.Rect.Dy())) / d.picture.scale.X
	lacking := max(0, leastRelief*extent-(high-low))
	return low - lacking/3, high + 2*lacking/3
}

// resolve gives each pixel the mean colour of its samples.
func (d *depthBuffer) resolve(shade func(floor int, height float64) color.RGBA) {
	n := d.samples * d.samples
	for y := range d.height / d.samples {
		for x := range d.width / d.samples {
			var r, g, b int
			for s := range n {
				c := background
				if i := (y*d.samples+s/d.samples)*d.width + x*d.samples + s%d.samples; d.floor[i] != 0 {
					c = shade(int(d.floor[i]-1), float64(d.top[i]))
				}
				r, g, b = r+int(c.R), g+int(c.G), b+int(c.B)
			}
			d.picture.SetRGBA(x, y, color.RGBA{uint8(r / n), uint8(g / n), uint8(b / n), 255})
		}
	}
}
