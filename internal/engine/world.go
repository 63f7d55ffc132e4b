package engine

import (
	"context"
	"slices"

	"walkmap.example/walkmap/internal/container/memo"
	"walkmap.example/walkmap/internal/quota"
)

// A World is a map with changes. It never changes, and any number of goroutines may use it at once.
type World struct {
	Map Map
	*Changes

	planners memo.Cache[Unit, *Planner]
	previous []*Planner // those of earlier worlds, whose grounds a build can start from
	derived  bool
}

// NewWorld returns the world of a map as it was loaded, with the links that are part of it.
func NewWorld(m Map, links []Link) *World { return &World{Map: m, Changes: &Changes{Links: links}} }

// With returns the world that has other changes, which must come from [Changes.Clone] on those of w.
// It refers to no earlier World, so those can be freed.
func (w *World) With(c Changes) *World {
	c.Costs = costsOf(c.List, w.Costs)
	return &World{Map: w.Map, Changes: &c, previous: w.latestPlanners(), derived: true}
}

// AsLoaded returns a world like w whose changes count as part of the map.
func (w *World) AsLoaded() *World { return &World{Map: w.Map, Changes: w.Changes} }

// Derived reports whether w comes from [World.With].
func (w *World) Derived() bool { return w.derived }

// latestPlanners returns, within the bounds of a cache, each unit's planner in the latest world that has one.
func (w *World) latestPlanners() (latest []*Planner) {
	for _, p := range slices.Concat(w.planners.Values(), w.previous) {
		if plannerOf(latest, p.unit) == nil {
			latest = append(latest, p)
		}
	}
	return memo.Keep(memo.Bounds{Bytes: quota.CacheBytes(memo.MaxBytes), Entries: memo.MaxEntries}, latest)
}

func plannerOf(planners []*Planner, u Unit) *Planner {
	for _, p := range planners {
		if p.unit == u {
			return p
		}
	}
	return nil
}

// Planner returns the planner for a unit, and builds its ground on first use.
// It gives up once ctx is done. Other callers that waited for the same ground then build it themselves.
func (w *World) Planner(ctx context.Context, u Unit) (*Planner, error) {
	u = w.Map.Canonical(u)
	return w.planners.Get(ctx, u, func() (*Planner, error) { return w.newPlanner(ctx, u) })
}

func (w *World) newPlanner(ctx context.Context, u Unit) (*Planner, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	var previous Ground
	if p := plannerOf(w.previous, u); p != nil {
		previous = p.Ground
	}
	ground, err := w.Map.Ground(ctx, w, u, previous)
	if err != nil {
		return nil, err
	}
	p := &Planner{Ground: ground, unit: u, changes: w.Changes}
	p.links = p.placeLinks()
	p.graph = p.newLinkGraph()
	return p, nil
}

// Prepare builds what the unit's first route would wait for: its ground, and perhaps its index.
func (w *World) Prepare(ctx context.Context, u Unit) error {
	p, err := w.Planner(ctx, u)
	if err != nil {
		return err
	}
	return p.Index().Prepare(ctx)
}

// Prepared reports whether [World.Prepare] would have nothing to build.
func (w *World) Prepared(u Unit) bool {
	p, found := w.planners.Peek(w.Map.Canonical(u))
	return found && !p.Index().Pending()
}

// Bytes returns the memory of the changes and the grounds, without indexes.
// What the map keeps counts only for the world that it was loaded as.
func (w *World) Bytes() int {
	var parts []Part
	for _, p := range slices.Concat(w.planners.Values(), w.previous) {
		parts = append(parts, p.Parts()...)
	}
	if w.derived {
		return w.bytesOfChanges() + bytesOf(parts, w.Map.Parts())
	}
	return w.bytesOfChanges() + bytesOf(append(parts, w.Map.Parts()...), nil)
}

// bytesOf adds up the distinct parts that are not counted elsewhere.
func bytesOf(parts, elsewhere []Part) (bytes int) {
	for i, part := range parts {
		if !slices.Contains(parts[:i], part) && !slices.Contains(elsewhere, part) {
			bytes += part.Bytes()
		}
	}
	return bytes
}
