package walkmap

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/graph/linkroute"
)

// Limits on what a world can be given through [World.With].
const (
	MaxLinks  = 1024
	MaxCosts  = 1024
	MinFactor = 1e-3
	MaxFactor = 1e6
)

// Changes are what comes and goes in a world. Whatever has an ID replaces
// the earlier obstacle, link or cost with that ID, and can be removed by it.
type Changes struct {
	Remove    []string   `json:"remove,omitzero"` // IDs; these go first
	Obstacles []Obstacle `json:"obstacles,omitzero"`
	Links     []Link     `json:"links,omitzero"`
	Costs     []Cost     `json:"costs,omitzero"`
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
	// Cost is the length that a unit would as soon walk.
	Cost float64 `json:"cost,omitzero"`
	// Snap moves a blocked end to the nearest ground, if that is no further than this.
	Snap float64 `json:"snap,omitzero"`
}

// A Cost makes some ground dearer or cheaper to cross. One of the shape, Terrain, Texture and Slope
// chooses the ground. Where costs overlap the later wins, but on a mesh shapes come after the others.
type Cost struct {
	ID string `json:"id,omitzero"`
	Shape
	// Terrain is "water" (where ships can go) or "blight", on a Warcraft III map.
	Terrain string `json:"terrain,omitzero"`
	// Texture is the texture index of a mesh's triangles.
	Texture *int `json:"texture,omitzero"`
	// Slope chooses a mesh's triangles that are steeper than this, in degrees.
	Slope *float64 `json:"slope,omitzero"`
	// Factor multiplies lengths there. It is from [MinFactor] to [MaxFactor]; other ground has 1.
	Factor float64 `json:"factor"`
}

// An overlay is all the changes that a world has, oldest first. Its lists are never written to.
type overlay struct {
	marks []*mark
	links []Link
	costs *costTable // nil without costs
}

// A mark is a checked obstacle or cost.
type mark struct {
	id string
	patch
	moves uint8 // a bit for each Move that an obstacle changes
	open  bool

	factor float64 // 0 for an obstacle
	rule   costRule
}

// With returns w with the changes made. w stays as it is, and queries on it may go on meanwhile.
//
// The ground is redone for each kind of unit at its first query, or in [World.Prepare], and only
// around what differs from the world last prepared. Changes count in queries and pictures,
// and not in what describes, checks, converts or saves the map.
func (w *World) With(c Changes) (*World, error) {
	o := overlay{marks: make([]*mark, len(w.marks), len(w.marks)+len(c.Obstacles)+len(c.Costs)), links: slices.Clone(w.links)}
	copy(o.marks, w.marks)
	for _, id := range c.Remove {
		if !o.remove(id) {
			return nil, fmt.Errorf("there is no obstacle, link or cost %q to remove", id)
		}
	}
	if err := w.addTo(&o, &c); err != nil {
		return nil, err
	}
	if len(o.links) > MaxLinks {
		return nil, format.OverLimit("", "a world takes up to %d links, not %d", MaxLinks, len(o.links))
	}
	var err error
	if o.costs, err = w.costTableOf(o.marks); err != nil {
		return nil, err
	}
	return &World{format: w.format, opts: w.opts, notes: w.notes, grid: w.grid, mesh: w.mesh, indexes: w.indexes, overlay: o, seeds: w.nextSeeds(), derived: true}, nil
}

func (o *overlay) remove(id string) bool {
	if id == "" {
		return false
	}
	before := len(o.marks) + len(o.links)
	o.marks = slices.DeleteFunc(o.marks, func(m *mark) bool { return m.id == id })
	o.links = slices.DeleteFunc(o.links, func(l Link) bool { return l.ID == id })
	return len(o.marks)+len(o.links) < before
}

func (w *World) addTo(o *overlay, c *Changes) error {
	for i := range c.Obstacles {
		m, err := w.obstacleMark(&c.Obstacles[i])
		if err != nil {
			return fmt.Errorf("obstacle %d: %w", i+1, err)
		}
		o.remove(m.id)
		o.marks = append(o.marks, m)
	}
	for i := range c.Costs {
		m, err := w.costMark(&c.Costs[i])
		if err != nil {
			return fmt.Errorf("cost %d: %w", i+1, err)
		}
		o.remove(m.id)
		o.marks = append(o.marks, m)
	}
	for i, l := range c.Links {
		err := firstError(w.checkPoints(l.From, l.To), checkDistance("cost", l.Cost), checkDistance("snap", l.Snap))
		if err != nil {
			return fmt.Errorf("link %d: %w", i+1, err)
		}
		o.remove(l.ID)
		o.links = append(o.links, w.snapNamed(l))
	}
	return nil
}

func (w *World) obstacleMark(o *Obstacle) (m *mark, err error) {
	if w.grid == nil && (o.Open || o.Moves != nil) {
		return nil, errors.New("open and moves apply to grids, and this is a mesh")
	}
	m = &mark{id: o.ID, open: o.Open}
	for _, move := range o.Moves {
		if int(move) >= len(passes) {
			return nil, fmt.Errorf("%v is no type of movement", move)
		}
		m.moves |= 1 << move
	}
	if m.moves == 0 {
		if m.moves = 1<<Walk | 1<<Amphibious; !o.Open {
			m.moves |= 1 << Float
		}
	}
	m.patch, err = w.patchOf(&o.Shape)
	m.area.Cost = math.Inf(1)
	return m, err
}

// Links returns the links of w, oldest first. A Warcraft III map starts with
// its Way Gates that have a stored target, as "way-gate:1" and so on.
func (w *World) Links() []Link { return slices.Clone(w.links) }

func (g *gridWorld) wayGates() (links []Link) {
	m := g.warcraft
	for i, gate := range m.WayGates {
		if gate.Target != nil && len(links) < MaxLinks {
			links = append(links, Link{ID: fmt.Sprint("way-gate:", i+1), Snap: linkroute.WayGateSnap * g.cellSize,
				From: g.centre(m.Cell(gate.Position)), To: g.centre(m.Cell(gate.Target.Position))})
		}
	}
	return links
}
