package draw

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"walkmap.example/walkmap/format/wm"
	"walkmap.example/walkmap/internal/floors"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/mesh/inspect"
	"walkmap.example/walkmap/navmesh"
	"walkmap.example/walkmap/render"
)

// Floors draws those of a mesh that begin below a height, shaded by height.
// Given its stitched surface, each connected component gets a colour.
func Floors(m *mesh.Mesh, stitched *navmesh.Surface, below float64, pixels int) (*render.Picture, error) {
	var triangles []mesh.Triangle
	var colors []color.RGBA
	for i := range m.Len() {
		t := m.Triangle(i)
		if !m.IsFloor(i) || min(t[0].Y, t[1].Y, t[2].Y) >= below {
			continue
		}
		triangles = append(triangles, t)
		if stitched != nil {
			colors = append(colors, render.Distinct(stitched.PieceOfTriangle(i)))
		}
	}
	if stitched == nil {
		return render.Terrain(triangles, nil, pixels)
	}
	return render.Terrain(triangles, func(i int) color.RGBA { return colors[i] }, pixels)
}

// Classes draws the floors below a height in a colour for each class.
func Classes(m *mesh.Mesh, class func(triangle int) int, below float64, pixels int) (*render.Picture, error) {
	var triangles []mesh.Triangle
	var colors []color.RGBA
	for i := range m.Len() {
		if t := m.Triangle(i); m.IsFloor(i) && floors.Middle(t).Y < below {
			triangles = append(triangles, t)
			colors = append(colors, render.Distinct(class(i)))
		}
	}
	return render.Terrain(triangles, func(i int) color.RGBA { return colors[i] }, pixels)
}

// Outline draws the edge of the ground below a height, where no floor hides it. A wall without thickness shows only so.
func Outline(p *render.Picture, s *navmesh.Surface, below, step float64) {
	var stack []mesh.Floor
	for from, to := range s.Outline() {
		const longest = 16 // pixels; a longer stretch may be hidden in part
		x0, y0 := p.Pixel(render.Point(floors.Plan(from)))
		x1, y1 := p.Pixel(render.Point(floors.Plan(to)))
		parts := math.Ceil(math.Hypot(x1-x0, y1-y0) / longest)
		for i := 0.0; i < parts; i++ {
			a, b := floors.Lerp(from, to, i/parts), floors.Lerp(from, to, (i+1)/parts)
			middle := floors.Lerp(a, b, 0.5)
			stack = s.Floors().AppendFloors(stack[:0], middle.X, middle.Z)
			hides := func(f mesh.Floor) bool { return f.Height > middle.Y+2*step && f.Height < below }
			if middle.Y < below && !slices.ContainsFunc(stack, hides) {
				p.Line([]render.Point{render.Point(floors.Plan(a)), render.Point(floors.Plan(b))}, 1, blockedColor)
			}
		}
	}
}

// Quadtree outlines the leaves of a zone's stored tree.
func Quadtree(p *render.Picture, zone *wm.File) {
	corner := func(c [3]float32) render.Point { return render.Point{X: float64(c[0]), Y: float64(c[2])} }
	for _, node := range zone.Nodes {
		if node.IsLeaf() {
			p.Box(corner(node.Min), corner(node.Max), 0.3, quadtreeColor)
		}
	}
}

// MeshDifference draws the ground in grey, and above it, whatever storey they are on, the patches that changed.
func MeshDifference(m *mesh.Mesh, difference *inspect.Comparison, pixels int) (*render.Picture, error) {
	ground, _ := floors.Distinct(m)
	colors := slices.Repeat([]color.RGBA{unchangedColor}, len(ground))
	_, high := m.Bounds()
	for _, patch := range difference.Patches {
		// The square root keeps small changes visible beside one large one.
		strength := math.Sqrt(math.Abs(patch.Rise / cmp.Or(difference.Rise, 1)))
		tint := riseColors.At(0.5 + math.Copysign(strength, patch.Rise)/2)
		if patch.Gained {
			tint, strength = openedColor, 2
		} else if patch.Lost {
			tint, strength = closedColor, 2
		}
		// The stronger a change, the higher it is lifted, so that it is drawn on top.
		for k := range patch.Triangle {
			patch.Triangle[k].Y = high.Y + (1+strength)*(1+math.Abs(high.Y))
		}
		ground = append(ground, patch.Triangle)
		colors = append(colors, tint)
	}
	return render.Terrain(ground, func(i int) color.RGBA { return colors[i] }, pixels)
}
