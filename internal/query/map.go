package query

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"reflect"
	"slices"
	"sync"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/container/memo"
	"walkmap.example/walkmap/internal/quota"
)

// ChangeFields are the members by which a request changes the map for itself, such as obstacles and buildings.
var ChangeFields = Fields(reflect.TypeFor[walkmap.Changes]())

// maxFewChanges is the length of JSON up to which obstacles and links are taken to be quick work.
const maxFewChanges = 4 << 10

// The bounds on what a map keeps of changed worlds, and again of fields. The newest stays however large it is.
const (
	MaxRecent      = 32
	MaxRecentBytes = 64 << 20
)

// recent bounds each of the two by a quarter of what a cache of grounds may hold.
func recent() memo.Bounds {
	return memo.Bounds{Bytes: quota.CacheBytes(4*MaxRecentBytes) / 4, Entries: MaxRecent}
}

// A Map is a world that answers requests. It keeps what recent requests
// had it build, which changes no answer. It is safe for concurrent use.
type Map struct {
	World *walkmap.World
	// Unit is for the requests that name none.
	Unit walkmap.Unit

	changed memo.Cache[digest, *Map] // by the text of the changes
	fields  memo.Cache[digest, *walkmap.Field]
	// nearlyPlain marks a changed map that has only a few obstacles and links.
	nearlyPlain bool

	mutex sync.Mutex
	units []walkmap.Unit // those that requests had prepared, oldest first
}

type digest = [sha256.Size]byte

// Bytes estimates the memory that m holds now.
func (m *Map) Bytes() int { return m.World.Bytes() + m.changed.Bytes() + m.fields.Bytes() }

// Units returns the units that requests had prepared, and that still are.
func (m *Map) Units() []walkmap.Unit {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return slices.DeleteFunc(slices.Clone(m.units), func(u walkmap.Unit) bool { return !m.World.Prepared(u) })
}

// Prepare is [walkmap.World.Prepare], and lists the unit in [Map.Units].
func (m *Map) Prepare(u walkmap.Unit) error {
	if err := m.World.Prepare(u); err != nil {
		return err
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.units = append(slices.DeleteFunc(m.units, func(old walkmap.Unit) bool {
		return old == u || !m.World.Prepared(old)
	}), u)
	return nil
}

// changesIn returns the [ChangeFields] of a request as an object of their own, or nil if there are none.
func changesIn(request []byte) (text []byte) {
	if request[0] != '{' {
		return nil // for the decoder to refuse
	}
	for name, value := range members(request) {
		if find(ChangeFields, name) >= 0 && string(value) != "[]" && string(value) != "null" {
			text = fmt.Appendf(text, `,"%s":%s`, name, value)
		}
	}
	if text == nil {
		return nil
	}
	text[0] = '{'
	return append(text, '}')
}

// applyChanges finds the map that a request is about. Changes that were seen lately are not even parsed.
func (c *Call) applyChanges(request []byte) (err error) {
	c.view = c.Map
	text := changesIn(request)
	if text == nil {
		return nil
	}
	c.view, err = c.Map.changed.GetAlone(sha256.Sum256(text), recent(), func() (*Map, error) {
		var changes walkmap.Changes
		if err := c.decoder().decode(text, reflect.ValueOf(&changes).Elem()); err != nil {
			return nil, err
		}
		view := &Map{nearlyPlain: len(text) <= maxFewChanges && len(changes.Costs)+len(changes.Place) == 0}
		change := func() (err error) {
			view.World, err = c.Map.World.With(changes)
			return err
		}
		if view.nearlyPlain {
			return view, change()
		}
		return view, c.heavy(change)
	})
	return err
}

// prepare builds the unit's ground ahead of the query, so that a pass over the whole map waits for its turn.
func (c *Call) prepare(u walkmap.Unit) error {
	if c.view.World.Prepared(u) {
		return nil
	}
	defer c.Map.changed.Trim(recent()) // worlds grow as they are prepared
	anyAngleOnGrid := c.Map.World.Kind() == walkmap.Grid && (u.AnyAngle || u.Radius > 0)
	if !c.view.nearlyPlain || anyAngleOnGrid {
		return c.heavy(func() error { return c.view.Prepare(u) })
	}
	// Once the map itself is ready for the unit, only the ground round the changes is left to do.
	if !c.Map.World.Prepared(u) {
		if err := c.heavy(func() error { return c.Map.Prepare(u) }); err != nil {
			return err
		}
	}
	var err error
	refusal := c.tryQuickly(func(ctx context.Context) (stopped bool) {
		err = c.view.World.PrepareContext(ctx, u)
		return err != nil
	})
	return cmp.Or(refusal, err)
}

// field lets the many units that ask for the same goals share one search.
func (c *Call) field(q walkmap.FieldQuery) (*walkmap.Field, error) {
	key := sha256.Sum256(fmt.Appendf(nil, "%#v", q)) // JSON would not tell a place from the point in its middle
	field, found := c.view.fields.Find(key)
	if found {
		return field, nil
	}
	defer c.Map.changed.Trim(recent())
	err := c.heavy(func() (err error) {
		// Another call may have built it while this one waited.
		field, err = c.view.fields.GetAlone(key, recent(), func() (*walkmap.Field, error) {
			field, err := c.view.World.Field(c.Context, q)
			return field, cmp.Or(err, c.Context.Err()) // one that a client cut short must not be kept for others
		})
		return err
	})
	return field, err
}
