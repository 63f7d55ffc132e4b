package warcraft

import (
	"fmt"
	"image"
	"math"
	"regexp"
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
	Name     string `json:"name,omitempty"` // of its type
	Kind     Kind   `json:"kind"`
	Position Point  `json:"position"`
	Dead     bool   `json:"dead,omitempty"`
	// Passive marks the critters, items and shops of the neutral passive player.
	Passive bool `json:"passive,omitempty"`
	// Movement is a unit's movement type, such as "foot" or "fly".
	Movement  string   `json:"movement,omitempty"`
	Footprint Accuracy `json:"footprint"`
	// Area holds the cells that the object is stamped on. It is empty for one that was left out.
	Area image.Rectangle `json:"-"`
	// Creep is set for the units of the neutral hostile player.
	Creep *Creep `json:"-"`

	base        string
	bridge      bool
	stock       bool // its type and texture are the game's own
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
		base: t.base, turns: quarterTurns(facing), alive: noShape, dead: noShape, bridge: t.target == "bridge",
		stock: t.listed && (inGameFolder(t.texture) || t.texture == textureName(t.texture))}
	if t.kind != Unit {
		o.alive = l.shapeOf(t.texture)
	}
	if o.Kind.destructible() {
		o.dead = l.shapeOf(t.deadTexture)
	}
	return o
}

func (k Kind) destructible() bool { return k != Unit && k != Building && k != Mine }

func (t objectType) isWayGate() bool {
	return t.base == wayGateType || textureName(t.texture) == "waygate"
}

// Base returns the stock type that the object's type is, or is made from.
func (o *Object) Base() string { return o.base }

var shopTypes = regexp.MustCompile(`^(ntav|ngme|ngad|nmrk|nshp|nmer|nmr[0-9a-f]|ndr[gkoruz]|nfoh|nmoo|bDNR)$`)

// IsShop reports whether the object is a neutral building that players walk to: a tavern, a
// merchant, a laboratory, a marketplace, a shipyard, a mercenary camp, a dragon roost or a fountain.
func (o *Object) IsShop() bool {
	return o.Kind == Building && o.Passive && shopTypes.MatchString(o.base)
}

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
	for _, d := range placed {
		_, custom := destructibles[d.Type]
		_, customDoodad := doodads[d.Type]
		_, stock := l.stock.types[d.Type]
		// A type that is known as neither may block the way, so it counts as a destructible of unknown footprint.
		if !stock && !custom && (customDoodad || l.stock.doodads[d.Type] && !l.options.Footprints.has(d.Type)) {
			l.Doodads++
			continue
		}
		o := l.object(d.Placement, resolve(d.Type))
		o.placedDead = d.Life == 0
		l.Objects = append(l.Objects, o)
	}
}

// placedLikeBuilding tells an unlisted building from a unit: the editor snaps buildings to cells and turns them south.
// It only decides what is reported as unknown.
func placedLikeBuilding(p w3.Placement) bool {
	const sameFacing = 1e-3 // radians: above the rounding of a float32, and well below one degree
	onCorner := math.Mod(p.X, CellSize) == 0 && math.Mod(p.Y, CellSize) == 0
	return onCorner && math.Abs(p.Facing-1.5*math.Pi) < sameFacing
}

func (l *loader) addUnits(placed *layout, regions map[int]Place) {
	for _, u := range placed.units {
		t := l.unitType(u.Type)
		if u.Random != nil && !l.options.Footprints.has(u.Type) {
			t = l.randomType(u)
		}
		if t.kind == Unit && !t.settled && placedLikeBuilding(u.Placement) {
			t.kind = Building
		}
		o := l.object(u.Placement, t)
		if u.Type == randomBuildingType && u.Random != nil && !l.shareFootprint(u.Random.Choices) {
			o.alive = guessed(o.alive)
		}
		o.Passive = u.Owner == l.hostile+3
		if u.Owner == l.hostile && o.Kind == Unit {
			o.Creep = l.creep(u, t)
		}
		l.Objects = append(l.Objects, o)
		if o.Kind == Mine {
			l.addMine(&o, u.Gold)
		}
		if t.isWayGate() {
			gate := WayGate{Position: o.Position}
			if target, stored := regions[u.GateTarget]; stored {
				gate.Target = &target
			} else if p, scripted := placed.targets[spot(u.Placement)]; scripted && len(l.WayGates) < maxWayGates {
				gate.Target = new(l.regionAt(p))
			}
			l.WayGates = append(l.WayGates, gate)
		}
	}
	l.limitWayGates()
}

// randomType gives a random building the footprint of its first choice, or else that of most neutral buildings.
func (l *loader) randomType(u w3.Unit) objectType {
	t := unlistedType(u.Type, Unit)
	t.name, t.settled = "Random Unit", true
	if u.Type == randomUnitType {
		return t
	}
	t.name, t.kind, t.texture = "Random Building", Building, "12x12simple"
	if choices := u.Random.Choices; choices != nil && l.unitType(choices[0].Type).listed {
		t.texture = l.unitType(choices[0].Type).texture
	}
	return t
}

func (l *loader) shareFootprint(choices []w3.Choice) bool {
	for _, choice := range choices {
		if t := l.unitType(choice.Type); !t.listed || t.texture != l.unitType(choices[0].Type).texture {
			return false
		}
	}
	return choices != nil
}

func guessed(s *shape) *shape {
	if s.accuracy != Exact || s == noShape {
		return s
	}
	return new(*s).roughly()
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
func (o *Object) Label() string { return label(o.Type, o.Name) }

func label(id, name string) string {
	id = strings.Trim(fmt.Sprintf("%+q", id), `"`)
	if name != "" {
		return id + " (" + name + ")"
	}
	return id
}
