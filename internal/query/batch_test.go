package query

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
)

type mockPacer struct {
	quick       context.Context
	slow, heavy int
	refusal     error
}

func (p *mockPacer) Quick() context.Context { return p.quick }
func (p *mockPacer) Slow() error            { p.slow++; return p.refusal }
func (p *mockPacer) Pause(int) error        { return nil }

func (p *mockPacer) Heavy(work func()) error {
	p.heavy++
	if p.refusal == nil {
		work()
	}
	return p.refusal
}

func alone(t *testing.T, c *Call, kind, request string) string {
	t.Helper()
	answer, err := byName[kind].Answer(c, nil, []byte(request))
	if err != nil {
		t.Fatal(err)
	}
	return string(answer)
}

func TestBatchesMixKindsAndKeepGoing(t *testing.T) {
	const ends, point = `{"from":[-330,110],"to":[10,200]}`, `{"point":[0,0]}`
	c := callOn(t, examples.Bridge, Options{})
	route, spot := alone(t, c, "path", ends), alone(t, c, "at", point)
	queries := `"queries":[{"path":` + ends + `},{"slide":{"from":[1]}},{"path":null,"at":` + point + `},` +
		`{"fly":{}},{"at":{},"ray":{}},{},7]`
	got, count, err := AnswerMixed(c, nil, []byte(`{"keep_going":true,`+queries+`}`), 10)
	var batch struct{ Answers []json.RawMessage }
	if err != nil || json.Unmarshal(got, &batch) != nil || count != 7 || len(batch.Answers) != 7 {
		t.Fatalf("got %d answers, %s: %v", count, got, err)
	}
	for i, want := range []string{
		`{"path":` + route + `}`, `{"error":"queries[1].slide.from: a point has`, `{"at":` + spot + `}`,
		`{"error":"queries[3]: \"fly\" is no kind`, `{"error":"queries[4]: give \"at\" or \"ray\"`,
		`{"error":"queries[5]: expected a query`, `{"error":"queries[6]: expected an object`,
	} {
		if !strings.HasPrefix(string(batch.Answers[i]), want) {
			t.Errorf("answer %d is %s, not %s", i, batch.Answers[i], want)
		}
	}
	_, _, err = AnswerMixed(c, nil, []byte(`{`+queries+`}`), 10)
	if !strings.HasPrefix(fmt.Sprint(err), "queries[1]") {
		t.Errorf("without keep_going: %v", err)
	}
	got, _, err = byName["path"].AnswerBatch(c, nil, []byte(`{"queries":[{},`+ends+`],"keep_going":true}`), 10)
	if want := `{"answers":[{"error":"queries[0]: \"from\" is missing"},` + route + `]}`; string(got) != want {
		t.Errorf("got %s, not %s: %v", got, want, err)
	}
}

func TestARefusalIsNoFaultOfAQuery(t *testing.T) {
	c, busy := callOn(t, examples.Bridge, Options{}), errors.New("busy")
	c.Pacer = &mockPacer{quick: t.Context(), refusal: busy}
	request := `{"keep_going":true,"queries":[{"prepare":{"unit":{"radius":3}}}]}`
	if got, _, err := AnswerMixed(c, nil, []byte(request), 10); !errors.Is(err, busy) {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestSearchThatOverrunsStartsAgain(t *testing.T) {
	// Staggered pillars leave the search no long jumps.
	world, err := walkmap.NewGrid(200, 200, func(x, y int) bool { return (x*7+y*13)%11 != 3 && (x != 100 || y > 190) })
	if err != nil {
		t.Fatal(err)
	}
	const request = `{"from":[0,0],"to":[199,0]}`
	c := &Call{Context: t.Context(), Map: &Map{World: world}}
	want := alone(t, c, "path", request)
	over, cancel := context.WithCancel(t.Context())
	cancel()
	pacer := &mockPacer{quick: over}
	c.Pacer = pacer
	if got := alone(t, c, "path", request); got != want || pacer.slow != 1 || !strings.Contains(got, `"ok"`) {
		t.Errorf("after %d waits got %.80s, not %.80s", pacer.slow, got, want)
	}
	if got := alone(t, c, "path", `{"from":[0,0],"to":[9,9]}`); pacer.slow != 1 || !strings.Contains(got, `"ok"`) {
		t.Errorf("a short search waited, or gave %s", got)
	}
}

func TestLongAnswersGrowOnce(t *testing.T) {
	const all = 10_000
	out, moves := make([]byte, 0, 400_000), 0
	for done := range all {
		if room := roomFor(out, done, all); room > cap(out) {
			out, moves = append(make([]byte, 0, room), out...), moves+1
		}
		out = append(out, make([]byte, 100+done%200)...)
	}
	if moves != 1 || cap(out) > len(out)*3/2 {
		t.Errorf("%d bytes moved %d times, into %d", len(out), moves, cap(out))
	}
}

func TestWholeNumbersMayHaveAFraction(t *testing.T) {
	for text, want := range map[string]int64{"2": 2, "2.0": 2, "-3.00": -3, "1e3": 1000, "0.2E1": 2, "-0.0": 0,
		"9007199254740993": 9007199254740993} {
		var got int64
		if err := Decode([]byte(text), &got); err != nil || got != want {
			t.Errorf("%s gave %d, %v", text, got, err)
		}
	}
	for _, text := range []string{"2.5", "1e-1", "-1.0", "65536.0", "1e999", `"2"`, "true"} {
		if err := Decode([]byte(text), new(uint16)); !strings.Contains(fmt.Sprint(err), "a whole number") {
			t.Errorf("%s gave %v", text, err)
		}
	}
	if err := Decode([]byte("9007199254740993.0"), new(int64)); err == nil {
		t.Error("a number was rounded")
	}
}
