package inspect

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/internal/floors"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

const (
	listedMisses            = 5                // of each kind get a finding of their own
	maxDetours              = 2000             // places at which the way round is measured, nearest misses first
	maxBanks                = 64               // edges that one edge is compared with
	maxEdgePairs, maxMisses = 32 << 20, 50_000 // beyond these the search stops, and says so
	detourEdges             = 10               // a way round counts from this many median edges
)

// A miss is a place where two floors all but join.
type miss struct {
	floors    [2]int
	ends      [2]navmesh.Place // one on each side
	gap, rise float64
	rule      navmesh.Options // under which they join
	stake     float64         // the area cut off, or the length of the way round
	route     []mesh.Vec
}

// reach returns how wide and how high a near miss may be.
func (c *checker) reach() (gap, rise float64) {
	return max(10*c.Gap, c.edge/20), max(2*c.Step, c.edge/5)
}

func (c *checker) checkNearMisses() {
	misses := c.findMisses()
	gap, rise := c.reach()
	excess := func(m *miss) float64 { return max(0, m.gap-c.Gap)/gap + max(0, m.rise-c.Step)/rise }
	slices.SortStableFunc(misses, func(a, b *miss) int { return cmp.Compare(excess(a), excess(b)) })
	var splits, detours []*miss
	joined, measured := map[[2]int]bool{}, map[[3]float64]bool{}
	for _, m := range misses {
		a, b := c.surface.Piece(m.ends[0]), c.surface.Piece(m.ends[1])
		at, side := m.ends[0], 2*c.edge
		pair := [2]int{min(a, b), max(a, b)}
		cell := [3]float64{math.Floor(at.X / side), math.Floor(at.Y / side), math.Floor(at.Z / side)}
		switch {
		case a != b && !joined[pair] && c.findRule(m):
			joined[pair], m.stake, splits = true, c.surface.PieceArea(pair[1]), append(splits, m)
		case a == b && !measured[cell] && len(measured) < maxDetours && c.findRule(m):
			measured[cell] = true
			m.route, m.stake, _ = c.surface.Path(nil, m.ends[0], m.ends[1])
			if m.stake >= detourEdges*c.edge {
				detours = append(detours, m)
			}
		}
	}
	c.reportMisses(splits, "near-miss", "cuts off an area of", "area", c.surface.PieceArea(0)/100)
	c.reportMisses(detours, "near-miss-detour", "forces a detour of", "detour", 10*detourEdges*c.edge)
}

// findMisses looks across every open edge, for an edge that faces it and for ground that goes on above or below.
func (c *checker) findMisses() (misses []*miss) {
	maxGap, maxRise := c.reach()
	try := func(a, b int, p, q mesh.Vec) {
		m := miss{floors: [2]int{a, b}, gap: floors.Plan(p).Distance(floors.Plan(q)), rise: math.Abs(p.Y - q.Y)}
		if m.gap > maxGap || m.rise > maxRise || m.gap <= c.Gap+c.grain && m.rise <= c.Step+c.grain {
			return
		}
		for k, end := range [2]mesh.Vec{p, q} {
			middle := floors.Middle(c.floors.Triangles[m.floors[k]])
			var ok bool
			m.ends[k], ok = c.surface.Closest(floors.Lerp(end, middle, 0.01))
			if !ok {
				return
			}
		}
		misses = append(misses, new(m))
	}
	boxes := make([]boxtree.Box, len(c.open))
	for i, e := range c.open {
		boxes[i] = boxtree.Around(floors.Plan(e.From), floors.Plan(e.To))
	}
	tree := boxtree.New(boxes)
	var near []int32
	pairs := 0
	for i, e := range c.open {
		// No crack beside an edge is wider than the edge is long.
		a, b, banks := floors.Plan(e.From), floors.Plan(e.To), 0
		near = tree.OnSegment(near[:0], a, b, min(maxGap, a.Distance(b)))
		for _, k := range near {
			if int(k) <= i || banks == maxBanks {
				continue
			}
			if p, q, ok := across(e, c.open[k], c.grain); ok {
				banks++
				try(e.Triangle, c.open[k].Triangle, p, q)
			}
		}
		out := b.Sub(a).Left().Scale(2 * c.grain / a.Distance(b))
		beyond := floors.Polygon{b.Add(out), a.Add(out), a.Add(out.Scale(2)), b.Add(out.Scale(2))}
		for other := range c.floors.Over(beyond) {
			banks++
			if banks > 2*maxBanks {
				break
			}
			if shared := c.floors.Clip(beyond, other); len(shared) > 0 {
				p := floors.Lerp(e.From, e.To, geom.Along(a, b, shared.Centre()))
				try(e.Triangle, int(other), p, floors.On(c.floors.Triangles[other], floors.Plan(p)))
			}
		}
		pairs += len(near)
		if pairs > maxEdgePairs || len(misses) > maxMisses {
			c.addOne(finding.Finding{
				Code:     "tangled",
				Rank:     finding.Warning,
				Position: position(e.From),
				Message:  "too many open edges lie close together, so some near misses were not sought",
			}, c.showSegment("the edge at which the search stopped", e.From, e.To))
			break
		}
	}
	return misses
}

// across returns the middle of the stretch where two edges face each other, on each of them.
func across(e, other floors.Edge, slack float64) (p, q mesh.Vec, ok bool) {
	const facing = 0.866 // the cosine of 30 degrees
	a, b, from, to := floors.Plan(e.From), floors.Plan(e.To), floors.Plan(other.From), floors.Plan(other.To)
	first, last := geom.Along(a, b, to), geom.Along(a, b, from)
	if (last-first)*a.Distance(b) <= slack || b.Sub(a).Dot(from.Sub(to)) < facing*a.Distance(b)*from.Distance(to) {
		return p, q, false
	}
	p = floors.Lerp(e.From, e.To, (first+last)/2)
	q = floors.Lerp(other.From, other.To, geom.Along(from, to, floors.Plan(p)))
	return p, q, b.Sub(a).Cross(floors.Plan(q).Sub(a)) >= -slack*a.Distance(b)
}

// findRule finds a gap and a step that join a miss. It asks the stitcher, so that the advice is sure to work.
func (c *checker) findRule(m *miss) bool {
	pair, err := mesh.New([]mesh.Triangle{
		c.floors.Triangles[m.floors[0]], c.floors.Triangles[m.floors[1]],
	}, mesh.Options{})
	if err != nil {
		return false
	}
	for _, margin := range [3]float64{1.02, 1.5, 2.1} {
		m.rule = c.Options.Options
		if m.gap > c.Gap+c.grain {
			m.rule.Gap = roundUp(m.gap * margin)
		}
		if m.rise > c.Step {
			m.rule.Step = roundUp(m.rise * margin)
		}
		if s, err := navmesh.Stitch(pair, m.rule); err == nil && s.Pieces() == 1 {
			return true
		}
	}
	return false
}

// roundUp returns the next number of two digits.
func roundUp(v float64) float64 {
	unit := math.Pow(10, math.Floor(math.Log10(v))-1)
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(math.Ceil(v/unit)*unit, 'g', 2, 64), 64)
	return rounded
}

func (c *checker) advice(m *miss) string {
	var flags []string
	if m.rule.Gap != c.Gap {
		flags = append(flags, fmt.Sprint("--gap ", m.rule.Gap))
	}
	if m.rule.Step != c.Step {
		flags = append(flags, fmt.Sprint("--step ", m.rule.Step))
	}
	return strings.Join(flags, " ") + " joins it"
}

// reportMisses warns of those with the most at stake, if that is serious, and notes the rest together.
func (c *checker) reportMisses(misses []*miss, code, effect, measure string, serious float64) {
	slices.SortStableFunc(misses, func(a, b *miss) int { return cmp.Compare(b.stake, a.stake) })
	var listed []*miss
	var rest group
	for _, m := range misses {
		// One long crack is measured at many places.
		if m.route != nil && slices.ContainsFunc(listed, func(l *miss) bool {
			return floors.Distance(l.ends[0].Vec, m.ends[0].Vec) < l.stake/2 && sharesTurn(l.route, m.route)
		}) {
			continue
		}
		message := fmt.Sprintf("%s %s %s; %s", c.describe(m), effect, figure(m.stake), c.advice(m))
		if len(listed) == listedMisses || len(listed) > 0 && m.stake < serious {
			rest = append(rest, spot{m.ends[0].Vec, m.stake, message, c.showMiss(m)})
			continue
		}
		f := finding.Finding{
			Code: code, Rank: finding.Note, Message: message, Position: position(m.ends[0].Vec),
			Also: [][]float64{position(m.ends[1].Vec)}, Radius: c.edge,
			Details: map[string]float64{"gap": m.rule.Gap, "step": m.rule.Step, measure: m.stake},
		}
		if m.stake >= serious {
			f.Rank = finding.Warning
		}
		for _, p := range m.route {
			f.Route = append(f.Route, position(p))
		}
		listed = append(listed, m)
		c.addOne(f, c.showMiss(m))
	}
	c.report(rest, "lesser-"+code, finding.Note, "more place", "where floors all but join")
}

func (c *checker) showMiss(m *miss) shapes {
	return func() []finding.Shape {
		banks := c.triangles("the floors that all but join", c.indices[m.floors[0]], c.indices[m.floors[1]])
		if m.route != nil {
			return []finding.Shape{banks, c.shape(finding.Route, "the way round", c.surface.Follow(nil, m.route)...)}
		}
		return []finding.Shape{c.piece(max(c.surface.Piece(m.ends[0]), c.surface.Piece(m.ends[1]))), banks}
	}
}

func sharesTurn(a, b []mesh.Vec) bool {
	return slices.ContainsFunc(a, func(p mesh.Vec) bool { return slices.Contains(b, p) })
}

func (c *checker) describe(m *miss) string {
	switch {
	case m.gap <= c.grain:
		return "a step of " + figure(m.rise)
	case m.rise <= c.grain:
		return "a gap of " + figure(m.gap)
	}
	return "a gap of " + figure(m.gap) + " with a step of " + figure(m.rise)
}
