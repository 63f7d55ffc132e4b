package walkmap

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"strconv"

	"walkmap.example/walkmap/format/wm"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/text/jsontext"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/warcraft"
)

// A Spot is what lies at a point.
type Spot struct {
	// Walkable says whether the smallest walker can stand here.
	Walkable    bool `json:"walkable"`
	*GridSpot        // nil on a mesh
	*MeshSpot        // nil on a grid, and where there is no floor
	*DetourSpot      // set beside MeshSpot on a Detour mesh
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
	// GroundHeight and Obstructions are set where a Warcraft III map has its terrain or objects.
	// Both count in world units.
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
		spot = w.gridSpot(p.internal())
	} else {
		spot = w.meshSpot(p.internal())
	}
	if len(w.ground.List) > 0 && (spot.Walkable || w.grid != nil) {
		planner, err := w.ground.Planner(context.Background(), engine.Unit{})
		if err != nil {
			return Spot{}, err
		}
		_, spot.Walkable = planner.Locate(p.internal())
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
		if w.warcraft == nil || p.axes == engine.XYZ {
			return 0, false
		}
		return w.warcraft.Height(p.internal())
	}
	if p.axes != engine.XYZ {
		if floor, found := w.mesh.floors().Top(p.Ground()); found {
			return floor.Height, true
		}
	}
	floor, found := w.mesh.floors().ClosestNear(p.internal().Vec())
	return floor.Height, found
}

// GameAt is like [World.At] by the rule of the TwelveSky game, for a .WM only:
// the first triangle that the stored quadtree lists wins. If p has a height,
// floors more than [wm.ClientHeadroom] above it do not count, as in the client.
func (w *World) GameAt(p Point) (Spot, error) {
	if err := w.file.Complete(); err != nil {
		return Spot{}, err
	}
	zone := w.Zone()
	if zone == nil {
		return Spot{}, errors.New("the game's height rule needs the stored quadtree of a .WM")
	}
	if err := w.checkPoint(p); err != nil {
		return Spot{}, err
	}
	v := p.internal().Vec()
	height, triangle, ok := zone.GameHeight(v.X, v.Z, v.Y+wm.ClientHeadroom)
	if !ok || math.IsNaN(height) || math.IsInf(height, 0) { // a stored plane may hold anything
		return Spot{}, nil
	}
	return Spot{Walkable: true, MeshSpot: &MeshSpot{height, triangle, []float64{height}}}, nil
}

func (w *World) gridSpot(p engine.Point) Spot {
	c := w.grid.Cell(p)
	flags, inside := w.grid.Flags(c)
	spot := &GridSpot{
		Flyable:    flags.Flyable(),
		Buildable:  flags.Buildable(),
		Blight:     flags.Blight(),
		Floatable:  flags.Floatable(),
		Amphibious: flags.Amphibious(),
		Inside:     inside,
		Cell:       [2]int{c.X, c.Y},
	}
	if w.warcraft != nil {
		spot.GroundHeight, spot.Obstructions = w.warcraft.Describe(p)
	}
	return Spot{Walkable: flags.Walkable(), GridSpot: spot}
}

func (w *World) meshSpot(p engine.Point) Spot {
	floors, meant := w.mesh.ground.Floors(make([]mesh.Floor, 0, 8), p)
	if len(floors) == 0 {
		return Spot{}
	}
	// Nearly every point has one floor, and then one allocation holds the whole answer.
	answer := new(struct {
		spot    MeshSpot
		heights [1]float64
	})
	heights := answer.heights[:0]
	for _, floor := range floors {
		heights = append(heights, floor.Height)
	}
	answer.spot = MeshSpot{meant.Height, w.mesh.ground.SourceOf(meant.Triangle), heights}
	walkable := w.mesh.ground.IsGround(p, meant)
	return Spot{Walkable: walkable, MeshSpot: &answer.spot, DetourSpot: w.tiles.spot(meant.Triangle)}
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
	if s.DetourSpot != nil {
		number(`,"flags":`, float64(s.Flags))
		number(`,"area":`, float64(s.Area))
	}
	return append(b, '}')
}
