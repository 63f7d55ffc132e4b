package walkmap

import (
	"cmp"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strconv"

	"walkmap.example/walkmap/format/wm"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/internal/text/jsontext"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/warcraft"
)

// A Spot is what lies at a point.
type Spot struct {
	// Walkable says whether the smallest walker can stand here.
	Walkable  bool `json:"walkable"`
	*GridSpot      // nil on a mesh
	*MeshSpot      // nil on a grid, and where there is no floor
}

// A GridSpot is a cell. Outside the grid, all its flags are false.
type GridSpot struct {
	Flyable    bool   `json:"flyable"`
	Buildable  bool   `json:"buildable"`
	Blight     bool   `json:"blight"`
	Floatable  bool   `json:"floatable"`
	Amphibious bool   `json:"amphibious"`
	Inside     bool   `json:"inside"`
	Cell       [2]int `json:"cell"` // column and row
	// GroundHeight and Obstructions are set where a Warcraft III map has its terrain or objects. Both count in world units.
	GroundHeight *float64               `json:"ground_height,omitempty"`
	Obstructions []warcraft.Obstruction `json:"obstructions,omitempty"`
}

// A MeshSpot is the floors above each other at a point.
type MeshSpot struct {
	Height   float64   `json:"height"`   // of the floor that the point means
	Triangle int       `json:"triangle"` // that floor's index in the file
	Heights  []float64 `json:"heights"`  // of all floors, highest first
}

// At returns what lies at p. On a mesh it looks at the triangles themselves,
// which needs no stitching: so a crack that routes may cross is not walkable here, though
// [World.Nearest] finds ground in it. Added obstacles and openings change only Walkable.
func (w *World) At(p Point) (Spot, error) {
	if err := w.checkPoint(p); err != nil {
		return Spot{}, err
	}
	var spot Spot
	if w.grid != nil {
		spot = w.grid.at(p)
	} else {
		spot = w.mesh.at(p)
	}
	if len(w.marks) > 0 && (spot.Walkable || w.grid != nil) {
		u, err := w.forUnit(Unit{})
		if err != nil {
			return Spot{}, err
		}
		_, spot.Walkable = u.locate(p)
	}
	return spot, nil
}

// Height returns the height of the ground at p as [World.At] does, but faster and without allocating. It reports
// false where a mesh has no floor, for a grid without a Warcraft III map's terrain, and for a point that At refuses.
func (w *World) Height(p Point) (float64, bool) {
	if !p.inRange() {
		return 0, false
	}
	if w.grid != nil {
		return w.grid.height(p)
	}
	if p.axes != xyz {
		if floor, found := w.mesh.Top(p.Ground()); found {
			return floor.Height, true
		}
	}
	floor, found := w.mesh.ClosestNear(p.vec())
	return floor.Height, found
}

// GameAt is like [World.At] by the rule of the TwelveSky game, for a .WM only:
// the first triangle that the stored quadtree lists wins. If p has a height,
// floors more than [wm.ClientHeadroom] above it do not count, as in the client.
func (w *World) GameAt(p Point) (Spot, error) {
	if w.mesh == nil || w.mesh.zone == nil {
		return Spot{}, errors.New("the game's height rule needs the stored quadtree of a .WM")
	}
	if err := w.checkPoint(p); err != nil {
		return Spot{}, err
	}
	v := p.vec()
	height, triangle, ok := w.mesh.zone.GameHeight(v.X, v.Z, v.Y+wm.ClientHeadroom)
	if !ok || math.IsNaN(height) || math.IsInf(height, 0) { // a stored plane may hold anything
		return Spot{}, nil
	}
	return Spot{Walkable: true, MeshSpot: &MeshSpot{height, triangle, []float64{height}}}, nil
}

func (g *gridWorld) at(p Point) Spot {
	c := g.cell(p)
	inside := c.X >= 0 && c.X < g.pathing.Width && c.Y >= 0 && c.Y < g.pathing.Height
	f := ^wpm.Blighted
	if inside {
		f = g.pathing.Cells[c.Y*g.pathing.Width+c.X]
	}
	spot := &GridSpot{Flyable: f.Flyable(), Buildable: f.Buildable(), Blight: f.Blight(),
		Floatable: f.Floatable(), Amphibious: f.Amphibious(), Inside: inside, Cell: [2]int{c.X, c.Y}}
	g.describe(spot, p)
	return Spot{Walkable: f.Walkable(), GridSpot: spot}
}

func (m *meshWorld) at(p Point) Spot {
	v := p.vec()
	floors := m.AppendFloors(make([]mesh.Floor, 0, 8), v.X, v.Z)
	if len(floors) == 0 || p.axes == xyz {
		floors = m.withNearMiss(floors, v)
	}
	if len(floors) == 0 {
		return Spot{}
	}
	// Nearly every point has one floor, and then one allocation holds the whole answer.
	answer := new(struct {
		spot    MeshSpot
		heights [1]float64
	})
	meant, heights := floors[0], answer.heights[:0]
	for _, floor := range floors {
		if heights = append(heights, floor.Height); math.Abs(floor.Height-v.Y) < math.Abs(meant.Height-v.Y) {
			meant = floor
		}
	}
	answer.spot = MeshSpot{meant.Height, meant.Triangle, heights}
	return Spot{Walkable: true, MeshSpot: &answer.spot}
}

// withNearMiss adds the floor that v means if v misses that by rounding.
func (m *meshWorld) withNearMiss(floors []mesh.Floor, v mesh.Vec) []mesh.Floor {
	near, found := m.ClosestNear(v)
	if !found || slices.ContainsFunc(floors, func(f mesh.Floor) bool { return math.Abs(f.Height-near.Height) <= m.Tolerance() }) {
		return floors
	}
	at, _ := slices.BinarySearchFunc(floors, near, func(a, b mesh.Floor) int { return cmp.Compare(b.Height, a.Height) })
	return slices.Insert(floors, at, near)
}

// AppendJSON appends what [encoding/json] would write for s, without reflection or allocation but for obstructions.
func (s Spot) AppendJSON(b []byte) []byte {
	flag := func(key string, v bool) { b = strconv.AppendBool(append(b, key...), v) }
	number := func(key string, v float64) { b = jsontext.AppendNumber(append(b, key...), v) }
	flag(`{"walkable":`, s.Walkable)
	if s.GridSpot != nil {
		flag(`,"flyable":`, s.Flyable)
		flag(`,"buildable":`, s.Buildable)
		flag(`,"blight":`, s.Blight)
		flag(`,"floatable":`, s.Floatable)
		flag(`,"amphibious":`, s.Amphibious)
		flag(`,"inside":`, s.Inside)
		number(`,"cell":[`, float64(s.Cell[0]))
		number(`,`, float64(s.Cell[1]))
		b = append(b, ']')
		if s.GroundHeight != nil {
			number(`,"ground_height":`, *s.GroundHeight)
		}
		if len(s.Obstructions) > 0 {
			obstructions, _ := json.Marshal(s.Obstructions) // plain values, all finite
			b = append(append(b, `,"obstructions":`...), obstructions...)
		}
	}
	if s.MeshSpot != nil {
		number(`,"height":`, s.Height)
		number(`,"triangle":`, float64(s.Triangle))
		b = append(b, `,"heights":[`...)
		for i, height := range s.Heights {
			if i > 0 {
				b = append(b, ',')
			}
			b = jsontext.AppendNumber(b, height)
		}
		b = append(b, ']')
	}
	return append(b, '}')
}
