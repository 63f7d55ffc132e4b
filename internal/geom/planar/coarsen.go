package planar

import (
	"math"
	"slices"
)

// RoundingBend is the farthest that snap rounding moves a vertex from the line between its neighbours.
const RoundingBend = 1.5

// Coarsen removes the vertices that do not shape the tagged edges, and leaves
// the rest Delaunay. Every edge without a twin must have a tag.
//
// A vertex goes if no tagged edge ends there, or if two do and straight says
// that they are one: it gets their tags, and whether they are exactly in line.
func (t *Triangulation) Coarsen(straight func(tag, other int32, inLine bool) bool) {
	c := coarsener{Triangulation: t, straight: straight}
	for e := range int32(len(t.Origin)) {
		if e < t.Twin[e] {
			c.stack = t.relax(append(c.stack, e))
		}
	}
	// A scattered order keeps fans small: in a sweep, one vertex would inherit the edges of a whole row.
	const stride = 7919
	for start := range min(stride, len(t.Points)) {
		for v := start * 4099 % min(stride, len(t.Points)); v < len(t.Points); v += stride {
			c.remove(int32(v))
		}
	}
	for v := range t.Points { // some became removable when their neighbours went
		c.remove(int32(v))
	}
}

type coarsener struct {
	*Triangulation
	straight   func(tag, other int32, inLine bool) bool
	fan, stack []int32
}

func (c *coarsener) remove(v int32) {
	for c.Out[v] != None {
		c.fan = c.Fan(c.fan[:0], c.Out[v])
		ways := c.waysOut()
		for _, e := range ways {
			if c.canCollapse(e) {
				c.collapse(e)
				return
			}
		}
		// No neighbour sees all the others. With one neighbour fewer, one may.
		i := slices.IndexFunc(c.fan, func(e int32) bool { return c.Tag[e] == 0 && c.canFlip(e) })
		if len(ways) == 0 || i < 0 {
			return
		}
		c.flip(c.fan[i])
	}
}

// waysOut returns the edges along which the centre of the fan may slide away.
func (c *coarsener) waysOut() []int32 {
	var tagged [2]int32
	count := 0
	for _, e := range c.fan {
		if c.Tag[e] != 0 {
			if count == 2 {
				return nil
			}
			tagged[count] = e
			count++
		}
	}
	closed := c.Twin[c.fan[0]] != None
	var in int32 // the tagged edge that arrives at the centre
	switch {
	case c.Windings(c.fan) > 1:
		return nil
	case closed && count == 0:
		return c.fan
	case closed && count == 2 && c.Twin[Prev(tagged[0])] != tagged[1] && c.Twin[Prev(tagged[1])] != tagged[0]:
		in = c.Twin[tagged[1]]
	case !closed && count == 1 && len(c.fan) > 1:
		in = Prev(c.fan[len(c.fan)-1])
	default:
		return nil
	}
	before, centre, after := c.From(in), c.To(in), c.To(tagged[0])
	bend := math.Abs(Turn(before, centre, after)) / before.Distance(after)
	if centre.Sub(before).Dot(after.Sub(centre)) <= 0 || bend > RoundingBend ||
		!c.straight(c.Tag[in], c.Tag[tagged[0]], bend == 0) {
		return nil
	}
	i := slices.Index(c.fan, tagged[0])
	return c.fan[i : i+1]
}

// Windings returns how many full turns a fan makes, counting one that it only begins.
func (t *Triangulation) Windings(fan []int32) int {
	centre, first, count := t.From(fan[0]), t.To(fan[0]), 0
	for _, e := range fan {
		if Turn(centre, t.To(e), first) >= 0 && Turn(centre, t.From(Prev(e)), first) < 0 {
			count++
		}
	}
	return count
}

// canCollapse reports whether the fan stays anticlockwise if its centre moves to the end of e.
func (c *coarsener) canCollapse(e int32) bool {
	for _, spoke := range c.fan {
		if spoke != e && Prev(spoke) != c.Twin[e] && Turn(c.To(e), c.To(spoke), c.From(Prev(spoke))) <= 0 {
			return false
		}
	}
	return true
}

// collapse moves the centre of the fan to the end of e, which flattens the triangles beside e.
func (c *coarsener) collapse(e int32) {
	centre, target, twin := c.Origin[e], c.Origin[Next(e)], c.Twin[e]
	for _, spoke := range c.fan {
		c.Origin[spoke] = target
	}
	c.Out[centre] = None
	c.drop(Next(e), Prev(e))
	if twin != None {
		c.drop(Prev(twin), Next(twin))
	}
	for _, spoke := range c.fan {
		if c.Origin[spoke] != None {
			for _, side := range [3]int32{spoke, Next(spoke), Prev(spoke)} {
				c.Out[c.Origin[side]] = side
				c.stack = append(c.stack, side)
			}
		}
	}
	c.stack = c.relax(c.stack)
}

// drop removes a flattened triangle. The neighbour beyond its spoke takes the place of its rim.
func (c *coarsener) drop(rim, spoke int32) {
	heir := c.Twin[spoke]
	c.Tag[heir] = c.Tag[rim]
	c.glue(heir, c.Twin[rim])
	for _, e := range [3]int32{rim, Next(rim), Prev(rim)} {
		c.Origin[e], c.Twin[e] = None, None
	}
}
