// Server is the movement loop of a game server. Players' moves come from their clients and are checked. Creatures
// wander, and chase the players that they see, while a gate opens and shuts. It prints what a tick costs.
//
//	go run ./examples/server [-creatures N] [-ticks N] [ZONE]
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"slices"
	"time"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
)

const (
	tickSeconds = 0.05
	radius      = 4.5
	eye         = 15  // above the floor
	speed       = 60  // in a second
	roam        = 150 // how far a creature wanders at a time
	sight       = 120 // how near a player must come to be chased
	bite        = 3   // and how near the chaser wants to be
	gateRadius  = 30
	gateTicks   = 50 // between two swings of the gate
	thinkTicks  = 10 // between two looks of a creature
	playerShare = 50 // there is a player for so many creatures
	cheatTicks  = 40 // between two tries of a client to jump ahead
)

var unit = walkmap.Unit{Radius: radius}

// A player is moved by its client. Its agent has no speed of its own, and is there for creatures to avoid and to chase.
type player struct {
	agent   walkmap.AgentID
	at      walkmap.Point
	heading float64 // the client's
}

type creature struct {
	agent, prey walkmap.AgentID
}

type server struct {
	crowd     *walkmap.Crowd
	gate      walkmap.Point
	players   []player
	creatures []creature

	arrivals, refusals int
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func newServer(world *walkmap.World, creatures int) *server {
	players := 1 + creatures/playerShare
	draw := walkmap.Draw{Count: 1 + players + creatures, Seed: 1, Unit: unit, LargestPiece: true}
	points := must(world.Random(draw)).Points
	s := &server{crowd: must(world.NewCrowd(walkmap.CrowdOptions{})), gate: points[0]}
	for _, at := range points[1 : 1+players] {
		s.players = append(s.players, player{agent: must(s.crowd.Add(at, walkmap.Agent{Radius: radius})), at: at})
	}
	for _, at := range points[1+players:] {
		id := must(s.crowd.Add(at, walkmap.Agent{Radius: radius, Speed: speed}))
		s.creatures = append(s.creatures, creature{agent: id})
	}
	return s
}

func (s *server) tick(now int) {
	if now%gateTicks == 0 {
		s.swingGate(now/gateTicks%2 == 0)
	}
	for i := range s.players {
		s.acceptMove(&s.players[i], s.clientMove(&s.players[i], now))
	}
	for i := now % thinkTicks; i < len(s.creatures); i += thinkTicks { // each in its turn, to spread the load
		s.think(&s.creatures[i], uint64(now*len(s.creatures)+i))
	}
	for _, event := range must(s.crowd.Step(tickSeconds)) {
		if event.Kind == walkmap.EventArrived {
			s.arrivals++
		}
	}
}

func (s *server) swingGate(shut bool) {
	change := walkmap.Changes{Remove: []string{"gate"}}
	if shut {
		change = walkmap.Changes{Obstacles: []walkmap.Obstacle{{ID: "gate", Shape: walkmap.Circle(s.gate, gateRadius)}}}
	}
	check(s.crowd.SetWorld(must(s.crowd.World().With(change))))
	for i := range s.players { // the gate may have pushed one aside
		s.players[i].at = must(s.crowd.Agent(s.players[i].agent)).Position
	}
}

// clientMove stands in for a client, which walks until it meets a wall, and now and then cheats.
func (s *server) clientMove(p *player, now int) walkmap.Point {
	stride := speed * tickSeconds
	if now%cheatTicks == cheatTicks-1 {
		stride *= 10
	}
	sin, cos := math.Sincos(p.heading)
	to := walkmap.XYZ(p.at.X+stride*cos, p.at.Y, p.at.Z+stride*sin)
	stop := must(s.crowd.World().Slide(walkmap.Segment{From: p.at, To: to, Unit: unit}))
	if stop.Hit {
		p.heading++
	}
	return stop.Point
}

// acceptMove takes a move as far as it is possible. A real server would also send the client back there.
func (s *server) acceptMove(p *player, to walkmap.Point) {
	claim := walkmap.MoveClaim{From: p.at, To: to, Unit: unit, Distance: speed * tickSeconds}
	verdict := must(s.crowd.World().CheckMove(claim))
	if !verdict.Allowed {
		s.refusals++
	}
	p.at = verdict.Point
	check(s.crowd.Teleport(p.agent, p.at))
}

func (s *server) think(c *creature, seed uint64) {
	self, chased := must(s.crowd.Agent(c.agent)), c.prey != 0
	c.prey = s.preyFor(self.Position)
	switch {
	case c.prey != 0:
		check(s.crowd.Follow(c.agent, c.prey, bite))
	case chased || self.State != walkmap.StateMoving && self.State != walkmap.StatePlanning:
		draw := walkmap.Draw{Unit: unit, Seed: seed, From: &self.Position, Around: &self.Position, Within: roam}
		for _, goal := range must(s.crowd.World().Random(draw)).Points {
			check(s.crowd.MoveTo(c.agent, goal, 0))
		}
	}
}

// preyFor returns a player that can be seen from a point, or 0.
func (s *server) preyFor(at walkmap.Point) walkmap.AgentID {
	for _, p := range s.players {
		if math.Hypot(p.at.X-at.X, p.at.Z-at.Z) > sight {
			continue
		}
		look := walkmap.SightQuery{From: walkmap.XYZ(at.X, at.Y+eye, at.Z), To: walkmap.XYZ(p.at.X, p.at.Y+eye, p.at.Z)}
		if must(s.crowd.World().Sight(look)).Clear {
			return p.agent
		}
	}
	return 0
}

func main() {
	creatures, ticks := flag.Int("creatures", 300, "how many move"), flag.Int("ticks", 600, "how long to run")
	flag.Parse()
	world := must(walkmap.Load(examples.Bridge))
	if flag.NArg() > 0 {
		world = must(walkmap.Open(flag.Arg(0)))
	}
	if world.Kind() != walkmap.Mesh || *ticks < 1 || *creatures < 1 {
		log.Fatal("this needs a mesh, and at least one tick and one creature")
	}
	s, costs := newServer(world, *creatures), make([]time.Duration, *ticks)
	var total time.Duration
	for now := range costs {
		start := time.Now()
		s.tick(now)
		costs[now] = time.Since(start)
		total += costs[now]
	}
	slices.Sort(costs)
	fmt.Printf("%d creatures, %d ticks, %d arrivals, %d moves refused\n"+
		"a tick takes %v on average, %v at the median and %v at the 99th percentile\n",
		*creatures, *ticks, s.arrivals, s.refusals, total/time.Duration(*ticks), costs[*ticks/2], costs[*ticks*99/100])
}
