package server

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/testutil/promise"
)

type object = map[string]any

func TestTheDescriptionIsAsPromised(t *testing.T) {
	var api struct {
		Paths      map[string]map[string]object
		Components struct{ Schemas map[string]object }
	}
	s := newServer(t, Config{}, File("bridge.WM", "../../examples/bridge.WM", walkmap.Options{}))
	if text, _ := json.Marshal(s.describe()); json.Unmarshal(text, &api) != nil {
		t.Fatalf("not a description: %s", text)
	}
	r := recorder{schemas: api.Components.Schemas, inRequests: map[string]bool{}}
	for path, operations := range api.Paths {
		for method, operation := range operations {
			name := strings.ToUpper(method) + " " + path
			r.add(name, "is", operation["operationId"])
			r.add(name, "takes", operation["requestBody"])
			r.markRequest(operation["requestBody"])
			for status, response := range operation["responses"].(object) {
				r.add(name, "answers "+status, response)
			}
		}
	}
	for name, schema := range r.schemas {
		r.addSchema(name, schema)
	}
	promise.Check(t, "../../api/openapi.txt", r.facts)
}

type recorder struct {
	schemas    map[string]object
	inRequests map[string]bool
	facts      []string
}

var reference = regexp.MustCompile(`\{"\$ref":"#/components/schemas/(\w+)"\}`)

func (r *recorder) markRequest(value any) {
	text, _ := json.Marshal(r.plain("", value))
	for _, match := range reference.FindAllSubmatch(text, -1) {
		if name := string(match[1]); !r.inRequests[name] {
			r.inRequests[name] = true
			r.markRequest(r.schemas[name])
		}
	}
}

func (r *recorder) addSchema(name string, schema object) {
	required, _ := schema["required"].([]any)
	properties, _ := schema["properties"].(object)
	if r.inRequests[name] {
		// One line holds all that is required, so that requiring more breaks it.
		r.add(name, "requires", append([]any{}, required...))
	}
	for field, kind := range properties {
		r.add(name+"."+field, map[bool]string{false: "may be", true: "is"}[slices.Contains(required, any(field))], kind)
	}
	if properties == nil {
		r.add(name, "is", schema)
	}
}

func (r *recorder) add(subject, verb string, value any) {
	if value != nil {
		text, _ := json.Marshal(r.plain(subject, value))
		r.facts = append(r.facts, strings.ReplaceAll(fmt.Sprintf("%s %s %s", subject, verb, reference.ReplaceAll(text, []byte("$1"))), `"`, ""))
	}
}

// plain drops prose from a value. Given a subject, it moves choices to lines of their own, so that more can be added.
func (r *recorder) plain(subject string, value any) any {
	fields, ok := value.(object)
	if !ok {
		return value
	}
	kept := object{}
	for key, field := range fields {
		if choices, ok := field.([]any); ok && key == "enum" && subject != "" {
			for _, choice := range choices {
				r.add(subject, "allows", choice)
			}
		} else if _, isText := field.(string); key != "examples" && (key != "description" || !isText) {
			kept[key] = r.plain(subject, field)
		}
	}
	return kept
}
