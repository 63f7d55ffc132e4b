package tileset

import (
	"cmp"
	"maps"
	"slices"

	"walkmap.example/walkmap/format/detour"
)

// A Summary is what a world needs to know of a set, beside its polygons.
type Summary struct {
	Tiles, Polygons int
	Disabled        int // polygons whose flags are 0
	Agent           detour.Agent
	Marks           []MarkCount         // by flags, and then by area
	Connections     []detour.Connection // those that have flags
	Faults
}

// A MarkCount says how many polygons have a mark.
type MarkCount struct {
	Mark
	Polygons int
}

func summarize(set *detour.Set) Summary {
	s, counts := Summary{Tiles: len(set.Tiles), Agent: set.Tiles[0].Agent}, map[Mark]int{}
	for i := range set.Tiles {
		t := &set.Tiles[i]
		s.Polygons += len(t.Polygons)
		for k := range t.Polygons {
			counts[Mark{Flags: t.Polygons[k].Flags, Area: t.Polygons[k].Area}]++
		}
		for _, c := range t.Connections {
			if c.Flags != 0 {
				s.Connections = append(s.Connections, c)
			}
		}
	}
	for _, mark := range slices.SortedFunc(maps.Keys(counts), Mark.compare) {
		if mark.Flags == 0 {
			s.Disabled += counts[mark]
		} else {
			s.Marks = append(s.Marks, MarkCount{mark, counts[mark]})
		}
	}
	return s
}

func (m Mark) compare(other Mark) int {
	return cmp.Or(cmp.Compare(m.Flags, other.Flags), cmp.Compare(m.Area, other.Area))
}

// PlaceOf returns that of a mark among those of s.
func (s *Summary) PlaceOf(mark Mark) int {
	place, _ := slices.BinarySearchFunc(s.Marks, mark, MarkCount.compare)
	return place
}

// Flags returns each value that the flags of the ground have.
func (s *Summary) Flags() (flags []uint16) {
	for _, count := range s.Marks {
		flags = append(flags, count.Flags)
	}
	return slices.Compact(flags)
}
