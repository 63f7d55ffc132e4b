// Package navmesh turns the floors of a mesh into a clean walkable surface,
// and finds exactly shortest routes on it.
//
// Y is up. Lengths and distances are in the mesh's units and seen from above.
package navmesh

import (
	"errors"
	"fmt"
	"math"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/mesh"
)

// Options say which floors join. With the zero value, only what really touches does.
type Options struct {
	Gap  float64 // how far apart two edges may run, seen from above
	Step float64 // how far their heights may differ
}

// Stitch builds the walkable surface of m.
//
// Floors join where they share a stretch of edge, meet in a T, overlap, or have
// edges that run within the gap of each other, provided that their heights differ by
// at most the step. A lone shared corner is no passage, and floors further apart
// stay separate storeys. The outline is kept to within 2^-24 of the mesh's width.
// A mesh that is too tangled, too spread out or microscopic is refused with [format.ErrOverLimit].
func Stitch(m *mesh.Mesh, opts Options) (*Surface, error) {
	if !(opts.Gap >= 0 && opts.Step >= 0) || math.IsInf(opts.Gap+opts.Step, 0) {
		return nil, fmt.Errorf("gap %v and step %v must be finite and not negative", opts.Gap, opts.Step)
	}
	return stitchWith(m, opts, func(int) float32 { return 1 })
}

// Weighted stitches the mesh of s again, so that [Surface.Funnel] counts a unit of
// length on each triangle as its cost. Triangles of infinite cost are no ground.
// Call it before [Surface.Erode] and [Surface.With], whose changes it does not keep.
func (s *Surface) Weighted(cost func(triangle int) float64) (*Surface, error) {
	costs := make([]float32, len(s.mesh.Triangles()))
	for i := range costs {
		c := cost(i)
		if err := checkCost(c); err != nil {
			return nil, fmt.Errorf("triangle %d: %w", i, err)
		}
		costs[i] = float32(c)
	}
	return stitchWith(s.mesh, s.rule, func(i int) float32 { return costs[i] })
}

func checkCost(cost float64) error {
	if !(cost >= 1e-9 && (cost <= 1e9 || math.IsInf(cost, 1))) {
		return fmt.Errorf("a cost must be from 1e-9 to 1e9 or infinite, not %v", cost)
	}
	return nil
}

func stitchWith(m *mesh.Mesh, opts Options, cost func(triangle int) float32) (*Surface, error) {
	g := &ground{lattice: lattice{scale: 1}, mesh: m, rule: opts, facetTree: &boxtree.Tree{}, alone: nones(len(m.Triangles()))}
	g.stitched = &Surface{ground: g}
	if bounds := floorBounds(m); bounds.Min.X <= bounds.Max.X {
		g.lattice = latticeAround(bounds)
		blur := fileRounding(m, bounds)
		g.tolerance, g.touch = max(m.Tolerance()*g.scale, rounding), max(blur*g.scale, rounding)
		g.gap = max(min(opts.Gap*g.scale, planar.Reach)+rounding, g.touch)
		// Rounding moves a point up or down, and also sideways, which on a slope changes its height.
		g.step = opts.Step + max(g.rise(rounding), 2*blur)
		if err := (&soup{ground: g, cost: cost}).stitch(); err != nil {
			return nil, overLimit(err)
		}
	}
	g.stitched.finish()
	g.stitched.findBranchings()
	return g.stitched, nil
}

func overLimit(err error) error {
	if errors.Is(err, planar.ErrTangled) {
		return format.OverLimit("", "over the limit: too tangled: more than %d edges cross, more than %d floors lie above one spot, or thousands of open edges crowd together",
			planar.MaxCrossings, planar.MaxCovers)
	}
	return err
}

// refuseSpecks says why most triangles are too small for the lattice.
func refuseSpecks(bounds boxtree.Box) error {
	if width := max(bounds.Size().X, bounds.Size().Y); width < leastWidth {
		return format.OverLimit("", "over the limit: the ground is only %.3g wide; enlarge it, as convert does with --scale", width)
	}
	return format.OverLimit("", "over the limit: most triangles are under a millionth of the mesh's width; look for a stray vertex far from the rest")
}

func (s *soup) stitch() error {
	if tooSmall := s.weld(); tooSmall > len(s.facets)*3/4 {
		return refuseSpecks(floorBounds(s.mesh))
	}
	if len(s.facets) == 0 {
		return nil
	}
	if err := s.fillSeams(); err != nil {
		return err
	}
	if err := s.findOverlaps(); err != nil {
		return err
	}
	for i, f := range s.facets {
		if f.source != none && !s.overlaps[i] {
			s.alone[f.source] = int32(i)
		}
	}
	o, err := newOverlay(s)
	if err != nil {
		return err
	}
	o.sew(s.stitched, o.position)
	return nil
}
