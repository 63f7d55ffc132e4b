package server

import (
	"encoding/json"
	"os"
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
	for _, q := range query.All {
		expect(t, ask(s, "/openapi.json", ""), 200, `"/v1/maps/{map}/`+q.Name+`/batch"`)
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
