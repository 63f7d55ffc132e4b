package walkmap

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/limit"
	"walkmap.example/walkmap/internal/mapfile"
	"walkmap.example/walkmap/navmesh"
)

// Limits on what a world can be given through [World.With].
const (
	MaxLinks = 1024
	// MaxJumpLinks is for all the links of a mesh, of which MaxLinks may cost less than their length from above.
	MaxJumpLinks = 16_384
	MaxCosts     = 1024
	MinFactor    = 1e-3
	MaxFactor    = 1e6
)

// Changes are what comes and goes in a world. Whatever has an ID replaces
// the earlier obstacle, link or cost with that ID, and can be removed by it.
type Changes struct {
	Remove    []string   `json:"remove,omitzero"` // IDs; these go first
	Obstacles []Obstacle `json:"obstacles,omitzero"`
	Links     []Link     `json:"links,omitzero"`
	Costs     []Cost     `json:"costs,omitzero"`
	// Place adds buildings to a Warcraft III map, as if it had been loaded with them: they have no ID, obstacles
	// are not in their way, and each unit's ground is built anew. One that cannot stand is an error; see [World.Fit].
	Place []Placement `json:"place,omitzero"`
}

// An Obstacle takes ground away, or on a grid gives it. Where two overlap, the later wins.
type Obstacle struct {
	ID string `json:"id,omitzero"`
	Shape
	// Open frees the cells of a grid, as when a tree is felled.
	Open bool `json:"open,omitzero"`
	// Moves are the layers of a grid that change. If nil, an obstacle
	// stops all but fliers, and an opening is for Walk and Amphibious.
	Moves []Move `json:"moves,omitzero"`
}

// A Link takes a unit from one point to another without walking: a teleport, a jump or a ladder.
// A unit that cannot stand at both ends does not use it; see [World.UnusableLinks].
type Link struct {
	ID     string `json:"id,omitzero"`
	From   Point  `json:"from"`
	To     Point  `json:"to"`
	TwoWay bool   `json:"two_way,omitzero"` // it also leads back
	// Cost is the cost of taking the link, in units of length.
	Cost float64 `json:"cost,omitzero"`
	// Snap moves a blocked end to the nearest ground, if that is no further than this.
	Snap float64 `json:"snap,omitzero"`
	// Flags other than 0 make it an off-mesh connection of a Detour mesh. Only units whose filter passes
	// them take it, a cost for its Area multiplies its own, and Snap also bounds how far an end may drop.
	Flags uint16 `json:"flags,omitzero"`
	Area  int    `json:"area,omitzero"`
}

// A Cost makes some ground cost more or less to cross. One of the shape, Terrain, Texture, Area and Slope
// chooses the ground. Where costs overlap the later wins, but on a mesh shapes come after the others.
type Cost struct {
	ID string `json:"id,omitzero"`
	Shape
	// Terrain is "water" (where ships can go) or "blight", on a Warcraft III map.
	Terrain string `json:"terrain,omitzero"`
	// Texture is the texture index of a mesh's triangles.
	Texture *int `json:"texture,omitzero"`
	// Area is that of the polygons and off-mesh connections of a Detour mesh, from 0 to 63.
	Area *int `json:"area,omitzero"`
	// Slope chooses a mesh's triangles that are steeper than this, in degrees.
	Slope *float64 `json:"slope,omitzero"`
	// Factor multiplies lengths there. It is from [MinFactor] to [MaxFactor]; other ground has 1.
	Factor float64 `json:"factor"`
}

// With returns w with the changes made. w stays as it is, and queries on it may go on meanwhile.
//
// The ground is redone for each kind of unit at its first query, or in [World.Prepare], and only
// around what differs from the world last prepared. Changes count in queries and pictures,
// and not in what describes, converts or saves the map, but for [World.SaveDetour].
// Checks, reviews and mazes see only the buildings, obstacles and openings of a Warcraft III map.
func (w *World) With(c Changes) (*World, error) {
	if len(c.Place) > 0 {
		built, err := w.withBuildings(c.Place)
		if err != nil {
			return nil, err
		}
		c.Place = nil
		return built.With(c)
	}
	next := w.ground.Clone(len(c.Obstacles) + len(c.Costs))
	for _, id := range c.Remove {
		if !next.Remove(id) {
			return nil, fmt.Errorf("there is no obstacle, link or cost %q to remove", id)
		}
	}
	if err := w.addTo(&next, &c); err != nil {
		return nil, err
	}
	ground := w.ground.With(next)
	switch {
	case w.mesh != nil && (len(ground.Links) > MaxJumpLinks || engine.CountTeleports(ground.Links) > MaxLinks):
		return nil, format.OverLimit("", "a mesh takes up to %d links, and %d that cost less than their length, not %d",
			MaxJumpLinks, MaxLinks, len(ground.Links))
	case w.mesh == nil && len(ground.Links) > MaxLinks:
		return nil, format.OverLimit("", "a world takes up to %d links, not %d", MaxLinks, len(ground.Links))
	case ground.Costs != nil && len(ground.Costs.List) > MaxCosts:
		return nil, format.OverLimit("", "a world takes up to %d costs, not %d", MaxCosts, len(ground.Costs.List))
	}
	return &World{loaded: w.loaded, ground: ground}, nil
}

func (w *World) addTo(next *engine.Changes, c *Changes) error {
	for i := range c.Obstacles {
		change, err := w.obstacle(&c.Obstacles[i])
		if err != nil {
			return fmt.Errorf("obstacle %d: %w", i+1, err)
		}
		next.Add(change)
	}
	for i := range c.Costs {
		change, err := w.cost(&c.Costs[i])
		if err == nil && c.Costs[i].Texture != nil {
			err = w.file.Complete()
		}
		if err != nil {
			return fmt.Errorf("cost %d: %w", i+1, err)
		}
		next.Add(change)
	}
	for i := range c.Links {
		link, err := w.link(&c.Links[i])
		if err != nil {
			return fmt.Errorf("link %d: %w", i+1, err)
		}
		next.AddLink(link)
	}
	return nil
}

func (w *World) obstacle(o *Obstacle) (*engine.Change, error) {
	if w.grid == nil && (o.Open || o.Moves != nil) {
		return nil, errors.New("open and moves apply to grids, and this is a mesh")
	}
	change := &engine.Change{ID: o.ID, Open: o.Open}
	for _, move := range o.Moves {
		if engine.Move(move) >= engine.Moves {
			return nil, fmt.Errorf("%v is no type of movement", move)
		}
		change.Moves |= 1 << move
	}
	if change.Moves == 0 {
		change.Moves = 1<<Walk | 1<<Amphibious
		if !o.Open {
			change.Moves |= 1 << Float
		}
	}
	return change, w.cover(change, &o.Shape)
}

var terrains = map[string]engine.Property{"water": engine.ByWater, "blight": engine.ByBlight}

func (w *World) cost(c *Cost) (*engine.Change, error) {
	if err := w.checkCost(c); err != nil {
		return nil, err
	}
	change := &engine.Change{ID: c.ID, Factor: c.Factor}
	switch {
	case c.Terrain != "":
		change.Rule = engine.CostRule{By: terrains[c.Terrain]}
	case c.Texture != nil:
		change.Rule = engine.CostRule{By: engine.ByTexture, Value: float64(*c.Texture)}
	case c.Area != nil:
		change.Rule = engine.CostRule{By: engine.ByTexture, Value: float64(*c.Area)}
	case c.Slope != nil:
		change.Rule = engine.CostRule{By: engine.BySlope, Value: *c.Slope}
	default:
		return change, w.cover(change, &c.Shape)
	}
	return change, nil
}

func (w *World) checkCost(c *Cost) error {
	hasShape := c.kinds() > 0 || c.Radius != 0 || c.Heights != nil
	_, knownTerrain := terrains[c.Terrain]
	switch {
	case !(c.Factor >= MinFactor && c.Factor <= MaxFactor):
		return limit.OutOfRange(c.Factor, MaxFactor,
			"the factor must be from %g to %g, not %v", MinFactor, MaxFactor, c.Factor)
	case countTrue(hasShape, c.Terrain != "", c.Texture != nil, c.Area != nil, c.Slope != nil) != 1:
		return errors.New("give exactly one of a shape, a terrain, a texture, an area and a slope")
	case c.Area != nil:
		return w.checkArea(*c.Area)
	case c.Terrain != "" && !knownTerrain:
		return fmt.Errorf("the terrain %q is neither water nor blight", c.Terrain)
	case c.Terrain != "" && w.Warcraft() == nil:
		return fmt.Errorf("%s: %w", c.Terrain, mapfile.ErrNotWarcraft)
	case (c.Texture != nil || c.Slope != nil) && w.grid != nil:
		return errors.New("texture and slope apply to meshes, and this is a grid")
	case c.Slope != nil && !(*c.Slope >= 0 && *c.Slope <= 90):
		return fmt.Errorf("the slope must be from 0 to 90 degrees, not %v", *c.Slope)
	}
	return nil
}

func (w *World) link(l *Link) (engine.Link, error) {
	err := firstError(w.checkPoints(l.From, l.To), checkDistance("cost", l.Cost), checkDistance("snap", l.Snap))
	if err != nil {
		return engine.Link{}, err
	}
	if l.Flags != 0 || l.Area != 0 {
		if err := w.checkArea(l.Area); err != nil {
			return engine.Link{}, err
		}
	}
	link := engine.Link{
		ID: l.ID, From: l.From.internal(), To: l.To.internal(), TwoWay: l.TwoWay, Cost: l.Cost, Snap: l.Snap,
		Flags: l.Flags, Area: uint8(l.Area),
	}
	if l.Snap == 0 && (w.isNamed(l.From) || w.isNamed(l.To)) {
		link.Snap = w.warcraft.Snap()
	}
	return link, nil
}

// Links returns the links of w, oldest first. A Warcraft III map starts with
// its Way Gates that have a stored target, as "way-gate:1" and so on, and
// a Detour mesh with its off-mesh connections, as "off-mesh:1".
func (w *World) Links() (links []Link) {
	for _, l := range w.ground.Links {
		links = append(links, Link{
			ID: l.ID, From: publicPoint(l.From), To: publicPoint(l.To), TwoWay: l.TwoWay, Cost: l.Cost, Snap: l.Snap,
			Flags: l.Flags, Area: int(l.Area),
		})
	}
	return links
}

// UnusableLinks returns the positions, in [World.Links], of the links
// that the unit cannot use because it cannot stand at an end.
func (w *World) UnusableLinks(u Unit) (unusable []int, err error) {
	planner, err := w.planner(u)
	if err != nil {
		return nil, err
	}
	return planner.UnusableLinks(), nil
}

// MaxCorners is the limit on the corners of a polygon.
const MaxCorners = 1024

// A Shape is a patch of ground seen from above: one of a circle, a box, a polygon and a list of cells.
// The heights of its points are ignored. On a grid it stands for every cell that it
// overlaps; where coordinates count cells, cell x spans x to x+1.
type Shape struct {
	Circle  *Point   `json:"circle,omitzero"` // the centre
	Radius  float64  `json:"radius,omitzero"`
	Box     []Point  `json:"box,omitzero"`     // two opposite corners
	Polygon []Point  `json:"polygon,omitzero"` // either way round; it must not cross itself
	Cells   [][2]int `json:"cells,omitzero"`   // columns and rows of a grid
	// Heights, low and high, choose the storeys of a mesh that come between them. If nil, all count.
	Heights []float64 `json:"heights,omitzero"`
}

// Circle returns a round shape.
func Circle(centre Point, radius float64) Shape { return Shape{Circle: &centre, Radius: radius} }

// Box returns the rectangle along the axes that has two opposite corners.
func Box(a, b Point) Shape { return Shape{Box: []Point{a, b}} }

// Polygon returns the shape within an outline.
func Polygon(corners ...Point) Shape { return Shape{Polygon: corners} }

// Cells returns a shape made of a grid's cells, each a column and a row.
func Cells(cells ...[2]int) Shape { return Shape{Cells: cells} }

func countTrue(facts ...bool) (n int) {
	for _, fact := range facts {
		if fact {
			n++
		}
	}
	return n
}

func (s *Shape) kinds() int {
	return countTrue(s.Circle != nil, s.Box != nil, s.Polygon != nil, s.Cells != nil)
}

// cover checks a shape, and records in a change which ground it covers. That shares no memory with the shape.
func (w *World) cover(change *engine.Change, s *Shape) error {
	if err := w.checkShape(s); err != nil {
		return err
	}
	shape := s.internal()
	if s.Cells == nil {
		if _, err := geom.CheckOutline(shape.Outline); err != nil {
			return err
		}
	}
	change.Outline = shape.Outline
	w.ground.Map.Cover(change, shape)
	return nil
}

func (w *World) checkShape(s *Shape) error {
	switch {
	case s.kinds() != 1:
		return errors.New("a shape is exactly one of a circle, a box, a polygon and cells")
	case s.Circle != nil && !(s.Radius > 0 && s.Radius <= MaxCoordinate):
		return fmt.Errorf("a circle needs a finite radius above 0, not %v", s.Radius)
	case s.Circle == nil && s.Radius != 0:
		return errors.New("only a circle has a radius")
	case s.Box != nil && len(s.Box) != 2:
		return fmt.Errorf("a box takes 2 corners, not %d", len(s.Box))
	case s.Polygon != nil && (len(s.Polygon) < 3 || len(s.Polygon) > MaxCorners):
		return limit.OutOfRange(len(s.Polygon), MaxCorners,
			"a polygon takes 3 to %d corners, not %d", MaxCorners, len(s.Polygon))
	case s.Cells != nil && w.grid == nil:
		return errors.New("cells apply to grids, and this is a mesh")
	case s.Heights != nil && w.grid != nil:
		return errors.New("heights apply to meshes, and this is a grid")
	case s.Heights != nil && (len(s.Heights) != 2 || !(s.Heights[0] <= s.Heights[1])):
		return fmt.Errorf("heights are a low and a high one, not %v", s.Heights)
	case s.Circle != nil:
		return w.checkPoint(*s.Circle)
	}
	return w.checkPoints(slices.Concat(s.Box, s.Polygon)...)
}

func (s *Shape) internal() *engine.Shape {
	shape := &engine.Shape{Cells: s.Cells, Low: math.Inf(-1), High: math.Inf(1)}
	if s.Heights != nil {
		shape.Low, shape.High = s.Heights[0], s.Heights[1]
	}
	switch {
	case s.Circle != nil:
		centre := s.Circle.internal()
		shape.Centre, shape.Radius = centre.Plan(), s.Radius
		for _, v := range navmesh.Circle(centre.Vec(), s.Radius) {
			shape.Outline = append(shape.Outline, geom.Vec{X: v.X, Y: v.Z})
		}
	case s.Box != nil:
		a, b := s.Box[0].internal().Plan(), s.Box[1].internal().Plan()
		shape.Outline, shape.IsBox = []geom.Vec{a, {X: b.X, Y: a.Y}, b, {X: a.X, Y: b.Y}}, true
	default:
		for _, p := range s.Polygon {
			shape.Outline = append(shape.Outline, p.internal().Plan())
		}
	}
	return shape
}
