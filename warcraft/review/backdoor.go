package review

import (
	"image"
	"math"
	"slices"

	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/container/minheap"
	"walkmap.example/walkmap/warcraft"
	"walkmap.example/walkmap/warcraft/internal/walk"
)

const (
	// MaxFelled is the most trees that a back door is looked for with.
	MaxFelled = 20
	// minSaving is how much shorter a back door must make the walk from the start to its outer end.
	minSaving = 1536
)

// A BackDoor is a new way into a base through trees.
type BackDoor struct {
	Trees []warcraft.Point `json:"trees"` // to be felled, from the inside out
	// Saves is how much it shortens the walk from the start to its outer end.
	Saves float64 `json:"saves"`
}

func (r *reviewer) newWoods() *woods {
	w := &woods{buckets: map[image.Point][]int{}, size: r.result.Size}
	w.felled = walk.Grid(r.Without(warcraft.Tree).Pathing, wpm.Flags.Walkable, w.size)
	bounds := image.Rect(0, 0, r.Pathing.Width, r.Pathing.Height)
	for i := range r.Objects {
		o := &r.Objects[i]
		if o.Kind != warcraft.Tree || o.Dead || o.Area.Empty() {
			continue
		}
		w.trees = append(w.trees, o)
		area := w.stopped(len(w.trees) - 1).Intersect(bounds)
		for y := area.Min.Y / bucketSide; y*bucketSide < area.Max.Y; y++ {
			for x := area.Min.X / bucketSide; x*bucketSide < area.Max.X; x++ {
				w.buckets[image.Pt(x, y)] = append(w.buckets[image.Pt(x, y)], len(w.trees)-1)
			}
		}
	}
	return w
}

// A cut is the best known way from the base through the wood to a cell.
type cut struct {
	cell   grid.Cell
	felled []int   // trees, in order
	length float64 // from the start
}

var sides = [4]grid.Cell{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}

// backDoor is Dijkstra's algorithm by trees felled and then by length. It leaves the base over ground that cannot be
// walked to, and ends on the first cell that can, outside the base, to which the walk gets much shorter.
//
// Each cell keeps one set of trees, so where trees overlap in odd ways a set with fewer can be missed.
func (r *reviewer) backDoor(inside []grid.Cell, field *grid.Field, w *woods) *BackDoor {
	const perTree = 1e9 // longer than any walk
	var cuts []cut
	var open minheap.Heap
	offer := func(c cut) {
		open.Push(perTree*float64(len(c.felled))+c.length, int32(len(cuts)))
		cuts = append(cuts, c)
	}
	for _, c := range inside {
		offer(cut{cell: c, length: lengthTo(field, c)})
	}
	settled := map[grid.Cell]bool{}
	for open.Len() > 0 {
		_, i := open.Pop()
		at := cuts[i]
		if settled[at.cell] {
			continue
		}
		settled[at.cell] = true
		if around := lengthTo(field, at.cell); around > BaseWalk && !math.IsInf(around, 1) {
			if at.felled != nil && around-at.length >= minSaving {
				return w.door(at, around)
			}
			continue
		}
		for _, side := range sides {
			next := grid.Cell{X: at.cell.X + side.X, Y: at.cell.Y + side.Y}
			if settled[next] || !w.felled.Free(next) || lengthTo(field, next) <= BaseWalk {
				continue
			}
			if felled := joined(at.felled, w.at(next)); len(felled) <= MaxFelled {
				offer(cut{next, felled, at.length + warcraft.CellSize})
			}
		}
	}
	return nil
}

// joined returns a list with those of the others that it lacks. It leaves the list as it is.
func joined(list, others []int) []int {
	for _, other := range others {
		if !slices.Contains(list, other) {
			list = append(slices.Clip(list), other)
		}
	}
	return list
}

func (w *woods) door(end cut, around float64) *BackDoor {
	door := &BackDoor{Saves: math.Round(around - end.length)}
	for _, tree := range end.felled {
		door.Trees = append(door.Trees, w.trees[tree].Position)
	}
	return door
}
