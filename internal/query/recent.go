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

// A recent holds the values that were used last. Unlike a memo.Cache it weighs them anew
// at each miss, since worlds grow with use, and keeps no failure, which may be one client's own.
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
	r.mutex.Lock()
	value, found := r.promote(key)
	r.mutex.Unlock()
	if found {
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
	for len(r.items) > MaxRecent || len(r.items) > 1 && r.weigh() > MaxRecentBytes {
		r.items = slices.Delete(r.items, len(r.items)-1, len(r.items))
	}
	return built, nil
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

func (r *recent[K, V]) weigh() (bytes int) {
	for _, item := range r.items {
		bytes += item.value.Bytes()
	}
	return bytes
}

func (r *recent[K, V]) bytes() int {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.weigh()
}
