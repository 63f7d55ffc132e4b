// Package jump finds the places at which a unit can drop from a ledge, or jump over a gap.
package jump

import (
	"cmp"
	"context"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// Options describe the unit, and how far it dares.
type Options struct {
	Height, Step, Radius float64
	Drop                 float64 // the most that it falls
	Jump                 float64 // the widest gap that it crosses, from edge to edge
	Spacing              float64 // the least distance between links that lead the same way
}

// A Link leads from a ledge to where the unit lands.
type Link struct {
	From, To mesh.Vec
	TwoWay   bool // its ends are within a step of each other's height
}

type finder struct {
	Options
	ground *navmesh.Surface
	space  *space
	links  []Link
	nearby map[[2]int64][]int // by cell of the spacing: the links that start there, either way
	floors []mesh.Floor
	route  []mesh.Vec
}

// Find returns links along the edges of some ground, which was baked from raw and eroded by the radius.
// It stops once it has more than most.
func Find(ctx context.Context, raw *mesh.Mesh, ground *navmesh.Surface, opts Options, most int) ([]Link, error) {
	f := &finder{Options: opts, ground: ground, space: newSpace(raw), nearby: map[[2]int64][]int{}}
	edges := [][2]mesh.Vec{}
	for from, to := range ground.Outline() {
		edges = append(edges, [2]mesh.Vec{from, to})
	}
	// Straight ledges get their links before the chords of a rounded corner can take the room.
	slices.SortStableFunc(edges, func(a, b [2]mesh.Vec) int { return cmp.Compare(length(b), length(a)) })
	for _, edge := range edges {
		places := math.Ceil(length(edge) / opts.Spacing * triesPerSpacing)
		for i := 0.0; i < places; i++ {
			if ctx.Err() != nil || len(f.links) > most {
				return f.links, context.Cause(ctx)
			}
			f.tryFrom(edge, (i+0.5)/places)
		}
	}
	return f.links, nil
}

// triesPerSpacing lets a link be found between obstacles that leave less room than the spacing.
const triesPerSpacing = 4

func length(edge [2]mesh.Vec) float64 { return polymesh.Plan(edge[0]).Distance(polymesh.Plan(edge[1])) }

func moved(p mesh.Vec, by geom.Vec) mesh.Vec { return mesh.Vec{X: p.X + by.X, Y: p.Y, Z: p.Z + by.Y} }

// tryFrom looks straight out from a share of the way along an edge.
func (f *finder) tryFrom(edge [2]mesh.Vec, share float64) {
	along := polymesh.Plan(edge[1]).Sub(polymesh.Plan(edge[0]))
	outward, stride := planar.Unit(along).Left().Scale(-1), f.Height/32
	on := moved(edge[0], along.Scale(share))
	on.Y += share * (edge[1].Y - edge[0].Y)
	from, found := f.ground.Closest(moved(on, outward.Scale(-stride/8)))
	if !found {
		return
	}
	// A drop may have to clear a wall's foot or a steep bank.
	reach := 2*f.Radius + max(f.Jump, f.Height/2)
	for distance := stride; distance <= reach+stride; distance += stride {
		to, found := f.landing(moved(from.Vec, outward.Scale(distance)))
		if !found {
			continue
		}
		link := Link{from.Vec, to.Vec, from.Y-to.Y <= f.Step}
		if link.TwoWay && (f.Jump == 0 || distance > 2*f.Radius+f.Jump+stride) || f.isTaken(link) {
			return
		}
		if !f.space.isFree(f.flight(link, outward)) {
			return
		}
		if f.space.isFree(f.fall(link, outward)) {
			if f.isShortCut(from, to) {
				f.add(link)
			}
			return
		}
	}
}

// landing returns the highest ground under a point that the unit can stand on, from a step up to its drop.
func (f *finder) landing(p mesh.Vec) (navmesh.Place, bool) {
	f.floors = f.ground.Floors().AppendFloors(f.floors[:0], p.X, p.Z)
	for _, floor := range f.floors {
		if fall := p.Y - floor.Height; fall >= -f.Step && fall <= max(f.Drop, f.Step) {
			return f.ground.Closest(mesh.Vec{X: p.X, Y: floor.Height, Z: p.Z})
		}
	}
	return navmesh.Place{}, false
}

// halfWidth is that of the unit's body. Its centre keeps only 99% of the radius from walls.
func (f *finder) halfWidth() float64 { return max(0.98*f.Radius, f.Height/1024) }

// flight returns what the unit's body sweeps on its level way out.
func (f *finder) flight(l Link, outward geom.Vec) prism {
	from, to, aside := polymesh.Plan(l.From), polymesh.Plan(l.To), outward.Left().Scale(f.halfWidth())
	feet := max(l.From.Y, l.To.Y)
	corners := []geom.Vec{from.Sub(aside), to.Sub(aside), to.Add(aside), from.Add(aside)}
	return prism{corners, feet + f.Step, feet + f.Height}
}

// fall returns what it sweeps on its way down from there.
func (f *finder) fall(l Link, outward geom.Vec) prism {
	const sides = 12
	corners := make([]geom.Vec, sides)
	for k := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(k) / sides)
		corners[k] = polymesh.Plan(l.To).Add(outward.Scale(cos).Add(outward.Left().Scale(sin)).Scale(f.halfWidth()))
	}
	return prism{corners, l.To.Y + f.Step, max(l.From.Y, l.To.Y) + f.Height}
}

// isShortCut reports whether walking between two places is much longer than a link, if it can be done at all.
func (f *finder) isShortCut(from, to navmesh.Place) bool {
	worthIt := 2*length([2]mesh.Vec{from.Vec, to.Vec}) + f.Height
	var outcome navmesh.Outcome
	f.route, _, outcome = f.ground.Search(f.route, from, to, navmesh.Limits{MaxLength: worthIt})
	return outcome != navmesh.Found
}

func (f *finder) cellOf(p mesh.Vec) [2]int64 {
	return [2]int64{int64(math.Floor(p.X / f.Spacing)), int64(math.Floor(p.Z / f.Spacing))}
}

func (f *finder) add(l Link) {
	f.nearby[f.cellOf(l.From)] = append(f.nearby[f.cellOf(l.From)], len(f.links))
	if l.TwoWay {
		f.nearby[f.cellOf(l.To)] = append(f.nearby[f.cellOf(l.To)], len(f.links))
	}
	f.links = append(f.links, l)
}

// isTaken reports whether another link within the spacing joins the same pieces at about the same heights.
func (f *finder) isTaken(l Link) bool {
	isNear := func(a, b mesh.Vec, reach float64) bool {
		if length([2]mesh.Vec{a, b}) >= reach || math.Abs(a.Y-b.Y) >= max(f.Height, reach/2) {
			return false
		}
		first, _ := f.ground.Closest(a)
		second, _ := f.ground.Closest(b)
		return f.ground.Piece(first) == f.ground.Piece(second)
	}
	serves := func(from, to mesh.Vec) bool { return isNear(from, l.From, f.Spacing) && isNear(to, l.To, 2*f.Spacing) }
	home := f.cellOf(l.From)
	for k := range int64(9) {
		for _, i := range f.nearby[[2]int64{home[0] + k%3 - 1, home[1] + k/3 - 1}] {
			if other := f.links[i]; serves(other.From, other.To) || other.TwoWay && serves(other.To, other.From) {
				return true
			}
		}
	}
	return false
}
