package main

import (
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
)

func TestCreaturesMoveAndStayOnTheGround(t *testing.T) {
	s := newServer(must(walkmap.Load(examples.Bridge)), 200)
	walked := make([]float64, len(s.creatures))
	for now := range 3 * gateTicks {
		before := append([]creature{}, s.creatures...)
		s.tick(now)
		for i, c := range s.creatures {
			step := distance(before[i].at, c.at)
			walked[i] += step
			if step > 0 && must(s.world.Wall(walkmap.Probe{Point: c.at, Unit: unit})).Status != walkmap.OK {
				t.Fatalf("tick %d: creature %d has moved off the ground, to %v", now, i, c.at)
			}
		}
	}
	idle := 0
	for _, length := range walked {
		if length < 10*stride {
			idle++
		}
	}
	if idle > len(walked)/10 {
		t.Errorf("%d of %d creatures hardly moved", idle, len(walked))
	}
}
