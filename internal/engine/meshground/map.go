// Package meshground is the ground of a mesh: a stitched surface, narrowed by a unit's radius and by obstacles.
// Any-angle routes on a grid use it too.
package meshground

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/container/memo"
	"walkmap.example/walkmap/internal/derived"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// A Map is triangles, and the surfaces that are made of them when a route first needs one.
type Map struct {
	mesh     *mesh.Mesh
	seams    navmesh.Options
	textures func() []int32
	indexer  *engine.Indexer
	tiles    *tiles               // nil but for a Detour mesh
	baking   *navmesh.BakeOptions // nil unless the mesh is raw geometry
	baked    *navmesh.Surface
	store    *derived.Store

	stitched memo.Cache[struct{}, *Surface] // on its own, so that it is never dropped
	bases    memo.Cache[baseKey, *Surface]
}

// A baseKey names a surface on which no shape has been laid.
type baseKey struct {
	radius float64
	filter engine.Filter
	rules  string // see [engine.Costs]
}

// New returns the map of a mesh. It asks for the texture index of each triangle only if a cost goes by that.
func New(m *mesh.Mesh, seams navmesh.Options, textures func() []int32, indexer *engine.Indexer) *Map {
	return &Map{mesh: m, seams: seams, textures: textures, indexer: indexer}
}

// Canonical implements [engine.Map].
func (m *Map) Canonical(u engine.Unit) engine.Unit {
	if u.Size == 1 {
		u.Size = 0
	}
	u.AnyAngle = false // there is no other way to move
	return u
}

// Cover implements [engine.Map].
func (m *Map) Cover(c *engine.Change, s *engine.Shape) {
	c.Area = navmesh.Area{Low: s.Low, High: s.High, Cost: c.Factor}
	if c.Factor == 0 {
		c.Area.Cost = math.Inf(1)
	}
	for _, corner := range s.Outline {
		c.Area.Corners = append(c.Area.Corners, mesh.Vec{X: corner.X, Z: corner.Y})
	}
}

// Parts implements [engine.Map].
func (m *Map) Parts() []engine.Part {
	parts := []engine.Part{m.mesh}
	for _, s := range slices.Concat(m.stitched.Values(), m.bases.Values()) {
		parts = append(parts, s.Parts()...)
	}
	return parts
}

// Ground implements [engine.Map].
func (m *Map) Ground(
	ctx context.Context, w *engine.World, u engine.Unit, previous engine.Ground,
) (engine.Ground, error) {
	if u.Move != engine.Walk || u.Size != 0 {
		return nil, errors.New("move and size apply to grids, and this is a mesh")
	}
	filter, err := m.filterFor(u)
	if err != nil {
		return nil, err
	}
	base, err := m.base(ctx, baseKey{radius: u.Radius, filter: filter}, w.Costs)
	if err == nil && w.Costs == nil {
		err = base.Prepare(ctx)
	}
	if err != nil {
		return nil, err
	}
	if len(w.List) == 0 {
		return base, nil
	}
	earlier, _ := previous.(*Surface)
	carved, err := base.carved(ctx, w.Changes, earlier)
	if err == nil && carved.index != nil {
		carved.obstacles = newObstacleBoxes(w.List, u.Radius, m.mesh)
	}
	return carved, err
}

// Stitched returns the surface for a unit without a radius, in a world without changes.
func (m *Map) Stitched(ctx context.Context) (*navmesh.Surface, error) {
	s, err := m.base(ctx, baseKey{}, nil)
	if err != nil {
		return nil, err
	}
	return s.nav, nil
}

// base returns the ground for a radius and a filter, with the costs that go by texture or slope.
func (m *Map) base(ctx context.Context, key baseKey, costs *engine.Costs) (*Surface, error) {
	if costs != nil {
		key.rules = costs.Rules
	}
	build := func() (*Surface, error) {
		s, err := m.buildBase(ctx, key, costs)
		if err == nil && key.rules == "" {
			s.AllowIndex(m.indexer, fmt.Sprintf("units of radius %v", key.radius))
		}
		return s, err
	}
	if key == (baseKey{}) {
		return m.stitched.Get(ctx, struct{}{}, build)
	}
	return m.bases.Get(ctx, key, build)
}

func (m *Map) buildBase(ctx context.Context, key baseKey, costs *engine.Costs) (*Surface, error) {
	switch {
	case key.radius > 0:
		thin, err := m.base(ctx, baseKey{filter: key.filter}, costs)
		if err != nil {
			return nil, err
		}
		return thin.Eroded(ctx, key.radius)
	case key != baseKey{}:
		stitched, err := m.base(ctx, baseKey{}, nil)
		if err != nil {
			return nil, err
		}
		if key.rules == "" {
			if nav, from := stitched.loadDerived(filteredName(key.filter)); nav != nil {
				return &Surface{nav: nav, origin: from}, nil
			}
		}
		weighted, err := stitched.nav.WeightedContext(ctx, m.filtered(key.filter, costs))
		return &Surface{nav: weighted}, err
	case m.tiles != nil:
		return m.tiles.linked, nil
	}
	if stored := m.loadStitched(); stored != nil {
		return stored, nil
	}
	if m.baking != nil {
		baked, err := navmesh.BakeContext(ctx, m.mesh, *m.baking)
		return &Surface{nav: baked}, err
	}
	stitched, err := navmesh.StitchContext(ctx, m.mesh, m.seams)
	return &Surface{nav: stitched}, err
}

// factors returns the factor that the rules among some costs give to each triangle.
func (m *Map) factors(costs *engine.Costs) func(triangle int) float64 {
	var textures []int32
	if slices.ContainsFunc(costs.List, func(c *engine.Change) bool { return c.Rule.By == engine.ByTexture }) {
		textures = m.textures()
	}
	chooses := func(rule engine.CostRule, triangle int) bool {
		switch rule.By {
		case engine.ByTexture:
			return float64(textures[triangle]) == rule.Value
		case engine.BySlope:
			return m.mesh.Triangle(triangle).Slope() > rule.Value
		}
		return false
	}
	return func(triangle int) float64 {
		for _, cost := range slices.Backward(costs.List) {
			if chooses(cost.Rule, triangle) {
				return cost.Factor
			}
		}
		return 1
	}
}
