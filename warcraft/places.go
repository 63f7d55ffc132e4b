package warcraft

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/format/wpm"
)

// A Place is somewhere that a route can start or end. One with nothing but a position is that point.
type Place struct {
	// Name is "start:N" with the player's number, "mine:N", or "region:" and the region's name.
	Name     string `json:"name"`
	Kind     Kind   `json:"kind"`
	Position Point  `json:"position"`
	Gold     int    `json:"gold,omitempty"`
	// Area holds a region's cells, or those that a mine, or a building on a start location, blocks.
	Area image.Rectangle `json:"-"`
}

func (l *loader) addRegions(regions []w3.Region) map[int]Place {
	// A far side on the edge of a cell must not take in the cell beyond. Any step far below a cell will do.
	const inside = 1e-3
	byNumber := map[int]Place{}
	for _, r := range regions {
		low := l.Cell(Point{min(r.Left, r.Right), min(r.Bottom, r.Top)})
		high := l.Cell(Point{max(r.Left, r.Right) - inside, max(r.Bottom, r.Top) - inside})
		place := Place{Name: "region:" + l.plain(r.Name), Kind: Region,
			Position: Point{(r.Left + r.Right) / 2, (r.Bottom + r.Top) / 2},
			Area:     image.Rect(low.X, low.Y, max(low.X, high.X)+1, max(low.Y, high.Y)+1)}
		l.Regions = append(l.Regions, place)
		if r.Number >= 0 {
			byNumber[r.Number] = place
		}
	}
	return byNumber
}

func (m *Map) addMine(o *Object, gold int) {
	m.Mines = append(m.Mines, Place{
		Name:     fmt.Sprint("mine:", len(m.Mines)+1),
		Kind:     Mine,
		Position: o.Position,
		Gold:     gold,
		Area:     m.core(o),
	})
}

// core returns the box around the cells on which a living object forbids walking.
func (m *Map) core(o *Object) (core image.Rectangle) {
	area := m.cover(o, o.alive)
	for y := range area.Dy() {
		for x := range area.Dx() {
			if o.alive.at(image.Pt(x, y), o.turns)&wpm.NoWalk != 0 {
				core = core.Union(image.Rect(x, y, x+1, y+1).Add(area.Min))
			}
		}
	}
	return core
}

// maxStarts is the limit on start locations. The game has 24 players.
const maxStarts = 64

// addStarts takes the start locations that are placed, or failing that those of the map's description.
func (m *Map) addStarts(players []w3.Player) {
	if players == nil {
		players = slices.Clone(m.info.Players)
	}
	slices.SortStableFunc(players, func(a, b w3.Player) int { return cmp.Compare(a.Number, b.Number) })
	if len(players) > maxStarts {
		m.problem("unread-part", finding.Warning, "starts", "of %d start locations only the first %d are used",
			len(players), maxStarts)
		players = players[:maxStarts]
	}
	for i, p := range players {
		start := Place{Name: fmt.Sprint("start:", p.Number+1), Kind: Start, Position: Point{p.X, p.Y}}
		if i > 0 && p.Number == players[i-1].Number {
			m.problems = append(m.problems,
				finding.Finding{Code: "start-twice", Rank: finding.Warning, Subject: start.Name,
					Position: start.Position[:], Message: start.Name + " is listed twice; the first is used"})
			continue
		}
		// Many maps put a town hall on the start location.
		cell := image.Point(m.Cell(start.Position))
		for j := range m.Objects {
			if o := &m.Objects[j]; o.Kind == Building && cell.In(m.cover(o, o.alive)) && cell.In(m.core(o)) {
				start.Area = m.core(o)
				break
			}
		}
		m.Starts = append(m.Starts, start)
	}
}

func (m *Map) addTeams() {
	if m.info.Flags&w3.CustomForcesFlag == 0 {
		return
	}
	var teams [][]string
	var taken uint32
	for _, force := range m.info.Forces {
		var team []string
		for player := range 32 {
			name := fmt.Sprint("start:", player+1)
			if (force&^taken)>>player&1 != 0 &&
				slices.ContainsFunc(m.Starts, func(p Place) bool { return p.Name == name }) {
				team = append(team, name)
			}
		}
		taken |= force
		if team != nil {
			teams = append(teams, team)
		}
	}
	if len(teams) > 1 {
		m.Teams = teams
	}
}

// Place finds a start, mine or region by name. Letter case, spaces and punctuation
// do not matter, and "region:" may be left out.
func (m *Map) Place(name string) (Place, error) {
	loose := func(name string) string {
		return strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) || unicode.IsDigit(r) {
				return unicode.ToLower(r)
			}
			return -1
		}, norm.NFC.String(name))
	}
	all := slices.Concat(m.Starts, m.Mines, m.Regions)
	for _, matches := range []func(Place) bool{
		func(p Place) bool { return p.Name == name || p.Name == "region:"+name },
		func(p Place) bool { return loose(p.Name) == loose(name) },
		func(p Place) bool { return loose(p.Name) == "region"+loose(name) },
	} {
		if i := slices.IndexFunc(all, matches); i >= 0 && slices.ContainsFunc(all[i+1:], matches) {
			return Place{}, fmt.Errorf("several places are called %q", name)
		} else if i >= 0 {
			return all[i], nil
		}
	}
	return Place{}, fmt.Errorf(
		"no place is called %q; the map has %d starts (start:N), %d mines (mine:N) and %d regions",
		name, len(m.Starts), len(m.Mines), len(m.Regions))
}
