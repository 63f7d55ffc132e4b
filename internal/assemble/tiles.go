package assemble

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
)

// A Tile is a window of the lattice that is built on its own.
//
// Its arrangement must hold its borders, and the whole outline of all its items. Snap rounding
// looks no further than a pixel, so two tiles then cut their common border at the same points.
type Tile struct {
	Number  int // its place among the tiles
	Window  boxtree.Box
	Reach   boxtree.Box // the window with its margin
	Items   []int32     // those whose boxes meet Reach, ascending
	Borders []planar.Segment
}

// Split divides the plane into tiles of about size items, by a k-d tree. It stops early
// where that would not help, because most items would be in both halves.
func Split(boxes []boxtree.Box, margin float64, size int) []Tile {
	s := splitter{boxes: boxes, margin: margin, size: size}
	whole, items := boxtree.Around(), make([]int32, len(boxes))
	for i, b := range boxes {
		whole, items[i] = whole.Union(b), int32(i)
	}
	if len(items) == 0 {
		return nil
	}
	s.split(whole.Grow(1), items)
	for i := range s.tiles {
		t := &s.tiles[i]
		near := t.Window.Grow(2) // a border's own ends must be clear of the window
		for _, line := range s.lines {
			if line.Meets(t.Window) {
				from := geom.Vec{X: max(line.Min.X, near.Min.X), Y: max(line.Min.Y, near.Min.Y)}
				to := geom.Vec{X: min(line.Max.X, near.Max.X), Y: min(line.Max.Y, near.Max.Y)}
				t.Borders = append(t.Borders, planar.Segment{From: from, To: to, Patch: planar.None})
			}
		}
	}
	return s.tiles
}

type splitter struct {
	boxes  []boxtree.Box
	margin float64
	size   int
	tiles  []Tile
	lines  []boxtree.Box // each has no width
}

func (s *splitter) split(window boxtree.Box, items []int32) {
	const mostInBoth = 0.3 // as a share of the items
	for _, axis := range axesOf(window) {
		if len(items) <= s.size {
			break
		}
		low, high, ok := s.halves(window, items, axis)
		if !ok {
			continue
		}
		lower, higher := s.within(low, items), s.within(high, items)
		shrinks := max(len(lower), len(higher)) < len(items)
		if shrinks && float64(len(lower)+len(higher)) <= (1+mostInBoth)*float64(len(items)) {
			s.lines = append(s.lines, boxtree.Box{Min: high.Min, Max: low.Max})
			s.split(low, lower)
			s.split(high, higher)
			return
		}
	}
	s.tiles = append(s.tiles, Tile{Number: len(s.tiles), Window: window, Reach: window.Grow(s.margin), Items: items})
}

// axesOf returns the two axes, the longer of the window first.
func axesOf(window boxtree.Box) [2]geom.Vec {
	if window.Size().X >= window.Size().Y {
		return [2]geom.Vec{{X: 1}, {Y: 1}}
	}
	return [2]geom.Vec{{Y: 1}, {X: 1}}
}

// halves cuts a window near the median of its items.
func (s *splitter) halves(window boxtree.Box, items []int32, axis geom.Vec) (low, high boxtree.Box, ok bool) {
	const (
		samples = 256
		aside   = 1237 // from the round coordinates that many edges run along
	)
	var centres []float64
	for i := 0; i < len(items); i += 1 + len(items)/samples {
		centres = append(centres, s.boxes[items[i]].Centre().Dot(axis))
	}
	slices.Sort(centres)
	at := math.Floor(centres[len(centres)/2]) + aside
	low, high = window, window
	low.Max = low.Max.Add(axis.Scale(at - low.Max.Dot(axis)))
	high.Min = high.Min.Add(axis.Scale(at - high.Min.Dot(axis)))
	return low, high, min(low.Size().Dot(axis), high.Size().Dot(axis)) > aside
}

func (s *splitter) within(window boxtree.Box, items []int32) []int32 {
	reach, inside := window.Grow(s.margin), make([]int32, 0, len(items)*9/16)
	for _, i := range items {
		if s.boxes[i].Meets(reach) {
			inside = append(inside, i)
		}
	}
	return inside
}
