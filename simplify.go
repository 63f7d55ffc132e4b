package walkmap

import (
	"errors"
	"fmt"
	"math"

	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/internal/simplify"
)

// SimplifyOptions say how far [World.Simplify] goes. The zero value removes only
// what changes nothing. Lengths are in the mesh's units.
type SimplifyOptions struct {
	// MaxError is how far the ground may move up or down, anywhere. If nil, it is
	// 0, or without limit if there is a target. Set it like this: MaxError: new(0.5).
	MaxError *float64
	// EdgeError is how far the outline may move, seen from above. Passages and
	// obstacles keep at least half their width.
	EdgeError float64
	// Triangles is a target: the work stops once no more than this many are left.
	// Share is the same as a part of those that there are, up to 1. Set at most one.
	Triangles int
	Share     float64
	// FloorsOnly drops walls and ceilings, which otherwise stay as they are.
	FloorsOnly bool
	// Progress, if set, is called now and then with the share of the work that is done.
	Progress func(done float64)
}

// A Reduction says what [World.Simplify] reached.
type Reduction struct {
	Before    int      `json:"triangles_before"`
	After     int      `json:"triangles_after"`
	Error     float64  `json:"error"`      // the farthest that the ground moved up or down
	EdgeError float64  `json:"edge_error"` // the farthest that the outline moved
	Notes     []string `json:"-"`          // for the user to read, such as that the target was missed
}

// Simplify returns a mesh with fewer triangles and the same ground, within bounds
// that are proved against w. No hole opens or closes, no triangle flips, and what
// is connected under w's gap and step stays so. Vertices that survive keep their
// place, normals and UVs, and borders between texture indices stay.
func (w *World) Simplify(opts SimplifyOptions) (*World, Reduction, error) {
	if w.mesh == nil {
		return nil, Reduction{}, fmt.Errorf("only meshes can be simplified, and this is a %s", w.Kind())
	}
	source := w.mesh.model()
	limits, err := opts.limits(source)
	if err != nil {
		return nil, Reduction{}, err
	}
	limits.Gap, limits.Step, limits.MaxSlope = w.mesh.seams.Gap, w.mesh.seams.Step, w.mesh.maxSlope
	result, err := simplify.Reduce(w.mesh.Triangles(), limits)
	if err != nil {
		return nil, Reduction{}, err
	}
	m := withTriangles(source, make([]model.Triangle, len(result.Triangles)))
	for i, corners := range result.Triangles {
		for k, c := range corners {
			from := &source.Triangles[c.Triangle]
			m.Triangles[i].Texture, m.Triangles[i].Vertices[k] = from.Texture, from.Vertices[c.Index]
		}
	}
	r := Reduction{Before: len(source.Triangles), After: len(m.Triangles), Error: result.Error, EdgeError: result.EdgeError}
	if result.CutShort {
		r.Notes = append(r.Notes, "the work was cut short, because triangles are very long or piled up; the bounds still hold")
	} else if limits.Target > 0 && r.After > limits.Target {
		r.Notes = append(r.Notes, fmt.Sprintf("the target of %d triangles is out of reach; a larger --edge-error or --max-error, or --floors-only, may help", limits.Target))
	}
	smaller, err := w.withModel(m)
	return smaller, r, err
}

func (o *SimplifyOptions) limits(m *model.Model) (simplify.Options, error) {
	limits := simplify.Options{EdgeError: o.EdgeError, Target: o.Triangles, FloorsOnly: o.FloorsOnly, Progress: o.Progress}
	switch {
	case !(o.Share >= 0 && o.Share <= 1):
		return limits, fmt.Errorf("the share must be from 0 to 1, not %v", o.Share)
	case o.Share > 0 && o.Triangles != 0:
		return limits, errors.New("give a count of triangles or a share, not both")
	case o.Share > 0:
		limits.Target = max(1, int(math.Round(o.Share*float64(len(m.Triangles)))))
	}
	if o.MaxError != nil {
		limits.MaxError = *o.MaxError
	} else if limits.Target > 0 {
		limits.MaxError = math.Inf(1)
	}
	limits.Groups = make([]int32, len(m.Triangles))
	for i := range m.Triangles {
		limits.Groups[i] = m.Triangles[i].Texture
	}
	return limits, nil
}
