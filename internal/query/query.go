// Package query answers the library's queries from JSON to JSON. Its one list,
// [All], gives the server its routes and the Node.js package its methods and types.
package query

import (
	"context"
	"encoding/json"
	"reflect"

	"walkmap.example/walkmap"
)

// MaxAnswerBytes is the limit on the answer to a batch.
const MaxAnswerBytes = 64 << 20

// A Query is one kind of question.
type Query struct {
	Name            string
	Summary         string
	Request, Result reflect.Type

	// answer appends the result for a request, which is a pointer to a Request.
	answer func(c *Call, out []byte, request any) ([]byte, error)
}

// A Call is one request, or one batch of them, to a map.
type Call struct {
	Context context.Context
	Map     *Map
	// Other finds a second map by its name, for a comparison.
	Other func(name MapName) (*walkmap.World, error)
	// Pacer is nil for a call that need not make way for others.
	Pacer Pacer

	view    *Map          // Map with the request's changes
	route   walkmap.Route // reused through a batch
	stopped bool          // the Pacer has ended the call
}

func define[Request, Result any](name, summary string, ask func(*Call, Request) (Result, error)) *Query {
	answer := func(c *Call, out []byte, request any) ([]byte, error) {
		result, err := ask(c, *request.(*Request))
		if err != nil {
			return nil, err
		}
		if fast, ok := any(result).(interface{ AppendJSON([]byte) []byte }); ok {
			return fast.AppendJSON(out), nil
		}
		text, err := json.Marshal(result)
		return append(out, text...), err
	}
	return &Query{
		Name:    name,
		Summary: summary,
		Request: reflect.TypeFor[Request](),
		Result:  reflect.TypeFor[Result](),
		answer:  answer,
	}
}

// Answer appends the answer to one request, which may hold [ChangeFields] beside its own.
func (q *Query) Answer(c *Call, out, request []byte) ([]byte, error) {
	request, err := checked(request)
	if err != nil {
		return nil, err
	}
	if err := c.applyChanges(request); err != nil {
		return nil, err
	}
	return q.answerOne(c, out, request, ChangeFields)
}

func (q *Query) answerOne(c *Call, out, text []byte, others []Field) ([]byte, error) {
	if err := c.Context.Err(); err != nil {
		return nil, err
	}
	request := reflect.New(q.Request)
	unit := unitIn(request.Elem())
	if unit != nil {
		*unit = c.Map.Unit
	}
	if draw, ok := request.Interface().(*walkmap.Draw); ok {
		draw.Seed = 1 // as on the command line
	}
	if err := c.decoder().decodeObject(text, request.Elem(), others); err != nil {
		return nil, err
	}
	if unit != nil {
		if err := c.prepare(*unit); err != nil {
			return nil, err
		}
	}
	out, err := q.answer(c, out, request.Interface())
	if err != nil {
		return nil, err
	}
	return addWarnings(out, c.Map.World)
}

func (c *Call) decoder() decoder { return decoder{c.Map.World} }

// unitIn returns the unit of a request, or nil if it takes none.
func unitIn(request reflect.Value) *walkmap.Unit {
	for _, f := range Fields(request.Type()) {
		if f.Type == reflect.TypeFor[walkmap.Unit]() {
			return request.FieldByIndex(f.index).Addr().Interface().(*walkmap.Unit)
		}
	}
	return nil
}

// Release lets go of the map and the request, and keeps the memory that another call can use.
func (c *Call) Release() { *c = Call{route: c.route} }
