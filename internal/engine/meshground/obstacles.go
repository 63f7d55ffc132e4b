package meshground

import (
	"sync"

	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/mesh"
)

// obstacleBoxes bound the ground that obstacles have taken from a surface, seen from above.
type obstacleBoxes struct {
	tree   func() *boxtree.Tree
	margin float64
}

// newObstacleBoxes leaves the work to the first route, so that a change costs no more than it touches.
func newObstacleBoxes(changes []*engine.Change, radius float64, ground *mesh.Mesh) *obstacleBoxes {
	const roundingShare = 1.0 / 4096 // of the ground's width: thousands of steps of the lattice that cuts are rounded to
	low, high := ground.Bounds()
	return &obstacleBoxes{
		margin: radius + roundingShare*max(high.X-low.X, high.Z-low.Z),
		tree: sync.OnceValue(func() *boxtree.Tree {
			var boxes []boxtree.Box
			var corners []geom.Vec
			for _, area := range areasOf(changes) {
				corners = corners[:0]
				for _, corner := range area.Corners {
					corners = append(corners, geom.Vec{X: corner.X, Y: corner.Z})
				}
				boxes = append(boxes, boxtree.Around(corners...))
			}
			return boxtree.New(boxes)
		}),
	}
}

// near reports whether an obstacle may touch a line.
func (o *obstacleBoxes) near(from, to geom.Vec) bool {
	var room [16]int32
	return len(o.tree().OnSegment(room[:0], from, to, o.margin)) > 0
}
