package main

import (
	"cmp"
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"slices"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/bench/internal/must"
	"walkmap.example/walkmap/bench/internal/report"
	"walkmap.example/walkmap/mesh"
)

const ticksInSecond = 20

// A crowdScene is agents of one kind, each with a start and a goal.
type crowdScene struct {
	name    string
	world   *walkmap.World
	agent   walkmap.Agent
	cell    float64 // of Recast's bake
	trips   [][2]walkmap.Point
	seconds int
	shuttle bool // an agent that is within two radii of its goal turns back, so all keep moving
}

type crowdResult struct {
	Ticks  []float64      // seconds
	Frames [][][3]float64 // one a second
}

func compareCrowds() {
	scenes := smallCrowds()
	if file := filepath.Join(*dataDir, "zones", "Z001.WM"); len(must.Get(filepath.Glob(file))) == 0 {
		report.Skip("crowds on Z001", "put zones/Z001.WM in the data folder")
	} else {
		world := open(file, walkmap.IndexOff)
		for _, count := range []int{4 * *queryCount, 20 * *queryCount} {
			scenes = append(scenes, errands(world, count))
		}
	}
	peer := compileDetour("crowd", "-lDetourCrowd")
	if peer == "" {
		report.Skip("DetourCrowd", "on Debian, run `apt-get install g++ librecast-dev`")
	}
	report.Table("Crowds", "A tick is 1/20 s, and counts planning. Positions are looked at once a second.",
		"Scene", "Crowd", "A tick", "99th percentile", "Moving", "Overlapping by over 5%", "Worst overlap")
	for _, scene := range scenes {
		if peer != "" {
			scene.print("DetourCrowd", scene.runDetour(peer))
		}
		scene.print("walkmap, one thread", scene.run(1))
		if scene.shuttle {
			scene.print("walkmap, two threads", scene.run(2))
		}
	}
	report.EndTable()
}

func smallCrowds() []crowdScene {
	floor := func(rooms ...[4]float64) *walkmap.World {
		var triangles []mesh.Triangle
		for _, r := range rooms {
			a, c := mesh.Vec{X: r[0], Z: r[1]}, mesh.Vec{X: r[2], Z: r[3]}
			triangles = append(triangles, mesh.Triangle{a, {X: a.X, Z: c.Z}, c}, mesh.Triangle{a, c, {X: c.X, Z: a.Z}})
		}
		return must.Get(walkmap.NewMesh(triangles))
	}
	halls := func(gap float64) *walkmap.World {
		return floor([4]float64{-40, -20, -5, 20}, [4]float64{-5, -gap / 2, 5, gap / 2}, [4]float64{5, -20, 40, 20})
	}
	scenes := []crowdScene{
		{name: "A ring of 100 swaps sides", world: floor([4]float64{-40, -40, 40, 40})},
		{name: "100 leave by one door", world: halls(3)},
		{name: "Two groups of 50 meet in a corridor", world: halls(7)},
	}
	across := func(x, z, toX, toZ float64) [2]walkmap.Point {
		return [2]walkmap.Point{walkmap.XYZ(x, 0, z), walkmap.XYZ(toX, 0, toZ)}
	}
	for i := range 100 {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / 100)
		rank, z, side := 2.5*float64(i/10), 3*float64(i%10)-13.5, float64(i/10%2*2-1)
		scenes[0].trips = append(scenes[0].trips, across(30*cos, 30*sin, -30*cos, -30*sin))
		scenes[1].trips = append(scenes[1].trips, across(-10-rank, z, 35-rank, z))
		scenes[2].trips = append(scenes[2].trips, across(side*(12+rank/2), z, side*(rank/2-35), z))
	}
	for i := range scenes {
		scenes[i].agent, scenes[i].cell, scenes[i].seconds = walkmap.Agent{Radius: 0.6, Speed: 3.5}, 0.3, 40
	}
	return scenes
}

// errands draws agents that start apart, with goals from 100 to 300 away and at most twice that to walk.
func errands(world *walkmap.World, count int) crowdScene {
	const radius, reach = 4.5, 300
	scene := crowdScene{
		name: fmt.Sprintf("%d on errands in Z001", count), world: world,
		agent: walkmap.Agent{Radius: radius, Speed: 50}, cell: radius, seconds: 20, shuttle: true,
	}
	roomy := walkmap.Unit{Radius: 1.5 * radius} // so that the ends are on Recast's mesh too
	taken := map[[2]int]bool{}                  // squares, of which only every second one in each direction is used
	for seed := uint64(1); len(scene.trips) < count; seed++ {
		from := must.Get(world.Random(walkmap.Draw{Seed: seed, Unit: roomy, LargestPiece: true})).Points[0]
		square := [2]int{int(math.Floor(from.X / (2 * radius))), int(math.Floor(from.Z / (2 * radius)))}
		if taken[square] || (square[0]|square[1])&1 != 0 {
			continue
		}
		to := must.Get(world.Random(walkmap.Draw{Seed: seed, Unit: roomy, From: &from, Around: &from, Within: reach}))
		if len(to.Points) == 0 || math.Hypot(to.Points[0].X-from.X, to.Points[0].Z-from.Z) < reach/3 {
			continue
		}
		errand := walkmap.Query{From: from, To: to.Points[0], Unit: roomy, MaxLength: 2 * reach}
		if must.Get(world.Path(errand)).Status == walkmap.OK {
			taken[square] = true
			scene.trips = append(scene.trips, [2]walkmap.Point{from, to.Points[0]})
		}
	}
	return scene
}

func (s *crowdScene) run(threads int) (r crowdResult) {
	crowd, trips := must.Get(s.world.NewCrowd(walkmap.CrowdOptions{Threads: threads})), slices.Clone(s.trips)
	for _, trip := range trips {
		must.Do(crowd.MoveTo(must.Get(crowd.Add(trip[0], s.agent)), trip[1], 0))
	}
	var agents []walkmap.AgentView
	for tick := 1; tick <= s.seconds*ticksInSecond; tick++ {
		r.Ticks = append(r.Ticks, timed(func() {
			must.Get(crowd.Step(1.0 / ticksInSecond))
			agents = crowd.AppendAgents(agents[:0])
			for i := 0; s.shuttle && i < len(agents); i++ {
				at, goal := &agents[i].Position, &trips[i][1]
				if x, z := at.X-goal.X, at.Z-goal.Z; x*x+z*z <= 4*s.agent.Radius*s.agent.Radius {
					trips[i][0], trips[i][1] = trips[i][1], trips[i][0]
					must.Do(crowd.MoveTo(agents[i].ID, trips[i][1], 0))
				}
			}
		}))
		if tick%ticksInSecond == 0 {
			var frame [][3]float64
			for _, a := range agents {
				frame = append(frame, [3]float64{a.Position.X, a.Position.Y, a.Position.Z})
			}
			r.Frames = append(r.Frames, frame)
		}
	}
	return r
}

func (s *crowdScene) runDetour(program string) crowdResult {
	shuttle := 0
	if s.shuttle {
		shuttle = 1
	}
	input := fmt.Appendln(nil, s.cell, math.Ceil(s.agent.Radius/s.cell), s.agent.Radius, s.agent.Speed,
		s.seconds*ticksInSecond, shuttle)
	var corners []byte
	m, count := s.world.Mesh(), 0
	for i := range m.Len() {
		if t := m.Triangle(i); m.IsFloor(i) {
			corners = fmt.Appendln(corners, t[0].X, t[0].Y, t[0].Z, t[1].X, t[1].Y, t[1].Z, t[2].X, t[2].Y, t[2].Z)
			count += len(t)
		}
	}
	input = fmt.Appendln(append(fmt.Appendln(input, count), corners...), 2*len(s.trips))
	for _, t := range s.trips {
		input = fmt.Appendln(input, t[0].X, t[0].Y, t[0].Z, t[1].X, t[1].Y, t[1].Z)
	}
	return ask[crowdResult](exec.Command(program), input)
}

func (s *crowdScene) print(crowd string, r crowdResult) {
	var total, moving, overlapping, worst float64
	for _, seconds := range r.Ticks {
		total += seconds
	}
	for i, frame := range r.Frames {
		for _, overlap := range overlaps(frame, s.agent.Radius) {
			worst = max(worst, overlap)
			if overlap > 0.05 {
				overlapping++
			}
		}
		for k := 0; i > 0 && k < len(frame); k++ {
			if before := r.Frames[i-1][k]; math.Hypot(frame[k][0]-before[0], frame[k][2]-before[2]) > s.agent.Radius/2 {
				moving++
			}
		}
	}
	slices.Sort(r.Ticks)
	agents, frames := float64(len(s.trips)), float64(len(r.Frames))
	report.Row(s.name, crowd,
		report.Duration(total/float64(len(r.Ticks))), report.Duration(r.Ticks[len(r.Ticks)*99/100]),
		report.Percent(moving/agents/(frames-1)), report.Percent(overlapping/agents/frames), report.Percent(worst))
}

// overlaps returns, in some order, how deep each agent is in another on its storey, as a share of their width.
func overlaps(frame [][3]float64, radius float64) []float64 {
	sorted := slices.SortedFunc(slices.Values(frame), func(a, b [3]float64) int { return cmp.Compare(a[0], b[0]) })
	depths := make([]float64, len(sorted))
	for i, a := range sorted {
		for k := i + 1; k < len(sorted) && sorted[k][0]-a[0] < 2*radius; k++ {
			if b := sorted[k]; math.Abs(a[1]-b[1]) < 4*radius {
				depth := 1 - math.Hypot(a[0]-b[0], a[2]-b[2])/(2*radius)
				depths[i], depths[k] = max(depths[i], depth), max(depths[k], depth)
			}
		}
	}
	return depths
}
