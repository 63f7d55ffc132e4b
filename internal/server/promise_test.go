package server

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/testutil/promise"
)

const record = "../../api/openapi.txt"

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
	recorded, err := os.ReadFile(record)
	if err != nil {
		t.Fatal(err)
	}
	r := recorder{schemas: api.Components.Schemas, inRequests: map[string]bool{}}
	for path, operations := range api.Paths {
		for method, operation := range operations {
			name := strings.ToUpper(method) + " " + path
			r.add(name, "is", operation["operationId"])
			r.markRequest(operation["requestBody"])
			r.addRequest(name, operation["requestBody"], string(recorded))
			for status, response := range operation["responses"].(object) {
				r.add(name, "answers "+status, response)
			}
		}
	}
	for name, schema := range r.schemas {
		r.addSchema(name, schema)
	}
	promise.Check(t, record, r.facts)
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

// addRequest records a request in one line.
// A field that is added later gets a line of its own, which leaves the first true.
// If the new field is required, the first line changes all the same.
func (r *recorder) addRequest(name string, request any, recorded string) {
	_, line, known := strings.Cut(recorded, name+" takes {")
	line, _, _ = strings.Cut(line, "\n")
	fields, _ := request.(object)
	for _, key := range []string{"content", "application/json", "schema", "properties"} {
		fields, _ = fields[key].(object)
	}
	for field, kind := range fields {
		if known && !regexp.MustCompile(`[{,]`+field+`:`).MatchString(line) {
			r.add(name, "also takes "+field, kind)
			delete(fields, field)
		}
	}
	r.add(name, "takes", request)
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
		r.facts = append(r.facts, strings.ReplaceAll(fmt.Sprintf("%s %s %s",
			subject, verb, reference.ReplaceAll(text, []byte("$1"))), `"`, ""))
	}
}

// plain drops prose from a value. Given a subject, it moves choices to lines of their own, so that more can be added.
// Of several types, the first stays in place.
func (r *recorder) plain(subject string, value any) any {
	fields, ok := value.(object)
	if !ok {
		return value
	}
	if choices, ok := fields["anyOf"].([]any); ok {
		for _, choice := range choices[1:] {
			if subject != "" {
				r.add(subject, "may also hold", choice)
			}
		}
		return r.plain(subject, choices[0])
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
