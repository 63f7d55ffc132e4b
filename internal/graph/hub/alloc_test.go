//go:build !race

// Under the race detector, pools drop what they hold.

package hub

import (
	"math"
	"testing"
)

func TestQueriesDoNotAllocate(t *testing.T) {
	l := mustBuild(t, lattice(10))
	var nodes []int32
	if n := testing.AllocsPerRun(20, func() {
		m, _ := l.Meet([]End{{Node: 0}, {Node: 1}}, []End{{Node: 99}}, math.Inf(1))
		nodes = l.Path(nodes, m)
	}); n != 0 {
		t.Errorf("a query allocates %v times", n)
	}
}
