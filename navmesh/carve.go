package navmesh

import (
	"context"
	"fmt"
	"math"

	"walkmap.example/walkmap/internal/carve"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/internal/stitch"
	"walkmap.example/walkmap/mesh"
)

// MaxCorners is the limit on the corners of one [Area].
const MaxCorners = carve.MaxCorners

// An Area changes the ground within an outline.
type Area struct {
	// Corners are the outline seen from above, either way round. It must not cross itself.
	Corners []mesh.Vec
	// Low and High choose the floors: those that come between these heights
	// within the outline. They tell storeys apart, and do not slice a slope.
	Low, High float64
	// Cost is what [Surface.Cheapest] and [Surface.Funnel] count for a unit of length here.
	// Infinity makes an obstacle.
	Cost float64
}

func toCarve(areas []Area) []carve.Area {
	converted := make([]carve.Area, len(areas))
	for i, area := range areas {
		converted[i] = carve.Area(area)
	}
	return converted
}

// Circle returns corners on a circle, close enough that their polygon is within 1% of its radius.
func Circle(centre mesh.Vec, radius float64) []mesh.Vec { return carve.Circle(centre, radius) }

// Erode returns where the centre of a round unit can be. Every point of the result
// is at least 99% of the radius from the edge of its own floor, and every point of s
// that is a full radius from it remains. It works on all cores.
func (s *Surface) Erode(radius float64) (*Surface, error) {
	return s.ErodeContext(context.Background(), radius)
}

// ErodeContext is like [Surface.Erode], but returns the context's error soon after it is done.
func (s *Surface) ErodeContext(ctx context.Context, radius float64) (*Surface, error) {
	if !(radius >= 0) || math.IsInf(radius, 1) {
		return nil, fmt.Errorf("a radius must be finite and not negative, not %v", radius)
	}
	reach := min(radius*s.poly.Scale, 2*planar.Reach)
	if reach < rounding || s.Pieces() == 0 {
		return s, nil
	}
	poly, err := carve.Erode(ctx, s.poly, reach, max(1, s.tileSize*carve.TileSize/stitch.TileSize))
	if err != nil {
		return nil, fmt.Errorf("radius %v: %w", radius, err)
	}
	eroded := s.derive(poly)
	eroded.built = eroded
	if err := eroded.findHints(ctx); err != nil {
		return nil, err
	}
	return eroded, nil
}

// With returns s with areas laid on it; later costs replace earlier ones, but no obstacle. On an eroded
// surface obstacles grow by its radius. Only the polygons that the areas touch are made anew.
// The rest is shared with s, which stays as it is.
func (s *Surface) With(areas ...Area) (*Surface, error) {
	return s.WithContext(context.Background(), areas...)
}

// WithContext is like [Surface.With], but returns the context's error soon after it is done.
func (s *Surface) WithContext(ctx context.Context, areas ...Area) (*Surface, error) {
	return s.edited(carve.With(ctx, s.poly, toCarve(areas)))
}

// Without takes areas off again. s must come from base by way of [Surface.With] and
// Without, and have just the areas gone and standing on it. The result is like
// base.With(standing...), but only the surroundings of those gone are made anew.
// Where a ramp leaves the heights of an area within its outline, the order of the edits can change how much is taken.
func (s *Surface) Without(base *Surface, gone, standing []Area) (*Surface, error) {
	return s.WithoutContext(context.Background(), base, gone, standing)
}

// WithoutContext is like [Surface.Without], but returns the context's error soon after it is done.
func (s *Surface) WithoutContext(ctx context.Context, base *Surface, gone, standing []Area) (*Surface, error) {
	switch {
	case len(gone) == 0:
		return s, nil
	case s.built != base || len(standing) == 0:
		return base.WithContext(ctx, standing...)
	}
	return s.edited(carve.Without(ctx, s.poly, base.poly, toCarve(gone), toCarve(standing)))
}

// redraw is for level ground such as a grid's, and unlike [Surface.With] can also add ground. It fills the
// window between two corners with ground of cost 1, and lays areas on that alone. Obstacles grow by the radius
// of s, so give all that are that near to the window. The heights of the areas do not count.
func (s *Surface) redraw(ctx context.Context, low, high mesh.Vec, areas ...Area) (*Surface, error) {
	window := boxtree.Around(s.poly.Scaled(low), s.poly.Scaled(high))
	if !s.poly.IsLevel() || !(max(-window.Min.X, -window.Min.Y, window.Max.X, window.Max.Y) < planar.Reach) ||
		!(min(window.Size().X, window.Size().Y) > rounding) {
		return nil, carve.ErrCannotRedraw
	}
	poly, err := carve.Redraw(ctx, s.poly, window, toCarve(areas))
	if err != nil {
		return nil, err
	}
	redrawn := s.derive(poly)
	redrawn.whole, redrawn.built = redrawn, nil // it has one storey, and ground that no earlier surface has
	return redrawn, nil
}

func (s *Surface) edited(poly *polymesh.Mesh, err error) (*Surface, error) {
	switch {
	case err != nil:
		return nil, err
	case poly == s.poly:
		return s, nil
	}
	return s.derive(poly), nil
}
