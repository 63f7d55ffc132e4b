package walkmap

import (
	"errors"
	"fmt"
	"image/color"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/render"
)

// A View says what a picture shows. The zero value is a pathing map in the
// editor's colours, or a mesh shaded by height.
type View struct {
	Pixels   int    // on the longer side; 0 picks a size
	Layer    string // grids: walk, fly, float, amphibious, build or blight alone
	Pieces   bool   // meshes: a colour for each connected piece
	Quadtree bool   // .WM: the leaves of the stored tree
	Route    Route  // drawn on top
	// Findings are marked and numbered from 1.
	Findings []finding.Finding
	// Before is an earlier version of the world, against which changes are coloured.
	Before *World
	// Field is shown as a heat map, in place of the ground: yellow at its goals, and blue far from them.
	Field *Field
}

var layerTests = map[string]func(wpm.Flags) bool{
	"walk": wpm.Flags.Walkable, "fly": wpm.Flags.Flyable, "float": wpm.Flags.Floatable,
	"amphibious": wpm.Flags.Amphibious, "build": wpm.Flags.Buildable, "blight": wpm.Flags.Blight,
}

// Render draws w from above. The result is an [image.Image], and can be drawn on further.
func (w *World) Render(v View) (p *render.Picture, err error) {
	switch {
	case v.Field != nil:
		p, err = v.Field.heatMap(v.Pixels)
	case w.grid != nil:
		p, err = w.grid.render(v)
	default:
		p, err = w.mesh.render(v)
	}
	if err != nil {
		return nil, err
	}
	w.drawOverlay(p)
	if drawMarks(p, v); len(v.Route.Points) > 0 {
		w.drawRoute(p, &v.Route)
	}
	return p, nil
}

func (g *gridWorld) drawnAs(colorOf func(x, y int) color.RGBA) render.Grid {
	return render.Grid{
		Width: g.pathing.Width, Height: g.pathing.Height, TopDown: g.movingAI != nil,
		Origin: render.Point{X: g.originX, Y: g.originY}, CellSize: g.cellSize, Color: colorOf,
	}
}

func (g *gridWorld) render(v View) (*render.Picture, error) {
	if v.Pieces || v.Quadtree {
		return nil, errors.New("pieces and quadtree apply to meshes, and this is a grid")
	}
	if v.Layer == "" && g.movingAI != nil {
		v.Layer = "walk"
	}
	has, ok := layerTests[v.Layer]
	if !ok && v.Layer != "" {
		return nil, fmt.Errorf("the layer %q is not one of walk, fly, float, amphibious, build, blight", v.Layer)
	}
	var palette [256]color.RGBA
	for i := range palette {
		switch flags := wpm.Flags(i); {
		case has == nil:
			palette[i] = editorColor(flags)
		case has(flags):
			palette[i] = color.RGBA{232, 230, 220, 255}
		default:
			palette[i] = color.RGBA{44, 50, 62, 255}
		}
	}
	cells := g.drawnAs(func(x, y int) color.RGBA { return palette[g.pathing.Cells[y*g.pathing.Width+x]] })
	if g.warcraft != nil {
		return g.renderMap(cells, &palette, has, v)
	}
	return render.Cells(cells, v.Pixels)
}

// editorColor adds red for no walking, green for no flying and blue for no building, softened so that overlays stand out.
func editorColor(f wpm.Flags) color.RGBA {
	channel := func(allowed bool) uint8 {
		if allowed {
			return 36
		}
		return 208
	}
	return color.RGBA{channel(f.Walkable()), channel(f.Flyable()), channel(f.Buildable()), 255}
}

func (m *meshWorld) render(v View) (*render.Picture, error) {
	switch {
	case v.Layer != "":
		return nil, errors.New("layers apply to grids, and this is a mesh")
	case v.Quadtree && m.zone == nil:
		return nil, errors.New("only a .WM has a stored quadtree")
	case v.Before != nil:
		return m.renderChanges(v)
	}
	var floors []mesh.Triangle
	var indices []int
	for i, t := range m.Triangles() {
		if m.IsFloor(i) {
			floors, indices = append(floors, t), append(indices, i)
		}
	}
	var tint func(int) color.RGBA
	if v.Pieces {
		surface, err := m.surface()
		if err != nil {
			return nil, err
		}
		colors := make([]color.RGBA, len(floors))
		for floor, i := range indices {
			colors[floor] = render.Distinct(surface.PieceOfTriangle(i))
		}
		tint = func(floor int) color.RGBA { return colors[floor] }
	}
	p, err := render.Terrain(floors, tint, v.Pixels)
	if err == nil && v.Quadtree {
		corner := func(c [3]float32) render.Point { return render.Point{X: float64(c[0]), Y: float64(c[2])} }
		for _, node := range m.zone.Nodes {
			if node.IsLeaf() {
				p.Box(corner(node.Min), corner(node.Max), 0.3, color.RGBA{70, 90, 140, 255})
			}
		}
	}
	return p, err
}
