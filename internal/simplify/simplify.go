// Package simplify reduces the floors of a mesh to fewer triangles, within a
// proved bound on how far the ground moves.
//
// It removes one vertex at a time, cheapest first, and fills the hole with the
// best of all its triangulations (after Ciampalini, Cignoni, Montani and Scopigno,
// "Multiresolution Decimation Based on Global Error", 1997). The cost is the true
// vertical distance to the original surface, so errors do not add up. No vertex moves.
package simplify

import (
	"cmp"
	"container/heap"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"walkmap.example/walkmap/mesh"
)

// Options say how far to go. Lengths are in the mesh's units.
type Options struct {
	// MaxError is how far the ground may move up or down, anywhere. It may be +Inf.
	MaxError float64
	// EdgeError is how far the outline may move, seen from above. Passages and
	// obstacles keep at least half their width, and seams stay where they are.
	EdgeError float64
	// Target stops the work once at most this many triangles are left.
	Target int
	// Gap and Step are the rule by which floors that share no edge are joined.
	// Floors within Gap of each other stay within Step in height, or beyond it, as they were.
	Gap, Step float64
	// MaxSlope is as in [mesh.Options]. Steeper triangles are walls, and no new floor is steeper.
	MaxSlope float64
	// FloorsOnly drops walls and ceilings. Otherwise they stay, and so do the vertices that they share with floors.
	FloorsOnly bool
	// Groups is nil, or has a number for each triangle, such as a texture index. Borders between groups stay.
	Groups []int32
	// Progress, if set, is called now and then with the share of the work that is done.
	Progress func(done float64)
}

// A Corner names a corner of one of the original triangles.
type Corner struct{ Triangle, Index int32 }

// A Result is the reduced mesh.
type Result struct {
	// Triangles take each corner, with all that the caller keeps for it, from an
	// original triangle of the same group. Where floors overlap, their order is kept.
	Triangles [][3]Corner
	Error     float64 // the farthest that the ground moved up or down
	EdgeError float64 // the farthest that the outline moved
	// CutShort says that triangles were so long or so piled up that the work was
	// stopped to keep it in proportion. The bounds hold all the same.
	CutShort bool
}

// Reduce returns fewer triangles for the same ground. No hole opens or closes,
// no triangle flips, and what was connected stays so. Equal input gives equal output.
func Reduce(triangles []mesh.Triangle, opts Options) (*Result, error) {
	if err := opts.validate(len(triangles)); err != nil {
		return nil, err
	}
	source, err := mesh.New(triangles, mesh.Options{MaxSlope: opts.MaxSlope})
	if err != nil {
		return nil, err
	}
	r := &reducer{surface: newSurface(source, &opts)}
	r.patch.surface = r.surface
	r.guardSeams()
	r.run()
	return r.result(), nil
}

func (o *Options) validate(triangles int) error {
	switch {
	case !(o.MaxError >= 0):
		return fmt.Errorf("the error limit is %v, but must be 0 or more", o.MaxError)
	case !(min(o.EdgeError, o.Gap, o.Step) >= 0 && max(o.EdgeError, o.Gap, o.Step) <= mesh.MaxCoordinate):
		return fmt.Errorf("edge error %v, gap %v and step %v must each be from 0 to %g",
			o.EdgeError, o.Gap, o.Step, mesh.MaxCoordinate)
	case o.Target < 0:
		return fmt.Errorf("the target is %d triangles, but must be 0 or more", o.Target)
	case o.Groups != nil && len(o.Groups) != triangles:
		return fmt.Errorf("there are %d groups for %d triangles", len(o.Groups), triangles)
	}
	return nil
}

// workPerTriangle bounds the original triangles looked at in all trials together. Zones need under 100.
const workPerTriangle = 4000

type reducer struct {
	*surface
	queue queue
	star  star
	patch patch
	hole  hole
}

// run works through the vertices by cost. A cost goes stale when a neighbour is
// removed, and is only worked out anew when its vertex comes up.
func (r *reducer) run() {
	for v := range r.vertices {
		r.enqueue(candidate{vertex: int32(v)})
	}
	budget := workPerTriangle * (len(r.originals) + 1000)
	for turn := 0; len(r.queue) > 0 && r.left > r.opts.Target; turn++ {
		if r.patch.work > budget {
			r.cutShort = true
			break
		}
		if turn%4096 == 0 {
			r.report(turn)
		}
		c := heap.Pop(&r.queue).(candidate)
		r.vertices[c.vertex].queued = false
		cost, ok := r.try(c.vertex)
		fresh := candidate{r.costClass(cost), int32(bits.Len(uint(len(r.patch.originals))) / 2), c.vertex}
		switch {
		case !ok:
		case len(r.queue) > 0 &&
			(fresh.cost > r.queue[0].cost || fresh.cost == r.queue[0].cost && fresh.size > r.queue[0].size+1):
			r.enqueue(fresh)
		case r.star.closed || r.leavesRoom(&r.star):
			r.remove()
			for _, neighbour := range r.star.ring {
				r.enqueue(candidate{fresh.cost, fresh.size + 1, neighbour})
			}
		}
	}
	if r.opts.Progress != nil {
		r.opts.Progress(1)
	}
}

// costClass rounds a cost up. Vertices of one class are taken in the order in which
// they lie in memory, and seldom wait for one another; that halves the work and loses next to nothing.
func (r *reducer) costClass(cost float64) float64 {
	if r.opts.Target == 0 && r.opts.MaxError < math.Inf(1) {
		cost = max(cost, r.opts.MaxError/8) // all of these will go anyway
	}
	const lowBits = 1<<52 - 1 // leaves the exponent
	return math.Float64frombits((math.Float64bits(cost) + lowBits) &^ lowBits)
}

func (r *reducer) report(turn int) {
	if r.opts.Progress != nil {
		// A waiting vertex takes a few more turns. The share never falls, as a turn adds few vertices.
		r.done = max(r.done, float64(turn)/float64(turn+3*len(r.queue)))
		r.opts.Progress(r.done)
	}
}

func (r *reducer) enqueue(c candidate) {
	if v := &r.vertices[c.vertex]; !v.queued && !v.locked {
		v.queued = true
		heap.Push(&r.queue, c)
	}
}

// try plans the removal of v and returns its cost, or false if that would break a promise.
func (r *reducer) try(v int32) (cost float64, ok bool) {
	if !r.gather(&r.star, v) {
		return 0, false
	}
	if !r.star.closed {
		cost, ok = r.straighten(&r.star)
		if !ok {
			return 0, false
		}
	}
	if !r.patch.load(r.star.edges) {
		return 0, false
	}
	rise := r.hole.fill(&r.patch, r.star.ring, r.star.closed)
	return max(cost, rise), rise < math.Inf(1)
}

func (r *reducer) result() *Result {
	type ranked struct {
		rank    float64
		corners [3]Corner
	}
	kept := make([]ranked, 0, r.left)
	result := &Result{CutShort: r.cutShort}
	for i := range r.faces {
		if f := &r.faces[i]; !f.gone {
			kept = append(kept, ranked{f.rank, f.corners})
			result.Error = max(result.Error, r.errorOf(int32(i)))
		} else if !r.source.IsFloor(i) && !r.opts.FloorsOnly {
			kept = append(kept, ranked{float64(i), cornersOf(i)})
		}
	}
	for i := range r.vertices {
		result.Error = max(result.Error, r.vertices[i].rise)
		result.EdgeError = max(result.EdgeError, r.vertices[i].shift)
	}
	slices.SortStableFunc(kept, func(a, b ranked) int { return cmp.Compare(a.rank, b.rank) })
	result.Triangles = make([][3]Corner, len(kept))
	for i := range kept {
		result.Triangles[i] = kept[i].corners
	}
	return result
}

// errorOf returns how far a face is from the original surface.
func (r *reducer) errorOf(index int32) float64 {
	f := &r.faces[index]
	if f.vertices == r.originals[index].vertices {
		return 0
	}
	r.patch.load([]int32{3 * index})
	return r.hole.measure(&r.patch, f.vertices[:])
}
