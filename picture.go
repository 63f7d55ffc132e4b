package walkmap

import (
	"cmp"
	"errors"
	"math"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/internal/draw"
	"walkmap.example/walkmap/navmesh"
	"walkmap.example/walkmap/render"
	"walkmap.example/walkmap/warcraft"
	"walkmap.example/walkmap/warcraft/maze"
	"walkmap.example/walkmap/warcraft/review"
)

// A View says what a picture shows. The zero value is a pathing map in the
// editor's colours, or a mesh shaded by height.
type View struct {
	Pixels   int      // on the longer side; 0 picks a size
	Layer    string   // grids: walk, fly, float, amphibious, build or blight alone; Detour: flags
	Pieces   bool     // meshes: a colour for each connected piece
	Quadtree bool     // .WM: the leaves of the stored tree
	Below    *float64 // meshes: leave out the floors from this height up, to see a lower storey
	Route    Route    // drawn on top
	// Findings are marked and numbered from 1. Those with an illustration also show their cells and triangles.
	Findings []finding.Finding
	// Before is an earlier version of the world, against which changes are coloured.
	Before *World
	// Field is shown as a heat map, in place of the ground: yellow at its goals, and blue far from them.
	Field *Field
	// Trails are the ways that agents went, each drawn in a colour of its own.
	Trails [][]Point
	// Routes are drawn on top too.
	Routes []Route
	// Review, Spots and Wall are drawn on the Warcraft III map that they were found on.
	Review *review.Review
	Spots  *maze.Survey
	Wall   *maze.Wall
}

// Render draws w from above. The result is an [image.Image], and can be drawn on further.
func (w *World) Render(v View) (p *render.Picture, err error) {
	switch {
	case v.Field != nil && v.Field.flow != nil:
		p, err = v.Field.world.Render(View{Pixels: v.Pixels})
		if err == nil {
			v.Field.world.canvas(p).Distances(v.Field.flow)
		}
	case v.Field != nil:
		p, err = v.Field.world.drawnGrid().HeatMap(v.Field.field, v.Pixels)
	case w.grid != nil:
		p, err = w.renderGrid(&v)
	default:
		p, err = w.renderMesh(&v)
	}
	if err != nil {
		return nil, err
	}
	canvas := w.canvas(p)
	if v.Spots != nil {
		canvas.Spots(v.Spots)
	}
	if v.Wall != nil {
		canvas.Wall(v.Wall)
	}
	if v.Review != nil {
		canvas.Review(v.Review)
	}
	canvas.Changes(w.ground.Changes)
	for i, trail := range v.Trails {
		canvas.Trail(i, internalPoints(trail))
	}
	if v.Route.Shortest != nil {
		canvas.Shortest(internalPoints(v.Route.Shortest.Points))
	}
	canvas.Findings(v.Findings)
	for i := range v.Routes {
		canvas.Route(v.Routes[i].drawn())
	}
	canvas.Route(v.Route.drawn())
	return p, nil
}

func (w *World) canvas(p *render.Picture) draw.Canvas {
	if w.grid != nil {
		return draw.Canvas{Picture: p, Frame: w.grid.Frame}
	}
	return draw.Canvas{Picture: p}
}

func (r *Route) drawn() draw.Route {
	drawn := draw.Route{Points: internalPoints(r.Points), AnyAngle: r.anyAngle, Arrives: r.Status == OK}
	for _, link := range r.Links {
		drawn.Links = append(drawn.Links, link.At)
	}
	return drawn
}

func (w *World) drawnGrid() draw.Grid { return draw.Grid{File: w.file, Frame: w.grid.Frame} }

func (w *World) renderGrid(v *View) (*render.Picture, error) {
	if v.Pieces || v.Quadtree {
		return nil, errors.New("pieces and quadtree apply to meshes, and this is a grid")
	}
	if v.Below != nil {
		return nil, errors.New("below applies to meshes, and this is a grid")
	}
	var before *warcraft.Map
	if v.Before != nil && w.warcraft != nil {
		before = v.Before.Warcraft()
		if before == nil {
			return nil, errors.New("a Warcraft III map can only be drawn against another")
		}
	}
	return w.drawnGrid().Cells(v.Layer, before, v.Pixels)
}

func (w *World) renderMesh(v *View) (p *render.Picture, err error) {
	switch {
	case v.Layer != "" && v.Layer != "flags" && w.tiles != nil:
		return nil, errors.New("the one layer of a Detour mesh is flags")
	case v.Layer != "" && w.tiles == nil:
		return nil, errors.New("layers apply to grids, and this is a mesh")
	case v.Quadtree && w.Zone() == nil:
		return nil, errors.New("only a .WM has a stored quadtree")
	case v.Below != nil && math.IsNaN(*v.Below):
		return nil, errors.New("below must be a height, not NaN")
	case v.Before != nil:
		difference, err := w.Diff(v.Before, CheckOptions{})
		if err != nil {
			return nil, err
		}
		return draw.MeshDifference(w.mesh.floors(), difference.Ground, v.Pixels)
	}
	var stitched *navmesh.Surface
	if v.Pieces {
		stitched, err = w.Surface()
		if err != nil {
			return nil, err
		}
	}
	below := *cmp.Or(v.Below, new(math.Inf(1)))
	if v.Layer != "" {
		return draw.Classes(w.mesh.Mesh, w.DetourGround, below, v.Pixels)
	}
	p, err = draw.Floors(w.mesh.floors(), stitched, below, v.Pixels)
	if err == nil && w.opts.bakes() {
		baked, _ := w.Surface() // it was made in loading
		draw.Outline(p, baked, below, w.opts.height()/stepsPerHeight)
	}
	if err == nil && v.Quadtree {
		draw.Quadtree(p, w.Zone())
	}
	return p, err
}
