package main

// #include "bridge.h"
import "C"

import (
	"fmt"
	"math"
	"slices"
	"unsafe"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/format"
)

// noHeight is WALKMAP_NO_HEIGHT. It is not NaN, which a faulty client could send to get past a check of its height.
const noHeight = C.WALKMAP_NO_HEIGHT

// The library's words, each at its number in the header.
var (
	moves = []walkmap.Move{
		C.WALKMAP_MOVE_WALK:       walkmap.Walk,
		C.WALKMAP_MOVE_FLY:        walkmap.Fly,
		C.WALKMAP_MOVE_FLOAT:      walkmap.Float,
		C.WALKMAP_MOVE_AMPHIBIOUS: walkmap.Amphibious,
	}
	statuses = []walkmap.Status{
		C.WALKMAP_STATUS_OK:            walkmap.OK,
		C.WALKMAP_STATUS_PARTIAL:       walkmap.Partial,
		C.WALKMAP_STATUS_UNREACHABLE:   walkmap.Unreachable,
		C.WALKMAP_STATUS_START_BLOCKED: walkmap.StartBlocked,
		C.WALKMAP_STATUS_GOAL_BLOCKED:  walkmap.GoalBlocked,
		C.WALKMAP_STATUS_TOO_LONG:      walkmap.TooLong,
		C.WALKMAP_STATUS_CUT_SHORT:     walkmap.CutShort,
		C.WALKMAP_STATUS_NOT_FOUND:     walkmap.NotFound,
	}
	reasons = []walkmap.Reason{
		C.WALKMAP_REASON_NONE:             "",
		C.WALKMAP_REASON_START_OFF_GROUND: walkmap.ReasonStartOffGround,
		C.WALKMAP_REASON_OFF_GROUND:       walkmap.ReasonOffGround,
		C.WALKMAP_REASON_WRONG_HEIGHT:     walkmap.ReasonWrongHeight,
		C.WALKMAP_REASON_TOO_FAR:          walkmap.ReasonTooFar,
		C.WALKMAP_REASON_WALL:             walkmap.ReasonWall,
		C.WALKMAP_REASON_NO_WAY:           walkmap.ReasonNoWay,
	}
	states = []walkmap.AgentState{
		C.WALKMAP_STATE_IDLE:        walkmap.StateIdle,
		C.WALKMAP_STATE_PLANNING:    walkmap.StatePlanning,
		C.WALKMAP_STATE_MOVING:      walkmap.StateMoving,
		C.WALKMAP_STATE_ON_LINK:     walkmap.StateOnLink,
		C.WALKMAP_STATE_ARRIVED:     walkmap.StateArrived,
		C.WALKMAP_STATE_BLOCKED:     walkmap.StateBlocked,
		C.WALKMAP_STATE_UNREACHABLE: walkmap.StateUnreachable,
		C.WALKMAP_STATE_STRANDED:    walkmap.StateStranded,
	}
	eventKinds = []walkmap.EventKind{
		C.WALKMAP_EVENT_ARRIVED:      walkmap.EventArrived,
		C.WALKMAP_EVENT_BLOCKED:      walkmap.EventBlocked,
		C.WALKMAP_EVENT_UNREACHABLE:  walkmap.EventUnreachable,
		C.WALKMAP_EVENT_ENTERED_LINK: walkmap.EventEnteredLink,
		C.WALKMAP_EVENT_LEFT_LINK:    walkmap.EventLeftLink,
		C.WALKMAP_EVENT_LOST_TARGET:  walkmap.EventLostTarget,
		C.WALKMAP_EVENT_DISPLACED:    walkmap.EventDisplaced,
		C.WALKMAP_EVENT_STRANDED:     walkmap.EventStranded,
	}
)

func numberOf[T comparable](words []T, word T) C.int32_t { return C.int32_t(slices.Index(words, word)) }

func truth(b bool) C.int32_t {
	if b {
		return 1
	}
	return 0
}

func toPoint(p walkmap.Point) C.walkmap_point {
	if p == walkmap.XZ(p.X, p.Z) {
		p.Y = noHeight
	}
	return C.walkmap_point{x: C.double(p.X), y: C.double(p.Y), z: C.double(p.Z)}
}

func toPair(v [2]float64) [2]C.double { return [2]C.double{C.double(v[0]), C.double(v[1])} }

func writePoints(buffer *C.walkmap_point, points []walkmap.Point) {
	out := unsafe.Slice(buffer, len(points))
	for i, p := range points {
		out[i] = toPoint(p)
	}
}

// arguments converts those of one call, and keeps the first error.
type arguments struct {
	world *world
	err   error
}

func (a *arguments) refuse(err error) {
	if a.err == nil {
		a.err = err
	}
}

// readStruct gives zeros for a struct that is refused.
func readStruct[T any](a *arguments, l *layout[T], theirs *T) T {
	ours, err := l.read(theirs)
	a.refuse(err)
	return ours
}

func (a *arguments) point(name string, p *C.walkmap_point) walkmap.Point {
	if p == nil {
		a.refuse(errNull(name))
		return walkmap.Point{}
	}
	x, y, z := float64(p.x), float64(p.y), float64(p.z)
	switch {
	case a.world.grid && z != 0:
		a.refuse(fmt.Errorf("%s has a z of %v, but a point on a grid is x and y, with a z of 0", name, z))
		return walkmap.Point{}
	case a.world.grid:
		return walkmap.XY(x, y)
	case y == noHeight:
		return walkmap.XZ(x, z)
	}
	return walkmap.XYZ(x, y, z)
}

func (a *arguments) points(name string, first *C.walkmap_point, count C.size_t, limit int) []walkmap.Point {
	if first == nil {
		a.refuse(errNull(name))
		return nil
	}
	if count > C.size_t(limit) {
		a.refuse(format.OverLimit("", "%d %s are more than the limit of %d", count, name, limit))
		return nil
	}
	points := make([]walkmap.Point, count)
	for i, p := range unsafe.Slice(first, count) {
		points[i] = a.point("one of the "+name, &p)
	}
	return points
}

func (a *arguments) unit(theirs *C.walkmap_unit) walkmap.Unit {
	if theirs == nil {
		return walkmap.Unit{}
	}
	u := readStruct(a, &unitLayout, theirs)
	return walkmap.Unit{
		Move:     a.move(u.move),
		Size:     int(u.size_in_cells),
		Radius:   float64(u.radius),
		AnyAngle: u.any_angle != 0,
		Include:  a.filter(u.include),
		Exclude:  a.filter(u.exclude),
	}
}

func (a *arguments) segment(unit *C.walkmap_unit, from, to *C.walkmap_point) walkmap.Segment {
	return walkmap.Segment{From: a.point("from", from), To: a.point("to", to), Unit: a.unit(unit)}
}

func (a *arguments) move(number C.int32_t) walkmap.Move {
	if number < 0 || int(number) >= len(moves) {
		a.refuse(fmt.Errorf("%d is no WALKMAP_MOVE", number))
		return walkmap.Walk
	}
	return moves[number]
}

func (a *arguments) filter(flags C.uint32_t) uint16 {
	if flags > math.MaxUint16 {
		a.refuse(fmt.Errorf("a filter has 16 bits, and %#x has more", flags))
	}
	return uint16(flags)
}
