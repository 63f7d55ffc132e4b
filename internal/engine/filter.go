package engine

import (
	"errors"
	"slices"
)

// A Filter picks polygons and off-mesh connections by their flags, as dtQueryFilter does. The zero value takes all.
type Filter struct{ Include, Exclude uint16 }

// ErrNoFlags is for a unit with a filter on any map but Detour's.
var ErrNoFlags = errors.New("include and exclude apply to the flags of a Detour mesh, and this is none")

// Passes reports whether f takes what has some flags.
func (f Filter) Passes(flags uint16) bool {
	return (f.Include == 0 || flags&f.Include != 0) && flags&f.Exclude == 0
}

// takes reports whether a link is meant for the unit.
func (p *Planner) takes(link *Link) bool { return link.Flags == 0 || p.unit.Passes(link.Flags) }

// placeEnd finds an end of a link on the unit's ground.
func (p *Planner) placeEnd(link *Link, end Point) (Place, bool) {
	if link.Flags == 0 {
		at, _, found := p.snap(end, link.Snap)
		return at, found
	}
	// An off-mesh connection was laid for the mesh as it was baked, and must not drop to a floor far below.
	reach := link.Snap + p.unit.Radius
	at, _, found := p.snap(end, reach)
	return at, found && DistanceInSpace(end, p.Point(at)) <= reach
}

// costOf returns that of taking a link whose ends have been placed. As in Detour, an off-mesh
// connection costs no less than the distance between those, and has the price of its area.
func (p *Planner) costOf(link *Link, from, to Point) float64 {
	if link.Flags == 0 {
		return link.Cost
	}
	length := max(link.Cost, Distance(from, to))
	if p.changes.Costs != nil {
		for _, cost := range slices.Backward(p.changes.Costs.List) {
			if cost.Rule == (CostRule{ByTexture, float64(link.Area)}) {
				return length * cost.Factor
			}
		}
	}
	return length
}
