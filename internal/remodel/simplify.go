package remodel

import (
	"fmt"

	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/internal/simplify"
	"walkmap.example/walkmap/mesh"
)

// A Simplified is a model with fewer triangles, and how far its ground and its outline moved.
type Simplified struct {
	*model.Model
	Error, EdgeError float64
	Shortfall        []string // notes on what was not reached
}

// Simplify reduces a model whose positions are those of m. Vertices that
// survive keep their normals and UVs, and borders between texture indices stay.
func Simplify(source *model.Model, m *mesh.Mesh, opts simplify.Options) (Simplified, error) {
	opts.Groups = make([]int32, len(source.Triangles))
	for i := range source.Triangles {
		opts.Groups[i] = source.Triangles[i].Texture
	}
	result, err := simplify.Reduce(m.Triangles(), opts)
	if err != nil {
		return Simplified{}, err
	}
	triangles := make([]model.Triangle, len(result.Triangles))
	for i, corners := range result.Triangles {
		for k, corner := range corners {
			from := &source.Triangles[corner.Triangle]
			triangles[i].Texture = from.Texture
			triangles[i].Vertices[k] = from.Vertices[corner.Index]
		}
	}
	s := Simplified{Model: withTriangles(source, triangles), Error: result.Error, EdgeError: result.EdgeError}
	switch {
	case result.CutShort:
		s.Shortfall = []string{
			"the work was cut short, because triangles are very long or piled up; the bounds still hold",
		}
	case opts.Target > 0 && len(triangles) > opts.Target:
		s.Shortfall = []string{fmt.Sprintf("the target of %d triangles is out of reach; "+
			"a larger --edge-error or --max-error, or --floors-only, may help", opts.Target)}
	}
	return s, nil
}
