package cli

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/warcraft"
)

// objectFlags say which objects of a Warcraft III map count.
type objectFlags struct {
	NoObjects  bool     `group:"Warcraft III" help:"Leave out trees, blockers, buildings and all other objects."`
	Without    []string `group:"Warcraft III" placeholder:"TYPE" help:"Leave out type ids such as LTlt, or trees, blockers, gates, bridges, destructibles, buildings, mines."`
	Dead       []string `group:"Warcraft III" placeholder:"TYPE" help:"Take such objects as destroyed. A dead gate is an open one."`
	Footprints string   `group:"Warcraft III" placeholder:"FILE" help:"A table of further footprints, with the columns type and footprint."`
	GameData   string   `group:"Warcraft III" env:"WALKMAP_GAME_DATA" placeholder:"FOLDER" help:"The game's own tables and textures: extracted files, or an install with MPQ archives."`
	Place      []string `group:"Warcraft III" sep:"none" placeholder:"TYPE:X,Y" help:"Add a building by id or name, snapped as by the game. More pairs X,Y add more of it."`
}

func (f *objectFlags) objects() (options warcraft.Options, err error) {
	options = warcraft.Options{NoObjects: f.NoObjects, Without: f.Without, Dead: f.Dead}
	for _, text := range f.Place {
		placements, err := parsePlacements(text)
		if err != nil {
			return options, fmt.Errorf("--place %s: %w", text, err)
		}
		options.Place = append(options.Place, placements...)
	}
	if f.GameData != "" {
		if options.GameData, err = warcraft.ReadGameData(os.DirFS(f.GameData)); err != nil {
			return options, fmt.Errorf("the game data in %s: %w", f.GameData, err)
		}
	}
	if f.Footprints != "" {
		options.Footprints, err = readFile(f.Footprints, func(file *os.File) (*warcraft.Footprints, error) {
			return warcraft.ReadFootprints(file, os.DirFS(filepath.Dir(f.Footprints)))
		})
	}
	return options, err
}

func parsePlacements(text string) (placements []warcraft.Placement, err error) {
	name, where, _ := strings.Cut(text, ":")
	if where = strings.TrimSpace(where); isName(where) {
		return []warcraft.Placement{{Type: name, Place: where}}, nil
	}
	numbers, err := parseList(where)
	if err != nil || len(numbers)%2 != 0 {
		return nil, errors.New("a building is TYPE:X,Y or TYPE:PLACE, such as hhou:-640,128 or Farm:start:1")
	}
	for pair := range slices.Chunk(numbers, 2) {
		placements = append(placements, warcraft.Placement{Type: name, Position: warcraft.Point(pair)})
	}
	return placements, nil
}

// readFile opens a file for read, and puts its name before any error.
func readFile[T any](name string, read func(*os.File) (T, error)) (value T, err error) {
	file, err := os.Open(name)
	if err != nil {
		return value, err
	}
	defer file.Close()
	if value, err = read(file); err != nil {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return value, err
}

func describeMap(info *walkmap.WarcraftInfo, line func(name string, value any)) {
	at := func(p warcraft.Point) string { return briefPoint(walkmap.XY(p[0], p[1])) }
	if info.Name != "" {
		line("name", info.Name)
	}
	var counts []string
	for _, kind := range slices.Sorted(maps.Keys(info.Objects)) {
		counts = append(counts, plural(info.Objects[kind], string(kind)))
	}
	if counts != nil {
		line("objects", strings.Join(counts, ", "))
	}
	if info.Doodads > 0 {
		line("doodads", fmt.Sprint(info.Doodads, " (part of the stored pathing)"))
	}
	for _, start := range info.Starts {
		line(start.Name, at(start.Position))
	}
	for _, mine := range info.Mines {
		line(mine.Name, fmt.Sprintf("%s (%d gold)", at(mine.Position), mine.Gold))
	}
	for _, gate := range info.WayGates {
		target := "where the script says"
		if gate.Target != nil {
			target = gate.Target.Name
		}
		line("way gate", at(gate.Position)+" to "+target)
	}
	if len(info.Regions) > 0 {
		line("regions", fmt.Sprint(len(info.Regions), " (--json lists them)"))
	}
}

func appendObstructions(out []byte, s *walkmap.GridSpot) []byte {
	if s.GroundHeight != nil {
		out = append(out, ", height "+brief(*s.GroundHeight)...)
	}
	for _, o := range s.Obstructions {
		out = fmt.Appendf(out, "; no %s: %s", strings.Join(o.Forbids, ", "), o)
		if o.Object != nil && o.Object.Footprint != warcraft.Exact {
			out = fmt.Appendf(out, " (%s footprint)", o.Object.Footprint)
		}
	}
	return out
}

// describeLength gives a route's length with its time, and beside a game route the shortest.
func describeLength(r *walkmap.Route) string {
	text := brief(r.Length)
	if r.Seconds > 0 {
		text += fmt.Sprintf(" in %.1f s", r.Seconds)
	}
	if r.Shortest != nil {
		text += " (the shortest is " + describeLength(r.Shortest) + ")"
	}
	return text
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
