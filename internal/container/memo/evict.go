package memo

import (
	"cmp"
	"slices"
)

// Bounds limit what is kept. The value that was used last is kept however large it is.
type Bounds struct {
	Bytes   int64
	Entries int // 0 means any number
}

// An Item is something that [Bounds.Evict] may drop.
type Item struct {
	LastUse int64 // by any clock that only goes forward
	Bytes   int64
	Drop    func() (dropped bool) // it may refuse
}

// Evict drops the items that have gone unused for longest, until the rest are within the bounds. It reorders items.
func (b Bounds) Evict(items []Item) {
	count, bytes := len(items), int64(0)
	for _, item := range items {
		bytes += item.Bytes
	}
	slices.SortStableFunc(items, func(a, b Item) int { return cmp.Compare(a.LastUse, b.LastUse) })
	for _, item := range items[:max(len(items)-1, 0)] {
		tooMany := b.Entries > 0 && count > b.Entries
		makesRoom := bytes > b.Bytes && item.Bytes > 0
		if (tooMany || makesRoom) && item.Drop() {
			count--
			bytes -= item.Bytes
		}
	}
}

// Keep returns the values that [Bounds.Evict] would leave of a list that has the last used first.
// It overwrites the list.
func Keep[V interface{ Bytes() int }](b Bounds, values []V) []V {
	items, dropped := make([]Item, len(values)), make([]bool, len(values))
	for i, value := range values {
		items[i] = Item{LastUse: int64(-i), Bytes: int64(value.Bytes()), Drop: func() bool {
			dropped[i] = true
			return true
		}}
	}
	b.Evict(items)
	kept := values[:0]
	for i, value := range values {
		if !dropped[i] {
			kept = append(kept, value)
		}
	}
	clear(values[len(kept):])
	return kept
}
