package query

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"walkmap.example/walkmap"
)

var update = flag.Bool("update", false, "rewrite testdata/names.txt")

// listNames adds a line for t and for each struct within it.
func listNames(lines map[string]string, t reflect.Type) {
	switch name := TypeName(t); {
	case Choices[t] != nil:
		lines[name] = fmt.Sprint(Choices[t])
	case slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map}, t.Kind()):
		listNames(lines, t.Elem())
	case t.Kind() == reflect.Struct && t != reflect.TypeFor[walkmap.Point]() && lines[name] == "":
		lines[name] = "{" + names(Fields(t)) + "}"
		for _, f := range Fields(t) {
			listNames(lines, f.Type)
		}
	}
}

// Clients of the server and of the Node.js package depend on these names, which a rename in Go would change unseen.
func TestPublishedNamesStay(t *testing.T) {
	lines := map[string]string{}
	for _, q := range All {
		lines[q.Name] = TypeName(q.Request) + " -> " + TypeName(q.Result)
		listNames(lines, q.Request)
		listNames(lines, q.Result)
	}
	listNames(lines, reflect.TypeFor[walkmap.Changes]())
	listNames(lines, reflect.TypeFor[Options]())
	var got []string
	for _, name := range slices.Sorted(maps.Keys(lines)) {
		got = append(got, name+" "+lines[name])
	}
	const file = "testdata/names.txt"
	if *update {
		if err := os.WriteFile(file, []byte(strings.Join(got, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	want := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range slices.Concat(want, got) {
		if listed, found := slices.Contains(want, line), slices.Contains(got, line); listed != found {
			t.Errorf("%s: listed %v, found %v; if that is meant, run go test ./internal/query -update", line, listed, found)
		}
	}
}
