package query

import (
	"encoding/json"
	"strings"
	"testing"

	"walkmap.example/walkmap/internal/testutil/wartest"
)

var namedRequests = map[string]struct{ request, want string }{
	"info":    {`{}`, `"starts"`},
	"at":      {`{"point":"mine:1"}`, `"type":"ngol"`},
	"path":    {`{"from":"start:1","goals":["mine:2","mine:1"]}`, `"length":640`},
	"reach":   {`{"from":"start:1","to":"mine:2"}`, `"reachable":true`},
	"nearest": {`{"point":"start:2"}`, `"point":[3856,1296]`},
	"wall":    {`{"point":"start:1","obstacles":[{"circle":"start:1","radius":9}]}`, `start-blocked`},
	"walk":    {`{"from":"start:1","to":"mine:1"}`, `"hit":false`},
	"slide":   {`{"from":"mine:1","to":"start:1"}`, `"point":[1296,1296]`},
	"random":  {`{"from":"mine:1","around":"start:1","within":1}`, `[[1296,1296]]`},
	"field":   {`{"from":"start:1","goals":["mine:1"]}`, `"distance":640`},
	"move":    {`{"from":"start:1","to":"mine:1","distance":700}`, `"allowed":true`},
	"sight":   {`{"from":"start:1","to":"start:2"}`, `"clear":false`},
	"place":   {`{"name":"start:1"}`, `[1296,1296]`},
	"links":   {`{"links":[{"from":"start:1","to":"mine:2"}]}`, `"unusable":[]`},
	"prepare": {`{}`, `"notes"`},
	"check":   {`{}`, `"findings"`},
	"diff":    {`{"before":"a"}`, `"findings"`},
	"simulate": {`{"groups":[{"from":"mine:1","to":"start:1"}],"unit":{"radius":16},"speed":270,"ticks":100}`,
		`{"arrived":1}`},
	"spots": {`{"from":"start:1","via":["mine:1"],"to":"start:2"}`, `"status":"ok"`},
	"seal":  {`{"from":"start:1","to":"mine:2","at":[2560,1984]}`, `"sealed":true`},
	"fit":   {`{"buildings":[{"type":"htow","position":"start:1"}]}`, `"position":[1280,1280]`},
}

func TestNamesStandForPoints(t *testing.T) {
	c := callOn(t, wartest.Valley().Archive(), Options{})
	for name, test := range namedRequests {
		got := mustAnswer(t, c, name, test.request)
		if !strings.Contains(got, test.want) || strings.Contains(got, "warnings") {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
	// The field to the mine is remembered by now, and is not that to its middle.
	got := mustAnswer(t, c, "field", `{"from":"start:1","goals":[[528,1296]]}`)
	if !strings.Contains(got, "goal-blocked") {
		t.Errorf("got %s", got)
	}
	_, _, err := named("reach").AnswerBatch(c, nil, []byte(`{"queries":[{"from":"start:1","to":"start:9"}]}`), 1)
	if err == nil || !strings.HasPrefix(err.Error(), "queries[0].to: ") ||
		!strings.Contains(err.Error(), "no place is called") {
		t.Errorf("got %v", err)
	}
}

func TestEveryAnswerTellsOfUnreadObjects(t *testing.T) {
	s := wartest.Valley()
	s.Extra["war3map.doo"] = wartest.Pack("W3do", 14, 11, 0)
	c := callOn(t, s.Archive(), Options{})
	for _, q := range All {
		if q.Name == "ray" || q.Name == "jumps" { // for meshes
			continue
		}
		var got Warned
		text := mustAnswer(t, c, q.Name, namedRequests[q.Name].request)
		err := json.Unmarshal([]byte(text), &got)
		if err != nil || len(got.Warnings) != 1 || !strings.Contains(got.Warnings[0], "unsupported version 14") {
			t.Errorf("%s: %s, %v", q.Name, text, err)
		}
	}
}
