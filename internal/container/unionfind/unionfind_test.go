package unionfind

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSetsAgreeWithRelabelling(t *testing.T) {
	const n = 200
	random := rand.New(rand.NewPCG(1, 2))
	sets, leaders := New(n), make([]int32, n)
	for i := range leaders {
		leaders[i] = int32(i)
	}
	for range n {
		a, b := random.Int32N(n), random.Int32N(n)
		leader, other := min(leaders[a], leaders[b]), max(leaders[a], leaders[b])
		size := int32(0)
		for i := range leaders {
			if leaders[i] == other || leaders[i] == leader {
				leaders[i] = leader
				size++
			}
		}
		if got := sets.Union(a, b); got != leader || sets.Find(b) != leader || sets.Size(a) != size {
			t.Fatalf("%d and %d: leader %d and size %d, want %d and %d", a, b, got, sets.Size(a), leader, size)
		}
	}
	distinct := slices.Compact(slices.Sorted(slices.Values(leaders)))
	labels, count := sets.Labels()
	if int(count) != len(distinct) {
		t.Fatalf("%d sets, want %d", count, len(distinct))
	}
	for i, label := range labels {
		if distinct[label] != leaders[i] {
			t.Errorf("%d has the label of %d, want that of %d", i, distinct[label], leaders[i])
		}
	}
}
