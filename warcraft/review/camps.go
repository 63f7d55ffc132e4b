package review

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/container/unionfind"
	"walkmap.example/walkmap/warcraft"
)

const (
	// campDistance chains creeps into camps. It is the range at which they call for help.
	campDistance = 600
	// clearedRange is the distance from a start in use within which a melee game removes the creeps.
	clearedRange = 1500
	// The levels from which the minimap shows a camp orange and red.
	orangeLevel, redLevel = 10, 20
)

// A Camp is a group of creeps that fight together.
type Camp struct {
	Name     string         `json:"name"`     // such as "camp:4"
	Position warcraft.Point `json:"position"` // the mean of its creeps'
	Creeps   int            `json:"creeps"`
	Level    int            `json:"level"`  // the sum of its creeps'
	Colour   string         `json:"colour"` // on the minimap: green, orange or red
	// Start names the one that it stands by. The game removes such a camp if a player begins there.
	Start string `json:"start,omitempty"`
	// UnknownLevels counts the creeps that add nothing to Level, since theirs is random or unknown.
	UnknownLevels int      `json:"unknown_levels,omitempty"`
	Members       []Member `json:"members"` // the strongest first
	Drops         []string `json:"drops"`
	Walks         []Walk   `json:"walks"` // to its nearest creep, from each start that has a way

	creeps []*warcraft.Object
	cells  []grid.Cell
}

// A Member is the creeps of one type and level in a camp.
type Member struct {
	Type  string `json:"type"`
	Name  string `json:"name"`
	Level int    `json:"level"` // -1 if unknown
	Count int    `json:"count"`
}

func (r *reviewer) camps() []Camp {
	var creeps []*warcraft.Object
	for i := range r.Objects {
		if r.Objects[i].Creep != nil {
			creeps = append(creeps, &r.Objects[i])
		}
	}
	sets := unionfind.New(len(creeps))
	for i, a := range creeps {
		for j, b := range creeps[:i] {
			if apart(a.Position, b.Position) <= campDistance {
				sets.Union(int32(i), int32(j))
			}
		}
	}
	labels, count := sets.Labels()
	camps := make([]Camp, count)
	for i, creep := range creeps {
		camps[labels[i]].creeps = append(camps[labels[i]].creeps, creep)
	}
	for i := range camps {
		r.describe(&camps[i])
	}
	slices.SortStableFunc(camps, func(a, b Camp) int {
		return cmp.Or(a.Level-b.Level, a.Creeps-b.Creeps, cmp.Compare(b.Position[1], a.Position[1]))
	})
	for i := range camps {
		camps[i].Name = fmt.Sprint("camp:", i+1)
	}
	return camps
}

func (r *reviewer) describe(camp *Camp) {
	slices.SortStableFunc(camp.creeps, func(a, b *warcraft.Object) int {
		return cmp.Or(b.Creep.Level-a.Creep.Level, cmp.Compare(a.Type, b.Type))
	})
	camp.Creeps, camp.Drops = len(camp.creeps), []string{}
	var sum warcraft.Point
	for _, o := range camp.creeps {
		sum[0] += o.Position[0]
		sum[1] += o.Position[1]
		if o.Creep.Level < 0 {
			camp.UnknownLevels++
		}
		camp.Level += max(0, o.Creep.Level)
		camp.Drops = append(camp.Drops, o.Creep.Drops...)
		camp.cells = append(camp.cells, r.cellsAround(o)...)
		if n := len(camp.Members); n > 0 && camp.Members[n-1].Type == o.Type &&
			camp.Members[n-1].Level == o.Creep.Level {
			camp.Members[n-1].Count++
		} else {
			camp.Members = append(camp.Members, Member{o.Type, cmp.Or(o.Name, o.Label()), o.Creep.Level, 1})
		}
	}
	camp.Position = warcraft.Point{math.Round(sum[0] / float64(camp.Creeps)), math.Round(sum[1] / float64(camp.Creeps))}
	for _, start := range r.Starts {
		if apart(start.Position, camp.Position) <= clearedRange {
			camp.Start = start.Name
		}
	}
	switch {
	case camp.Level >= redLevel:
		camp.Colour = "red"
	case camp.Level >= orangeLevel:
		camp.Colour = "orange"
	default:
		camp.Colour = "green"
	}
}
