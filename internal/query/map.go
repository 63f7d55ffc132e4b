package query

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"reflect"

	"walkmap.example/walkmap"
)

// ChangeFields are the members by which a request changes the map for itself: obstacles, links, costs and removals.
var ChangeFields = Fields(reflect.TypeFor[walkmap.Changes]())

// A Map is a world that answers requests. It keeps what recent requests
// had it build, which changes no answer. It is safe for concurrent use.
type Map struct {
	World *walkmap.World
	// Unit is for the requests that name none.
	Unit walkmap.Unit

	changed recent[digest, *walkmap.World]
	fields  recent[fieldKey, *walkmap.Field]
}

type digest = [sha256.Size]byte

type fieldKey struct {
	world *walkmap.World
	query digest
}

// Bytes estimates the memory that m holds now.
func (m *Map) Bytes() int { return m.World.Bytes() + m.changed.bytes() + m.fields.bytes() }

// changedBy returns the world that a request is about. Changes that were seen lately are not even parsed.
func (m *Map) changedBy(request []byte) (*walkmap.World, error) {
	if request[0] != '{' {
		return m.World, nil // for the decoder to refuse
	}
	var text []byte
	for name, value := range members(request) {
		if find(ChangeFields, name) >= 0 && string(value) != "[]" && string(value) != "null" {
			text = append(append(append(append(text, `,"`...), name...), `":`...), value...)
		}
	}
	if text == nil {
		return m.World, nil
	}
	text = append(text, '}')
	text[0] = '{'
	return m.changed.get(sha256.Sum256(text), func() (*walkmap.World, error) {
		var changes walkmap.Changes
		if err := decode(text, reflect.ValueOf(&changes).Elem()); err != nil {
			return nil, err
		}
		return m.World.With(changes)
	})
}

// field lets the many units that ask for the same goals share one search.
func (m *Map) field(ctx context.Context, world *walkmap.World, q walkmap.FieldQuery) (*walkmap.Field, error) {
	text, err := json.Marshal(q)
	if err != nil {
		return nil, err
	}
	return m.fields.get(fieldKey{world, sha256.Sum256(text)}, func() (*walkmap.Field, error) {
		field, err := world.Field(ctx, q)
		return field, cmp.Or(err, ctx.Err()) // one that a client cut short must not be kept for others
	})
}
