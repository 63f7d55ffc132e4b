package navmesh

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"walkmap.example/walkmap/internal/bake"
	"walkmap.example/walkmap/mesh"
)

// BakeOptions describe the unit for which raw geometry is baked. Its radius is left to [Surface.Erode].
type BakeOptions struct {
	Height   float64 // the room that it needs above the ground
	Step     float64 // the most that it climbs or drops in its stride; less than Height
	MaxSlope float64 // the steepest ground, in degrees; 0 means no limit
	Gap      float64 // the widest crack that it crosses
}

func (o BakeOptions) check() error {
	switch {
	case !(o.Height > 0 && o.Height <= mesh.MaxCoordinate):
		return fmt.Errorf("the height must be above 0 and at most %g, not %v", mesh.MaxCoordinate, o.Height)
	case !(o.Step >= 0 && o.Step < o.Height):
		return fmt.Errorf("the step must be 0 or more and less than the height of %v, not %v", o.Height, o.Step)
	case !(o.Gap >= 0) || math.IsInf(o.Gap, 0):
		return fmt.Errorf("the gap must be finite and 0 or more, not %v", o.Gap)
	case !(o.MaxSlope >= 0 && o.MaxSlope <= 90):
		return fmt.Errorf("the slope limit is %v, but must be from 0 to 90 degrees", o.MaxSlope)
	}
	return nil
}

// Bake builds the walkable surface of raw geometry, on all cores. Unlike in [Stitch], walls and ceilings block.
//
// Every triangle is solid from both sides. Ground is what faces up, is no steeper than the limit, has the unit's
// height free above it, and is not inside a closed solid. Whatever rises or falls by no more than the step can be
// crossed, steep or not. There are no voxels: the outline is kept to within 2^-22 of the mesh's width.
// A mesh that is too tangled, or too wide for the unit, is refused with format.ErrOverLimit.
func Bake(m *mesh.Mesh, opts BakeOptions) (*Surface, error) {
	return BakeContext(context.Background(), m, opts)
}

// BakeContext is like [Bake], but returns the context's error soon after it is done.
func BakeContext(ctx context.Context, m *mesh.Mesh, opts BakeOptions) (*Surface, error) {
	if err := opts.check(); err != nil {
		return nil, err
	}
	result, err := bake.Bake(ctx, m, opts.with(nil))
	if err != nil {
		return nil, err
	}
	src := source{
		mesh: result.Floors, options: Options{Gap: opts.Gap, Step: opts.Step}, tileSize: bake.TileSize,
		alone: result.Alone, firstStrip: len(result.Mesh.Triangles),
		baking: &baking{raw: m, options: opts, sources: result.Sources, inside: result.Inside},
	}
	return src.surfaceOf(ctx, result.Mesh)
}

// A baking is the raw geometry that a surface was baked from.
type baking struct {
	raw     *mesh.Mesh
	options BakeOptions
	sources []int32 // by floor: its triangle in raw
	inside  float64
}

func (o BakeOptions) with(cost func(triangle int) float32) bake.Options {
	return bake.Options{
		Height: o.Height, Step: o.Step, Gap: o.Gap, MaxSlope: cmp.Or(o.MaxSlope, 90),
		Cost: cost, TileSize: bake.TileSize,
	}
}

// rebake bakes the same geometry with costs. The floors stay, so that a point still means one that costs block.
func (src source) rebake(ctx context.Context, cost func(triangle int) float32) (*Surface, error) {
	result, err := bake.Bake(ctx, src.baking.raw, src.baking.options.with(cost))
	if err != nil {
		return nil, err
	}
	return src.surfaceOf(ctx, result.Mesh)
}

// Floors returns the triangles that give s its heights. For a stitched surface that is the mesh itself.
// For a baked one it is the ground alone: the parts of the mesh's triangles on which the unit has room.
func (s *Surface) Floors() *mesh.Mesh { return s.mesh }

// SourceOf returns the mesh's triangle that one of [Surface.Floors] is part of. Over a crack, it is one beside it.
func (s *Surface) SourceOf(floor int) int {
	if s.baking == nil {
		return floor
	}
	return int(s.baking.sources[floor])
}

// input returns the mesh that was stitched or baked.
func (src *source) input() *mesh.Mesh {
	if src.baking == nil {
		return src.mesh
	}
	return src.baking.raw
}
