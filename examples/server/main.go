// Server is the movement loop of a game server: creatures wander and chase
// players on a zone while a gate opens and shuts. It prints what a tick costs.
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
	stride      = 3   // how far a creature goes in a tick
	roam        = 150 // how far it wanders at a time
	sight       = 120 // how near a player must come to be chased
	bite        = 12  // and how near the chaser wants to be
	gateRadius  = 30
	gateTicks   = 50 // between two swings of the gate
	chaseTicks  = 10 // between two routes of a chaser
	playerShare = 50 // one in so many is a player, who only wanders
)

var unit = walkmap.Unit{Radius: 4.5}

type creature struct {
	at   walkmap.Point
	path []walkmap.Point // what is left to walk
}

type server struct {
	world     *walkmap.World
	gate      walkmap.Point
	creatures []creature
	route     walkmap.Route // reused for every query
	routes    int
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func newServer(world *walkmap.World, creatures int) *server {
	points := must(world.Random(walkmap.Draw{Count: creatures + 1, Seed: 1, Unit: unit, LargestPiece: true})).Points
	s := &server{world: world, gate: points[0]}
	for _, p := range points[1:] {
		s.creatures = append(s.creatures, creature{at: p})
	}
	return s
}

func (s *server) tick(now int) {
	if now%gateTicks == 0 {
		change := walkmap.Changes{Remove: []string{"gate"}}
		if now/gateTicks%2 == 0 {
			change = walkmap.Changes{Obstacles: []walkmap.Obstacle{{
				ID: "gate", Shape: walkmap.Circle(s.gate, gateRadius),
			}}}
		}
		s.world = must(s.world.With(change))
	}
	for i := range s.creatures {
		if (now+i)%chaseTicks == 0 { // each in its turn, to spread the load
			s.think(i, now)
		}
		s.move(&s.creatures[i])
	}
}

func (s *server) think(i, now int) {
	c := &s.creatures[i]
	if i%playerShare != 0 {
		for player := 0; player < len(s.creatures); player += playerShare {
			if prey := s.creatures[player].at; distance(c.at, prey) < sight && s.head(c, prey, bite) {
				return
			}
		}
	}
	if len(c.path) == 0 {
		draw := walkmap.Draw{
			Unit:   unit,
			Seed:   uint64(now*len(s.creatures) + i),
			From:   &c.at,
			Around: &c.at,
			Within: roam,
		}
		for _, goal := range must(s.world.Random(draw)).Points {
			s.head(c, goal, 0)
		}
	}
}

// head sets a creature on its way, unless that is too long to be worth it.
func (s *server) head(c *creature, goal walkmap.Point, within float64) bool {
	s.routes++
	err := s.world.PathInto(&s.route, walkmap.Query{
		From:       c.at,
		To:         goal,
		Unit:       unit,
		StopWithin: within,
		MaxLength:  3 * roam,
	})
	if err != nil {
		log.Fatal(err)
	}
	if s.route.Status == walkmap.OK {
		c.path = slices.Clone(s.route.Points[1:])
	}
	return s.route.Status == walkmap.OK
}

// move slides, so that a creature whose route is out of date still cannot pass the gate.
func (s *server) move(c *creature) {
	if len(c.path) == 0 {
		return
	}
	next := c.path[0]
	if share := stride / distance(c.at, next); share < 1 {
		next = walkmap.XYZ(c.at.X+share*(next.X-c.at.X), c.at.Y+share*(next.Y-c.at.Y), c.at.Z+share*(next.Z-c.at.Z))
	} else {
		c.path = c.path[1:]
	}
	stop := must(s.world.Slide(walkmap.Segment{From: c.at, To: next, Unit: unit}))
	c.at = stop.Point
	if stop.Status != walkmap.OK { // the gate has shut on it
		c.at = must(s.world.Nearest(walkmap.Probe{Point: c.at, Unit: unit})).Point
	}
	if distance(c.at, next) > stride/10.0 {
		c.path = nil
	}
}

func distance(a, b walkmap.Point) float64 { return math.Hypot(a.X-b.X, a.Z-b.Z) }

func main() {
	creatures, ticks := flag.Int("creatures", 1000, "how many move"), flag.Int("ticks", 600, "how long to run")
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
	fmt.Printf("%d creatures, %d ticks, %d routes\n"+
		"a tick takes %v on average, %v at the median and %v at the 99th percentile\n",
		*creatures, *ticks, s.routes, total/time.Duration(*ticks), costs[*ticks/2], costs[*ticks*99/100])
}
