//go:build wasip1

package main

import (
	"encoding/json"
	"math"
	"slices"
	"unsafe"

	"walkmap.example/walkmap"
)

// A hot call does without JSON, which would cost many times as much as most queries. The host writes its numbers
// into the frame, and reads numbers back; see ../src/hot.ts. Whatever is unusual, errors too, is left to ask.

// The kinds of hot call.
const (
	hotPath = iota
	hotWalk
	hotSlide
	hotReach
	hotNearest
	hotWall
	hotMove
	hotSight
	hotRay
)

// declined tells the host to ask in JSON.
const declined = 0

// A framePoint has 2 or 3 numbers, or 0 if it was not given.
type framePoint struct{ count, a, b, c float64 }

// frame has the members of all requests. Those that were not given are 0.
var frame struct {
	from, to                           framePoint
	radius, size, move, anyAngle       float64
	include, exclude                   float64
	snap, partial, speed, stopWithin   float64
	mustReach, maxLength, budget       float64
	follow, distanceOnly, noLinks      float64
	within, eye                        float64
	distance, tolerance, jump, byLinks float64

	answer float64 // the address of the numbers that a call answers with
}

var (
	numbers  []float64
	hotRoute walkmap.Route
)

// These stand in answers by their positions.
var (
	statuses = []walkmap.Status{walkmap.OK, walkmap.Partial, walkmap.Unreachable, walkmap.StartBlocked,
		walkmap.GoalBlocked, walkmap.TooLong, walkmap.CutShort, walkmap.NotFound}
	reasons = []walkmap.Reason{"", walkmap.ReasonStartOffGround, walkmap.ReasonOffGround, walkmap.ReasonWrongHeight,
		walkmap.ReasonTooFar, walkmap.ReasonWall, walkmap.ReasonNoWay}
)

//go:wasmexport frame
func frameAddress() unsafe.Pointer { return unsafe.Pointer(&frame) }

// hot returns how many numbers it answers with, or minus the length of an answer in JSON, or declined.
//
//go:wasmexport hot
func hot(handle, kind int32) (size int32) {
	m := worlds[handle]
	if m == nil {
		return declined
	}
	world := m.World
	if game := world.Warcraft(); game != nil && len(game.Unread()) > 0 {
		return declined // the answer needs its warnings
	}
	unit := walkmap.Unit{
		Radius: frame.radius, Size: int(frame.size), Move: walkmap.Move(frame.move), AnyAngle: frame.anyAngle != 0,
		Include: uint16(frame.include), Exclude: uint16(frame.exclude),
	}
	if kind == hotPath && !world.Prepared(unit) {
		return declined // a search may break ties otherwise once its unit is prepared
	}
	defer func() {
		if recover() != nil {
			size = declined
		}
	}()
	numbers = numbers[:0]
	if err := answerHot(world, kind, unit); err != nil {
		return declined
	}
	if len(numbers) == 0 {
		return -int32(len(out))
	}
	frame.answer = float64(uintptr(unsafe.Pointer(&numbers[0])))
	return int32(len(numbers))
}

// answerHot leaves the answer in numbers, or else in out.
func answerHot(world *walkmap.World, kind int32, unit walkmap.Unit) error {
	ends := walkmap.Segment{From: frame.from.point(), To: frame.to.point(), Unit: unit}
	probe := walkmap.Probe{Point: ends.From, Unit: unit, Within: frame.within}
	switch kind {
	case hotPath:
		return putRoute(world, &ends)
	case hotWalk:
		return putStop(world.Walk(ends))
	case hotSlide:
		return putStop(world.Slide(ends))
	case hotReach:
		return putReach(world.Reach(ends))
	case hotNearest:
		return putFind(world.Nearest(probe))
	case hotWall:
		return putFind(world.Wall(probe))
	case hotMove:
		return putVerdict(world.CheckMove(walkmap.MoveClaim{From: ends.From, To: ends.To, Unit: unit,
			Distance: frame.distance, Tolerance: frame.tolerance, Jump: frame.jump, LinksAllowed: frame.byLinks != 0}))
	case hotSight:
		return putSight(world.Sight(walkmap.SightQuery{From: ends.From, To: ends.To, Eye: frame.eye, Move: unit.Move}))
	default:
		return putHit(world.Ray(ends))
	}
}

func (p *framePoint) point() walkmap.Point {
	switch p.count {
	case 2:
		return walkmap.XY(p.a, p.b)
	case 3:
		return walkmap.XYZ(p.a, p.b, p.c)
	}
	return walkmap.XY(math.NaN(), 0) // which every query refuses
}

func put(values ...float64) { numbers = append(numbers, values...) }

func flag(set bool) float64 {
	if set {
		return 1
	}
	return 0
}

func code[T comparable](all []T, value T) float64 { return float64(slices.Index(all, value)) }

func putPoint(p walkmap.Point) {
	if p == walkmap.XYZ(p.X, p.Y, p.Z) {
		numbers = append(numbers, 3, p.X, p.Y, p.Z)
		return
	}
	a, b := p.Ground()
	numbers = append(numbers, 2, a, b)
}

func putRoute(world *walkmap.World, ends *walkmap.Segment) error {
	r := &hotRoute
	err := world.PathInto(r, walkmap.Query{
		From: ends.From, To: ends.To, Unit: ends.Unit,
		Snap: frame.snap, Partial: frame.partial != 0, Speed: frame.speed, StopWithin: frame.stopWithin,
		MustReach: frame.mustReach != 0, MaxLength: frame.maxLength, Budget: int(frame.budget),
		Follow: frame.follow != 0, DistanceOnly: frame.distanceOnly != 0, NoLinks: frame.noLinks != 0,
	})
	if err != nil {
		return err
	}
	if r.Nearest != (walkmap.Nearest{}) || r.Links != nil || r.CutOff || r.Unproved != "" {
		out = r.AppendJSON(reuse(out))
		return nil
	}
	put(code(statuses, r.Status), r.Length, r.Seconds, r.Cost, float64(len(r.Points)))
	for _, p := range r.Points {
		putPoint(p)
	}
	return nil
}

func putStop(stop walkmap.Stop, err error) error {
	put(code(statuses, stop.Status), flag(stop.Hit), stop.Normal[0], stop.Normal[1])
	putPoint(stop.Point)
	return err
}

func putReach(reach walkmap.Reach, err error) error {
	put(code(statuses, reach.Status), flag(reach.Reachable))
	return err
}

func putFind(find walkmap.Find, err error) error {
	put(code(statuses, find.Status), find.Distance, flag(find.OtherStorey))
	putPoint(find.Point)
	return err
}

func putVerdict(verdict walkmap.Verdict, err error) error {
	put(flag(verdict.Allowed), code(reasons, verdict.Reason), verdict.Length)
	putPoint(verdict.Point)
	return err
}

func putSight(sight walkmap.Sight, err error) error {
	if err != nil {
		return err
	}
	if sight.Obstacle != nil {
		out, err = json.Marshal(sight)
		return err
	}
	triangle, cell := -1, [2]int{}
	if sight.Triangle != nil {
		triangle = *sight.Triangle
	}
	if sight.Cell != nil {
		cell = *sight.Cell
	}
	put(flag(sight.Clear), sight.Distance, float64(triangle), flag(sight.Cell != nil), float64(cell[0]), float64(cell[1]))
	putPoint(sight.Point)
	return nil
}

func putHit(hit walkmap.Hit, err error) error {
	put(flag(hit.Hit), hit.Distance, float64(hit.Triangle), flag(hit.Front))
	putPoint(hit.Point)
	return err
}
