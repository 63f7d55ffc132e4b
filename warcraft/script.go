package warcraft

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/warcraft/internal/w3script"
)

const (
	unitsFile   = "war3mapUnits.doo"
	doodadsFile = "war3map.doo"
	regionsFile = "war3map.w3r"
)

// scriptName returns that of the map's script, or "".
func (f *Files) scriptName() string {
	for _, name := range []string{"war3map.lua", `scripts\war3map.lua`, "war3map.j", `scripts\war3map.j`} {
		if f.has(name) {
			return name
		}
	}
	return ""
}

// Melee reports whether the map is played by the standard rules: it has mines, and is marked as
// a melee map or has a script that hands out the standard units. Without a script, the mines decide.
func (m *Map) Melee() bool {
	if len(m.Mines) == 0 {
		return false
	}
	name := m.files.scriptName()
	if m.info.Flags&w3.MeleeFlag != 0 || name == "" {
		return true
	}
	script, err := m.files.read(name)
	return err != nil || bytes.Contains(script, []byte("MeleeStartingUnits"))
}

// A layout is what is placed on a map.
type layout struct {
	doodads []w3.Doodad
	units   []w3.Unit // without the starts
	starts  []w3.Player
	regions []w3.Region
	// targets are where the Way Gates lead that have no stored target, by their position.
	targets map[[2]int]Point
}

// spot tells objects apart by position, which the script has with one decimal.
func spot(p w3.Placement) [2]int { return [2]int{int(math.Round(p.X)), int(math.Round(p.Y))} }

func (l *loader) loadLayout() *layout {
	placed := &layout{}
	placed.regions = optional(l.Map, regionsFile,
		lossOfObjects("regions and the targets of Way Gates are unknown"), w3.DecodeRegions)
	placed.doodads = placements(l.Map, doodadsFile, "trees and other destructibles are left out",
		func(data []byte) ([]w3.Doodad, error) { return w3.DecodeDoodads(data, l.info.Skins) })
	units := placements(l.Map, unitsFile, "buildings, mines and units are left out",
		func(data []byte) ([]w3.Unit, error) { return w3.DecodeUnits(data, l.info.Skins) })
	l.hostile = hostilePlayer(l.info, units)
	for _, u := range units {
		if u.Type == startType {
			placed.starts = append(placed.starts, w3.Player{Number: u.Owner, X: u.X, Y: u.Y})
		} else {
			placed.units = append(placed.units, u)
		}
	}
	slices.SortStableFunc(placed.starts, func(a, b w3.Player) int { return cmp.Compare(a.Number, b.Number) })
	placed.starts = slices.Compact(placed.starts) // a copy on the same spot does no harm
	l.fillFromScript(placed)
	return placed
}

// hostilePlayer returns the number of the creeps' player. It went up when the game went from 12 to 24 players.
func hostilePlayer(info *w3.Info, units []w3.Unit) int {
	const firstEditorFor24 = 6060
	isNew := func(u w3.Unit) bool { return u.Owner > 15 || u.Type == startType && u.Owner >= 12 }
	if info.Editor >= firstEditorFor24 || slices.ContainsFunc(units, isNew) {
		return 24
	}
	return 12
}

func hasRepeats(starts []w3.Player) bool {
	seen := map[int]bool{}
	for _, start := range starts {
		seen[start.Number] = true
	}
	return len(seen) < len(starts)
}

// fillFromScript adds what the placement files lack. The game itself takes units, starts and regions from the script.
func (l *loader) fillFromScript(placed *layout) {
	lacksUnits := placed.units == nil
	lacksStarts := placed.starts == nil && l.info.Players == nil || hasRepeats(placed.starts)
	lacksRegions := placed.regions == nil && (lacksUnits || !l.files.has(regionsFile))
	lacksTargets := slices.ContainsFunc(placed.units, func(u w3.Unit) bool {
		return l.unitType(u.Type).isWayGate() && (u.GateTarget < 0 || placed.regions == nil)
	})
	name := l.files.scriptName()
	if name == "" || !lacksUnits && !lacksStarts && !lacksRegions && !lacksTargets && placed.doodads != nil {
		return
	}
	script := optional(l.Map, name, lossOf("what it places is unknown"), func(data []byte) (*w3script.Script, error) {
		return w3script.Decode(data, w3script.Options{Lua: strings.HasSuffix(name, ".lua"), Hostile: l.hostile})
	})
	if script == nil {
		return
	}
	var taken []string
	take := func(n int, noun, file string) {
		if n > 0 {
			taken = append(taken, plural(n, noun))
			l.mendedByScript(file)
		}
	}
	if lacksUnits {
		placed.units = slices.Clone(script.Units)
		for i := range placed.units {
			placed.units[i].GateTarget = -1 // it is no region's number
		}
		take(len(script.Units), "unit", unitsFile)
	}
	take(placed.addDestructibles(script.Destructibles), "destructible", "")
	if lacksStarts && script.Starts != nil && !hasRepeats(script.Starts) {
		placed.starts = script.Starts
		take(len(script.Starts), "start", "")
	}
	if lacksRegions {
		placed.regions = script.Regions
		take(len(script.Regions), "region", regionsFile)
	}
	if lacksUnits || lacksTargets {
		placed.addTargets(script)
		take(len(placed.targets), "Way Gate target", "")
	}
	if taken != nil {
		l.problem("from-script", finding.Note, name, "read from %s, as the placement files lack them: %s",
			name, strings.Join(taken, ", "))
	}
	if lacksUnits && script.Unread > 0 {
		l.problem("script-unread", finding.Note, name, "%s creates units or destructibles in %s that could not be "+
			"read, since they run later, on a condition or with computed values", name, plural(script.Unread, "call"))
	}
}

// mendedByScript withdraws what was said of a missing or damaged file.
func (m *Map) mendedByScript(file string) {
	isAbout := func(f finding.Finding) bool { return file != "" && f.Subject == file }
	m.unread = slices.DeleteFunc(m.unread, isAbout)
	for i, f := range m.problems {
		if isAbout(f) {
			cause := f.Message[:strings.LastIndex(f.Message, ";")]
			m.problems[i].Rank, m.problems[i].Message = finding.Note, cause+"; the script stands in for it"
		}
	}
}

// addDestructibles adds and counts those that are not placed already, as the ones that triggers refer to are.
func (placed *layout) addDestructibles(scripted []w3.Doodad) (added int) {
	if scripted == nil {
		return 0
	}
	present := map[[2]int][]string{}
	for _, d := range placed.doodads {
		present[spot(d.Placement)] = append(present[spot(d.Placement)], d.Type)
	}
	for _, d := range scripted {
		if !slices.Contains(present[spot(d.Placement)], d.Type) {
			placed.doodads = append(placed.doodads, d)
			added++
		}
	}
	return added
}

func (placed *layout) addTargets(script *w3script.Script) {
	placed.targets = map[[2]int]Point{}
	for _, u := range script.Units {
		if u.GateTarget >= 0 {
			placed.targets[spot(u.Placement)] = script.Targets[u.GateTarget]
		}
	}
}

// regionAt returns the region whose middle is a point, or else a place that is only that point.
func (m *Map) regionAt(p Point) Place {
	for _, region := range m.Regions {
		if math.Hypot(region.Position[0]-p[0], region.Position[1]-p[1]) < 1 {
			return region
		}
	}
	return Place{Name: fmt.Sprintf("%.0f,%.0f", p[0], p[1]), Kind: Region, Position: p}
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
