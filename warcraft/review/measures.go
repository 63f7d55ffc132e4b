package review

import (
	"math"
	"slices"
	"strings"
)

// unequalShare is the part of the smaller figure by which two sides must differ to count as unequal.
// On a grid, a diagonal and a straight line of equal length already differ by 8%.
const unequalShare = 0.12

// A Measure is one figure for each start.
type Measure struct {
	Of   string `json:"of"`   // such as "second mine"
	Unit string `json:"unit"` // "length", "trees", "tiles", "gold" or "levels"
	// Values are in the order of the starts; nil where a start has no such thing.
	Values []*float64 `json:"values"`
	// Places name the mine, shop, camp or start that each value is about, or are "" for the base itself.
	Places []string `json:"places"`
	// Unequal is set if the sides differ enough to matter: the means of the teams, or else single starts.
	Unequal bool `json:"unequal"`
}

// A figure gives a measure's value for a start, or nil, and the place that it is about.
type figure func(start int) (value *float64, place string)

func (r *reviewer) measures() []Measure {
	var all []Measure
	// add leaves out a measure that no start has. Differences up to slack never matter.
	add := func(of, unit string, slack float64, figureOf figure) {
		m := Measure{Of: of, Unit: unit}
		for i := range r.Starts {
			value, place := figureOf(i)
			m.Values, m.Places = append(m.Values, value), append(m.Places, place)
		}
		if slices.ContainsFunc(m.Values, func(v *float64) bool { return v != nil }) {
			m.Unequal = r.unequal(m.Values, slack)
			all = append(all, m)
		}
	}
	const haul, trip = 128, 540 // for walks that workers make all the time, and two seconds for others
	isMine := func(s Site) bool { return strings.HasPrefix(s.Name, "mine:") }
	add("nearest mine", "length", haul, r.siteWalk(0, isMine))
	gold := func(s Site) (float64, string) { return float64(s.Gold), s.Name }
	add("gold in the nearest mine", "gold", 0, r.ofMine(0, gold))
	add("second mine", "length", trip, r.siteWalk(1, isMine))
	add("guard of the second mine", "levels", 2, r.ofMine(1, r.guardLevel))
	var shops []string
	for _, site := range r.result.Sites {
		if !isMine(site) && !slices.Contains(shops, site.TypeName) {
			shops = append(shops, site.TypeName)
			add("nearest "+site.TypeName, "length", trip,
				r.siteWalk(0, func(s Site) bool { return !isMine(s) && s.TypeName == site.TypeName }))
		}
	}
	for _, colour := range []string{"green", "orange", "red"} {
		add("nearest "+colour+" camp", "length", trip, r.campWalk(colour))
	}
	add("nearest enemy", "length", trip, r.enemyWalk)
	add("nearest tree", "length", haul, r.ofBase(func(b Base) *float64 { return b.TreeWalk }))
	add("lumber at the base", "trees", 30, r.ofBase(func(b Base) *float64 { return new(float64(b.Trees)) }))
	add("building room", "tiles", 30, r.ofBase(func(b Base) *float64 { return new(float64(b.Room)) }))
	all = append(all, r.backDoors())
	isEqual := func(m Measure) bool { return !m.Unequal }
	return append(slices.DeleteFunc(slices.Clone(all), isEqual),
		slices.DeleteFunc(all, func(m Measure) bool { return m.Unequal })...)
}

// backDoors counts all that take too long to cut in a game as equal.
func (r *reviewer) backDoors() Measure {
	const tooMany, slack = 8, 3
	m := Measure{Of: "back door", Unit: "trees", Places: make([]string, len(r.Starts))}
	var compared []*float64
	for _, base := range r.result.Bases {
		var trees *float64
		effort := float64(tooMany)
		if base.BackDoor != nil {
			trees = new(float64(len(base.BackDoor.Trees)))
			effort = min(effort, *trees)
		}
		m.Values, compared = append(m.Values, trees), append(compared, &effort)
	}
	m.Unequal = r.unequal(compared, slack)
	return m
}

// unequal compares the sides by their means, and by how many of their starts have a value at all.
func (r *reviewer) unequal(values []*float64, slack float64) bool {
	sides := r.result.Teams
	if sides == nil {
		for _, start := range r.Starts {
			sides = append(sides, []string{start.Name})
		}
	}
	least, greatest := math.Inf(1), 0.0
	var lacking []int
	for _, side := range sides {
		sum, count := 0.0, 0
		for i, start := range r.Starts {
			if values[i] != nil && slices.Contains(side, start.Name) {
				sum += *values[i]
				count++
			}
		}
		lacking = append(lacking, len(side)-count)
		if count > 0 {
			least, greatest = min(least, sum/float64(count)), max(greatest, sum/float64(count))
		}
	}
	return slices.Min(lacking) != slices.Max(lacking) || greatest-least > max(slack, unequalShare*least)
}

func (r *reviewer) lengthFrom(start int, walks []Walk) (float64, bool) {
	for _, w := range walks {
		if w.From == r.Starts[start].Name {
			return w.Length, true
		}
	}
	return 0, false
}

// nthSite returns one of the sites that pass a test, by the order of the walks from a start, and that walk.
func (r *reviewer) nthSite(start, n int, test func(Site) bool) (Site, *float64) {
	type visit struct {
		site   Site
		length float64
	}
	var visits []visit
	for _, site := range r.result.Sites {
		if length, reached := r.lengthFrom(start, site.Walks); reached && test(site) {
			visits = append(visits, visit{site, length})
		}
	}
	if n >= len(visits) {
		return Site{}, nil
	}
	slices.SortStableFunc(visits, func(a, b visit) int { return int(a.length - b.length) })
	return visits[n].site, &visits[n].length
}

func (r *reviewer) siteWalk(n int, test func(Site) bool) figure {
	return func(start int) (*float64, string) {
		site, length := r.nthSite(start, n, test)
		return length, site.Name
	}
}

func (r *reviewer) ofMine(n int, read func(Site) (value float64, place string)) figure {
	return func(start int) (*float64, string) {
		mine, length := r.nthSite(start, n, func(s Site) bool { return strings.HasPrefix(s.Name, "mine:") })
		if length == nil {
			return nil, ""
		}
		value, place := read(mine)
		return &value, place
	}
}

func (r *reviewer) ofBase(read func(Base) *float64) figure {
	return func(start int) (*float64, string) { return read(r.result.Bases[start]), "" }
}

// guardLevel is about the mine itself if no camp guards it.
func (r *reviewer) guardLevel(s Site) (level float64, place string) {
	for _, camp := range r.result.Camps {
		if camp.Name == s.Guard {
			return float64(camp.Level), camp.Name
		}
	}
	return 0, s.Name
}

func (r *reviewer) campWalk(colour string) figure {
	return func(start int) (least *float64, place string) {
		for _, camp := range r.result.Camps {
			length, reached := r.lengthFrom(start, camp.Walks)
			if reached && camp.Colour == colour && camp.Start == "" && (least == nil || length < *least) {
				least, place = &length, camp.Name
			}
		}
		return least, place
	}
}

func (r *reviewer) enemyWalk(start int) (least *float64, place string) {
	from := r.result.Starts[start]
	for _, d := range from.Starts {
		if !r.allied(from.Name, d.To) && (least == nil || d.Length < *least) {
			least, place = new(math.Round(d.Length)), d.To
		}
	}
	return least, place
}
