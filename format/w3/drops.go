package w3

// A Choice is an item or unit type with its chance in percent. Instead of a type it may hold a code for a random one.
type Choice struct {
	Type   string
	Chance int
}

// Drops are what a unit leaves behind: one choice from each set.
type Drops struct {
	Sets [][]Choice
	// Table is the number of one of [Info.ItemTables] that stands for the sets, or -1.
	Table int
}

// Random says how the game picks the type of a random unit or building.
type Random struct {
	Level   int      // any type of this level; 0 if that is not the way, or any level will do
	Choices []Choice // or one of these
}

func (r *reader) itemSets() [][]Choice {
	return list(r, "item sets", 4, func() []Choice { return r.choices("items") })
}

func (r *reader) choices(what string) []Choice {
	return list(r, what, 8, func() Choice { return Choice{Type: r.id(), Chance: r.i32()} })
}

// itemTables reads the end of war3map.w3i, from the upgrades on.
func (r *reader) itemTables() map[int][][]Choice {
	r.skipList("upgrades", 16)
	r.skipList("technologies", 8)
	for n := r.count("groups of random units", 13); n > 0 && r.err == nil; n-- {
		r.skip(4) // number
		r.text()
		positions := r.count("positions", 4)
		r.skip(4 * positions)
		r.skipList("chances", 4+4*positions)
	}
	var tables map[int][][]Choice
	for n := r.count("item tables", 9); n > 0 && r.err == nil; n-- {
		number := r.i32()
		r.text()
		sets := list(r, "item sets", 4, func() []Choice {
			return list(r, "items", 8, func() Choice { return Choice{Chance: r.i32(), Type: r.id()} })
		})
		if tables == nil {
			tables = map[int][][]Choice{}
		}
		tables[number] = sets
	}
	if r.err != nil {
		return nil
	}
	return tables
}
