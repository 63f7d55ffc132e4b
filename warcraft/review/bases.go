package review

import (
	"image"
	"math"

	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/warcraft"
)

const (
	// BaseWalk is the walk from a start within which ground belongs to its base.
	BaseWalk = 1536
	// woodRange is the distance from a start within which trees are its lumber.
	woodRange = 1536
	tileCells = 16
)

// A Base is the surroundings of a start.
type Base struct {
	Start string `json:"start"`
	// Trees counts those within 1536 units.
	Trees int `json:"trees"`
	// TreeWalk is the walk to the nearest of them, or nil if there is no way.
	TreeWalk *float64 `json:"tree_walk"`
	// TreeEnd is where that walk ends.
	TreeEnd *warcraft.Point `json:"tree_end,omitempty"`
	// Room is the ground to build on within [BaseWalk], in tiles. A farm covers one.
	Room int `json:"room"`
	// BackDoor is nil if more than [MaxFelled] trees would have to fall.
	BackDoor *BackDoor `json:"back_door"`
}

func (r *reviewer) base(start warcraft.Place, field *grid.Field, w *woods) Base {
	b := Base{Start: start.Name}
	var besideTrees []grid.Cell
	for _, tree := range w.trees {
		if apart(tree.Position, start.Position) <= woodRange {
			b.Trees++
			besideTrees = append(besideTrees, r.cellsAround(tree)...)
		}
	}
	if toTree := nearest(field, besideTrees); !math.IsInf(toTree.length, 1) {
		b.TreeWalk, b.TreeEnd = new(math.Round(toTree.length)), new(r.Centre(toTree.end))
	}
	var inside []grid.Cell
	middle, reach := r.Cell(start.Position), BaseWalk/warcraft.CellSize+max(start.Area.Dx(), start.Area.Dy())
	for y := middle.Y - reach; y <= middle.Y+reach; y++ {
		for x := middle.X - reach; x <= middle.X+reach; x++ {
			if c := (grid.Cell{X: x, Y: y}); lengthTo(field, c) <= BaseWalk {
				inside = append(inside, c)
				if r.Pathing.Cells[y*r.Pathing.Width+x]&wpm.NoBuild == 0 {
					b.Room++
				}
			}
		}
	}
	b.Room /= tileCells
	b.BackDoor = r.backDoor(inside, field, w)
	return b
}

// woods are the standing trees, and where each is in a unit's way.
type woods struct {
	trees   []*warcraft.Object
	felled  *grid.Grid            // the ground without any of them
	buckets map[image.Point][]int // the trees that stop a unit somewhere in each square of cells
	size    int
}

const bucketSide = 8

// stopped returns the cells on which a tree's footprint can stop the unit.
func (w *woods) stopped(tree int) image.Rectangle {
	area, low, high := w.trees[tree].Area, (w.size-1)/2, w.size/2
	return image.Rect(area.Min.X-low, area.Min.Y-low, area.Max.X+high, area.Max.Y+high)
}

// at returns the trees that must fall for the unit to stand on a cell.
func (w *woods) at(c grid.Cell) (trees []int) {
	for _, tree := range w.buckets[image.Point(c).Div(bucketSide)] {
		if image.Point(c).In(w.stopped(tree)) {
			trees = append(trees, tree)
		}
	}
	return trees
}
