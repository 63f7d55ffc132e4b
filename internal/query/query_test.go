package query

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
	"walkmap.example/walkmap/internal/testutil/realdata"
)

func named(name string) *Query {
	return All[slices.IndexFunc(All, func(q *Query) bool { return q.Name == name })]
}

func callOn(tb testing.TB, data []byte, options Options) *Call {
	tb.Helper()
	world, err := options.Load(data)
	if err != nil {
		tb.Fatal(err)
	}
	return &Call{Context: context.Background(), Map: &Map{World: world}, Other: func(MapName) (*walkmap.World, error) {
		return world, nil
	}}
}

func mustAnswer(t *testing.T, c *Call, name, request string) string {
	t.Helper()
	out, err := named(name).Answer(c, nil, []byte(request))
	if err != nil {
		t.Fatalf("%s %s: %v", name, request, err)
	}
	return string(out)
}

const ends = `"from":[500,650],"to":[1500,650]`

func TestErrorsNameTheirPlace(t *testing.T) {
	c := callOn(t, examples.Island, Options{})
	for request, want := range map[string]string{
		`{"from":[1,2],}`:                       "not JSON: byte 15",
		`[]`:                                    "expected an object",
		`{"from":[1,2]}`:                        `"to" is missing`,
		`{"from":[1,2],"to":null}`:              `"to" is missing`,
		`{"from_place":"","to":[1,2]}`:          `"from" is missing`,
		`{` + ends + `,"from_place":"start:1"}`: `give "from" or "from_place", not both`,
		`{` + ends + `,"goals":[[1,2]]}`:        `give "to" or "goals", not both`,
		"\uFEFF{}":                              `"from" is missing`,
		`{"from":[1],"to":[1,2]}`:               "from: a point has 2 or 3 numbers, not 1",
		`{"from":[1,null],"to":[1,2]}`:          "from: a point is an array",
		`{"from":[1,1e999],"to":[1,2]}`:         "from: a point is an array",
		`{` + ends + `,"to":[1,2]}`:             `"to" is given twice`,
		`{` + ends +
			`,"radius":1}`: `"radius" is unknown here; there are: from, to, unit`,
		`{` + ends + `,"unit":{"size":1.5}}`:                       "unit.size: expected a whole number, not 1.5",
		`{` + ends + `,"unit":{"move":"swim"}}`:                    `unit.move: "swim" is not one of`,
		`{` + ends + `,"unit":{"move":1}}`:                         "unit.move: expected a string",
		`{` + ends + `,"links":[{"from":[1,2]}]}`:                  `links[0]: "to" is missing`,
		`{` + ends + `,"links":{}}`:                                "links: expected an array",
		`{` + ends + `,"obstacles":[null]}`:                        "obstacles[0]: expected an object, not null",
		`{` + ends + `,"obstacles":[{"cells":[[1,2],[1,2,3]]}]}`:   "obstacles[0].cells[1]: expected 2 items, not 3",
		`{` + ends + `,"costs":[{"terrain":"water","factor":-1}]}`: "cost 1: the factor must be",
	} {
		if _, err := named("path").Answer(c, nil, []byte(request)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", request, err, want)
		}
	}
}

func TestBatchesAreBounded(t *testing.T) {
	c, one := callOn(t, examples.Island, Options{}), "{"+ends+"}"
	for queries, want := range map[string]string{
		"[]":                           `{"answers":[]}`,
		"[" + one + "," + one + "]":    `]]},{"status":"ok"`,
		"[{},{},{}]":                   "the batch is over the limit of 2 queries",
		"[" + one + `,{"from":"a"}]`:   "queries[1].from: a point",
		`[{` + ends + `,"links":[]} ]`: `queries[0]: "links" is unknown`,
		"7":                            "queries: expected an array",
		"null":                         `"queries" is missing`,
	} {
		out, _, err := named("path").AnswerBatch(c, nil, []byte(`{"queries":`+queries+`}`), 2)
		if got := fmt.Sprint(string(out), err); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", queries, got, want)
		}
	}
	if _, err := named("random").Answer(c, nil,
		fmt.Appendf(nil, `{"count":%d}`, MaxRandomPoints+1)); !errors.Is(err, ErrTooLarge) {
		t.Errorf("too many points: got %v", err)
	}
	if _, _, err := named("path").AnswerBatch(c, make([]byte, MaxAnswerBytes),
		[]byte(`{"queries":[`+one+`]}`), 2); !errors.Is(err, ErrTooLarge) {
		t.Errorf("too long an answer: got %v", err)
	}
}

func TestBatchStopsWhenItsContextEnds(t *testing.T) {
	c, asked := callOn(t, examples.Island, Options{}), 0
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	c.Context = ctx
	leaving := define("", "", func(*Call, InfoQuery) (int, error) { asked++; cancel(); return 0, nil })
	_, _, err := leaving.AnswerBatch(c, nil, []byte(`{"queries":[{},{},{}]}`), 3)
	if !errors.Is(err, context.Canceled) || asked != 1 {
		t.Errorf("got %v after %d queries", err, asked)
	}
}

func TestChangesCountForOneRequestAndFewAreKept(t *testing.T) {
	c := callOn(t, examples.Island, Options{})
	plain := mustAnswer(t, c, "path", "{"+ends+"}")
	withWall := func(width int) string {
		return mustAnswer(t, c, "path", fmt.Sprintf(`{%s,"obstacles":[{"box":[[600,600],[%d,700]]}]}`, ends, 600+width))
	}
	first, world := withWall(50), c.view
	if again := withWall(50); first == plain || again != first || c.view != world {
		t.Errorf("plain %s, with a wall %s, and again %s; same world: %v", plain, first, again, c.view == world)
	}
	for i := range 2 * MaxRecent {
		withWall(100 + i)
	}
	if kept := len(c.Map.changed.Values()); kept != MaxRecent || withWall(50) != first || c.view == world {
		t.Errorf("%d worlds are kept; the oldest among them: %v", kept, c.view == world)
	}
	if after := mustAnswer(t, c, "path", "{"+ends+"}"); after != plain {
		t.Errorf("got %s, want %s", after, plain)
	}
}

func TestChangedWorldsStayWithinTheirBoundAsTheyGrow(t *testing.T) {
	const side, sets = 1024, 8
	field := fmt.Sprintf("type octile\nheight %d\nwidth %d\nmap\n%s",
		side, side, strings.Repeat(strings.Repeat(".", side)+"\n", side))
	c, most := callOn(t, []byte(field), Options{}), 0
	request := func(set, size int) string {
		return fmt.Sprintf(`{"unit":{"size":%d},"obstacles":[{"cells":[[%d,0]]}]}`, size, set)
	}
	for size := 1; size <= 24; size++ {
		for set := range sets {
			mustAnswer(t, c, "prepare", request(set, size))
			most = max(most, c.Map.changed.Bytes())
		}
	}
	if most > MaxRecentBytes || most < MaxRecentBytes*9/10 {
		t.Errorf("the changed worlds held up to %d bytes", most)
	}
}

func TestOnlyPassesOverTheWholeMapAreHeavy(t *testing.T) {
	const gate, slope = `"obstacles":[{"circle":[-260,110],"radius":12}]`, `"costs":[{"slope":10,"factor":2}]`
	many := `"obstacles":[` + strings.Repeat(`{"circle":[-260,110],"radius":12},`, maxFewChanges/30) +
		`{"circle":[0,0],"radius":1}]`
	zone, island := callOn(t, examples.Bridge, Options{}), callOn(t, examples.Island, Options{})
	valley, farm := callOn(t, examples.Valley, Options{}), `"place":[{"type":"Farm","position":[2560,2880]}]`
	for i, step := range []struct {
		*Call
		query, request string
		heavy          bool
	}{
		{zone, "prepare", `{"unit":{"radius":5}}`, true},
		{zone, "prepare", `{"unit":{"radius":5}}`, false},
		{zone, "prepare", `{"unit":{"radius":5},` + gate + `}`, false},
		{zone, "random", `{"unit":{"radius":6},` + gate + `}`, true},
		{zone, "random", `{"unit":{"radius":6}}`, false},
		{zone, "prepare", `{"unit":{"radius":5},` + slope + `}`, true},
		{zone, "prepare", `{"unit":{"radius":5},` + slope + `}`, false},
		{zone, "prepare", `{"unit":{"radius":5},` + many + `}`, true},
		{zone, "check", `{}`, true},
		{valley, "review", `{}`, true},
		{valley, "spots", `{"from":"start:1","to":"start:2"}`, true},
		{valley, "seal", `{"from":"start:1","to":"start:2","at":[2560,2944],"size":3}`, true},
		{valley, "at", `{"point":[0,0],` + farm + `}`, true},
		{valley, "at", `{"point":[0,0],` + farm + `}`, false},
		{zone, "diff", `{"before":""}`, true},
		{island, "prepare", `{"unit":{"any_angle":true}}`, true},
		{island, "prepare", `{"unit":{"any_angle":true},` + gate + `}`, true},
		{island, "field", `{"goals":[[500,650]],"from":[530,650]}`, true},
		{island, "field", `{"goals":[[500,650]],"from":[1500,650]}`, false},
	} {
		pacer := &mockPacer{quick: t.Context()}
		step.Pacer = pacer
		mustAnswer(t, step.Call, step.query, step.request)
		if heavy := pacer.heavy > 0; heavy != step.heavy {
			t.Errorf("step %d, %s %.80s: heavy is %v", i, step.query, step.request, heavy)
		}
	}
}

func TestCheckTakesPoints(t *testing.T) {
	c := callOn(t, examples.Bridge, Options{})
	for points, want := range map[string][]string{
		`{"point":[-330,110]}`:              nil,
		`{"point":[-330,900,110]}`:          {"point-floating"},
		`{"point":[9000,0],"id":"stray"}`:   {"point-off-ground"},
		`{"point":[9000,0],"within":10000}`: {"point-partly-off"},
	} {
		answer := mustAnswer(t, c, "check", `{"points":[`+points+`]}`)
		if got := regexp.MustCompile(`point-[a-z-]+`).FindAllString(answer, -1); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", points, got, want)
		}
	}
	for _, point := range []string{`{"point":[0,1e300,0]}`, `{"point":[0,0],"within":-1}`} {
		_, err := named("check").Answer(c, nil, []byte(`{"points":[`+point+`]}`))
		if err == nil || !strings.HasPrefix(err.Error(), "points[0]: ") {
			t.Errorf("%s: got %v", point, err)
		}
	}
}

func TestFieldIsSharedUnlessCutShort(t *testing.T) {
	c := callOn(t, examples.Island, Options{})
	over, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := (&Call{Context: over, Map: c.Map, view: c.Map}).field(
		walkmap.FieldQuery{Goals: []walkmap.Point{walkmap.XY(500, 650)}})
	if err == nil {
		t.Error("a field was finished after its context")
	}
	near := mustAnswer(t, c, "field", `{"goals":[[500,650]],"from":[530,650]}`)
	far := mustAnswer(t, c, "field", `{"goals":[[500,650]],"from":[1500,650]}`)
	if !strings.Contains(near, `"distance":32,`) ||
		!strings.Contains(far, `"distance":992,`) || len(c.Map.fields.Values()) != 1 {
		t.Errorf("got %s and %s from %d fields", near, far, len(c.Map.fields.Values()))
	}
}

func TestQueriesWithoutACommand(t *testing.T) {
	valley, err := os.ReadFile("../../examples/valley.w3x")
	if err != nil {
		t.Fatal(err)
	}
	c, island := callOn(t, valley, Options{}), callOn(t, examples.Island, Options{})
	start, _ := c.Map.World.Place("start:1")
	for got, want := range map[string]string{
		mustAnswer(t, c, "place",
			`{"name":"start:1"}`): fmt.Sprintf(`{"point":[%v]}`, start),
		mustAnswer(t, island, "links",
			""): `{"links":[],"unusable":[]}`,
		mustAnswer(t, island, "links", `{"links":[{"from":[500,650],"to":[100000,650]}]}`): `"unusable":[0]`,
		mustAnswer(t, island, "prepare", `{"unit":{"size":2}}`):                            `{"notes":["a bare .wpm`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// A new method of the library that has the form of a query, or a new status, must be listed here too.
func TestListsAreComplete(t *testing.T) {
	for m := range reflect.TypeFor[*walkmap.World]().Methods() {
		if m.Type.NumOut() != 2 || m.Type.Out(0).Kind() != reflect.Struct {
			continue
		}
		findsPlace := m.Name == "Place" || m.Name == "Named" // the query "place" wraps their point
		listed := slices.ContainsFunc(All, func(q *Query) bool { return TypeName(q.Result) == m.Type.Out(0).Name() })
		if !listed && !findsPlace {
			t.Errorf("no query answers with the %v of World.%s", m.Type.Out(0), m.Name)
		}
	}
	source, _ := os.ReadFile("../../path.go")
	var statuses []any
	for _, match := range regexp.MustCompile(`Status = "(.*?)"`).FindAllSubmatch(source, -1) {
		statuses = append(statuses, walkmap.Status(match[1]))
	}
	if listed := Choices[reflect.TypeFor[walkmap.Status]()]; !slices.Equal(listed, statuses) {
		t.Errorf("listed %v, declared %v", listed, statuses)
	}
}

const fullRequest = ` { "from" : [ 500, 6.5e2 ], "\u0074o":[1500,650], "unit":{"move":"fly","size":2}, "partial":true,
	"obstacles":[{"id":"a \"]},:\\","cells":[[1,2]],"moves":["fly"]}], "costs":[{"terrain":"water","factor":2}], "links":[] } `

func TestRequestCutAtEveryLengthIsRefused(t *testing.T) {
	c, whole := callOn(t, examples.Island, Options{}), strings.TrimSpace(fullRequest)
	mustAnswer(t, c, "path", fullRequest)
	for n := 1; n < len(whole); n++ {
		if _, err := named("path").Answer(c, nil, []byte(whole[:n])); !errors.Is(err, ErrSyntax) {
			t.Fatalf("%s: got %v", whole[:n], err)
		}
	}
}

// What the strict decoder takes, encoding/json must read as the same value.
func FuzzDecode(f *testing.F) {
	f.Add([]byte(fullRequest))
	f.Add([]byte(`{"from_place":"é","goals":[[1,2],[3,4,5]],"costs":[{"slope":0,"texture":null,"factor":1}]}`))
	type request struct {
		walkmap.Query
		walkmap.Changes
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		var got, want request
		if Decode(text, &got) != nil {
			return
		}
		err := json.Unmarshal(text, &want)
		if err != nil && bytes.Contains(text, []byte("null")) {
			return // it does not pass over a point that is null
		}
		a, _ := json.Marshal(got)
		b, _ := json.Marshal(want)
		if err != nil || !bytes.Equal(a, b) {
			t.Fatalf("got %s, want %s, %v", a, b, err)
		}
	})
}

func BenchmarkPath(b *testing.B) {
	c := callOn(b, realdata.Read(b, "zones/Z001.WM"), Options{Index: walkmap.IndexOn})
	sample, _ := c.Map.World.Random(walkmap.Draw{Count: 2001, Seed: 1, LargestPiece: true})
	points := sample.Points
	var requests [][]byte
	for i := range 2000 {
		requests = append(requests, fmt.Appendf(nil, `{"from":[%v],"to":[%v]}`, points[i], points[i+1]))
	}
	c.Context = b.Context()
	path := named("path")
	out, err := path.Answer(c, nil, requests[0])
	for i := 0; b.Loop() && err == nil; i++ {
		out, err = path.Answer(c, out[:0], requests[i%len(requests)])
	}
	if err != nil {
		b.Fatal(err)
	}
}
