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
