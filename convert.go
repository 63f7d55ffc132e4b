package walkmap

import (
	"errors"
	"fmt"
	"math"

	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/internal/mapfile"
	"walkmap.example/walkmap/internal/remodel"
	"walkmap.example/walkmap/internal/simplify"
)

// A Conversion changes a mesh on its way to or from a 3D tool, in the order of its fields.
type Conversion struct {
	// Scale multiplies all coordinates. 0 means 1.
	Scale float64
	// ZUp turns a model whose Z axis points up, so that Y does: x, y, z becomes x, z, -y.
	// Those are the file's own coordinates, also in a glTF whose Z was negated on reading.
	ZUp bool
	// Mirror negates Z, between left- and right-handed axes. Floors stay floors.
	Mirror bool
	// Flip turns every triangle and its normals over, for a model with the other winding.
	Flip bool
	// Surface keeps only the ground as routes see it: one layer of floors for each storey, at their true
	// heights, with cracks filled and T-junctions split. Steps stay steps. The triangles are new
	// and ordered by their piece, from 0 for the largest, which is also their texture index.
	// The surface of a baked world is not baked again: it has holes where the walls stood.
	Surface bool
	// Plain drops normals, UVs and texture indices. An OBJ then has only v and f lines.
	Plain bool
}

// Convert returns a changed copy of a mesh, with its triangles in the same order unless c.Surface is set.
// It has the options of w, but none of the changes of [World.With]. The zero Conversion returns w itself.
func (w *World) Convert(c Conversion) (*World, error) {
	switch {
	case c == Conversion{}:
		return w, nil
	case w.mesh == nil:
		return nil, errors.New("scale, axes, winding, surface and plain output apply to meshes, and this is a grid")
	case c.Surface:
		return w.convertSurface(c)
	}
	if err := checkScale(c.Scale); err != nil {
		return nil, err
	}
	if err := w.file.Complete(); err != nil {
		return nil, err
	}
	transform := remodel.Transform{Scale: c.Scale, ZUp: c.ZUp, Mirror: c.Mirror, Flip: c.Flip, Plain: c.Plain}
	changed, err := w.withModel(transform.Apply(w.file.Model()))
	if err != nil {
		return nil, err
	}
	transform.Reword(changed.notes)
	return changed, nil
}

// convertSurface makes the surface between the other changes and Plain.
func (w *World) convertSurface(c Conversion) (*World, error) {
	plain := c.Plain
	c.Surface, c.Plain = false, false
	w, err := w.Convert(c)
	if err != nil {
		return nil, err
	}
	if err := w.file.Complete(); err != nil {
		return nil, err
	}
	stitched, err := w.Surface()
	if err != nil {
		return nil, err
	}
	ground, err := remodel.Surface(w.file.Model(), w.mesh.Mesh, stitched, w.mesh.seams.Step)
	if err != nil {
		return nil, err
	}
	w, err = w.asFloors().withModel(ground)
	if err != nil {
		return nil, err
	}
	return w.Convert(Conversion{Plain: plain})
}

// withModel returns a world of other triangles, understood like w's.
func (w *World) withModel(m *model.Model) (*World, error) {
	if err := m.Validate(); err != nil {
		return nil, err
	}
	file := mapfile.FromModel(m)
	file.Gap, file.Step = w.mesh.seams.Gap, w.mesh.seams.Step
	return w.withContent(file)
}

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
	if w.opts.bakes() {
		return nil, Reduction{}, errors.New(
			"no bound is proved for baked ground: convert to the surface, and simplify that")
	}
	if err := w.file.Complete(); err != nil {
		return nil, Reduction{}, err
	}
	limits, err := opts.limits(w.mesh.Len())
	if err != nil {
		return nil, Reduction{}, err
	}
	limits.Gap, limits.Step, limits.MaxSlope = w.mesh.seams.Gap, w.mesh.seams.Step, w.opts.MaxSlope
	result, err := remodel.Simplify(w.file.Model(), w.mesh.Mesh, limits)
	if err != nil {
		return nil, Reduction{}, err
	}
	if w.tiles != nil {
		result.Shortfall = append(result.Shortfall, mapfile.NoteOnlyTriangles)
	}
	smaller, err := w.withModel(result.Model)
	return smaller, Reduction{
		Before:    w.mesh.Len(),
		After:     len(result.Triangles),
		Error:     result.Error,
		EdgeError: result.EdgeError,
		Notes:     result.Shortfall,
	}, err
}

func (o *SimplifyOptions) limits(triangles int) (simplify.Options, error) {
	limits := simplify.Options{
		EdgeError: o.EdgeError, Target: o.Triangles, FloorsOnly: o.FloorsOnly, Progress: o.Progress,
	}
	switch {
	case !(o.Share >= 0 && o.Share <= 1):
		return limits, fmt.Errorf("the share must be from 0 to 1, not %v", o.Share)
	case o.Share > 0 && o.Triangles != 0:
		return limits, errors.New("give a count of triangles or a share, not both")
	case o.Share > 0:
		limits.Target = max(1, int(math.Round(o.Share*float64(triangles))))
	}
	if o.MaxError != nil {
		limits.MaxError = *o.MaxError
	} else if limits.Target > 0 {
		limits.MaxError = math.Inf(1)
	}
	return limits, nil
}
