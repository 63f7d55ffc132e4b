package main

// #include "bridge.h"
import "C"

import "walkmap.example/walkmap"

//export walkmap_walk
func walkmap_walk(handle C.walkmap_world, unit *C.const_unit, from, to *C.const_point, stop *C.walkmap_stop) C.int32_t {
	return worlds.with(handle, func(w *world) error { return w.move(w.World.Walk, unit, from, to, stop) })
}

//export walkmap_slide
func walkmap_slide(
	handle C.walkmap_world, unit *C.const_unit, from, to *C.const_point, stop *C.walkmap_stop,
) C.int32_t {
	return worlds.with(handle, func(w *world) error { return w.move(w.World.Slide, unit, from, to, stop) })
}

func (w *world) move(
	ask func(walkmap.Segment) (walkmap.Stop, error),
	unit *C.walkmap_unit, from, to *C.walkmap_point, answer *C.walkmap_stop,
) error {
	args := arguments{world: w}
	q := args.segment(unit, from, to)
	if args.err != nil {
		return args.err
	}
	stop, err := ask(q)
	if err != nil {
		return err
	}
	return stopLayout.write(answer, C.walkmap_stop{
		status: numberOf(statuses, stop.Status),
		point:  toPoint(stop.Point),
		normal: toPair(stop.Normal),
		hit:    truth(stop.Hit),
	})
}

//export walkmap_check_move
func walkmap_check_move(
	handle C.walkmap_world, unit *C.const_unit, claim *C.const_claim, answer *C.walkmap_verdict,
) C.int32_t {
	return worlds.with(handle, func(w *world) error {
		args := arguments{world: w}
		c := readStruct(&args, &claimLayout, claim)
		q := walkmap.MoveClaim{
			From:         args.point("from", &c.from),
			To:           args.point("to", &c.to),
			Unit:         args.unit(unit),
			Distance:     float64(c.distance),
			Tolerance:    float64(c.tolerance),
			Jump:         float64(c.jump),
			LinksAllowed: c.links_allowed != 0,
		}
		if args.err != nil {
			return args.err
		}
		verdict, err := w.World.CheckMove(q)
		if err != nil {
			return err
		}
		return verdictLayout.write(answer, C.walkmap_verdict{
			allowed: truth(verdict.Allowed),
			point:   toPoint(verdict.Point),
			length:  C.double(verdict.Length),
			reason:  numberOf(reasons, verdict.Reason),
		})
	})
}

//export walkmap_sight
func walkmap_sight(handle C.walkmap_world, query *C.const_sight_query, answer *C.walkmap_sight_answer) C.int32_t {
	return worlds.with(handle, func(w *world) error {
		args := arguments{world: w}
		s := readStruct(&args, &sightQueryLayout, query)
		q := walkmap.SightQuery{
			From: args.point("from", &s.from),
			To:   args.point("to", &s.to),
			Eye:  float64(s.eye),
			Move: args.move(s.move),
		}
		if args.err != nil {
			return args.err
		}
		sight, err := w.World.Sight(q)
		if err != nil {
			return err
		}
		seen := C.walkmap_sight_answer{
			clear:    truth(sight.Clear),
			point:    toPoint(sight.Point),
			distance: C.double(sight.Distance),
			triangle: -1,
			obstacle: truth(sight.Obstacle != nil),
		}
		if sight.Triangle != nil {
			seen.triangle = C.int32_t(*sight.Triangle)
		}
		return sightAnswerLayout.write(answer, seen)
	})
}
