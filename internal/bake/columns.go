package bake

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/assemble"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// A cut is one tile, cut along its faces and contours. Its patches are numbered like its faces.
type cut struct {
	assemble.Cells
	level  *level
	tile   assemble.Tile
	faces  []tileFace
	walls  []int32 // by segment: its wall's place in faces; the other segments follow
	stands []stand // by cell
	inside []bool  // by cell: its column says that it is inside a solid
	starts []int32 // by triangle: its first cell
	floors *floors
	column []cover // see columnAt
}

// A tileFace is a face with what a tile has learnt of it.
type tileFace struct {
	polymesh.Facet
	number      int32
	maybeGround bool
	stacked     bool // there is other ground above or below it
}

// A stand is where a unit has room above one triangle of the arrangement. Its numbers are places in the tile's faces.
type stand struct {
	top     int32 // the plate under the unit's feet
	base    int32 // the one that carries it: the same, or a floor within a step below
	ceiling int32 // the next one above, or none
}

// A cover is a plate above a point.
type cover struct {
	patch, face int32
	height      float64
}

func (l *level) cut(ctx context.Context, tile assemble.Tile) (*cut, error) {
	c := &cut{level: l, tile: tile, floors: &floors{}}
	c.Position, c.Names, c.Detail = c.position, c.names, c.addFloor
	plan, err := planar.Arrange(ctx, c.segments())
	if errors.Is(err, planar.ErrTangled) {
		return nil, l.tangledAt(c.faces[len(c.faces)/2].At[0])
	} else if err != nil {
		return nil, err
	}
	c.Plan = plan
	c.starts = make([]int32, 0, plan.Triangles()+1)
	c.Cells.Cells, c.stands = make([]assemble.Cell, 0, plan.Triangles()), make([]stand, 0, plan.Triangles())
	for t := range plan.Triangles() {
		c.starts = append(c.starts, int32(len(c.stands)))
		c.addCells(t)
	}
	c.starts = append(c.starts, int32(len(c.stands)))
	c.Links = make([][2]int32, 0, len(c.stands)*3/2)
	for e, twin := range plan.Twin {
		if int32(e) < twin {
			c.linkAcross(int32(e), twin)
		}
	}
	if slices.Contains(c.inside, true) {
		c.dropInsides()
	}
	return c, nil
}

// segments returns the tile's walls, the outlines of its plates, its contours and its borders.
func (c *cut) segments() []planar.Segment {
	l := c.level
	count, _ := slices.BinarySearch(c.tile.Items, int32(len(l.relevant)))
	c.faces = make([]tileFace, count)
	segments := make([]planar.Segment, 0, 2*count+len(c.tile.Items)+len(c.tile.Borders)+1)
	for patch, item := range c.tile.Items[:count] {
		f := &c.faces[patch]
		f.number = l.relevant[item]
		f.Facet, f.maybeGround = l.Facet(f.number), l.is(f.number, maybeGround)
		if l.faces[f.number].shape != wall {
			continue
		}
		if planar.Turn(f.At[0], f.At[1], f.At[2]) == 0 {
			segments = append(segments, contour(longestSide(&f.Facet)))
		} else {
			segments = append(segments, contour(f.At[0], f.At[1]), contour(f.At[1], f.At[2]), contour(f.At[2], f.At[0]))
		}
		for len(c.walls) < len(segments) {
			c.walls = append(c.walls, int32(patch))
		}
	}
	for patch := range c.faces {
		at, shape := c.faces[patch].At, l.faces[c.faces[patch].number].shape
		if shape == underside {
			slices.Reverse(at[:])
		}
		for k := 0; k < 3 && shape != wall; k++ {
			segments = append(segments, planar.Segment{From: at[k], To: at[(k+1)%3], Patch: int32(patch)})
		}
	}
	for _, item := range c.tile.Items[count:] {
		segments = append(segments, l.contours[int(item)-len(l.relevant)])
	}
	if len(c.tile.Borders) == 0 && len(segments) == 0 {
		segments = append(segments, contour(c.tile.Window.Min, c.tile.Window.Max))
	}
	return append(segments, c.tile.Borders...)
}

func (c *cut) isInWindow(triangle int32) bool {
	p, w := c.Plan.Centre(triangle), &c.tile.Window
	return w.Min.X <= p.X && p.X <= w.Max.X && w.Min.Y <= p.Y && p.Y <= w.Max.Y
}

// probe returns the point whose column stands for a triangle. Outside the window, only the triangles along
// its edge matter, and the tile knows their contours only near that edge.
func (c *cut) probe(triangle int32) (p geom.Vec, matters bool) {
	centre := c.Plan.Centre(triangle)
	if c.isInWindow(triangle) {
		return centre, true
	}
	for e := 3 * triangle; e < 3*triangle+3; e++ {
		if twin := c.Plan.Twin[e]; twin != none && c.isInWindow(twin/3) {
			middle := c.middle(e)
			return middle.Lerp(centre, min(1, tileMargin/2/middle.Distance(centre))), true
		}
	}
	return centre, false
}

func (c *cut) middle(e int32) geom.Vec { return c.Plan.From(e).Lerp(c.Plan.To(e), 0.5) }

// columnAt returns the plates above a point of a triangle, highest first. They are valid until the next call.
func (c *cut) columnAt(triangle int32, p geom.Vec) []cover {
	c.column = c.column[:0]
	for _, patch := range c.Plan.Covers(triangle) {
		f := &c.faces[patch]
		c.column = append(c.column, cover{patch, f.number, f.HeightAt(p)})
	}
	slices.SortFunc(c.column, func(a, b cover) int {
		if a.height != b.height {
			return cmp.Compare(b.height, a.height)
		}
		return cmp.Compare(a.face, b.face)
	})
	return c.column
}

// addCells adds a cell for each place in a triangle's column where a unit has room to stand.
func (c *cut) addCells(triangle int32) {
	if !slices.ContainsFunc(c.Plan.Covers(triangle), func(patch int32) bool { return c.faces[patch].maybeGround }) {
		return
	}
	p, matters := c.probe(triangle)
	if !matters {
		return
	}
	l, column, first := c.level, c.columnAt(triangle, p), len(c.stands)
	isTopLayer := true
	for i, highest := range column {
		if i == 0 || column[i-1].height-highest.height >= l.Height {
			c.addCell(triangle, p, column, i, isTopLayer)
		}
		isTopLayer = isTopLayer && !l.is(highest.face, maybeGround)
	}
	if stands := c.stands[first:]; len(stands) > 1 {
		for _, s := range stands {
			c.faces[s.top].stacked = true
		}
	}
}

// addCell adds the cell on the plate at a place in a column, if that is ground.
func (c *cut) addCell(triangle int32, p geom.Vec, column []cover, place int, isTopLayer bool) {
	l := c.level
	top, base, found := l.footingIn(column[place:], p)
	if !found {
		return
	}
	s, kind := stand{top.patch, base.patch, none}, polymesh.Kind{Layer: polymesh.TopLayer, Cost: 1}
	if place > 0 {
		s.ceiling = column[place-1].patch
	}
	if !isTopLayer {
		kind.Layer = l.faces[top.face].layer
	}
	if l.opts.Cost != nil {
		kind.Cost = l.opts.Cost(int(l.faces[top.face].source))
	}
	if math.IsInf(float64(kind.Cost), 1) {
		return
	}
	c.stands, c.inside = append(c.stands, s), append(c.inside, l.isInside(top.face, column[:place]))
	c.Cells.Cells = append(c.Cells.Cells, assemble.Cell{Triangle: triangle, Origin: top.patch, Kind: kind})
}

// footingIn returns the ground at the top of a column, and the floor that carries it.
func (l *level) footingIn(column []cover, p geom.Vec) (top, base cover, found bool) {
	top.patch, base.patch = none, none
	for _, plate := range column {
		depth := column[0].height - plate.height
		if depth > l.Step {
			break
		}
		bears := l.bearsAt(plate.face, p)
		if bears && base.patch == none {
			base = plate
		}
		// Of plates that lie in one plane, the first floor in the file is the ground, however they round.
		switch {
		case depth > l.tie || !l.is(plate.face, maybeGround):
		case bears && (top != base || plate.face < top.face):
			top, base = plate, plate
		case top.patch == none:
			top = plate
		}
	}
	return top, base, top.patch != none && base.patch != none
}

// linkAcross links the cells on the two sides of an edge between which a unit can pass.
func (c *cut) linkAcross(e, twin int32) {
	for left := c.starts[e/3]; left < c.starts[e/3+1]; left++ {
		for right := c.starts[twin/3]; right < c.starts[twin/3+1]; right++ {
			a, b := c.stands[left], c.stands[right]
			if c.Plan.Tag[e] == 0 && c.Plan.Tag[twin] == 0 && a == b || c.canPass(e, a, b) {
				c.Links = append(c.Links, [2]int32{3*left + e%3, 3*right + twin%3})
			}
		}
	}
}

// canPass reports whether a unit gets from one stand to another over half-edge e.
func (c *cut) canPass(e int32, a, b stand) bool {
	l, p := c.level, c.middle(e)
	heightOf := func(patch int32) float64 { return c.faces[patch].HeightAt(p) }
	feet, base := max(heightOf(a.top), heightOf(b.top)), min(heightOf(a.base), heightOf(b.base))
	if a.top != b.top && feet-base > l.Step {
		return false
	}
	room, standing := math.Inf(1), feet
	for _, side := range [2]int32{e, c.Plan.Twin[e]} {
		for segment := range c.Plan.Along(side) {
			if int(segment) >= len(c.walls) {
				continue
			}
			if bottom, top := wallAt(&c.faces[c.walls[segment]].Facet, p); top > base+l.Step {
				room = min(room, bottom)
			} else {
				feet = max(feet, top)
			}
		}
	}
	if a.top != b.top || feet > standing+l.tie {
		for _, ceiling := range [2]int32{a.ceiling, b.ceiling} {
			if ceiling != none {
				room = min(room, heightOf(ceiling))
			}
		}
	}
	return room-feet >= l.Height
}

// wallAt returns the heights between which a wall stands beside a point.
func wallAt(f *polymesh.Facet, p geom.Vec) (bottom, top float64) {
	from, to := longestSide(f)
	d := to.Sub(from)
	at := min(max(d.Dot(p.Sub(from)), 0), d.Dot(d))
	bottom, top = math.Inf(1), math.Inf(-1)
	for k, next := range [3]int{1, 2, 0} {
		a, b := d.Dot(f.At[k].Sub(from)), d.Dot(f.At[next].Sub(from))
		if a != b && min(a, b) <= at && at <= max(a, b) {
			height := f.Height[k] + (at-a)/(b-a)*(f.Height[next]-f.Height[k])
			bottom, top = min(bottom, height), max(top, height)
		}
	}
	return bottom, top
}

// position returns the start of a cell's side in the world.
func (c *cut) position(side int32) mesh.Vec {
	f := &c.faces[c.stands[side/3].top]
	return c.level.positionOn(f.number, &f.Facet, c.Plan.From(c.Edge(side)))
}

// names appends the face of a cell, and then the others within a step of it: where
// two are about equally high, the tile beyond a border may have taken the other.
func (c *cut) names(dst []int32, cell int32) []int32 {
	triangle, top := c.Cells.Cells[cell].Triangle, &c.faces[c.stands[cell].top]
	p, _ := c.probe(triangle)
	dst = append(dst, top.number)
	for _, plate := range c.columnAt(triangle, p) {
		if plate.face != top.number && math.Abs(plate.height-top.HeightAt(p)) <= c.level.Step {
			dst = append(dst, plate.face)
		}
	}
	return dst
}
