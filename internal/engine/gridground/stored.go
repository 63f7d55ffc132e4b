package gridground

import (
	"context"
	"fmt"
	"slices"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/derived"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/engine/meshground"
	"walkmap.example/walkmap/internal/flat"
)

// A layer takes a few milliseconds to build, so only its index and its surfaces are stored.

// Use lets m take its indexes and surfaces from a store. Call it before m is used.
func (m *Map) Use(store *derived.Store) { m.store = store }

func layerName(u engine.Unit) string {
	return fmt.Sprintf("cells for size %d to %v", max(u.Size, 1), u.Move)
}

func surfaceName(u engine.Unit) string { return "surface of the " + layerName(u) }

func (l *Layer) indexFields(x *grid.Index, c *flat.Codec) { x.Fields(c, l.Cells) }

// sameCells lists what a surface of l is made of. A later release may stamp a map's objects in another way.
func (l *Layer) sameCells(c *flat.Codec) {
	own := slices.Collect(l.Cells.Rects())
	frame, rects := l.Frame, own
	flat.Value(c, &frame)
	flat.Slice(c, &rects)
	c.Check(frame == l.Frame && slices.Equal(rects, own), "it is for other cells")
}

// baseLevel is like [Layer.level] for one of the map's own layers.
func (m *Map) baseLevel(ctx context.Context, l *Layer, u engine.Unit) (*meshground.Surface, error) {
	if stored := meshground.LoadLevel(m.store, surfaceName(u), l, l.sameCells); stored != nil {
		return stored, nil
	}
	return l.level(ctx)
}

// Save builds and writes what routes need for a canonical unit.
func (m *Map) Save(ctx context.Context, w *derived.Writer, u engine.Unit) error {
	layer, err := m.Base(u)
	if err != nil {
		return err
	}
	if !u.AnyAngle {
		return layer.index.Save(ctx, w, layerName(u), layer.indexFields)
	}
	ground, err := m.anyAngle(ctx, engine.NewWorld(m, nil), u, nil)
	if err != nil {
		return err
	}
	level, err := m.baseSurface(ctx, layer, engine.Unit{Move: u.Move, Size: u.Size, AnyAngle: true})
	if err != nil {
		return err
	}
	return level.SaveLevel(ctx, w, surfaceName(u), layer.sameCells, ground, u.Radius)
}
