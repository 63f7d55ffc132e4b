// Package memo keeps values that are dear to build, within a bound on their memory.
package memo

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"sync"
	"sync/atomic"
)

// The bounds that [Cache.Get] keeps. The newest value is kept however large it is.
const (
	MaxBytes   = 256 << 20
	MaxEntries = 64
)

// A Cache builds the value of a key once, however many goroutines ask, and drops the values that
// have gone unused for longest. A hit takes no lock. The zero Cache is empty and ready.
type Cache[K comparable, V interface{ Bytes() int }] struct {
	entries atomic.Pointer[[]*entry[K, V]] // copied on write
	clock   atomic.Int64                   // ticks at each miss, so that hits rarely write
	writing sync.Mutex
}

type entry[K comparable, V any] struct {
	key   K
	used  atomic.Int64
	once  sync.Once
	ready atomic.Bool
	value V
	bytes int
	err   error
}

var errAbandoned = errors.New("the goroutine that was preparing this has panicked")

func (c *Cache[K, V]) all() []*entry[K, V] {
	if entries := c.entries.Load(); entries != nil {
		return *entries
	}
	return nil
}

func (c *Cache[K, V]) find(key K) *entry[K, V] {
	for _, e := range c.all() {
		if e.key == key {
			return e
		}
	}
	return nil
}

// Get returns the value of key. build may itself get other keys. An error is kept like a value.
func (c *Cache[K, V]) Get(key K, build func() (V, error)) (V, error) {
	e := c.find(key)
	if e == nil {
		e = c.add(key)
	}
	if now := c.clock.Load(); e.used.Load() != now {
		e.used.Store(now)
	}
	e.once.Do(func() {
		if e.value, e.err = build(); e.err == nil {
			e.bytes = e.value.Bytes()
		}
		e.ready.Store(true)
		c.trim(e)
	})
	return e.value, e.err
}

func (c *Cache[K, V]) add(key K) *entry[K, V] {
	c.writing.Lock()
	defer c.writing.Unlock()
	e := c.find(key)
	if e == nil {
		e = &entry[K, V]{key: key, err: errAbandoned}
		c.entries.Store(new(append(slices.Clip(c.all()), e)))
	}
	return e
}

// trim drops built entries until the default bounds hold.
func (c *Cache[K, V]) trim(newest *entry[K, V]) {
	c.writing.Lock()
	defer c.writing.Unlock()
	newest.used.Store(c.clock.Add(2) - 1) // before whatever is used next
	c.evict(Bounds{MaxBytes, MaxEntries}, newest)
}

// evict spares the newest entry, which may be nil, and those that are being built. The caller holds writing.
func (c *Cache[K, V]) evict(bounds Bounds, newest *entry[K, V]) {
	kept := slices.Clone(c.all())
	var items []Item
	for _, e := range kept {
		if !e.ready.Load() {
			continue
		}
		item := Item{LastUse: e.used.Load(), Bytes: int64(e.bytes), Drop: func() bool {
			kept = slices.DeleteFunc(kept, func(other *entry[K, V]) bool { return other == e })
			return true
		}}
		if e == newest {
			item.LastUse = math.MaxInt64
		}
		items = append(items, item)
	}
	bounds.Evict(items)
	slices.SortStableFunc(kept, func(a, b *entry[K, V]) int { return cmp.Compare(b.used.Load(), a.used.Load()) })
	c.entries.Store(&kept)
}

// Find returns the value of key if it is built, and counts that as a use.
func (c *Cache[K, V]) Find(key K) (value V, found bool) {
	e := c.find(key)
	if e == nil || !e.ready.Load() || e.err != nil {
		return value, false
	}
	e.used.Store(c.clock.Add(1))
	return e.value, true
}

// GetAlone is like [Cache.Get] for a build that is the caller's own, such as one that a request can cancel:
// no caller waits for another, and no error is kept. If two build the same value, both get the first.
// It ends like [Cache.Trim].
func (c *Cache[K, V]) GetAlone(key K, bounds Bounds, build func() (V, error)) (V, error) {
	if value, found := c.Find(key); found {
		return value, nil
	}
	built, err := build()
	if err != nil {
		return built, err
	}
	e := c.add(key)
	e.once.Do(func() {
		e.value, e.err = built, nil
		e.ready.Store(true)
	})
	e.used.Store(c.clock.Add(1))
	c.Trim(bounds)
	return e.value, e.err
}

// Trim weighs the values anew, since they may have grown, and drops some until the bounds hold.
func (c *Cache[K, V]) Trim(bounds Bounds) {
	c.writing.Lock()
	defer c.writing.Unlock()
	for _, e := range c.all() {
		if e.ready.Load() && e.err == nil {
			e.bytes = e.value.Bytes()
		}
	}
	c.evict(bounds, nil)
}

// Bytes returns what the values hold now.
func (c *Cache[K, V]) Bytes() (total int) {
	for _, value := range c.Values() {
		total += value.Bytes()
	}
	return total
}

// Peek returns the value of key if it is built. That does not count as a use.
func (c *Cache[K, V]) Peek(key K) (value V, found bool) {
	if e := c.find(key); e != nil && e.ready.Load() && e.err == nil {
		return e.value, true
	}
	return value, false
}

// Values returns the values that are built, roughly the last used first.
func (c *Cache[K, V]) Values() (values []V) {
	for _, e := range c.all() {
		if e.ready.Load() && e.err == nil {
			values = append(values, e.value)
		}
	}
	return values
}
