// Package minheap is a priority queue of small numbers, for searches with float costs.
package minheap

// A Heap gives back its items in the order of their keys. The zero Heap is empty.
type Heap struct{ entries []entry }

type entry struct {
	key  float64
	item int32
}

// Len returns the number of items.
func (h *Heap) Len() int { return len(h.entries) }

// Clear empties the heap and keeps its memory.
func (h *Heap) Clear() { h.entries = h.entries[:0] }

// Push adds an item.
func (h *Heap) Push(key float64, item int32) {
	h.entries = append(h.entries, entry{})
	h.rise(len(h.entries)-1, entry{key, item})
}

// Pop removes the item with the least key. The heap must not be empty.
func (h *Heap) Pop() (key float64, item int32) {
	entries := h.entries
	top, last := entries[0], len(entries)-1
	// The hole sinks to the bottom without looking at the entry that will fill
	// it, which nearly always belongs there: half the comparisons.
	hole := 0
	for child := 1; child < last; child = 2*hole + 1 {
		step := 0
		if entries[child+1].key < entries[child].key {
			step = 1
		}
		entries[hole], hole = entries[child+step], child+step
	}
	h.rise(hole, entries[last])
	h.entries = entries[:last]
	return top.key, top.item
}

func (h *Heap) rise(hole int, e entry) {
	entries := h.entries
	for hole > 0 && e.key < entries[(hole-1)/2].key {
		entries[hole], hole = entries[(hole-1)/2], (hole-1)/2
	}
	entries[hole] = e
}
