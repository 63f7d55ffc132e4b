package walkmap

import (
	"math"

	"walkmap.example/walkmap/format"
)

// MaxVia is the limit on [Query.Via].
const MaxVia = 1024

// pathVia joins the routes from each checkpoint to the next. Each leg begins where the last has ended.
func (w *World) pathVia(r *Route, q Query, done <-chan struct{}) error {
	if len(q.Via) > MaxVia {
		return format.OverLimit("", "a query takes up to %d checkpoints, not %d", MaxVia, len(q.Via))
	}
	// A query that makes no sense is refused even if its first leg has no route.
	if err := firstError(w.findPlaces(new(q)), w.checkPoints(q.Via...)); err != nil {
		return err
	}
	r.Legs = []float64{}
	next := q
	next.Via, next.DistanceOnly = nil, false
	var found Route
	cost, costed := 0.0, false
	for i := range len(q.Via) + 1 {
		leg := next
		if i < len(q.Via) { // what is asked of the goal does not hold for a checkpoint
			leg.To, leg.ToPlace, leg.Goals, leg.StopWithin = q.Via[i], "", nil, 0
		}
		if q.MaxLength > 0 {
			leg.MaxLength = max(q.MaxLength-cost, math.SmallestNonzeroFloat64)
		}
		if err := w.path(&found, &leg, done); err != nil {
			return err
		}
		r.append(&found)
		if found.Cost > 0 {
			cost, costed = cost+found.Cost, true
		} else {
			cost += found.Length
		}
		if found.Status != OK {
			break
		}
		r.Legs = append(r.Legs, found.Length)
		next.From, next.FromPlace = found.Points[len(found.Points)-1], ""
	}
	if costed && len(r.Points) > 0 {
		r.Cost = cost
	}
	for part := r; part != nil && q.DistanceOnly; part = part.Shortest {
		part.Points = part.Points[:0]
	}
	return nil
}

// append adds a leg that begins where r ends, and takes its status. If that has no route, r has none.
func (r *Route) append(leg *Route) {
	r.Status, r.Nearest, r.Goal, r.CutOff, r.anyAngle = leg.Status, leg.Nearest, leg.Goal, leg.CutOff, leg.anyAngle
	if leg.Unproved != "" {
		r.Unproved = leg.Unproved
	}
	if len(leg.Points) == 0 {
		r.Length, r.Seconds, r.Points, r.Links, r.Shortest = 0, 0, r.Points[:0], nil, nil
		return
	}
	first := max(0, len(r.Points)-1)
	r.Points = append(r.Points[:first], leg.Points...)
	r.Length += leg.Length
	r.Seconds += leg.Seconds
	for _, use := range leg.Links {
		use.At += first
		r.Links = append(r.Links, use)
	}
	if leg.Shortest != nil {
		if r.Shortest == nil {
			r.Shortest = &Route{}
		}
		r.Shortest.append(leg.Shortest)
	}
}
