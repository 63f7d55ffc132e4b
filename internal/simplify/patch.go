package simplify

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
)

// New faces may be this steep and this thin even where the old ones were not.
// Beyond that, rounding to float32 spoils their planes, or turns them over.
const (
	safeGradient  = 3
	safeThickness = 5e-4
)

// A patch is the piece of the original surface under some faces.
type patch struct {
	*surface
	originals     []int32
	spots         []spot      // their vertices, each once
	edges         []patchEdge // and their edges
	hidden        []int32     // indices of the spots that are removed, or about to be
	steepest      float64     // the limits for faces over it
	thinnest      float64
	after, before float64

	work         int
	turn         int32 // marks what belongs to the present patch
	originalSeen []int32
	vertexSeen   []struct{ turn, spot int32 }
}

type spot struct {
	point
	slack float64
}

type patchEdge struct {
	from, to int32 // indices into spots
	slack    float64
}

// load gathers the originals under the faces of edges, which all leave one
// vertex. It reports whether new faces can keep their place among overlapping floors.
func (p *patch) load(edges []int32) bool {
	p.turn++
	if p.originalSeen == nil {
		p.originalSeen, p.vertexSeen = make([]int32, len(p.faces)), make([]struct{ turn, spot int32 }, len(p.vertices))
	}
	p.originals, p.edges, p.spots, p.hidden = p.originals[:0], p.edges[:0], p.spots[:0], p.hidden[:0]
	p.steepest, p.thinnest, p.after, p.before = safeGradient, safeThickness, math.Inf(-1), math.Inf(1)
	centre := p.from(edges[0])
	for _, e := range edges {
		f := &p.faces[e/3]
		t := p.points(f.vertices)
		p.thinnest = min(p.thinnest, t.thickness())
		p.work += len(f.covers)
		for _, i := range f.covers {
			if p.originalSeen[i] != p.turn {
				p.originalSeen[i] = p.turn
				p.add(i, centre)
			}
		}
	}
	if p.opts.MaxSlope > 0 {
		p.steepest = min(p.steepest, math.Tan(p.opts.MaxSlope*math.Pi/180))
	}
	return p.after <= p.before
}

func (p *patch) add(index, centre int32) {
	o := &p.surface.originals[index]
	var triple [3]int32
	for k, v := range o.vertices {
		seen := &p.vertexSeen[v]
		if seen.turn != p.turn {
			seen.turn, seen.spot = p.turn, int32(len(p.spots))
			p.spots = append(p.spots, spot{p.vertices[v].point, p.vertices[v].slack})
			if v == centre || p.vertices[v].removed {
				p.hidden = append(p.hidden, seen.spot)
			}
		}
		triple[k] = seen.spot
	}
	for k, neighbour := range o.neighbours {
		if neighbour == none {
			p.edges = append(p.edges, patchEdge{triple[k], triple[(k+1)%3], o.slack})
		} else if p.originalSeen[neighbour] != p.turn {
			p.edges = append(p.edges, patchEdge{
				triple[k], triple[(k+1)%3], min(o.slack, p.surface.originals[neighbour].slack),
			})
		}
	}
	p.originals = append(p.originals, index)
	p.steepest, p.after, p.before = max(p.steepest, o.gradient), max(p.after, o.after), min(p.before, o.before)
}

// under returns the originals of the patch that a new face has to answer for.
func (p *patch) under(f *face) []int32 {
	t := p.points(f.vertices)
	covers := make([]int32, 0, min(len(p.originals), 16))
	for _, i := range p.originals {
		if o := p.points(p.surface.originals[i].vertices); t.overlaps(&o) || p.isCutOff(f, &t, &o) {
			covers = append(covers, i)
		}
	}
	return covers
}

// isCutOff reports whether o may reach into the ground that was lost along f's
// stretch of outline. A later edge may win that ground back.
func (p *patch) isCutOff(f *face, t, o *triangle) bool {
	for k, twin := range f.twins {
		if twin != none || p.opts.EdgeError == 0 {
			continue
		}
		a, b := t[k], t[(k+1)%3]
		low, high := (&triangle{a, b, b}).box(p.opts.EdgeError)
		from, to := o.box(0)
		if from.X <= high.X && from.Y <= high.Y && to.X >= low.X && to.Y >= low.Y &&
			min(geom.Orient(a.Vec, b.Vec, o[0].Vec), geom.Orient(a.Vec, b.Vec, o[1].Vec),
				geom.Orient(a.Vec, b.Vec, o[2].Vec)) < 0 {
			return true
		}
	}
	return false
}
