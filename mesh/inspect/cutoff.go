package inspect

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/floors"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

const (
	listedPieces = 10 // get a finding of their own
	// maxTrialTriangles bounds the bakes that narrow values down. Beyond it, a value joins but may not be the nearest.
	maxTrialTriangles = 400_000
)

// A unit is all the measures that decide what is joined.
type unit struct {
	navmesh.BakeOptions
	radius float64
}

// A cause is one measure that can keep a unit from some ground.
type cause struct {
	code, flag, words string
	measure           func(u *unit) *float64
	utmost            func(u unit) float64 // the most lenient value that is tried
}

var causes = []cause{
	{"too-narrow", "radius", "the way is too narrow",
		func(u *unit) *float64 { return &u.radius }, func(u unit) float64 { return u.radius / 4 }},
	{"too-low", "height", "the way is too low",
		func(u *unit) *float64 { return &u.Height },
		func(u unit) float64 { return min(u.Height, max(u.Height/2, 1.25*u.Step)) }},
	{"step-too-high", "step", "a step is too high",
		func(u *unit) *float64 { return &u.Step }, func(u unit) float64 { return max(u.Step, 0.75*u.Height) }},
	{"too-steep", "max-slope", "the way is too steep",
		func(u *unit) *float64 { return &u.MaxSlope }, func(u unit) float64 { return max(u.MaxSlope, 75) }},
	{"gap-too-wide", "gap", "a crack is too wide",
		func(u *unit) *float64 { return &u.Gap }, func(u unit) float64 { return max(u.Gap, u.Height/8) }},
}

// grain returns the step in which values are tried: a degree, or for a person a centimetre.
func (c *cause) grain(u unit) float64 {
	if c.flag == "max-slope" {
		return 1
	}
	return math.Pow(10, math.Floor(math.Log10(u.Height))-2)
}

// A way is a value that joins a piece to the main one.
type way struct {
	*cause
	value   float64
	nearest bool       // one grain nearer to the unit's own value does not
	route   []mesh.Vec // from the piece to the main one
}

// A site is some raw geometry on which values are tried.
type site struct {
	raw     *mesh.Mesh
	goals   []mesh.Vec // on the main piece
	options navmesh.BakeOptions
	baked   *navmesh.Surface // with those
}

// groundFor returns nil if the level is over a limit for that unit.
func (s *site) groundFor(ctx context.Context, u unit) (ground *navmesh.Surface, err error) {
	if s.baked == nil || s.options != u.BakeOptions {
		s.options = u.BakeOptions
		s.baked, err = navmesh.BakeContext(ctx, s.raw, u.BakeOptions)
	}
	if err == nil {
		ground, err = s.baked.ErodeContext(ctx, u.radius)
	}
	if errors.Is(err, format.ErrOverLimit) {
		return nil, nil
	}
	return ground, err
}

// A trial is the ground of a site for some unit.
type trial struct {
	*navmesh.Surface
	step  float64
	goals map[int][]navmesh.Place // by piece
}

func (s *site) newTrial(ground *navmesh.Surface, step float64) *trial {
	t := &trial{ground, step, map[int][]navmesh.Place{}}
	for _, goal := range s.goals {
		if place, found := t.locate(goal); found {
			t.goals[t.Piece(place)] = append(t.goals[t.Piece(place)], place)
		}
	}
	return t
}

func (t *trial) locate(p mesh.Vec) (navmesh.Place, bool) {
	place, found := t.Closest(p)
	return place, found && math.Abs(place.Y-p.Y) <= t.step
}

// joins reports whether a point reaches a goal.
func (t *trial) joins(from mesh.Vec) bool {
	start, found := t.locate(from)
	return found && t.goals[t.Piece(start)] != nil
}

// wayOut returns a route to the nearest goal from a point that joins one.
func (t *trial) wayOut(from mesh.Vec) []mesh.Vec {
	start, _ := t.locate(from)
	goal := slices.MinFunc(t.goals[t.Piece(start)], func(a, b navmesh.Place) int {
		return cmp.Compare(floors.Distance(from, a.Vec), floors.Distance(from, b.Vec))
	})
	route, _, _ := t.Path(nil, start, goal)
	return t.Follow(nil, route)
}

// checkCutOff tries each measure at its utmost on the whole level. For each large piece that this joins,
// it then narrows the value down on the part of the level round that piece.
func (c *checker) checkCutOff(ctx context.Context, baked *navmesh.Surface, u unit) error {
	u.MaxSlope = cmp.Or(u.MaxSlope, 90)
	pieces, goals := c.cutOffPieces(u.Height * u.Height / 2)
	pieces = pieces[1:]
	whole := site{raw: c.mesh, goals: goals, options: u.BakeOptions, baked: baked}
	var untried []string
	for i := 0; i < len(causes) && len(pieces) > 0 && len(goals) > 0; i++ {
		lenient := u
		value := causes[i].measure(&lenient)
		if *value = causes[i].utmost(u); lenient == u {
			continue
		}
		*value = rounded(*value, causes[i].grain(u))
		ground, err := whole.groundFor(ctx, lenient)
		if err != nil {
			return err
		}
		if ground == nil {
			untried = append(untried, "--"+causes[i].flag)
			continue
		}
		t, joined := whole.newTrial(ground, u.Step), 0
		for _, p := range pieces {
			if !t.joins(p.anchor) {
				continue
			}
			w := way{cause: &causes[i], value: *value}
			if joined < listedPieces {
				w.route = t.wayOut(p.anchor)
			}
			p.ways = append(p.ways, w)
			joined++
		}
	}
	if untried != nil {
		c.add(finding.Finding{Code: "tangled", Rank: finding.Warning,
			Message: "the level is over a limit with another " + strings.Join(untried, " or ") + ", so none was tried"})
	}
	return c.reportCutOff(ctx, pieces, goals, u)
}

func (c *checker) reportCutOff(ctx context.Context, pieces []*piece, goals []mesh.Vec, u unit) error {
	var lesser, apart group
	budget, listed := maxTrialTriangles, 0
	for _, p := range pieces {
		place := spot{p.anchor, p.area, "an area of " + figure(p.area), c.showPiece(p.number)}
		switch {
		case p.ways == nil:
			apart = append(apart, place)
		case listed == listedPieces:
			lesser = append(lesser, place)
		default:
			listed++
			for i := range p.ways {
				if err := c.narrow(ctx, p, &p.ways[i], goals, u, &budget); err != nil {
					return err
				}
			}
			c.add(c.findingFor(p, u))
		}
	}
	c.report(lesser, "lesser-cut-off", finding.Note, "more piece", "cut off that another value would join")
	c.report(apart, "cut-off", finding.Note, "piece", "cut off that no one value joins, such as a roof")
	return nil
}

// narrow bisects between the unit's own value and one that joins a piece.
func (c *checker) narrow(ctx context.Context, p *piece, w *way, goals []mesh.Vec, u unit, budget *int) error {
	local, err := c.siteAround(slices.Concat(p.corners, w.route), goals, u)
	if err != nil {
		return err
	}
	grain, fails := w.grain(u), *w.measure(&u)
	for *budget > 0 {
		value := rounded((fails+w.value)/2, grain)
		if w.nearest = (value-fails)*(w.value-value) <= 0; w.nearest {
			break
		}
		tried := u
		*w.measure(&tried) = value
		*budget -= local.raw.Len()
		ground, err := local.groundFor(ctx, tried)
		if ground == nil {
			return err
		}
		if t := local.newTrial(ground, u.Step); t.joins(p.anchor) {
			w.value, w.route = value, t.wayOut(p.anchor)
		} else {
			fails = value
		}
	}
	return nil
}

// siteAround returns the level round some points. It is walled in, since nothing beyond is known to be free.
func (c *checker) siteAround(points, goals []mesh.Vec, u unit) (*site, error) {
	box := boxtree.Around()
	for _, p := range points {
		box = box.Union(boxtree.Around(floors.Plan(p)))
	}
	box = box.Grow(2*u.Height + 2*u.radius)
	low, high := c.mesh.Bounds()
	var triangles []mesh.Triangle
	for i := range c.mesh.Len() {
		// What lies just outside still tells a kerb from a cliff.
		if t := c.mesh.Triangle(i); boxtree.Around(floors.Outline(t)...).Meets(box.Grow(u.Height)) {
			triangles = append(triangles, t)
		}
	}
	xs, zs := [4]float64{box.Min.X, box.Max.X, box.Max.X, box.Min.X}, [2]float64{box.Min.Y, box.Max.Y}
	corner := func(k int, y float64) mesh.Vec { return mesh.Vec{X: xs[k%4], Y: y, Z: zs[k%4/2]} }
	for k, top := 0, high.Y+u.Height; k < 4; k++ {
		triangles = append(triangles, mesh.Triangle{corner(k, low.Y), corner(k+1, low.Y), corner(k+1, top)},
			mesh.Triangle{corner(k, low.Y), corner(k+1, top), corner(k, top)})
	}
	raw, err := mesh.New(triangles, mesh.Options{})
	isOutside := func(p mesh.Vec) bool { return box.Distance(floors.Plan(p)) > 0 }
	return &site{raw: raw, goals: slices.DeleteFunc(slices.Clone(goals), isOutside)}, err
}

// findingFor names a piece by the cause that needs the least change.
func (c *checker) findingFor(p *piece, u unit) finding.Finding {
	change := func(w way) float64 {
		own := *w.measure(&u)
		return math.Abs(w.value-own) / math.Abs(w.utmost(u)-own)
	}
	slices.SortStableFunc(p.ways, func(a, b way) int { return cmp.Compare(change(a), change(b)) })
	route := p.ways[0].route
	if end := slices.IndexFunc(route, c.isOnMainPiece); end > 0 {
		route = route[:end+1]
	}
	f := finding.Finding{
		Code: p.ways[0].code, Rank: finding.Note, Position: position(c.exitOf(route, u)),
		Also: [][]float64{position(p.anchor)}, Radius: u.Height, Details: map[string]float64{"area": p.area},
	}
	if p.area >= c.surface.PieceArea(0)/100 {
		f.Rank = finding.Warning
	}
	var advice []string
	for _, w := range p.ways {
		text := fmt.Sprint("--", w.flag, " ", w.value)
		if w.flag == "height" { // which would change the default step
			text += fmt.Sprint(" --step ", rounded(u.Step, w.grain(u)/1000))
		}
		if !w.nearest {
			text += " (less of a change may do)"
		}
		advice = append(advice, text)
		f.Details[strings.ReplaceAll(w.flag, "-", "_")] = w.value
	}
	f.Message = fmt.Sprintf("an area of %s is cut off: %s; %s joins it",
		figure(p.area), p.ways[0].words, strings.Join(advice, " or "))
	for _, point := range route {
		f.Route = append(f.Route, position(point))
	}
	c.budget.One(&f, func() []finding.Shape {
		return []finding.Shape{c.piece(p.number), c.shape(finding.Route, "the way with "+advice[0], route...)}
	})
	return f
}

func (c *checker) isOnMainPiece(p mesh.Vec) bool {
	place, _ := c.surface.Closest(p)
	return c.surface.Piece(place) == 0 && math.Abs(place.Y-p.Y) <= c.Step
}

// exitOf returns where a route leaves the piece of the unit's own ground on which it starts.
func (c *checker) exitOf(route []mesh.Vec, u unit) mesh.Vec {
	at, _ := c.surface.Closest(route[0])
	for _, next := range route[1:] {
		stop := c.surface.Walk(at, next)
		// A route for a thinner unit cuts every corner. Those it leaves again on the same piece.
		place, found := c.surface.Nearest(next, c.surface.Piece(at))
		if stop.Hit && (!found || floors.Distance(place.Vec, next) > u.radius) {
			return stop.Vec
		}
		at = place
	}
	return at.Vec
}

// rounded returns the nearest multiple of a power of ten, as it would be typed.
func rounded(v, grain float64) float64 {
	typed, _ := strconv.ParseFloat(strconv.FormatFloat(math.Round(v/grain)*grain, 'g', 12, 64), 64)
	return typed
}
