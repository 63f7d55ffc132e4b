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

	world *walkmap.World
	route walkmap.Route // reused through a batch
}

func define[Request, Result any](name, summary string, ask func(*Call, Request) (Result, error)) *Query {
	return &Query{name, summary, reflect.TypeFor[Request](), reflect.TypeFor[Result](), func(c *Call, out []byte, request any) ([]byte, error) {
		result, err := ask(c, *request.(*Request))
		if err != nil {
			return nil, err
		}
		if fast, ok := any(result).(interface{ AppendJSON([]byte) []byte }); ok {
			return fast.AppendJSON(out), nil
		}
		text, err := json.Marshal(result)
		return append(out, text...), err
	}}
}

// Answer appends the answer to one request, which may hold [ChangeFields] beside its own.
func (q *Query) Answer(c *Call, out, request []byte) ([]byte, error) {
	request, err := checked(request)
	if err != nil {
		return nil, err
	}
	if c.world, err = c.Map.changedBy(request); err != nil {
		return nil, err
	}
	return q.answerOne(c, out, request, ChangeFields)
}

func (q *Query) answerOne(c *Call, out, text []byte, others []Field) ([]byte, error) {
	if err := c.Context.Err(); err != nil {
		return nil, err
	}
	request := reflect.New(q.Request)
	for _, f := range Fields(q.Request) {
		if f.Type == reflect.TypeFor[walkmap.Unit]() {
			*request.Elem().FieldByIndex(f.index).Addr().Interface().(*walkmap.Unit) = c.Map.Unit
		}
	}
	if draw, ok := request.Interface().(*walkmap.Draw); ok {
		draw.Seed = 1 // as on the command line
	}
	if err := decodeObject(text, request.Elem(), others); err != nil {
		return nil, err
	}
	return q.answer(c, out, request.Interface())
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
	if err := decodeObject(request, reflect.ValueOf(&batch).Elem(), ChangeFields); err != nil {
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
	if c.world, err = c.Map.changedBy(request); err != nil {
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
			return nil, 0, fmt.Errorf("the answers are %w of %d bytes: send fewer queries at once", ErrTooLarge, MaxAnswerBytes)
		}
	}
	return append(out, "]}"...), len(queries), nil
}

// Release lets go of the map and the request, and keeps the memory that another call can use.
func (c *Call) Release() { *c = Call{route: c.route} }
