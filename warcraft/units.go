package warcraft

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A UnitType is a kind of unit or building, with the map's changes to it.
type UnitType struct {
	ID, Name string
	// Movement is "walk", "fly", "float" or "amphibious".
	Movement  string
	Collision float64
	Speed     float64 // in world units a second; 0 for a building
}

// Label names the type in a form that is safe to print.
func (t UnitType) Label() string { return label(t.ID, t.Name) }

var movements = map[string]string{"fly": "fly", "float": "float", "amph": "amphibious"}

// UnitType finds a type by its id, such as hfoo, or by its name, such as Footman, in any letter case.
// The map's own types come first. Of stock types with one name, the one from melee games is taken.
func (m *Map) UnitType(name string) (UnitType, error) {
	id, t, err := m.typeReader().findUnitType(name)
	found := UnitType{ID: id, Name: t.name, Movement: "walk", Collision: t.collision, Speed: t.speed}
	if movement, special := movements[t.movement]; special {
		found.Movement = movement
	}
	return found, err
}

// typeReader reads the map's types again, since few uses need them after loading.
func (m *Map) typeReader() *loader {
	own := *m
	own.problems, own.unread = nil, nil // they have been reported
	return newLoader(&own)
}

func (l *loader) findUnitType(name string) (string, objectType, error) {
	name = strings.TrimSpace(name)
	if t := l.unitType(name); t.listed {
		return name, t, nil
	} else if _, custom := l.units[name]; custom {
		return "", t, fmt.Errorf("%s is based on %s, which is in no table; game data may have it",
			label(name, t.name), label(t.base, ""))
	}
	isNamed := func(id string) bool {
		t := l.unitType(id)
		return t.listed && strings.EqualFold(norm.NFC.String(t.name), norm.NFC.String(name))
	}
	own := slices.DeleteFunc(slices.Sorted(maps.Keys(l.units)), func(id string) bool {
		return l.units[id].values["name"] == "" || !isNamed(id)
	})
	if len(own) > 1 {
		return "", objectType{}, fmt.Errorf("several types are called %.80q; give one of the ids %.200q", name, own)
	}
	ids := append(own, l.stock.ids...)
	if i := slices.IndexFunc(ids, isNamed); i >= 0 && name != "" {
		return ids[i], l.unitType(ids[i]), nil
	}
	return "", objectType{}, fmt.Errorf("no unit or building has the id or name %.80q; ids such as hfoo keep their "+
		"letter case", name)
}
