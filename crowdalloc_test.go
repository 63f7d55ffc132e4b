//go:build !race

package walkmap

import "testing"

func TestAWarmStepAllocatesNothing(t *testing.T) {
	c := answer(twoRooms(7).NewCrowd(CrowdOptions{Threads: 2}))
	var ids []AgentID
	var homes []Point
	for i := range 300 {
		homes = append(homes, XZ(-8-float64(i/20)*2, float64(i%20)*1.9-18))
		ids = append(ids, answer(c.Add(homes[i], person)))
	}
	var agents []AgentView
	trip := func() {
		for i, id := range ids {
			_ = c.Teleport(id, homes[i])
			_ = c.Stop(id)
			_ = c.MoveTo(id, XZ(-homes[i].X, homes[i].Z), 0)
		}
	}
	step := func() {
		answer(c.Step(tick))
		agents = c.AppendAgents(agents[:0])
	}
	trip()
	for range 150 {
		step()
	}
	trip()
	if allocations := testing.AllocsPerRun(100, step); allocations > 0 || agents[0].Position == homes[0] {
		t.Errorf("a step allocates %v times, and the first agent is %+v", allocations, agents[0])
	}
}
