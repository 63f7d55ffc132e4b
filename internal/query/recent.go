package query

import (
	"slices"
	"sync"
)

// The bounds on what a map keeps of changed worlds, and again of fields. The newest stays however large it is.
const (
	MaxRecent      = 32
	MaxRecentBytes = 64 << 20
)

// A recent holds the values that were used last. Unlike a memo.Cache it weighs
// them anew, since worlds grow with use, and keeps no failure, which may be one client's own.
type recent[K comparable, V interface{ Bytes() int }] struct {
	mutex sync.Mutex
	items []recentItem[K, V] // the newest first
}

type recentItem[K, V any] struct {
	key   K
	value V
}

// get calls build without holding the lock. If two callers build the same value, both get the first.
func (r *recent[K, V]) get(key K, build func() (V, error)) (V, error) {
	if value, found := r.find(key); found {
		return value, nil
	}
	built, err := build()
	if err != nil {
		return built, err
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if value, found := r.promote(key); found {
		return value, nil
	}
	r.items = slices.Insert(r.items, 0, recentItem[K, V]{key, built})
	r.dropOldest()
	return built, nil
}

func (r *recent[K, V]) find(key K) (V, bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.promote(key)
}

// trim restores the bounds after a value has grown.
func (r *recent[K, V]) trim() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.dropOldest()
}

func (r *recent[K, V]) dropOldest() {
	bytes := 0
	for i, item := range r.items {
		if bytes += item.value.Bytes(); i == MaxRecent || i > 0 && bytes > MaxRecentBytes {
			r.items = slices.Delete(r.items, i, len(r.items))
			return
		}
	}
}

func (r *recent[K, V]) promote(key K) (value V, found bool) {
	for i, item := range r.items {
		if item.key == key {
			copy(r.items[1:], r.items[:i])
			r.items[0] = item
			return item.value, true
		}
	}
	return value, false
}

func (r *recent[K, V]) bytes() (total int) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, item := range r.items {
		total += item.value.Bytes()
	}
	return total
}
