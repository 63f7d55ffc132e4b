package warcraft

import (
	"cmp"
	"fmt"
	"strings"

	"walkmap.example/walkmap/format/w3"
)

// A Creep is what a unit of the neutral hostile player has beyond other objects.
type Creep struct {
	Level int // -1 if it is unknown, as for some random creeps
	// Reach is how near to its middle a unit must come to be attacked: its acquisition range and collision size.
	Reach float64
	// Drops has an entry for each item that it leaves, such as "level 2 power-up" or "ratc (60%) or rde1 (40%)".
	Drops []string
}

// usualAcquisition is taken for every type's own acquisition range, which the catalogue lacks.
const usualAcquisition = 500

func (l *loader) creep(u w3.Unit, t objectType) *Creep {
	c := &Creep{Level: t.level, Reach: cmp.Or(u.Acquisition, usualAcquisition) + t.collision}
	if u.Random != nil {
		c.Level = l.randomLevel(u.Random)
	} else if !t.listed && t.level == 0 {
		c.Level = -1
	}
	if u.Drops == nil {
		return c
	}
	sets := u.Drops.Sets
	if u.Drops.Table >= 0 {
		var known bool
		if sets, known = l.info.ItemTables[u.Drops.Table]; !known {
			c.Drops = []string{fmt.Sprint("item table ", u.Drops.Table)}
		}
	}
	for _, set := range sets[:min(len(sets), maxDrops)] {
		if drop := l.describeDrop(set[:min(len(set), maxDrops)]); drop != "" {
			c.Drops = append(c.Drops, drop)
		}
	}
	return c
}

// maxDrops is the limit on a creep's sets of items, and on the choices in each, that are named.
const maxDrops = 32

// randomLevel returns the level of a random unit, or -1 unless all that it can be have the same.
func (l *loader) randomLevel(random *w3.Random) int {
	level := cmp.Or(random.Level, -1)
	for i, choice := range random.Choices {
		own := l.unitType(choice.Type).level
		if strings.HasPrefix(choice.Type, "YYU") { // any unit of a level
			own = max(-1, int(choice.Type[3])-'0')
		}
		if i > 0 && own != level {
			return -1
		}
		level = own
	}
	return level
}

func (l *loader) describeDrop(set []w3.Choice) string {
	var choices []string
	for _, choice := range set {
		if choice.Chance <= 0 || choice.Type == "\x00\x00\x00\x00" {
			continue
		}
		name := l.itemName(choice.Type)
		if choice.Chance < 100 {
			name += fmt.Sprintf(" (%d%%)", choice.Chance)
		}
		choices = append(choices, name)
	}
	return strings.Join(choices, " or ")
}

// itemClasses are named by the second letter in the code for a random item, such as YkI2.
var itemClasses = map[byte]string{
	'Y': "item", 'i': "permanent", 'j': "charged", 'k': "power-up", 'l': "artifact",
	'm': "purchasable", 'n': "campaign", 'o': "miscellaneous",
}

func (l *loader) itemName(id string) string {
	if class, isRandom := itemClasses[id[1]]; isRandom && id[0] == 'Y' && id[2] == 'I' {
		if id[3] < '0' {
			return "any " + class
		}
		return fmt.Sprintf("level %d %s", id[3]-'0', class)
	}
	if l.items == nil {
		l.items = l.loadTypes(".w3t")
	}
	return label(id, cmp.Or(l.plain(l.items[id].values["name"]), l.stock.items[id]))
}
