// Package memo keeps values that are costly to build, within a bound on their memory.
package memo

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"walkmap.example/walkmap/internal/quota"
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
	done  chan struct{} // closed when the build is over, however it ended
	ready atomic.Bool
	value V
	bytes int
	err   error
}

var (
	errAbandoned = errors.New("the goroutine that was preparing this has panicked")
	errStopped   = errors.New("the build was stopped") // never returned: whoever waited starts again
)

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
//
// A build runs on the goroutine of the first caller, and should obey that caller's ctx. If it fails once
// ctx is done, nothing is kept, and one of the callers that waited for it builds the value instead.
// A caller whose ctx is done stops waiting.
func (c *Cache[K, V]) Get(ctx context.Context, key K, build func() (V, error)) (value V, err error) {
	for {
		e := c.find(key)
		if e == nil {
			var added bool
			e, added = c.add(key)
			if added {
				return c.fill(ctx, e, build)
			}
		}
		if now := c.clock.Load(); e.used.Load() != now {
			e.used.Store(now)
		}
		if e.ready.Load() {
			return e.value, e.err
		}
		select {
		case <-ctx.Done():
			return value, ctx.Err()
		case <-e.done:
		}
		if !errors.Is(e.err, errStopped) {
			return e.value, e.err
		}
	}
}

// add returns the entry of key. If it is new, the caller must close its done.
func (c *Cache[K, V]) add(key K) (e *entry[K, V], added bool) {
	c.writing.Lock()
	defer c.writing.Unlock()
	if e := c.find(key); e != nil {
		return e, false
	}
	e = &entry[K, V]{key: key, done: make(chan struct{}), err: errAbandoned}
	c.entries.Store(new(append(slices.Clip(c.all()), e)))
	return e, true
}

func (c *Cache[K, V]) fill(ctx context.Context, e *entry[K, V], build func() (V, error)) (V, error) {
	defer close(e.done)
	value, err := build()
	if err != nil && ctx.Err() != nil {
		e.err = errStopped
		c.remove(e)
		return value, ctx.Err()
	}
	e.value, e.err = value, err
	if err == nil {
		e.bytes = value.Bytes()
	}
	e.ready.Store(true)
	c.trim(e)
	return value, err
}

func (c *Cache[K, V]) remove(e *entry[K, V]) {
	c.writing.Lock()
	defer c.writing.Unlock()
	kept := slices.DeleteFunc(slices.Clone(c.all()), func(other *entry[K, V]) bool { return other == e })
	c.entries.Store(&kept)
}

// trim drops built entries until the default bounds hold.
func (c *Cache[K, V]) trim(newest *entry[K, V]) {
	c.writing.Lock()
	defer c.writing.Unlock()
	newest.used.Store(c.clock.Add(2) - 1) // before whatever is used next
	c.evict(Bounds{quota.CacheBytes(MaxBytes), MaxEntries}, newest)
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
// It ends like [Cache.Trim]. A cache is used through either Get or GetAlone.
func (c *Cache[K, V]) GetAlone(key K, bounds Bounds, build func() (V, error)) (V, error) {
	if value, found := c.Find(key); found {
		return value, nil
	}
	built, err := build()
	if err != nil {
		return built, err
	}
	e, added := c.add(key)
	if added {
		e.value, e.err = built, nil
		e.ready.Store(true)
		close(e.done)
	}
	<-e.done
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
