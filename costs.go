package walkmap

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/limit"
)

// A costRule chooses ground by what it is. The zero value chooses none.
type costRule struct {
	by    string // "water", "blight", "texture" or "slope"
	value float64
}

// A costTable is the costs of a world. Worlds that have the same costs share it.
type costTable struct {
	marks []*mark
	least float64 // the lowest factor anywhere
	rules string  // names the rules and their factors, as a key for the surface that they give
	// byCell has, for each cell of a grid, the position in marks plus 1, or 0.
	byCell func() []uint16
}

func (w *World) costMark(c *Cost) (m *mark, err error) {
	m = &mark{id: c.ID, factor: c.Factor}
	switch {
	case !(c.Factor >= MinFactor && c.Factor <= MaxFactor):
		return nil, limit.OutOfRange(c.Factor, MaxFactor,
			"the factor must be from %g to %g, not %v", MinFactor, MaxFactor, c.Factor)
	case countTrue(c.kinds() > 0 || c.Radius != 0 || c.Heights != nil, c.Terrain != "", c.Texture != nil, c.Slope != nil) != 1:
		return nil, errors.New("give exactly one of a shape, a terrain, a texture and a slope")
	case c.Terrain != "" && c.Terrain != "water" && c.Terrain != "blight":
		return nil, fmt.Errorf("the terrain %q is neither water nor blight", c.Terrain)
	case c.Terrain != "" && w.Warcraft() == nil:
		return nil, fmt.Errorf("%s: %w", c.Terrain, errNotWarcraft)
	case (c.Texture != nil || c.Slope != nil) && w.grid != nil:
		return nil, errors.New("texture and slope apply to meshes, and this is a grid")
	case c.Slope != nil && !(*c.Slope >= 0 && *c.Slope <= 90):
		return nil, fmt.Errorf("the slope must be from 0 to 90 degrees, not %v", *c.Slope)
	case c.Terrain != "":
		m.rule.by = c.Terrain
	case c.Texture != nil:
		m.rule = costRule{"texture", float64(*c.Texture)}
	case c.Slope != nil:
		m.rule = costRule{"slope", *c.Slope}
	default:
		m.patch, err = w.patchOf(&c.Shape)
		m.area.Cost = c.Factor
	}
	return m, err
}

func (w *World) costTableOf(marks []*mark) (*costTable, error) {
	var costs []*mark
	for _, m := range marks {
		if m.factor > 0 {
			costs = append(costs, m)
		}
	}
	switch {
	case len(costs) == 0:
		return nil, nil
	case len(costs) > MaxCosts:
		return nil, format.OverLimit("", "a world takes up to %d costs, not %d", MaxCosts, len(costs))
	case w.costs != nil && slices.Equal(costs, w.costs.marks):
		return w.costs, nil
	}
	t, g := &costTable{marks: costs, least: 1}, w.grid
	for _, m := range costs {
		if t.least = min(t.least, m.factor); m.rule.by != "" {
			t.rules += fmt.Sprintln(m.rule, m.factor)
		}
	}
	t.byCell = sync.OnceValue(func() []uint16 { return g.paintCosts(costs) })
	return t, nil
}

func (g *gridWorld) paintCosts(costs []*mark) []uint16 {
	byCell, width := make([]uint16, len(g.pathing.Cells)), g.pathing.Width
	var byFlags [256]uint16
	for i, m := range costs {
		for flags := range byFlags {
			if m.rule.chooses(wpm.Flags(flags)) {
				byFlags[flags] = uint16(i + 1)
			}
		}
		for _, r := range m.rects {
			for y := r.Min.Y; y < r.Max.Y; y++ {
				for x := r.Min.X; x < r.Max.X; x++ {
					byCell[y*width+x] = uint16(i + 1)
				}
			}
		}
	}
	for i, flags := range g.pathing.Cells {
		byCell[i] = max(byCell[i], byFlags[flags])
	}
	return byCell
}

func (r costRule) chooses(flags wpm.Flags) bool {
	return r.by == "water" && flags.Floatable() || r.by == "blight" && flags.Blight()
}

// ofCells returns the factor of each cell of a grid that is width wide.
func (t *costTable) ofCells(width int) func(grid.Cell) float64 {
	byCell, factors := t.byCell(), []float64{1}
	for _, m := range t.marks {
		factors = append(factors, m.factor)
	}
	return func(c grid.Cell) float64 { return factors[byCell[c.Y*width+c.X]] }
}

// ofTriangles returns the factor that the rules give to each triangle of a mesh.
func (t *costTable) ofTriangles(m *meshWorld) func(int) float64 {
	textured := m.model().Triangles
	return func(i int) float64 {
		for _, cost := range slices.Backward(t.marks) {
			if r := cost.rule; r.by == "texture" && float64(textured[i].Texture) == r.value || r.by == "slope" && m.Triangles()[i].Slope() > r.value {
				return cost.factor
			}
		}
		return 1
	}
}
