// Package navmesh turns the floors of a mesh into a clean walkable surface,
// and finds exactly shortest routes on it.
//
// Y is up. Lengths and distances are in the mesh's units and seen from above.
package navmesh

import (
	"context"
	"fmt"
	"math"

	"walkmap.example/walkmap/internal/carve"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/internal/stitch"
	"walkmap.example/walkmap/mesh"
)

// Options say which floors join. With the zero value, only what really touches does.
type Options struct {
	Gap  float64 // how far apart two edges may run, seen from above
	Step float64 // how far their heights may differ
}

// Stitch builds the walkable surface of m, on all cores.
//
// Floors join where they share a stretch of edge, meet in a T, overlap, or have
// edges that run within the gap of each other, provided that their heights differ by
// at most the step. What differs only by the rounding of the mesh's own numbers touches.
// A lone shared corner is no passage, and floors further apart
// stay separate storeys. The outline is kept to within 2^-24 of the mesh's width.
// A mesh that is too tangled, too spread out or microscopic is refused with format.ErrOverLimit.
func Stitch(m *mesh.Mesh, opts Options) (*Surface, error) {
	return StitchContext(context.Background(), m, opts)
}

// StitchContext is like [Stitch], but returns the context's error soon after it is done.
func StitchContext(ctx context.Context, m *mesh.Mesh, opts Options) (*Surface, error) {
	if !(opts.Gap >= 0 && opts.Step >= 0) || math.IsInf(opts.Gap+opts.Step, 0) {
		return nil, fmt.Errorf("gap %v and step %v must be finite and not negative", opts.Gap, opts.Step)
	}
	return source{mesh: m, options: opts, tileSize: stitch.TileSize}.stitch(ctx, func(int) float32 { return 1 })
}

// Weighted stitches or bakes the mesh of s again, so that [Surface.Cheapest] and [Surface.Funnel] count a
// unit of length on each triangle as its cost. Triangles of infinite cost are no ground.
// Call it before [Surface.Erode] and [Surface.With], whose changes it does not keep.
// A Detour mesh is not stitched: each of its polygons gets the cost of its largest triangle.
func (s *Surface) Weighted(cost func(triangle int) float64) (*Surface, error) {
	return s.WeightedContext(context.Background(), cost)
}

// WeightedContext is like [Surface.Weighted], but returns the context's error soon after it is done.
func (s *Surface) WeightedContext(ctx context.Context, cost func(triangle int) float64) (*Surface, error) {
	costs := make([]float32, s.input().Len())
	for i := range costs {
		c := cost(i)
		if err := carve.CheckCost(c); err != nil {
			return nil, fmt.Errorf("triangle %d: %w", i, err)
		}
		costs[i] = float32(c)
	}
	if s.hasPatches() {
		return s.repriced(ctx, costs)
	}
	costOf := func(i int) float32 { return costs[i] }
	if s.baking != nil {
		return s.rebake(ctx, costOf)
	}
	return s.stitch(ctx, costOf)
}

func (src source) stitch(ctx context.Context, cost func(triangle int) float32) (*Surface, error) {
	opts := stitch.Options{Gap: src.options.Gap, Step: src.options.Step, Cost: cost, TileSize: src.tileSize}
	result, err := stitch.Stitch(ctx, src.mesh, opts)
	if err != nil {
		return nil, err
	}
	src.alone, src.seams, src.firstStrip = result.Alone, result.Seams, result.FirstStrip
	return src.surfaceOf(ctx, result.Mesh)
}

// surfaceOf returns the surface of the polygons that have just been made of src.
func (src source) surfaceOf(ctx context.Context, poly *polymesh.Mesh) (*Surface, error) {
	s := (&Surface{source: &src}).derive(poly)
	s.whole, s.built = s, s
	s.findBranchings()
	if err := s.findHints(ctx); err != nil {
		return nil, err
	}
	return s, nil
}
