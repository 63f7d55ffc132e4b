package gridground

import (
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/engine"
)

// factors returns the factor of each cell.
func (m *Map) factors(costs *engine.Costs) func(grid.Cell) float64 {
	byCell, width := costs.ByCell(m.paint), m.Pathing.Width
	factors := []float64{1}
	for _, cost := range costs.List {
		factors = append(factors, cost.Factor)
	}
	return func(c grid.Cell) float64 { return factors[byCell[c.Y*width+c.X]] }
}

// paint returns for each cell the last of the costs that covers it, counted from 1, or else 0.
func (m *Map) paint(costs []*engine.Change) []uint16 {
	byCell, width := make([]uint16, len(m.Pathing.Cells)), m.Pathing.Width
	var byFlags [256]uint16
	for i, cost := range costs {
		number := uint16(i + 1)
		for flags := range byFlags {
			if chooses(cost.Rule, wpm.Flags(flags)) {
				byFlags[flags] = number
			}
		}
		for _, r := range cost.Rects {
			for y := r.Min.Y; y < r.Max.Y; y++ {
				for x := r.Min.X; x < r.Max.X; x++ {
					byCell[y*width+x] = number
				}
			}
		}
	}
	for i, flags := range m.Pathing.Cells {
		byCell[i] = max(byCell[i], byFlags[flags])
	}
	return byCell
}

func chooses(rule engine.CostRule, flags wpm.Flags) bool {
	return rule.By == engine.ByWater && flags.Floatable() || rule.By == engine.ByBlight && flags.Blight()
}
