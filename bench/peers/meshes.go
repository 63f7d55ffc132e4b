package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/bench/internal/must"
	"walkmap.example/walkmap/bench/internal/report"
	"walkmap.example/walkmap/format/wm"
	"walkmap.example/walkmap/mesh"
)

// A terrain is a mesh with its queries.
type terrain struct {
	name, file string
	world      *walkmap.World
	floors     *mesh.Mesh
	queries    []walkmap.Query
	shortest   []float64       // nil if none are published
	places     []walkmap.Point // for heights
	tolerance  float64         // how far off the ground a route may be
	setups     []detourSetup
}

// placesPerQuery makes the height lookups so many that they do not all hit the processor's nearest cache.
const placesPerQuery = 100

func compareMeshes() {
	report.Table("Meshes",
		"Iron Harvest is checked against its published lengths, and Z001 against walkmap's plain search. "+
			"A route can only be shorter than those by leaving the ground. "+
			"Detour's memory is its tile; walkmap's includes the loaded file.",
		"Mesh", "Solver", "Query", "Preparation", "Memory", "Length")
	for _, scenario := range ironHarvestSource.files() {
		ironHarvest(scenario).compareRoutes()
	}
	zones := zoneSource.files()
	if len(zones) == 0 {
		report.EndTable()
		return
	}
	zone := realZone(zones[0])
	detours := zone.compareRoutes()
	report.EndTable()
	zone.compareHeights(detours)
}

func realZone(file string) *terrain {
	var floors []mesh.Triangle
	for _, source := range must.Get(wm.Decode(must.Get(os.ReadFile(file)))).Model().Triangles {
		var t mesh.Triangle
		for k, v := range source.Vertices {
			t[k] = mesh.Vec{X: v.Position[0], Y: v.Position[1], Z: v.Position[2]}
		}
		if t.FacesUp() {
			floors = append(floors, t)
		}
	}
	world := open(file, walkmap.IndexOff)
	return &terrain{
		name: mapName(file), file: file, world: world, floors: must.Get(mesh.New(floors, mesh.Options{})),
		queries: randomQueries(world, walkmap.Unit{}, *queryCount),
		places: must.Get(world.Random(walkmap.Draw{
			Count: placesPerQuery * *queryCount, Seed: 2, LargestPiece: true,
		})).Points,
		tolerance: 0.1,
		setups: []detourSetup{
			{"Recast (cell 4) and Detour", 4, 0, 8}, {"Recast (cell 4, eroded by 1) and Detour", 4, 1, 16},
		},
	}
}

// ironHarvest reads a mesh of version 3, which lists vertices and then faces, and saves its walkable triangles as OBJ.
func ironHarvest(scenario string) *terrain {
	numbers := parseNumbers(strings.Fields(string(must.Get(os.ReadFile(strings.TrimSuffix(scenario, ".scen")))))[2:])
	vertices, faces := numbers[2:], numbers[2+2*int(numbers[0]):]
	vertex := func(id float64) mesh.Vec { return mesh.Vec{X: vertices[2*int(id)-2], Z: vertices[2*int(id)-1]} }
	var floors []mesh.Triangle
	var obj []byte
	for ; len(faces) > 0; faces = faces[2+2*int(faces[1]):] {
		walkable, corners := faces[0] == 1, faces[2:2+int(faces[1])]
		if !walkable {
			continue
		}
		for k := 2; k < len(corners); k++ {
			t := mesh.Triangle{vertex(corners[0]), vertex(corners[k]), vertex(corners[k-1])} // reversed, to face up
			floors = append(floors, t)
			obj = fmt.Appendf(obj, "v %v 0 %v\nv %v 0 %v\nv %v 0 %v\nf -3 -2 -1\n",
				t[0].X, t[0].Z, t[1].X, t[1].Z, t[2].X, t[2].Z)
		}
	}
	t := &terrain{name: "Iron Harvest", file: filepath.Join(scratchDir, "Iron Harvest.obj"),
		floors:    must.Get(mesh.New(floors, mesh.Options{})),
		tolerance: 0.01, setups: []detourSetup{{"Detour on merged polygons", 0, 0, 0.01}}}
	must.Do(os.WriteFile(t.file, obj, 0o600))
	t.world = open(t.file, walkmap.IndexOff)
	t.queries, t.shortest = readScenario(scenario)
	for i, q := range t.queries {
		t.queries[i] = walkmap.Query{From: walkmap.XYZ(q.From.X, 0, q.From.Y), To: walkmap.XYZ(q.To.X, 0, q.To.Y)}
	}
	return t
}

// compareRoutes returns Detour's results by setup.
func (t *terrain) compareRoutes() (detours []detourResult) {
	for _, mode := range indexModes {
		r := runWalkmap(t.file, mode, t.queries)
		if t.shortest == nil {
			t.shortest = r.Lengths
		}
		new(tally).add(r, t.shortest).print(t.name, walkmapName(mode), "")
	}
	if !hasDetour() {
		return nil
	}
	for _, setup := range t.setups {
		r := runDetour(setup, t.floors.Triangles(), t.queries, t.places)
		new(tally).add(r.result, t.shortest).print(t.name, setup.name, t.describeStraying(r.Routes))
		detours = append(detours, r)
	}
	return detours
}

func (t *terrain) describeStraying(routes [][][2]float64) string {
	var strayed, farthest float64
	for _, route := range routes {
		if off := t.farthestOffGround(route); off > t.tolerance {
			strayed, farthest = strayed+1, max(farthest, off)
		}
	}
	if strayed == 0 {
		return "; stays on the ground"
	}
	return fmt.Sprintf("; %s leave the ground, by up to %s",
		report.Percent(strayed/float64(len(routes))), report.Figure(farthest))
}

// farthestOffGround samples a route, and so can only find too little.
func (t *terrain) farthestOffGround(route [][2]float64) (farthest float64) {
	for i := 1; i < len(route); i++ {
		a, b := route[i-1], route[i]
		steps := math.Ceil(distance(a, b) / (10 * t.tolerance))
		for step := range int(steps) {
			along := float64(step) / steps
			x, z := a[0]+along*(b[0]-a[0]), a[1]+along*(b[1]-a[1])
			if _, onGround := t.floors.Top(x, z); !onGround {
				farthest = max(farthest, must.Get(t.world.Nearest(walkmap.Probe{Point: walkmap.XZ(x, z)})).Distance)
			}
		}
	}
	return farthest
}

func (t *terrain) compareHeights(detours []detourResult) {
	report.Table("Heights",
		fmt.Sprintf("The same %d random points of %s for all. Detour is given the true height to search from. "+
			"The error is the distance to the nearest floor of the file.", len(t.places), t.name),
		"Lookup", "Time", "Speed beside Detour", "Error")
	defer report.EndTable()
	measure := func(name string, seconds float64, heights []*float64) {
		speed := "-"
		if len(detours) > 0 {
			speed = fmt.Sprintf("%.1fx", detours[0].AllHeights/seconds)
		}
		report.Row(name, report.Duration(seconds/float64(len(t.places))), speed, t.describeHeightError(heights))
	}
	ours := func(name string, lookUp func(walkmap.Point) (float64, bool)) {
		seconds := medianTime(func() {
			for _, p := range t.places {
				lookUp(p)
			}
		})
		heights := make([]*float64, len(t.places))
		for i, p := range t.places {
			if height, found := lookUp(p); found {
				heights[i] = &height
			}
		}
		measure(name, seconds, heights)
	}
	ours("`World.Height`", func(p walkmap.Point) (float64, bool) { return t.world.Height(walkmap.XZ(p.X, p.Z)) })
	ours("`World.At`, which lists every floor", func(p walkmap.Point) (float64, bool) {
		if spot, _ := t.world.At(p); spot.Walkable {
			return spot.Height, true
		}
		return 0, false
	})
	for i, r := range detours {
		measure(t.setups[i].name, r.AllHeights, r.Heights)
	}
}

func (t *terrain) describeHeightError(heights []*float64) string {
	var count, missed, sum, worst float64
	for i, p := range t.places {
		if _, onFloor := t.floors.Top(p.X, p.Z); !onFloor {
			continue // a crack that routes may cross
		}
		count++
		if heights[i] == nil {
			missed++
			continue
		}
		floor, _ := t.floors.Closest(mesh.Vec{X: p.X, Y: *heights[i], Z: p.Z})
		off := math.Abs(*heights[i] - floor.Height)
		sum, worst = sum+off, max(worst, off)
	}
	text := "none"
	if worst > 1e-6 {
		text = fmt.Sprintf("%s on average, %s at worst", report.Figure(sum/(count-missed)), report.Figure(worst))
	}
	if missed > 0 {
		text += fmt.Sprintf("; %.0f points not found", missed)
	}
	return text
}
