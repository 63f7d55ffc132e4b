package walkmap

import (
	"cmp"
	"errors"
	"image/color"
	"math"
	"slices"

	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/internal/floors"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/mesh/inspect"
	"walkmap.example/walkmap/navmesh"
	"walkmap.example/walkmap/render"
)

func (m *meshWorld) check(opts CheckOptions) (Report, error) {
	findings, err := inspect.Check(m.Mesh, inspect.Options{Options: m.seams, Stored: m.zone, Points: opts.Points})
	return Report{Findings: findings}, err
}

// diff takes the larger step for both, so that a zone and its OBJ have the same storeys.
func (m *meshWorld) diff(before *World) (Difference, error) {
	if before.mesh == nil {
		return Difference{}, errors.New("a grid and a mesh cannot be compared")
	}
	findings, changes, err := inspect.Diff(before.mesh.Mesh, m.Mesh, max(before.mesh.seams.Step, m.seams.Step))
	return Difference{Findings: findings, Ground: changes}, err
}

var (
	unchangedColor = color.RGBA{150, 152, 156, 255}
	riseColors     = render.Ramp{{40, 110, 255, 255}, unchangedColor, changedColor}
)

// renderChanges draws the ground in grey, and above it, whatever storey they are on, the patches that changed.
func (m *meshWorld) renderChanges(v View) (*render.Picture, error) {
	d, err := m.diff(v.Before)
	if err != nil {
		return nil, err
	}
	ground, _ := floors.Distinct(m.Mesh)
	colors := slices.Repeat([]color.RGBA{unchangedColor}, len(ground))
	_, high := m.Bounds()
	for _, patch := range d.Ground.Patches {
		// The root keeps small changes visible beside one large one.
		share := math.Sqrt(math.Abs(patch.Rise / cmp.Or(d.Ground.Rise, 1)))
		tint := riseColors.At(0.5 + math.Copysign(share, patch.Rise)/2)
		if patch.Gained {
			tint, share = openedColor, 2
		} else if patch.Lost {
			tint, share = closedColor, 2
		}
		for k := range patch.Triangle {
			patch.Triangle[k].Y = high.Y + (1+share)*(1+math.Abs(high.Y))
		}
		ground, colors = append(ground, patch.Triangle), append(colors, tint)
	}
	return render.Terrain(ground, func(i int) color.RGBA { return colors[i] }, v.Pixels)
}

// convertSurface makes the surface between the other changes and Plain.
func (w *World) convertSurface(c Conversion) (*World, error) {
	plain := c.Plain
	c.Surface, c.Plain = false, false
	w, err := w.Convert(c)
	if err != nil {
		return nil, err
	}
	surface, err := w.mesh.surface()
	if err != nil {
		return nil, err
	}
	ground, err := floors.Walkable(w.mesh.Mesh, surface.Surface, w.mesh.seams.Step)
	if err != nil {
		return nil, err
	}
	m := withTriangles(w.mesh.model(), nil)
	for _, sheet := range floors.Sheets(ground) {
		largest := slices.MaxFunc(sheet, func(a, b int) int {
			return cmp.Compare(floors.Outline(ground[a]).Area(), floors.Outline(ground[b]).Area())
		})
		place, _ := surface.Nearest(floors.Middle(ground[largest]), navmesh.AnyPiece)
		slices.Sort(sheet)
		for _, i := range sheet {
			m.Triangles = append(m.Triangles, modelTriangle(ground[i], max(0, surface.Piece(place))))
		}
	}
	slices.SortStableFunc(m.Triangles, func(a, b model.Triangle) int { return cmp.Compare(a.Texture, b.Texture) })
	if w, err = w.withModel(m); err != nil {
		return nil, err
	}
	return w.Convert(Conversion{Plain: plain})
}

func modelTriangle(t mesh.Triangle, texture int) model.Triangle {
	converted := model.Triangle{Texture: int32(texture)}
	for k, p := range t {
		converted.Vertices[k].Position = [3]float64{p.X, p.Y, p.Z}
	}
	return converted
}
