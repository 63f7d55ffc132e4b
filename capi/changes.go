package main

// #include "bridge.h"
import "C"

import (
	"fmt"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/query"
)

// change makes a new world from that of a handle.
func change(handle C.walkmap_world, changed *C.walkmap_world, read func(*world) (walkmap.Changes, error)) code {
	return worlds.create(changed, func() (*world, error) {
		w, err := worlds.find(handle)
		if err != nil {
			return nil, err
		}
		changes, err := read(w)
		if err != nil {
			return nil, err
		}
		return newWorld(w.World.With(changes))
	})
}

//export walkmap_with_obstacle
func walkmap_with_obstacle(
	handle C.walkmap_world, id *C.const_char, obstacle *C.const_obstacle, points *C.const_point, count C.size_t,
	changed *C.walkmap_world,
) C.int32_t {
	return change(handle, changed, func(w *world) (walkmap.Changes, error) {
		args := arguments{world: w}
		o := readStruct(&args, &obstacleLayout, obstacle)
		corners := args.points("points", points, count, walkmap.MaxCorners)
		if args.err != nil {
			return walkmap.Changes{}, args.err
		}
		shape, err := shapeOf(&o, corners)
		return walkmap.Changes{Obstacles: []walkmap.Obstacle{{ID: C.GoString(id), Shape: shape}}}, err
	})
}

func shapeOf(o *C.walkmap_obstacle, points []walkmap.Point) (walkmap.Shape, error) {
	shape := walkmap.Shape{Radius: float64(o.radius)}
	switch {
	case o.shape == C.WALKMAP_SHAPE_CIRCLE && len(points) == 1:
		shape.Circle = &points[0]
	case o.shape == C.WALKMAP_SHAPE_BOX && len(points) == 2:
		shape.Box = points
	case o.shape == C.WALKMAP_SHAPE_POLYGON && len(points) >= 3:
		shape.Polygon = points
	default:
		return shape, fmt.Errorf("a circle has 1 point, a box 2 and a polygon 3 or more, but the shape %d has %d",
			o.shape, len(points))
	}
	if o.low != 0 || o.high != 0 {
		shape.Heights = []float64{float64(o.low), float64(o.high)}
	}
	return shape, nil
}

//export walkmap_without
func walkmap_without(handle C.walkmap_world, id *C.const_char, changed *C.walkmap_world) C.int32_t {
	return change(handle, changed, func(*world) (walkmap.Changes, error) {
		return walkmap.Changes{Remove: []string{C.GoString(id)}}, required("id", id)
	})
}

//export walkmap_with_changes
func walkmap_with_changes(handle C.walkmap_world, text *C.const_char, changed *C.walkmap_world) C.int32_t {
	return change(handle, changed, func(w *world) (changes walkmap.Changes, err error) {
		if text == nil {
			return changes, errNull("changes")
		}
		err = query.DecodeFor(w.World, []byte(C.GoString(text)), &changes)
		return changes, err
	})
}
