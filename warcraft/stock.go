package warcraft

import (
	"embed"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"walkmap.example/walkmap/format/slk"
	"walkmap.example/walkmap/format/wpm"
)

// The game's own tables and textures are not part of a map, so the facts about
// those of version 1.32 are kept in the catalogue. Its texture names are in lower case.
//
//go:embed catalogue
var catalogueFiles embed.FS

const (
	startType          = "sloc"
	wayGateType        = "nwgt"
	randomUnitType     = "uDNR"
	randomBuildingType = "bDNR"
)

func catalogueFile(name string) string {
	content, err := catalogueFiles.ReadFile("catalogue/" + name)
	if err != nil {
		panic(err)
	}
	return string(content)
}

func catalogueRows(name string) (rows []slk.Row) {
	var titles []string
	for line := range strings.Lines(catalogueFile(name)) {
		cells := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		if titles == nil {
			titles = cells
			continue
		}
		row := slk.Row{ID: cells[0], Cells: make(map[string]string, len(cells))}
		for i, cell := range cells {
			row.Cells[titles[i]] = cell
		}
		rows = append(rows, row)
	}
	return rows
}

// catalogue returns the built-in tables.
var catalogue = sync.OnceValue(func() *tables {
	t := newTables()
	t.addRows(catalogueRows("destructibles.tsv"), Destructible)
	t.addRows(catalogueRows("units.tsv"), Unit)
	for id := range strings.FieldsSeq(catalogueFile("doodads.txt")) {
		t.doodads[id] = true
	}
	return t
})

var drawnShapes = sync.OnceValue(func() map[string]*shape {
	shapes := map[string]*shape{}
	text := regexp.MustCompile(`(?m)^//.*\n|\r`).ReplaceAllString(catalogueFile("shapes.txt"), "")
	for entry := range strings.SplitSeq(strings.TrimSpace(text), "\n\n") {
		head, picture, _ := strings.Cut(entry, "\n")
		words := strings.Fields(head)
		scale, _ := strconv.Atoi(words[1])
		s, err := parseRows(enlarged(strings.Fields(strings.ToLower(picture)), scale))
		if err != nil {
			panic(err)
		}
		if slices.Contains(words, string(Approximate)) {
			s.roughly()
		}
		shapes[words[0]] = s
	}
	return shapes
})

func enlarged(rows []string, scale int) (large []string) {
	for _, row := range rows {
		var wide strings.Builder
		for _, letter := range row {
			wide.WriteString(strings.Repeat(string(letter), scale))
		}
		large = append(large, slices.Repeat([]string{wide.String()}, scale)...)
	}
	return large
}

// stockShape returns the footprint of a stock texture, or nil. The caller may change its accuracy.
func stockShape(name string) *shape {
	if s := drawnShapes()[name]; s != nil {
		return new(*s)
	}
	if standing, isDead := strings.CutSuffix(name, "death"); isDead && strings.HasPrefix(name, "citybridge") {
		return collapsed(drawnShapes()[standing])
	}
	return namedRectangle(name)
}

// collapsed stands in for the texture of a destroyed bridge, of which it is only known that it stops units.
func collapsed(bridge *shape) *shape {
	if bridge == nil {
		return nil
	}
	s := &shape{bridge.width, bridge.height, slices.Clone(bridge.cells), Approximate}
	for i, flags := range s.cells {
		if flags != 0 {
			s.cells[i] = solid
		}
	}
	return s
}

var (
	rectangleName = regexp.MustCompile(`^([1-9]\d?) ?[x×] ?([1-9]\d?) ?([a-z]*)$`)
	// Each family of plain rectangles, with the sizes that are confirmed. Other sizes are taken by their name.
	rectangleFamilies = map[string]struct {
		flags     wpm.Flags
		confirmed string
	}{
		"":            {solid, ""}, // no stock texture: how a user writes a rectangle
		"default":     {solid, "2x2 4x4 8x8 4x2 8x2 4x6 4x8 6x8 8x6 12x6"},
		"simplesolid": {solid, "4x4 6x6 8x8 10x10"},
		"unbuildable": {wpm.NoBuild, "2x2 4x4 6x6 8x8"},
		"cyan":        {wpm.NoFly | wpm.NoBuild, "2x2 4x4"},
		"unflyable":   {solid | wpm.NoFly, "2x2 4x4 8x8"},
	}
)

func namedRectangle(name string) *shape {
	parts := rectangleName.FindStringSubmatch(name)
	if parts == nil {
		return nil
	}
	family, ok := rectangleFamilies[parts[3]]
	if !ok {
		return nil
	}
	width, _ := strconv.Atoi(parts[1])
	height, _ := strconv.Atoi(parts[2])
	s := rectangle(width, height, family.flags)
	if !slices.Contains(strings.Fields(family.confirmed), parts[1]+"x"+parts[2]) {
		s.roughly()
	}
	return s
}

// textureName reduces a path such as PathTextures\4x4Default.tga to 4x4default.
func textureName(path string) string {
	name := strings.ToLower(strings.TrimSpace(path[strings.LastIndexAny(path, `\/`)+1:]))
	if name == "_" || name == "none" {
		return ""
	}
	return strings.TrimSuffix(name, ".tga")
}
