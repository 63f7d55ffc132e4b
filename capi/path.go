package main

// #include "bridge.h"
import "C"

import (
	"sync"
	"unsafe"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/format"
)

const knownPathFlags = C.WALKMAP_PATH_PARTIAL | C.WALKMAP_PATH_FOLLOW | C.WALKMAP_PATH_DISTANCE_ONLY |
	C.WALKMAP_PATH_NO_LINKS | C.WALKMAP_PATH_MUST_REACH

var routes = sync.Pool{New: func() any { return new(walkmap.Route) }}

//export walkmap_path
func walkmap_path(
	handle C.walkmap_world, unit *C.const_unit, query *C.const_path_query, route *C.walkmap_route,
	points *C.walkmap_point, links *C.int32_t, capacity C.size_t,
) C.int32_t {
	return worlds.with(handle, func(w *world) error {
		args := arguments{world: w}
		q := args.pathQuery(unit, query)
		if args.err != nil {
			return args.err
		}
		r := routes.Get().(*walkmap.Route)
		defer routes.Put(r)
		if err := w.World.PathInto(r, q); err != nil {
			return err
		}
		if err := routeLayout.write(route, toRoute(r)); err != nil {
			return err
		}
		if err := checkRoom("walkmap_point", points, capacity, len(r.Points)); err != nil {
			return err
		}
		writePoints(points, r.Points)
		if links != nil && len(r.Points) > 0 {
			writeLinks(unsafe.Slice(links, len(r.Points)), r.Links)
		}
		return nil
	})
}

func (a *arguments) pathQuery(unit *C.walkmap_unit, theirs *C.walkmap_path_query) walkmap.Query {
	q := readStruct(a, &pathQueryLayout, theirs)
	if unknown := q.flags &^ knownPathFlags; unknown != 0 {
		a.refuse(format.Unsupported("", "this release of walkmap does not know the flags %#x of a path", unknown))
	}
	return walkmap.Query{
		From:         a.point("from", &q.from),
		To:           a.point("to", &q.to),
		Unit:         a.unit(unit),
		Snap:         float64(q.snap),
		StopWithin:   float64(q.stop_within),
		MaxLength:    float64(q.max_length),
		Budget:       int(q.budget),
		Partial:      q.flags&C.WALKMAP_PATH_PARTIAL != 0,
		Follow:       q.flags&C.WALKMAP_PATH_FOLLOW != 0,
		DistanceOnly: q.flags&C.WALKMAP_PATH_DISTANCE_ONLY != 0,
		NoLinks:      q.flags&C.WALKMAP_PATH_NO_LINKS != 0,
		MustReach:    q.flags&C.WALKMAP_PATH_MUST_REACH != 0,
	}
}

func toRoute(r *walkmap.Route) C.walkmap_route {
	return C.walkmap_route{
		status:      numberOf(statuses, r.Status),
		length:      C.double(r.Length),
		cost:        C.double(r.Cost),
		point_count: C.uint32_t(len(r.Points)),
		link_count:  C.uint32_t(len(r.Links)),
		cut_off:     truth(r.CutOff),
		unproved:    truth(r.Unproved != ""),
	}
}

func writeLinks(legs []C.int32_t, uses []walkmap.LinkUse) {
	for i := range legs {
		legs[i] = -1
	}
	for _, use := range uses {
		legs[use.At] = C.int32_t(use.Link)
	}
}

//export walkmap_reach
func walkmap_reach(handle C.walkmap_world, unit *C.const_unit, from, to *C.const_point, status *C.int32_t) C.int32_t {
	return worlds.with(handle, func(w *world) error {
		args := arguments{world: w, err: required("status", status)}
		q := args.segment(unit, from, to)
		if args.err != nil {
			return args.err
		}
		reach, err := w.World.Reach(q)
		if err != nil {
			return err
		}
		*status = numberOf(statuses, reach.Status)
		return nil
	})
}
