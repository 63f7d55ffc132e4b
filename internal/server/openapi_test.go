package server

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"github.com/danielgtaylor/huma/v2"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/query"
)

func TestRequestsAndAnswersFitTheDescription(t *testing.T) {
	var sources []Source
	for _, name := range []string{"bridge.WM", "island.wpm", "valley.w3x"} {
		sources = append(sources, File(name, "../../examples/"+name, walkmap.Options{}))
	}
	s := newServer(t, Config{}, sources...)
	api := s.describe()
	served := ask(s, "/openapi.json", "")
	for _, q := range query.All {
		expect(t, served, 200, `"/v1/maps/{map}/`+q.Name+`/batch"`)
	}
	faults := func(content map[string]*huma.MediaType, text []byte) []error {
		var value any
		if err := json.Unmarshal(text, &value); err != nil {
			return []error{err}
		}
		var result huma.ValidateResult
		huma.Validate(api.Components.Schemas, content["application/json"].Schema,
			huma.NewPathBuffer(nil, 0), huma.ModeWriteToServer, value, &result)
		return result.Errors
	}

	var cases []struct {
		Query, Map string
		Request    json.RawMessage
	}
	text, _ := os.ReadFile("../query/testdata/cases.json")
	if err := json.Unmarshal(text, &cases); err != nil {
		t.Fatal(err)
	}
	for _, c := range cases {
		operation := api.Paths[mapPath+"/"+c.Query].Post
		answer := ask(s, "/v1/maps/"+c.Map+"/"+c.Query, string(c.Request)).Body.Bytes()
		found := append(faults(operation.RequestBody.Content, c.Request),
			faults(operation.Responses["200"].Content, answer)...)
		if len(found) > 0 {
			t.Errorf("%s %s: %.500v", c.Query, c.Request, found)
		}
	}
	for path, requests := range map[string][]string{
		"/path": {`{"from":"start:1","goals":["start:2",[0,0]],"to":null,"unit":null,"budget":2e6,"links":null}`,
			`{"from":"start:1","to":"start:2","unit":{"size":2.0,"move":null},"links":[{"from":"mine:1","to":[0,0]}]}`},
		"/simulate":   {`{"groups":[{"from":"start:1","to":null,"count":2}],"unit":{"radius":16},"speed":9,"ticks":1}`},
		"/fit":        {`{"buildings":[{"type":"Farm","position":"start:1"},{"type":"?","position":[0,0]}]}`},
		"/path/batch": {`{"keep_going":true,"queries":[{"from":"start:1","to":"start:9"},{"from":[0,0],"to":[0,0]}]}`},
		"/batch": {`{"keep_going":null,"queries":[{"at":{"point":"start:1"},"path":null},{"info":{}}]}`,
			`{"keep_going":true,"queries":[{"at":{"point":"start:9"}}]}`},
	} {
		operation := api.Paths[mapPath+path].Post
		for _, request := range requests {
			answer := ask(s, "/v1/maps/valley.w3x"+path, request)
			expect(t, answer, 200, "")
			found := append(faults(operation.RequestBody.Content, []byte(request)),
				faults(operation.Responses["200"].Content, answer.Body.Bytes())...)
			if len(found) > 0 {
				t.Errorf("%s %s: %.500v", path, request, found)
			}
		}
	}
	// Huma lets null pass for any optional member, which a strict validator does not. So each is tried alone.
	for _, q := range query.All {
		members := api.Paths[mapPath+"/"+q.Name].Post.RequestBody.Content["application/json"].Schema.Properties
		for _, f := range slices.Concat(query.Fields(q.Request), query.ChangeFields) {
			alone := map[string]*huma.MediaType{"application/json": {Schema: members[f.Name]}}
			if found := faults(alone, []byte("null")); f.Optional && found != nil {
				t.Errorf("%s: %s cannot be null: %v", q.Name, f.Name, found)
			}
		}
	}
	for _, bad := range []string{
		`{}`,
		`{"point":[1]}`,
		`{"point":[1,2],"unit":{"move":"swim"}}`,
		`{"point":[1,2],"obstacles":[{"moves":["swim"]}]}`,
	} {
		if len(faults(api.Paths[mapPath+"/nearest"].Post.RequestBody.Content, []byte(bad))) == 0 {
			t.Errorf("the description allows %s", bad)
		}
	}
}
