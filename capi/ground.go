package main

// #include "bridge.h"
import "C"

import (
	"errors"
	"fmt"
	"math"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/format"
)

//export walkmap_height
func walkmap_height(handle C.walkmap_world, point *C.const_point, height *C.double) C.int32_t {
	return worlds.with(handle, func(w *world) error {
		args := arguments{world: w, err: required("height", height)}
		p := args.point("point", point)
		if args.err != nil {
			return args.err
		}
		if y, found := w.World.Height(p); found {
			*height = C.double(y)
			return nil
		}
		*height = noHeight
		if max(math.Abs(p.X), math.Abs(p.Y), math.Abs(p.Z)) <= walkmap.MaxCoordinate {
			return nil
		}
		_, err := w.World.At(p) // for its message
		return err
	})
}

//export walkmap_nearest
func walkmap_nearest(
	handle C.walkmap_world, unit *C.const_unit, point *C.const_point, within C.double, find *C.walkmap_find,
) C.int32_t {
	return worlds.with(handle, func(w *world) error { return w.probe(w.World.Nearest, unit, point, within, find) })
}

//export walkmap_wall
func walkmap_wall(
	handle C.walkmap_world, unit *C.const_unit, point *C.const_point, within C.double, find *C.walkmap_find,
) C.int32_t {
	return worlds.with(handle, func(w *world) error { return w.probe(w.World.Wall, unit, point, within, find) })
}

func (w *world) probe(
	ask func(walkmap.Probe) (walkmap.Find, error),
	unit *C.walkmap_unit, point *C.walkmap_point, within C.double, answer *C.walkmap_find,
) error {
	args := arguments{world: w}
	q := walkmap.Probe{Point: args.point("point", point), Unit: args.unit(unit), Within: float64(within)}
	if args.err != nil {
		return args.err
	}
	find, err := ask(q)
	if err != nil {
		return err
	}
	return findLayout.write(answer, C.walkmap_find{
		status:       numberOf(statuses, find.Status),
		point:        toPoint(find.Point),
		distance:     C.double(find.Distance),
		other_storey: truth(find.OtherStorey),
	})
}

//export walkmap_random
func walkmap_random(
	handle C.walkmap_world, unit *C.const_unit, draw *C.const_draw, points *C.walkmap_point, count C.size_t,
	status *C.int32_t,
) C.int32_t {
	return worlds.with(handle, func(w *world) error {
		args := arguments{world: w, err: firstError(required("points", points), required("status", status))}
		q := args.draw(unit, draw, count)
		if args.err != nil {
			return args.err
		}
		sample, err := w.World.Random(q)
		if err != nil {
			return err
		}
		writePoints(points, sample.Points)
		*status = numberOf(statuses, sample.Status)
		return nil
	})
}

func (a *arguments) draw(unit *C.walkmap_unit, theirs *C.walkmap_draw, count C.size_t) walkmap.Draw {
	if count == 0 {
		a.refuse(errors.New("count must be 1 or more"))
	}
	if count > walkmap.MaxRandomPoints {
		a.refuse(format.OverLimit("", "%d points are more than the limit of %d", count, walkmap.MaxRandomPoints))
	}
	d := readStruct(a, &drawLayout, theirs)
	q := walkmap.Draw{Count: int(count), Seed: uint64(d.seed), Unit: a.unit(unit), Within: float64(d.within)}
	if d.within != 0 {
		q.Around = new(a.point("around", &d.around))
	}
	switch d.ground {
	case C.WALKMAP_DRAW_ANYWHERE:
	case C.WALKMAP_DRAW_REACHABLE:
		q.From = new(a.point("from", &d.from))
	case C.WALKMAP_DRAW_LARGEST_PIECE:
		q.LargestPiece = true
	default:
		a.refuse(fmt.Errorf("%d is no WALKMAP_DRAW", d.ground))
	}
	return q
}
