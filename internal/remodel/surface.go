package remodel

import (
	"cmp"
	"slices"

	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/internal/floors"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// Surface returns the ground of a model as routes see it, given its mesh as stitched or baked with a step.
// The triangles are ordered by their connected component, which is also their texture index.
func Surface(source *model.Model, m *mesh.Mesh, stitched *navmesh.Surface, step float64) (*model.Model, error) {
	ground, err := groundOf(m, stitched, step)
	if err != nil {
		return nil, err
	}
	byArea := func(a, b int) int {
		return cmp.Compare(floors.Outline(ground[a]).Area(), floors.Outline(ground[b]).Area())
	}
	var triangles []model.Triangle
	for _, sheet := range floors.Sheets(ground) {
		largest := slices.MaxFunc(sheet, byArea)
		place, _ := stitched.Nearest(floors.Middle(ground[largest]), navmesh.AnyPiece)
		component := max(0, stitched.Piece(place))
		slices.Sort(sheet)
		for _, i := range sheet {
			triangles = append(triangles, modelTriangle(ground[i], component))
		}
	}
	slices.SortStableFunc(triangles, func(a, b model.Triangle) int { return cmp.Compare(a.Texture, b.Texture) })
	return withTriangles(source, triangles), nil
}

func groundOf(m *mesh.Mesh, s *navmesh.Surface, step float64) ([]mesh.Triangle, error) {
	if isBaked := s.Floors() != m; isBaked {
		return floors.Baked(s, step), nil
	}
	return floors.Walkable(m, s, step)
}

func modelTriangle(t mesh.Triangle, texture int) model.Triangle {
	converted := model.Triangle{Texture: int32(texture)}
	for k, p := range t {
		converted.Vertices[k].Position = [3]float64{p.X, p.Y, p.Z}
	}
	return converted
}
