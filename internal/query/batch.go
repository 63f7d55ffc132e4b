package query

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
)

// A Failure stands in a batch for the answer to a bad query.
type Failure struct {
	Error string `json:"error"`
}

// maxFailureRunes keeps a message that quotes its query short.
const maxFailureRunes = 1000

// A span is a part of a request that is read later.
type span []byte

func (s *span) UnmarshalJSON(text []byte) error { *s = text; return nil }

type batch struct {
	Queries   span `json:"queries"`
	KeepGoing bool `json:"keep_going,omitzero"`

	count int
}

// AnswerBatch appends {"answers": [...]} for {"queries": [...]} and its [ChangeFields], and returns their number.
// A number above the limit fails the batch. So does a bad query, unless "keep_going" asks for a [Failure] in its place.
func (q *Query) AnswerBatch(c *Call, out, request []byte, limit int) ([]byte, int, error) {
	return c.answerBatch(out, request, limit, func(out, text []byte) ([]byte, error) {
		return q.answerOne(c, out, text, nil)
	})
}

// AnswerMixed is like [Query.AnswerBatch] for queries of any kinds. Each query, and each
// answer, is the one member of an object, under the name of its kind: {"slide": {...}}.
func AnswerMixed(c *Call, out, request []byte, limit int) ([]byte, int, error) {
	return c.answerBatch(out, request, limit, func(out, text []byte) ([]byte, error) {
		q, text, err := unwrap(text)
		if err != nil {
			return nil, err
		}
		out = append(append(append(out, `{"`...), q.Name...), `":`...)
		out, err = q.answerOne(c, out, text, nil)
		if err != nil {
			return nil, within(q.Name, err)
		}
		return append(out, '}'), nil
	})
}

// unwrap returns the one member of an object that is not null.
func unwrap(text []byte) (q *Query, request []byte, err error) {
	if text[0] != '{' {
		return nil, nil, fmt.Errorf("expected an object, not %.40s", text)
	}
	for name, value := range members(text) {
		named := byName[string(name)]
		switch {
		case named == nil:
			return nil, nil, fmt.Errorf("%.40q is no kind of query; there are: %s", name, Names())
		case value[0] == 'n':
		case q != nil:
			return nil, nil, fmt.Errorf("give %q or %q, not both", q.Name, name)
		default:
			q, request = named, value
		}
	}
	if q == nil {
		return nil, nil, errors.New(`expected a query under the name of its kind, such as {"path": {...}}`)
	}
	return q, request, nil
}

var byName = func() map[string]*Query {
	named := map[string]*Query{}
	for _, q := range All {
		named[q.Name] = q
	}
	return named
}()

// Names lists the kinds of query, for a message.
func Names() string {
	var names []string
	for _, q := range All {
		names = append(names, q.Name)
	}
	return strings.Join(names, ", ")
}

func (c *Call) answerBatch(
	out, request []byte, limit int, answer func(out, text []byte) ([]byte, error),
) ([]byte, int, error) {
	b, err := c.readBatch(request, limit)
	if err != nil {
		return nil, 0, err
	}
	out = append(out, `{"answers":[`...)
	count := 0
	for text := range elements(b.Queries) {
		room := roomFor(out, count, b.count)
		if err := c.pause(room); err != nil {
			return nil, 0, err
		}
		if room > cap(out) {
			out = append(make([]byte, 0, room), out...)
		}
		if count > 0 {
			out = append(out, ',')
		}
		longer, err := answer(out, text)
		if err != nil {
			err = within(fmt.Sprintf("queries[%d]", count), err)
			if !b.KeepGoing || c.stopped || c.Context.Err() != nil {
				return nil, 0, err
			}
			failure, _ := json.Marshal(Failure{fmt.Sprintf("%.*s", maxFailureRunes, err)}) // a plain value
			longer = append(out, failure...)
		}
		out = longer
		if len(out) > MaxAnswerBytes {
			return nil, 0, fmt.Errorf("the answers are %w of %d bytes: send fewer queries at once",
				ErrTooLarge, MaxAnswerBytes)
		}
		count++
	}
	return append(out, "]}"...), count, nil
}

// roomFor returns the capacity that the answers should have when so many of them are done.
// Growing a long text step by step would hold it twice, so its size is estimated early.
func roomFor(out []byte, done, all int) int {
	const (
		enoughToTell = 64       // answers
		spare        = 64 << 10 // bytes, for the next one
	)
	if done < enoughToTell || len(out) < 4*spare || cap(out)-len(out) >= spare {
		return cap(out)
	}
	estimate := len(out) / done * all
	return max(cap(out), min(estimate+estimate/4, MaxAnswerBytes)+2*spare)
}

// readBatch checks what belongs to the batch as a whole, and applies its changes.
func (c *Call) readBatch(request []byte, limit int) (b batch, err error) {
	request, err = checked(request)
	if err != nil {
		return b, err
	}
	if err := c.decoder().decodeObject(request, reflect.ValueOf(&b).Elem(), ChangeFields); err != nil {
		return b, err
	}
	if b.Queries[0] != '[' {
		return b, fmt.Errorf("queries: expected an array, not %.40s", []byte(b.Queries))
	}
	for range elements(b.Queries) {
		b.count++
		if b.count > limit {
			return b, fmt.Errorf("the batch is %w of %d queries", ErrTooLarge, limit)
		}
	}
	return b, c.applyChanges(request)
}
