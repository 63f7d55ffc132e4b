package warcraft

import (
	"fmt"
	"image"
	"math"
	"regexp"
	"slices"
	"strings"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/format/w3"
)

// A Kind is a sort of object or place.
type Kind string

// The kinds of object. A [Place] is a Start, a Mine or a Region.
const (
	Tree         Kind = "tree"
	Blocker      Kind = "blocker"
	Gate         Kind = "gate"
	Destructible Kind = "destructible" // any other
	Building     Kind = "building"
	Mine         Kind = "mine"
	Unit         Kind = "unit" // or item; neither has a footprint
	Start        Kind = "start"
	Region       Kind = "region"
)

// Accuracy says how well an object's footprint is known.
type Accuracy string

// An object with an unknown footprint is not stamped.
const (
	Exact       Accuracy = "exact"
	Approximate Accuracy = "approximate"
	Unknown     Accuracy = "unknown"
)

// An Object is something placed on the map.
type Object struct {
	Type     string `json:"type"`           // four characters
	Name     string `json:"name,omitempty"` // if the map gives its type one
	Kind     Kind   `json:"kind"`
	Position Point  `json:"position"`
	Dead     bool   `json:"dead,omitempty"`
	// Passive marks the critters, items and shops of the neutral passive player.
	Passive bool `json:"passive,omitempty"`
	// Movement is a unit's movement type, such as "fly", if the map sets it.
	Movement  string   `json:"movement,omitempty"`
	Footprint Accuracy `json:"footprint"`
	// Area holds the cells that the object is stamped on. It is empty for one that was left out.
	Area image.Rectangle `json:"-"`

	base        string
	placedDead  bool
	turns       int
	alive, dead *shape
}

func (o *Object) shape() *shape {
	if o.Dead {
		return o.dead
	}
	return o.alive
}

// cover returns the cells under one of the object's shapes.
func (m *Map) cover(o *Object, s *shape) image.Rectangle {
	size := s.turnedSize(o.turns)
	low := image.Pt(firstCell(o.Position[0], m.Origin[0], size.X), firstCell(o.Position[1], m.Origin[1], size.Y))
	return image.Rectangle{low, low.Add(size)}
}

func (l *loader) object(p w3.Placement, t objectType) Object {
	facing := t.facing
	if facing < 0 {
		facing = p.Facing * 180 / math.Pi
	}
	o := Object{Type: p.Type, Name: t.name, Kind: t.kind, Position: Point{p.X, p.Y}, Movement: t.movement,
		base: t.base, turns: quarterTurns(facing), alive: noShape, dead: noShape}
	if t.kind != Unit {
		o.alive = l.shapeOf(t.texture)
	}
	if o.destructible() {
		o.dead = l.shapeOf(t.deadTexture)
	}
	return o
}

func (o *Object) destructible() bool { return o.Kind != Unit && o.Kind != Building && o.Kind != Mine }

// resolver returns [loader.resolve] with a memory, since most objects share a few types.
func (l *loader) resolver(table typeTable, otherwise Kind) func(id string) objectType {
	resolved := map[string]objectType{}
	return func(id string) objectType {
		t, seen := resolved[id]
		if !seen {
			t = l.resolve(id, table, otherwise)
			resolved[id] = t
		}
		return t
	}
}

func (l *loader) addDestructibles(placed []w3.Doodad) {
	destructibles, doodads := l.loadTypes(".w3b"), l.loadTypes(".w3d")
	resolve := l.resolver(destructibles, Destructible)
	inOwnTable := l.files.has(`Doodads\Doodads.slk`) // where an optimiser moves the custom doodads
	for _, d := range placed {
		_, custom := destructibles[d.Type]
		_, customDoodad := doodads[d.Type]
		_, stock := stockTypes[d.Type]
		knownDoodad := isStockDoodad(d.Type) || inOwnTable && customDoodadID.MatchString(d.Type)
		// A type that is known as neither may block the way, so it counts as a destructible of unknown footprint.
		if !stock && !custom && (customDoodad || knownDoodad && !l.user.has(d.Type)) {
			l.Doodads++
			continue
		}
		o := l.object(d.Placement, resolve(d.Type))
		o.placedDead = d.Life == 0
		l.Objects = append(l.Objects, o)
	}
}

// customDoodadID matches the ids that the editor gives to new doodads.
var customDoodadID = regexp.MustCompile(`^D[0-9][0-9A-Z]{2}$`)

// placedLikeBuilding tells an unlisted building from a unit: the editor snaps buildings to cells and turns them south.
// It only decides what is reported as unknown.
func placedLikeBuilding(p w3.Placement) bool {
	const sameFacing = 1e-3 // radians: above the rounding of a float32, and well below one degree
	onCorner := math.Mod(p.X, CellSize) == 0 && math.Mod(p.Y, CellSize) == 0
	return onCorner && math.Abs(p.Facing-1.5*math.Pi) < sameFacing
}

func (l *loader) addUnits(units []w3.Unit, regions map[int]Place) {
	resolve := l.resolver(l.loadTypes(".w3u"), Unit)
	// That player's number went up when the game went from 12 to 24 players.
	passive := 15
	if slices.ContainsFunc(units,
		func(u w3.Unit) bool { return u.Owner > passive || u.Type == startType && u.Owner >= 12 }) {
		passive = 27
	}
	for _, u := range units {
		if u.Type == startType {
			continue
		}
		t := resolve(u.Type)
		if t.kind == Unit && !t.settled && placedLikeBuilding(u.Placement) {
			t.kind = Building
		}
		o := l.object(u.Placement, t)
		o.Passive = u.Owner == passive
		l.Objects = append(l.Objects, o)
		if o.Kind == Mine {
			l.addMine(&o, u.Gold)
		}
		if t.base == wayGateType {
			gate := WayGate{Position: o.Position}
			if target, ok := regions[u.GateTarget]; ok {
				gate.Target = &target
			}
			l.WayGates = append(l.WayGates, gate)
		}
	}
	l.limitWayGates()
}

// maxWayGates is the limit on the Way Gates that lead somewhere. It is that on the links of a world.
const maxWayGates = 1024

func (m *Map) limitWayGates() {
	targets := 0
	for i, gate := range m.WayGates {
		if gate.Target != nil {
			targets++
		}
		if targets > maxWayGates {
			m.WayGates[i].Target = nil
		}
	}
	if targets > maxWayGates {
		m.problem("unread-part", finding.Warning, "way gates",
			"of %d Way Gates with a target only the first %d are used", targets, maxWayGates)
	}
}

// Label names an object's type in a form that is safe to print.
func (o *Object) Label() string {
	id := strings.Trim(fmt.Sprintf("%+q", o.Type), `"`)
	if o.Name != "" {
		return id + " (" + o.Name + ")"
	}
	return id
}
