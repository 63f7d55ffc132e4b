package minheap

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestPopMatchesASortedList(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var h Heap
	var keys []float64
	for range 5000 {
		if key := random.IntN(50); random.IntN(5) < 3 || h.Len() == 0 {
			h.Push(float64(key), int32(key))
			keys = append(keys, float64(key))
			continue
		}
		slices.Sort(keys)
		if key, item := h.Pop(); key != keys[0] || float64(item) != key {
			t.Fatalf("got key %v with item %d, want %v", key, item, keys[0])
		}
		keys = keys[1:]
	}
}
