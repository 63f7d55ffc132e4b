package engine

import "math"

// A Claim is a move that somebody says a unit has made. The root package says what its fields mean.
type Claim struct {
	From, To                  Point
	Distance, Tolerance, Jump float64
	Links                     bool
	// Rounding is how far a point may be off, seen from above, for having been stored. It is always forgiven.
	Rounding float64
}

// A Fault is why a claim is refused.
type Fault uint8

// The faults, which the root package describes.
const (
	NoFault Fault = iota
	StartOffGround
	OffGround
	WrongHeight
	TooFar
	WallInTheWay
	NoWay
)

// A Verdict is the answer to a [Claim].
type Verdict struct {
	Fault  Fault
	Point  Point
	Length float64
}

// steepest is the rise, for each unit across, up to which the rounding of a point is allowed for in its height.
const steepest = 16

// fits reports what keeps a point of the ground from being the claim's end.
func (c *Claim) fits(ground Point) Fault {
	above, slack := c.To.Y-ground.Y, c.Tolerance+steepest*c.Rounding
	switch {
	case Distance(ground, c.To) > c.Tolerance+2*c.Rounding:
		return OffGround
	case c.To.HasHeight() && (above > slack+c.Jump || above < -slack):
		return WrongHeight
	}
	return NoFault
}

// Judge checks a claim, on a ground that has any-angle routes and no costs. It searches in the memory of r.
func (p *Planner) Judge(r *Route, c *Claim) Verdict {
	reach := c.Tolerance + 2*c.Rounding
	place, _, free := p.snap(c.From, math.Hypot(reach, reach+c.Jump))
	if !free || Distance(p.Point(place), c.From) > reach {
		return Verdict{Fault: StartOffGround, Point: c.From}
	}
	// Both ends may be rounded, and then moved on to the ground.
	from, allowed := p.Point(place), c.Distance+c.Tolerance+4*c.Rounding
	stop, _ := p.Move(from, c.To, false)
	if length := Distance(from, stop.Point); length <= allowed && c.fits(stop.Point) == NoFault {
		return Verdict{Point: stop.Point, Length: length}
	}
	fault := p.judgeDetour(r, c, from, allowed)
	if fault == NoFault {
		return Verdict{Point: r.Points[len(r.Points)-1], Length: max(r.Length, r.Cost)}
	}
	if length := Distance(from, stop.Point); length > c.Distance {
		share := c.Distance / length
		to := stop.Point
		to.X, to.Y, to.Z = from.X+share*(to.X-from.X), from.Y+share*(to.Y-from.Y), from.Z+share*(to.Z-from.Z)
		stop, _ = p.Move(from, to, false)
	}
	return Verdict{fault, stop.Point, Distance(from, stop.Point)}
}

// judgeDetour looks for a way that is not straight, as that of a unit which slid round a corner.
func (p *Planner) judgeDetour(r *Route, c *Claim, from Point, allowed float64) Fault {
	reach := c.Tolerance + 2*c.Rounding
	end, _, free := p.snap(c.To, math.Hypot(reach, reach+c.Jump))
	if !free {
		return OffGround
	}
	to := p.Point(end)
	if fault := c.fits(to); fault != NoFault {
		return fault
	}
	tooFar := Distance(from, to) > allowed
	if tooFar && !c.Links {
		return TooFar
	}
	switch status := p.Plan(r, &Query{From: from, To: to, NoLinks: !c.Links, Limits: Limits{MaxCost: allowed}}); {
	case status == OK:
		return NoFault
	case tooFar:
		return TooFar
	case status == TooLong:
		return WallInTheWay
	}
	return NoWay
}
