package main

import (
	"fmt"
	"slices"

	"walkmap.example/walkmap/bench/internal/report"
	"walkmap.example/walkmap/grid"
)

// A command is a row of a table. The runner fills in the capitals of its line.
type command struct{ name, line string }

const betweenEnds = " MAP --from FROM --to TO"

var (
	commonCommands = []command{
		{"info", "info MAP"},
		{"at", "at MAP FROM"},
		{"path", "path" + betweenEnds},
		{"path --index on", "path" + betweenEnds + " --index on"},
		{"path --radius", "path" + betweenEnds + " --radius 5 --snap 50"},
		{"reach", "reach" + betweenEnds},
		{"nearest", "nearest MAP -99999,-99999"},
		{"wall", "wall MAP FROM"},
		{"walk", "walk" + betweenEnds},
		{"slide", "slide" + betweenEnds},
		{"random", "random MAP --count 1000"},
		{"render", "render MAP OUT.png"},
		{"check", "check MAP"},
		{"diff", "diff MAP MAP"},
		{"move", "move" + betweenEnds + " --distance 1e6"},
		{"field", "field" + betweenEnds},
		{"prepare", "prepare MAP OUT.walkmap --index off"},
	}
	meshCommands = slices.Concat(commonCommands, []command{
		{"sight", "sight" + betweenEnds + " --eye 10"},
		{"ray", "ray MAP --from ABOVE --to BELOW"},
		{"simplify", "simplify MAP OUT.obj --max-error 1"},
	}, conversions("WM", "obj", "glb", "gltf", "navmesh"))
	gridCommands = slices.Concat(commonCommands, []command{
		{"sight", "sight" + betweenEnds},
		{"path --any-angle", "path" + betweenEnds + " --any-angle"},
		{"edit", "edit MAP --set no-walk --circle FROM,500 --output OUT.wpm"},
	}, conversions("wpm", "png", "map"))
	batchCommands = []command{
		{"at", "at MAP --batch " + pointsFile},
		{"nearest", "nearest MAP --batch " + pointsFile},
		{"wall", "wall MAP --batch " + pointsFile},
		{"reach", "reach MAP --batch " + routesFile},
		{"walk", "walk MAP --batch " + routesFile},
		{"path --index off", "path MAP --index off --batch " + routesFile},
		{"move", "move MAP --distance 100 --batch " + routesFile},
		{"sight", "sight MAP --eye 10 --batch " + routesFile},
		{"field", "field MAP --to TO --batch " + pointsFile},
	}
	levelCommands = []command{
		{"info", "info MAP --person"},
		{"path", "path" + betweenEnds + " --person"},
		{"check", "check MAP --person"},
		{"render", "render MAP OUT.png --person"},
		{"jumps", "jumps MAP --person --drop 4 --jump 1"},
		{"field", "field" + betweenEnds + " --person"},
		{"prepare", "prepare MAP OUT.walkmap --person --index off"},
		{"convert to .navmesh", "convert MAP OUT.navmesh --person"},
	}
	storedCommands = []command{
		{"info", "info MAP"},
		{"path", "path" + betweenEnds},
		{"check", "check MAP"},
	}
	meleeCommands = []command{
		{"review", "review MAP"},
		{"review --html", "review MAP --html OUT.html"},
		{"spots", "spots MAP --from start:1 --to start:2"},
		{"seal", "seal MAP --from start:1 --to start:2 --at 2048,2048"},
		{"edit --seal-pockets", "edit MAP --seal-pockets --output OUT.w3x"},
		{"crowd", crowd + routesFile},
		{"path --changes", "path" + betweenEnds + " --snap 200 --changes " + changesFile},
		{"check --rules", "check MAP --rules " + rulesFile},
		{"info --game-data", "info MAP --game-data " + gameFolder},
	}
)

var usualMap = gridInput("melee", "m.w3x", melee(512)).withSides(1).withRows(500)

const (
	toTiles    = "convert --person MAP"
	toPrepared = "prepare --index off MAP"
)

func conversions(extensions ...string) (commands []command) {
	for _, extension := range extensions {
		commands = append(commands, command{"convert to ." + extension, "convert MAP OUT." + extension})
	}
	return commands
}

// A section is a table with a column for each input.
type section struct {
	title    string
	commands []command
	inputs   []input
	tenfold  bool // the second input is ten times the first
}

var sections = []section{
	{"A zone of 81,000 triangles, and ten times that", meshCommands, []input{
		meshInput("zone", "m.WM", zoneOf(1)), meshInput("zone x10", "m.WM", zoneOf(10))}, true},
	{"A grid of 512 x 512 cells, and ten times that", gridCommands, []input{
		gridInput("grid", "m.wpm", rocks(512)), gridInput("grid x10", "m.wpm", rocks(1620))}, true},
	{"A Warcraft III map of 512 x 512 cells with trees, and ten times that", gridCommands, []input{
		gridInput("map", "m.w3x", forest(512)), gridInput("map x10", "m.w3x", forest(1620))}, true},
	{"Batches of 5,000 rows on the zone, and ten times that", batchCommands, []input{
		meshInput("batch", "m.WM", zoneOf(1)).withRows(5000),
		meshInput("batch x10", "m.WM", zoneOf(1)).withRows(50_000)}, true},
	{"A raw town of 36,000 triangles, and ten times that", levelCommands, []input{
		townInput("town", 6), townInput("town x10", 19)}, true},
	{"That town as a Detour mesh, and ten times that", storedCommands, []input{
		townInput("tiles", 6).turnedInto(toTiles, "m.navmesh"),
		townInput("tiles x10", 19).turnedInto(toTiles, "m.navmesh")}, true},
	{"The zone as a prepared file, and ten times that", storedCommands, []input{
		meshInput("prepared", "m.WM", zoneOf(1)).turnedInto(toPrepared, "m.walkmap"),
		meshInput("prepared x10", "m.WM", zoneOf(10)).turnedInto(toPrepared, "m.walkmap")}, true},
	{"A melee map of 512 x 512 cells with 500 agents, 1,000 obstacles, 100 rules and 1,000 types, and ten times all that",
		meleeCommands, []input{
			usualMap, gridInput("melee x10", "m.w3x", melee(1620)).withSides(10).withRows(5000)}, true},
	{"Crowds of 500 agents on that map, and ten times as many", []command{{"crowd", crowd + routesFile}}, []input{
		gridInput("agents", "m.w3x", melee(512)).withRows(500),
		gridInput("agents x10", "m.w3x", melee(512)).withRows(5000)}, true},
	{"Grids at the limit of 16,384 cells a side", gridCommands, []input{
		gridInput("largest grid", "m.wpm", rocks(grid.MaxSide)),
		gridInput("largest checkerboard", "m.wpm", pattern(grid.MaxSide, isOdd))}, false},
	{"Awkward meshes",
		slices.Concat(meshCommands, []command{{"reach, 1,000 rows", "reach MAP --batch " + routesFile}}), []input{
			meshInput("fan of 100,000", "m.obj", fan),
			meshInput("fan from the rim", "m.obj", rimFan),
			meshInput("10,000 copies", "m.obj", copies),
			meshInput("checkerboard of 100,000", "m.obj", checkerboardMesh),
			meshInput("100,000 slivers", "m.obj", slivers),
			meshInput("star of 10,000 spokes", "m.obj", star),
			{name: "face of 100,000 corners", file: "m.obj", write: writeHugeFace},
		}, false},
	{"Awkward grids of 512 x 512 cells", gridCommands, []input{
		gridInput("checkerboard", "m.wpm", pattern(patternSide, isOdd)),
		gridInput("pillars", "m.wpm", pattern(patternSide, func(x, y int) bool { return x%2 == 1 && y%2 == 1 })),
		gridInput("serpentine", "m.wpm", pattern(patternSide, func(x, y int) bool {
			return y%2 == 1 && x != y/2%2*(patternSide-1)
		})),
	}, false},
}

func chosen(inputs []input) []input {
	return slices.DeleteFunc(slices.Clone(inputs), func(in input) bool { return !onlyInputs.MatchString(in.name) })
}

func (s section) print(r runner) {
	inputs, columns := chosen(s.inputs), []string{"Command"}
	if len(inputs) == 0 {
		return
	}
	for _, in := range inputs {
		columns = append(columns, in.name)
	}
	withRatios := s.tenfold && len(inputs) == 2
	if withRatios {
		columns = append(columns, "Times the time", "Times the memory")
	}
	report.Table(s.title, "Processor time and peak memory of the whole command.", columns...)
	defer report.EndTable()
	for _, c := range s.commands {
		if !onlyCommands.MatchString(c.name) {
			continue
		}
		cells := []string{"`" + c.name + "`"}
		var costs []cost
		for _, in := range inputs {
			took := r.run(in, c.line)
			cell := took.figures()
			if took.refusal != "" {
				cell = "refused in " + cell
				report.Footnote(fmt.Sprintf("Refused, %s: %s", in.name, took.refusal))
			}
			costs, cells = append(costs, took), append(cells, cell)
		}
		if withRatios {
			cells = append(cells, ratios(costs[0], costs[1])...)
		}
		report.Row(cells...)
	}
}

func ratios(small, large cost) []string {
	ratio := func(a, b float64) string {
		if a == 0 || !small.finished() || !large.finished() {
			return "-"
		}
		return fmt.Sprintf("%.1f", b/a)
	}
	return []string{ratio(small.seconds, large.seconds), ratio(small.bytes, large.bytes)}
}
