package walkmap

import (
	"context"
	"errors"
	"fmt"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/mesh/inspect"
	"walkmap.example/walkmap/warcraft/check"
)

// CheckOptions say what [World.Check] and [World.Diff] look at. The zero value suits every world.
type CheckOptions struct {
	// Size and LargeSize are those of the smallest and the largest unit that
	// matter on a Warcraft III map, in cells. 0 means 2 and 4.
	Size      int `json:"size,omitzero"`
	LargeSize int `json:"large_size,omitzero"`
	// Rules say which places of a Warcraft III map must connect, and which must not.
	Rules []check.Rule `json:"rules,omitempty"`
	// Radius is that of the unit for which a baked mesh is checked.
	Radius float64 `json:"radius,omitzero"`
	// Illustrate has [World.Check] give each finding the cells, triangles and routes that it is about.
	Illustrate bool `json:"illustrate,omitzero"`
	// Points are places on a mesh that must be on the ground and reach each other. See [inspect.DecodePoints].
	Points []inspect.Point `json:"-"`
}

func (o CheckOptions) forMap() check.Options {
	return check.Options{Size: o.Size, LargeSize: o.LargeSize, Rules: o.Rules, Illustrate: o.Illustrate}
}

// A Report is what [World.Check] found.
type Report struct {
	// Findings are ordered by rank, and then by how much they matter.
	Findings      []finding.Finding `json:"findings"`
	*check.Survey                   // for a Warcraft III map
}

// A Difference is what [World.Diff] found. Without findings, the two worlds are alike.
type Difference struct {
	Findings          []finding.Finding   `json:"findings"`
	*check.Comparison                     // for Warcraft III maps
	Ground            *inspect.Comparison `json:"ground,omitempty"` // for meshes
}

var errInCells = errors.New("checks, comparisons, reviews and mazes count in world units, not in cells")

// Check looks for faults. To see them, pass the findings to [World.Render].
func (w *World) Check(opts CheckOptions) (Report, error) {
	return w.CheckContext(context.Background(), opts)
}

// CheckContext is like [World.Check]. On a baked mesh, which it bakes many times over,
// it gives up with the error of ctx soon after that is done. Other checks run to their end.
func (w *World) CheckContext(ctx context.Context, opts CheckOptions) (Report, error) {
	if err := w.file.Complete(); err != nil {
		return Report{}, err
	}
	switch m := w.Warcraft(); {
	case w.mesh != nil && w.opts.bakes():
		return w.checkBaked(ctx, opts)
	case opts.Radius != 0:
		return Report{}, errors.New("a radius is checked on a baked mesh: give the unit's height too")
	case w.tiles != nil:
		return w.checkTiles(opts)
	case w.mesh != nil:
		findings, err := inspect.Check(w.mesh.Mesh,
			inspect.Options{Options: w.mesh.seams, Stored: w.Zone(), Points: opts.Points, Illustrate: opts.Illustrate})
		return Report{Findings: findings}, err
	case len(opts.Points) > 0:
		return Report{}, errors.New("points are checked on meshes, and this is a grid")
	case m != nil && w.opts.Cells:
		return Report{}, errInCells
	case m != nil:
		findings, survey, err := check.Map(w.warcraft.With(w.ground.List), opts.forMap())
		return Report{Findings: findings, Survey: survey}, err
	}
	return Report{}, errors.New("checks are for Warcraft III maps and meshes, and this is a plain grid")
}

// Diff compares w with an earlier version of it. To see the changes, set [View.Before].
func (w *World) Diff(before *World, opts CheckOptions) (Difference, error) {
	switch m := w.Warcraft(); {
	case w.mesh != nil && before.mesh == nil:
		return Difference{}, errors.New("a grid and a mesh cannot be compared")
	case w.mesh != nil:
		// With the larger step for both, a zone and its OBJ have the same storeys.
		step := max(before.mesh.seams.Step, w.mesh.seams.Step)
		findings, changes, err := inspect.Diff(before.mesh.floors(), w.mesh.floors(), step)
		return Difference{Findings: findings, Ground: changes}, err
	case m != nil && w.opts.Cells:
		return Difference{}, errInCells
	case m != nil && before.Warcraft() != nil:
		findings, changes, err := check.Diff(before.Warcraft(), m, opts.forMap())
		return Difference{Findings: findings, Comparison: changes}, err
	}
	return Difference{}, fmt.Errorf("the formats %s and %s cannot be compared", before.file.Format, w.file.Format)
}
