package promise

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

const module = "walkmap.example/walkmap"

// packages reads the compiler's own descriptions of the module's packages.
func packages(t *testing.T) (all []*types.Package) {
	listing, err := exec.Command("go", "list", "-export", "-deps", "-f", "{{.ImportPath}}\t{{.Export}}",
		"../../../...").Output()
	if err != nil {
		t.Fatal(err)
	}
	exports := map[string]string{}
	for line := range strings.Lines(string(listing)) {
		path, file, _ := strings.Cut(strings.TrimRight(line, "\r\n"), "\t")
		exports[path] = file
	}
	reader := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(exports[path])
	})
	for path := range exports {
		if strings.HasPrefix(path, module) {
			// So that go test's cache notices changes there.
			_, _ = os.ReadDir("../../.." + strings.TrimPrefix(path, module))
			p, err := reader.Import(path)
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, p)
		}
	}
	return all
}

func TestTheGoAPIIsAsPromised(t *testing.T) {
	var facts []string
	for _, p := range packages(t) {
		if p.Name() == "main" || strings.Contains(p.Path(), "/internal/") {
			continue
		}
		for _, name := range p.Scope().Names() {
			if token.IsExported(name) && name != "Internal" {
				for _, fact := range describe(p.Scope().Lookup(name)) {
					facts = append(facts, strings.TrimPrefix(p.Path(), "walkmap.example/")+": "+name+fact)
				}
			}
		}
	}
	// No other module can call what takes an internal codec.
	facts = slices.DeleteFunc(facts, func(fact string) bool { return strings.Contains(fact, "func(*flat.Codec") })
	Check(t, "../../../api/go.txt", facts)
}

func describe(o types.Object) []string {
	switch o := o.(type) {
	case *types.TypeName:
		return describeType(types.Unalias(o.Type()))
	case *types.Const:
		if _, named := o.Type().(*types.Named); named && o.Type().String() != "time.Duration" {
			return []string{fmt.Sprintf(" const %s = %s", spell(o.Type()), o.Val())}
		}
		return []string{" const " + spell(o.Type())} // a limit or a default, which may rise
	case *types.Var:
		return []string{" var " + spell(o.Type())}
	}
	return []string{" " + spell(o.Type())}
}

func describeType(t types.Type) (facts []string) {
	if types.Comparable(t) {
		facts = append(facts, " is comparable")
	}
	fields, isStruct := t.Underlying().(*types.Struct)
	if !isStruct {
		facts = append(facts, " type "+spell(t.Underlying()))
	} else {
		facts = append(facts, " type struct")
		for i := range fields.NumFields() {
			if f := fields.Field(i); f.Exported() {
				kind := map[bool]string{false: "field", true: "embedded"}[f.Embedded()]
				facts = append(facts,
					strings.TrimSpace(fmt.Sprintf(".%s %s %s %s", f.Name(), kind, spell(f.Type()), fields.Tag(i))))
			}
		}
	}
	onValue := types.NewMethodSet(t)
	for m := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if m.Obj().Exported() {
			kind := map[bool]string{false: "pointer method", true: "method"}[onValue.Lookup(nil, m.Obj().Name()) != nil]
			facts = append(facts, fmt.Sprintf(".%s %s %s", m.Obj().Name(), kind, spell(m.Type())))
		}
	}
	return facts
}

// spell leaves out the names of parameters and results, which are free to change.
func spell(t types.Type) string {
	s, ok := t.(*types.Signature)
	if !ok {
		return types.TypeString(t, (*types.Package).Name)
	}
	list := func(values *types.Tuple) (spelt []string) {
		for v := range values.Variables() {
			spelt = append(spelt, spell(v.Type()))
		}
		return spelt
	}
	text, params := "func", list(s.Params())
	for p := range s.TypeParams().TypeParams() {
		text += fmt.Sprintf("[%s %s]", p, spell(p.Constraint()))
	}
	if last := len(params) - 1; s.Variadic() {
		params[last] = "..." + strings.TrimPrefix(params[last], "[]")
	}
	return strings.TrimSuffix(fmt.Sprintf("%s(%s) (%s)",
		text, strings.Join(params, ", "), strings.Join(list(s.Results()), ", ")), " ()")
}

// The library's JSON is in go.txt and the server's in openapi.txt.
// This is what the program and the Node.js package add.
func TestTheOtherJSONFieldsAreAsPromised(t *testing.T) {
	var facts []string
	for _, shell := range []struct{ name, folder string }{{"program", "../../cli"}, {"node", "../../query"}} {
		for _, tag := range jsonTags(t, shell.folder) {
			name, _, _ := strings.Cut(reflect.StructTag(tag).Get("json"), ",")
			if name != "" && name != "-" {
				facts = append(facts, shell.name+": "+name)
			}
		}
	}
	Check(t, "../../../api/json.txt", facts)
}

func jsonTags(t *testing.T, folder string) (tags []string) {
	files, _ := filepath.Glob(folder + "/*.go")
	for _, name := range files {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if field, ok := node.(*ast.Field); ok && field.Tag != nil {
				tags = append(tags, strings.Trim(field.Tag.Value, "`"))
			}
		}
	}
	return tags
}

type failures struct {
	testing.TB
	text string
}

func (f *failures) Errorf(format string, args ...any) { f.text += fmt.Sprintf(format, args...) }

func TestABrokenPromiseFailsEvenWhenRecording(t *testing.T) {
	file := filepath.Join(t.TempDir(), "record.txt")
	if err := os.WriteFile(file, []byte("kept\r\nlost\r\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, record := range []string{"", "1"} {
		t.Setenv("WALKMAP_RECORD", record)
		got := &failures{TB: t}
		Check(got, file, []string{"kept", "fresh"})
		if !strings.Contains(got.text, "\nlost") || strings.Contains(got.text, "\nfresh") != (record == "") {
			t.Errorf("with WALKMAP_RECORD=%s: %s", record, got.text)
		}
	}
	if text, _ := os.ReadFile(file); string(text) != "fresh\nkept\nlost\n" {
		t.Errorf("the record is %q", text)
	}
}
