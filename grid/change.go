package grid

import "slices"

// A Rect is the cells from Min up to but not including Max, on both axes.
type Rect struct{ Min, Max Cell }

// Rect returns the rectangle that holds only c.
func (c Cell) Rect() Rect { return Rect{c, Cell{c.X + 1, c.Y + 1}} }

func (r Rect) empty() bool { return r.Min.X >= r.Max.X || r.Min.Y >= r.Max.Y }

func (r Rect) grown(before, after int) Rect {
	return Rect{Cell{r.Min.X - before, r.Min.Y - before}, Cell{r.Max.X + after, r.Max.Y + after}}
}

func (g *Grid) clip(r Rect) Rect {
	return Rect{Cell{max(r.Min.X, 0), max(r.Min.Y, 0)}, Cell{min(r.Max.X, g.Width()), min(r.Max.Y, g.Height())}}
}

// A Change blocks or frees a rectangle of cells.
type Change struct {
	Rect Rect
	Free bool
}

// With returns the grid that results from the changes, made in order. What lies outside the grid
// is ignored. g stays as it is and may be in use meanwhile. The result is ready for any query.
//
// Changes apply to the ground, not to the unit's view of it: g.ForSize(n).With(c) equals
// g.With(c).ForSize(n), but redoes only the surroundings of c.
func (g *Grid) With(changes ...Change) *Grid {
	ground := g.ground.clone()
	// What must be redone is noted by band, which bounds the work however many changes there are.
	touched := make([]Rect, len(g.pieces.bands))
	for _, change := range changes {
		if r := g.clip(change.Rect); !r.empty() {
			ground.fill(r, change.Free)
			noteByBand(touched, g.clip(r.grown((g.size-1)/2, g.size/2)))
		}
	}
	free := ground
	if g.size > 1 {
		free = g.free.clone()
		for _, r := range touched {
			if !r.empty() {
				free.erode(&ground, g.size, r.Min.Y, r.Max.Y)
			}
		}
	}
	stops, bands := g.stops.edit(), slices.Clone(g.pieces.bands)
	for i, r := range touched {
		if !r.empty() {
			stops.compute(&free, g.clip(r.grown(1, 1)))
			bands[i].band = nil
		}
	}
	return &Grid{size: g.size, ground: ground, free: free, stops: stops.result(), pieces: labelPieces(&free, bands)}
}

// noteByBand extends each band's rectangle by the part of r that lies in the band.
func noteByBand(touched []Rect, r Rect) {
	for i := r.Min.Y / bandRows; i*bandRows < r.Max.Y; i++ {
		part := Rect{Cell{r.Min.X, max(r.Min.Y, i*bandRows)}, Cell{r.Max.X, min(r.Max.Y, (i+1)*bandRows)}}
		if old := touched[i]; !old.empty() {
			part.Min = Cell{min(part.Min.X, old.Min.X), min(part.Min.Y, old.Min.Y)}
			part.Max = Cell{max(part.Max.X, old.Max.X), max(part.Max.Y, old.Max.Y)}
		}
		touched[i] = part
	}
}
