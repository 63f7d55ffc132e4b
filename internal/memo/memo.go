// Package memo keeps values that are dear to build, within a bound on their memory.
package memo

import (
	"cmp"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
)

// The bounds of a cache. Its newest value is kept however large it is.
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

// trim drops built entries until the bounds hold.
func (c *Cache[K, V]) trim(newest *entry[K, V]) {
	c.writing.Lock()
	defer c.writing.Unlock()
	newest.used.Store(c.clock.Add(2) - 1) // before whatever is used next
	type aged struct {
		*entry[K, V]
		age int64
	}
	var byUse []aged
	for _, e := range c.all() {
		byUse = append(byUse, aged{e, -e.used.Load()})
	}
	slices.SortStableFunc(byUse, func(a, b aged) int { return cmp.Compare(a.age, b.age) })
	var kept []*entry[K, V]
	bytes := newest.bytes
	for _, e := range byUse {
		if e.entry != newest && e.ready.Load() {
			if bytes+e.bytes > max(MaxBytes, bytes) || len(kept) >= MaxEntries {
				continue
			}
			bytes += e.bytes
		}
		kept = append(kept, e.entry)
	}
	c.entries.Store(&kept)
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
