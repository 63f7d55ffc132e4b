package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/bench/internal/must"
	"walkmap.example/walkmap/bench/internal/report"
	"walkmap.example/walkmap/bench/internal/zone"
)

// creature is about the size of a player in a zone.
var creature = walkmap.Unit{Radius: 4.5}

// largeZones are the five with the largest files.
var largeZones = []string{"Z001", "Z004", "Z006", "Z009", "Z142"}

// measureServer times what a game server asks.
func measureServer() {
	report.Table("A unit of radius 4.5",
		"Journeys join random places, and chases are 30 to 300 long. Recast's cells are as wide as the radius. "+
			"Only routes that both find are timed.",
		"Zone", "Routes", "walkmap, index", "Detour", "Speed beside Detour", "walkmap, plain",
		"Length, index", "Length, Detour")
	for _, name := range largeZones {
		for _, file := range (source{"zones/" + name + ".WM", zoneSource.origin}).files() {
			compareServerRoutes(realZone(file))
		}
	}
	report.EndTable()
	for _, file := range zoneSource.files() {
		measureRadii(file)
		measureObstacles(file)
	}
	measureLargeZone()
}

func compareServerRoutes(t *terrain) {
	if !hasDetour() {
		return
	}
	indexed := open(t.file, walkmap.IndexOn)
	kinds := []string{"journeys", "chases"}
	for i, drawn := range [][]walkmap.Query{randomQueries(t.world, creature, *queryCount), chases(t.world)} {
		setup := detourSetup{cell: creature.Radius, erosion: 1, reach: 2 * creature.Radius}
		var queries []walkmap.Query
		for k, length := range runDetour(setup, t.floors.Triangles(), drawn, nil).Lengths {
			if length >= 0 {
				queries = append(queries, drawn[k])
			}
		}
		plain, shortest := timeRoutes(t.world, queries)
		ours, lengths := timeRoutes(indexed, queries)
		detour := runDetour(setup, t.floors.Triangles(), queries, nil)
		report.Row(t.name, kinds[i], report.Duration(ours), report.Duration(detour.Query),
			fmt.Sprintf("%.1fx", detour.Query/ours), report.Duration(plain),
			new(tally).add(result{Lengths: lengths}, shortest).quality(),
			new(tally).add(detour.result, shortest).quality())
	}
}

// chases returns routes between places that are 30 to 300 apart.
func chases(world *walkmap.World) (queries []walkmap.Query) {
	const perJourney = 6
	random := rand.New(rand.NewPCG(1, 2))
	for _, q := range randomQueries(world, creature, perJourney**queryCount) {
		reach := 30 + 270*random.Float64()
		sin, cos := math.Sincos(2 * math.Pi * random.Float64())
		q.To = walkmap.XZ(q.From.X+reach*cos, q.From.Z+reach*sin)
		if route := must.Get(world.Path(q)); route.Status == walkmap.OK {
			q.To = route.Points[len(route.Points)-1]
			queries = append(queries, q)
		}
	}
	return queries
}

func measureRadii(file string) {
	report.Table("More radii on "+mapName(file), "One world is prepared for each radius in turn, with the index on.",
		"Radius", "Preparation", "More memory", "Of that, index", "Journey")
	defer report.EndTable()
	world := open(file, walkmap.IndexOn)
	must.Get(world.Random(walkmap.Draw{Count: 1})) // stitches
	for _, radius := range []float64{4.5, 1, 2, 3, 6, 8, 10, 15, 20, 30} {
		unit, before, indexes := walkmap.Unit{Radius: radius}, liveBytes(), world.IndexBytes()
		took := timed(func() { must.Do(world.Prepare(unit)) })
		more := liveBytes() - before
		each, _ := timeRoutes(world, randomQueries(world, unit, *queryCount))
		report.Row(fmt.Sprint(radius), report.Duration(took), report.Megabytes(more),
			report.Megabytes(float64(world.IndexBytes()-indexes)), report.Duration(each))
	}
}

func measureObstacles(file string) {
	const count = 100
	report.Table(fmt.Sprintf("%d obstacles on %s", count, mapName(file)),
		"Boxes at random places, for a unit of radius 4.5 with the index on. "+
			"The times without them are for the same routes.",
		"Width", "Journey", "Without them", "Chase", "Without them")
	defer report.EndTable()
	world := open(file, walkmap.IndexOn)
	sites := must.Get(world.Random(walkmap.Draw{Count: count, Seed: 3, Unit: creature, LargestPiece: true})).Points
	for _, width := range []float64{20, 60, 150} {
		var changes walkmap.Changes
		for _, p := range sites {
			shape := walkmap.Box(walkmap.XZ(p.X, p.Z), walkmap.XZ(p.X+width, p.Z+width))
			changes.Obstacles = append(changes.Obstacles, walkmap.Obstacle{Shape: shape})
		}
		changed, cells := must.Get(world.With(changes)), []string{fmt.Sprint(width)}
		for _, queries := range [][]walkmap.Query{randomQueries(changed, creature, *queryCount), chases(changed)} {
			among, _ := timeRoutes(changed, queries)
			without, _ := timeRoutes(world, queries)
			cells = append(cells, report.Duration(among), report.Duration(without))
		}
		report.Row(cells...)
	}
}

func measureLargeZone() {
	file := filepath.Join(scratchDir, "large.WM")
	must.Do(zone.Write(file, zone.Generate(*scale*zone.Usual)))
	report.Table(fmt.Sprintf("Journeys on a generated zone of %d triangles", *scale*zone.Usual), "With the index on.",
		"Radius", "Preparation", "Index", "Journey")
	defer report.EndTable()
	for _, unit := range []walkmap.Unit{creature, {}} {
		world := open(file, walkmap.IndexOn)
		took := timed(func() { must.Do(world.Prepare(unit)) })
		each, _ := timeRoutes(world, randomQueries(world, unit, *queryCount))
		report.Row(fmt.Sprint(unit.Radius), report.Duration(took), report.Megabytes(float64(world.IndexBytes())),
			report.Duration(each))
	}
}
