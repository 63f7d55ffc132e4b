// Package query answers the library's queries from JSON to JSON. Its one list,
// [All], gives the server its routes and the Node.js package its methods and types.
package query

import (
	"context"
	"encoding/json"
	"fmt"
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
	// Heavy runs work that may take a pass over the whole map, or refuses to. If it is nil, such work is simply done.
	Heavy func(work func() error) error

	view  *Map          // Map with the request's changes
	route walkmap.Route // reused through a batch
}

func (c *Call) heavy(work func() error) error {
	if c.Heavy == nil {
		return work()
	}
	return c.Heavy(work)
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

// A span is a part of a request that is read later.
type span []byte

func (s *span) UnmarshalJSON(text []byte) error { *s = text; return nil }

// AnswerBatch appends {"answers": [...]} for {"queries": [...]} and its [ChangeFields], and returns their number.
// One bad query fails the batch, as does a number of them above the limit.
func (q *Query) AnswerBatch(c *Call, out, request []byte, limit int) ([]byte, int, error) {
	request, err := checked(request)
	if err != nil {
		return nil, 0, err
	}
	var batch struct {
		Queries span `json:"queries"`
	}
	if err := c.decoder().decodeObject(request, reflect.ValueOf(&batch).Elem(), ChangeFields); err != nil {
		return nil, 0, err
	} else if batch.Queries[0] != '[' {
		return nil, 0, fmt.Errorf("queries: expected an array, not %.40s", []byte(batch.Queries))
	}
	var queries [][]byte
	for text := range elements(batch.Queries) {
		if len(queries) == limit {
			return nil, 0, fmt.Errorf("the batch is %w of %d queries", ErrTooLarge, limit)
		}
		queries = append(queries, text)
	}
	if err := c.applyChanges(request); err != nil {
		return nil, 0, err
	}
	out = append(out, `{"answers":[`...)
	for i, text := range queries {
		if i > 0 {
			out = append(out, ',')
		}
		if out, err = q.answerOne(c, out, text, nil); err != nil {
			return nil, 0, within(fmt.Sprintf("queries[%d]", i), err)
		} else if len(out) > MaxAnswerBytes {
			return nil, 0, fmt.Errorf("the answers are %w of %d bytes: send fewer queries at once",
				ErrTooLarge, MaxAnswerBytes)
		}
	}
	return append(out, "]}"...), len(queries), nil
}

// Release lets go of the map and the request, and keeps the memory that another call can use.
func (c *Call) Release() { *c = Call{route: c.route} }
