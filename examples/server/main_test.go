package main

import (
	"math"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
)

func TestCreaturesMoveAndStayOnTheGround(t *testing.T) {
	const ticks = 3 * gateTicks
	s := newServer(must(walkmap.Load(examples.Bridge)), 200)
	walked := make([]float64, s.crowd.Len())
	for now := range ticks {
		before := s.crowd.AppendAgents(nil)
		s.tick(now)
		for i, a := range s.crowd.AppendAgents(nil) {
			walked[i] += math.Hypot(a.Position.X-before[i].Position.X, a.Position.Z-before[i].Position.Z)
			if must(s.crowd.World().Wall(walkmap.Probe{Point: a.Position, Unit: unit})).Status != walkmap.OK {
				t.Fatalf("tick %d: agent %d has moved off the ground, to %v", now, i, a.Position)
			}
		}
	}
	idle := 0
	for _, length := range walked {
		if length < 10*speed*tickSeconds {
			idle++
		}
	}
	if idle > len(walked)/10 {
		t.Errorf("%d of %d agents hardly moved", idle, len(walked))
	}
	if cheats := ticks / cheatTicks * len(s.players); s.refusals == 0 || s.refusals > cheats {
		t.Errorf("%d moves were refused, for %d tries to cheat", s.refusals, cheats)
	}
}
