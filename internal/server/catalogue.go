package server

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"walkmap.example/walkmap"
)

// maxVariants bounds the variants of all maps together, and so the loads that can be waiting for them.
const maxVariants = 4

var errSuperseded = errors.New("other options or files have taken its place")

// A catalogue holds the entries by name. A change copies it, so that a request takes no lock.
type catalogue struct {
	named   atomic.Pointer[map[string]*entry]
	editing sync.Mutex
	clock   atomic.Int64 // counts uses
}

func newEntry(source Source) *entry { return &entry{Source: source, removed: make(chan struct{})} }

// entries is for reading only.
func (c *catalogue) entries() map[string]*entry { return *c.named.Load() }

// edit makes a change, and then takes out the variants of the maps that are gone.
func (c *catalogue) edit(change func(named map[string]*entry)) {
	c.editing.Lock()
	defer c.editing.Unlock()
	before := c.entries()
	named := maps.Clone(before)
	change(named)
	maps.DeleteFunc(named, func(_ string, e *entry) bool { return e.base != nil && named[e.Name] != e.base })
	c.named.Store(&named)
	for name, e := range before {
		if named[name] != e {
			close(e.removed)
		}
	}
}

func (c *catalogue) put(sources []Source) {
	c.edit(func(named map[string]*entry) {
		for _, source := range sources {
			named[source.Name] = newEntry(source)
		}
	})
}

func (c *catalogue) remove(names ...string) {
	c.edit(func(named map[string]*entry) {
		for _, name := range names {
			delete(named, name)
		}
	})
}

// find returns nil if there is no such map. A variant is entered when it is first asked for.
func (c *catalogue) find(name string) (e *entry) {
	if e = c.entries()[name]; e != nil {
		return e
	}
	mark := strings.LastIndexByte(name, '?')
	if mark < 0 {
		return nil
	}
	base := c.entries()[name[:mark]]
	if base == nil || base.Vary == nil {
		return nil
	}
	c.edit(func(named map[string]*entry) {
		if e = named[name]; e != nil {
			return
		}
		limitVariants(named, maxVariants-1)
		open := func() (*walkmap.World, error) { return base.Vary(name[mark+1:]) }
		e = newEntry(Source{Name: base.Name, Path: base.Path, Open: open})
		e.base = base
		e.used.Store(c.clock.Add(1))
		named[name] = e
	})
	return e
}

// limitVariants keeps those that were used last.
func limitVariants(named map[string]*entry, most int) {
	var variants []string
	for name, e := range named {
		if e.base != nil {
			variants = append(variants, name)
		}
	}
	slices.SortFunc(variants, func(a, b string) int { return cmp.Compare(named[b].used.Load(), named[a].used.Load()) })
	for _, name := range variants[min(most, len(variants)):] {
		delete(named, name)
	}
}

// isLeftBehind reports whether e is a variant, and its map has been used with other options since.
func (c *catalogue) isLeftBehind(e *entry) bool {
	if e.base == nil {
		return false
	}
	for _, other := range c.entries() {
		if other.Name == e.Name && other.used.Load() > e.used.Load() {
			return true
		}
	}
	return false
}
