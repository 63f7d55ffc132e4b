// Package reviewpage sets out the review of a map as tables, in plain text or as one HTML page.
package reviewpage

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/warcraft/review"
)

type table struct {
	Title, Note string
	Head        []cell
	Rows        [][]cell
}

// A cell's class is "number", "best", "unequal", "wide", a camp's colour, a rank, or several of those.
type cell struct{ Text, Class string }

func text(layout string, args ...any) cell   { return cell{Text: fmt.Sprintf(layout, args...)} }
func number(layout string, args ...any) cell { return cell{fmt.Sprintf(layout, args...), "number"} }
func wide(list []string, between string) cell {
	return cell{strings.Join(list, between), "wide"}
}

var shortNames = strings.NewReplacer("start:", "S", "mine:", "M", "camp:", "C", "shop:", "B")

// short turns the names of places into their labels on the picture.
func short(names ...string) string { return shortNames.Replace(strings.Join(names, " ")) }

// summary is the lines under the title.
func summary(r *review.Review) []string {
	colours, levels := map[string]int{}, 0
	for _, camp := range r.Camps {
		colours[camp.Colour]++
		levels += camp.Level
	}
	lines := []string{fmt.Sprintf("Starts: %d. Camps: %d green, %d orange and %d red, with %d levels in all.",
		len(r.Starts), colours["green"], colours["orange"], colours["red"], levels)}
	if r.Symmetry != "" {
		lines = append(lines, "The map repeats by "+r.Symmetry+".")
	}
	if r.Teams != nil {
		var teams []string
		for _, team := range r.Teams {
			teams = append(teams, short(team...))
		}
		lines = append(lines, "Teams: "+strings.Join(teams, " against ")+".")
	}
	var unequal []string
	for _, m := range r.Measures {
		if m.Unequal {
			unequal = append(unequal, m.Of)
		}
	}
	if unequal != nil {
		lines = append(lines, "Unequal: "+strings.Join(unequal, ", ")+".")
	} else if len(r.Starts) > 1 {
		lines = append(lines, "The sides are equal in all that is measured.")
	}
	return append(lines, fmt.Sprintf("Times are for a unit of size %d at speed %g.", r.Size, r.Speed))
}

func tables(r *review.Review) []table {
	all := []table{players(r), backDoors(r), camps(r), sites(r), routes(r), findings(r)}
	return slices.DeleteFunc(all, func(t table) bool { return t.Rows == nil })
}

func startTitles(r *review.Review) (titles []cell) {
	for _, start := range r.Starts {
		titles = append(titles, number("%s", short(start.Name)))
	}
	return titles
}

func players(r *review.Review) table {
	t := table{Title: "Players", Head: slices.Concat([]cell{{}}, startTitles(r), []cell{{}})}
	t.Note = fmt.Sprintf("Lumber and building room are within %d of the start; a farm covers one tile. A back door is "+
		"the fewest trees to fell for a new way into the base; none means over %d.", review.BaseWalk, review.MaxFelled)
	for _, m := range r.Measures {
		row, verdict := []cell{text("%s", m.Of)}, cell{}
		for _, v := range m.Values {
			switch {
			case v == nil:
				row = append(row, number("none"))
			case m.Unit == "length":
				row = append(row, number("%.0f (%.1f s)", *v, *v/r.Speed))
			default:
				row = append(row, number("%.0f %s", *v, singular(m.Unit, *v)))
			}
		}
		if m.Unequal {
			verdict = cell{"unequal", "unequal"}
		}
		t.Rows = append(t.Rows, append(row, verdict))
	}
	return t
}

func backDoors(r *review.Review) table {
	t := table{Title: "Back doors", Head: []cell{{}, number("trees"), text("from"), text("to"), number("saves")}}
	t.Note = "With how much shorter the walk from the start to the outer end becomes."
	for _, base := range r.Bases {
		if door := base.BackDoor; door != nil {
			t.Rows = append(t.Rows, []cell{{Text: short(base.Start)}, number("%d", len(door.Trees)),
				position(door.Trees[0][:]), position(door.Trees[len(door.Trees)-1][:]), number("%.0f", door.Saves)})
		}
	}
	return t
}

func singular(unit string, n float64) string {
	if n == 1 {
		return strings.TrimSuffix(unit, "s")
	}
	return unit
}

// walks returns a cell for each start, with the shortest marked.
func walks(r *review.Review, all []review.Walk, show func(review.Walk) cell) (cells []cell) {
	least := math.Inf(1)
	for _, w := range all {
		least = min(least, w.Seconds)
	}
	for _, start := range r.Starts {
		c := number("none")
		if i := slices.IndexFunc(all, func(w review.Walk) bool { return w.From == start.Name }); i >= 0 {
			c = show(all[i])
			if all[i].Seconds == least {
				c.Class += " best"
			}
		}
		cells = append(cells, c)
	}
	return cells
}

func seconds(w review.Walk) cell { return number("%.1f", w.Seconds) }

func camps(r *review.Review) table {
	t := table{Title: "Creep camps"}
	t.Note = "With the seconds from each start to the nearest creep. " +
		"A camp on a start is removed if a player begins there."
	t.Head = slices.Concat([]cell{{}, number("level"), text("at")}, startTitles(r),
		[]cell{text("creeps"), text("drops")})
	for _, camp := range r.Camps {
		var members []string
		for _, m := range camp.Members {
			name, level := m.Name, fmt.Sprint(m.Level)
			if m.Count > 1 {
				name = fmt.Sprint(m.Count, " ", name)
			}
			if m.Level < 0 {
				level = "?"
			}
			members = append(members, name+" ("+level+")")
		}
		level := number("%d", camp.Level)
		if camp.UnknownLevels > 0 {
			level.Text += "+"
		}
		at := position(camp.Position[:])
		if camp.Start != "" {
			at.Text += " on " + short(camp.Start)
		}
		t.Rows = append(t.Rows, slices.Concat([]cell{{short(camp.Name) + " " + camp.Colour, camp.Colour}, level, at},
			walks(r, camp.Walks, seconds), []cell{wide(members, ", "), wide(camp.Drops, "; ")}))
	}
	return t
}

func position(p []float64) cell { return text("%.0f,%.0f", p[0], p[1]) }

func sites(r *review.Review) table {
	t := table{Title: "Mines, taverns and shops", Note: "With the walk from each start to the edge."}
	t.Head = append([]cell{{}, {}, text("at"), text("guard")}, startTitles(r)...)
	for _, site := range r.Sites {
		name, guard := site.TypeName, ""
		if site.Gold > 0 {
			name += fmt.Sprintf(" (%d)", site.Gold)
		}
		if i := slices.IndexFunc(r.Camps, func(c review.Camp) bool { return c.Name == site.Guard }); i >= 0 {
			guard = fmt.Sprintf("%s (%d)", short(site.Guard), r.Camps[i].Level)
		}
		t.Rows = append(t.Rows, append(
			[]cell{{Text: short(site.Name)}, {Text: name}, position(site.Position[:]), {Text: guard}},
			walks(r, site.Walks, func(w review.Walk) cell { return number("%.0f (%.1f s)", w.Length, w.Seconds) })...))
	}
	return t
}

func routes(r *review.Review) table {
	t := table{Title: "Routes between bases", Head: []cell{{}, number("length"), number("seconds"), text("wakes")}}
	t.Note = "Which camps attack by day is a model, and was not compared with the game."
	for _, route := range r.Routes {
		woken := []string{short(route.Wakes...)}
		if len(route.Wakes) == 0 {
			woken = []string{"none"}
		}
		t.Rows = append(t.Rows, []cell{
			text("%s to %s", short(route.From), short(route.To)), number("%.0f", route.Length), seconds(route.Walk),
			wide(woken, ""),
		})
	}
	return t
}

func findings(r *review.Review) table {
	t := table{Title: "Findings", Head: []cell{{}, text("code"), text("at"), {}}}
	t.Note = "walkmap check --png marks them on a picture."
	for _, f := range r.Findings {
		rank := cell{Text: f.Rank.String()}
		if f.Rank > finding.Note {
			rank.Class = "unequal"
		}
		t.Rows = append(t.Rows, []cell{rank, {Text: f.Code}, position(f.Position), {f.Message, "wide"}})
	}
	return t
}
