// Command generate prints the TypeScript for the list of queries: their types, and a class with their methods.
package main

import (
	"encoding"
	"fmt"
	"log"
	"maps"
	"reflect"
	"slices"
	"strings"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/query"
)

const head = `// Generated from the Go types by ../generate. Do not edit.

/** X,Y on a grid; X,Z or X,Y,Z on a mesh. */
export type Point = readonly [number, number] | readonly [number, number, number];

/** A point as engines and their vector libraries have it. With two members, they are the two ground axes. */
export type Vector =
  | { readonly x: number; readonly y: number; readonly z?: number }
  | { readonly x: number; readonly z: number };

/** A point in any form, or the name of a place of a Warcraft III map, such as "start:1". */
export type Where = Point | Vector | Float32Array | Float64Array | Int32Array | Int16Array | string;

/** The queries of a world. Each may carry obstacles, links, costs and buildings that count for that call alone. */
export abstract class Queries {
  protected abstract ask(name: string, position: number, request: object): unknown;
  protected abstract askBatch(
    name: string, position: number, queries: readonly object[], changes?: Changes<Where>
  ): unknown;
`

const methods = `
  /** %[1]s */
  %[2]s(query: %[3]s%[4]s): %[5]s {
    return this.ask(%[2]q, %[6]d, query) as %[5]s;
  }

  /** Like {@link %[2]s} for many queries, answered in order. */
  %[2]sBatch(queries: readonly %[7]s[], changes?: Changes<Where>): (%[5]s)[] {
    return this.askBatch(%[2]q, %[6]d, queries, changes) as (%[5]s)[];
  }
`

// declared holds the text of each named type.
var declared = map[string]string{}

func main() {
	log.SetFlags(0)
	fmt.Print(head)
	markRequest(reflect.TypeFor[walkmap.Changes]())
	for _, q := range query.All {
		markRequest(q.Request)
	}
	for position, q := range query.All {
		request, otherwise := typeWith(q.Request, "Where"), " = {}"
		whole := request + " & " + typeWith(reflect.TypeFor[walkmap.Changes](), "Where")
		result := typeOf(q.Result) + " & " + typeOf(reflect.TypeFor[query.Warned]())
		if slices.ContainsFunc(query.Fields(q.Request),
			func(f query.Field) bool { return !f.Optional || f.Name == "to" }) {
			otherwise = ""
		}
		fmt.Printf(methods, q.Summary, q.Name, whole, otherwise, result, position, request)
	}
	fmt.Println("}")
	for _, t := range []reflect.Type{
		reflect.TypeFor[query.Options](), reflect.TypeFor[walkmap.CrowdOptions](), reflect.TypeFor[walkmap.Agent](),
		reflect.TypeFor[walkmap.AgentView](), reflect.TypeFor[walkmap.CrowdEvent](),
	} {
		typeOf(t)
	}
	for _, name := range slices.Sorted(maps.Keys(declared)) {
		fmt.Print("\n", declared[name])
	}
}

// takesPlaces holds the structs of requests that have a point in them. The type of their points
// is a parameter, so that where they are part of an answer, those are still arrays.
var takesPlaces = map[reflect.Type]bool{}

// markRequest fills takesPlaces, and reports whether a type has a point in it.
func markRequest(t reflect.Type) bool {
	switch {
	case t == reflect.TypeFor[walkmap.Point]():
		return true
	case t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice:
		return markRequest(t.Elem())
	case t.Kind() == reflect.Struct:
		for _, f := range query.Fields(t) {
			if markRequest(f.Type) {
				takesPlaces[t] = true
			}
		}
	}
	return takesPlaces[t]
}

func typeOf(t reflect.Type) string { return typeWith(t, "Point") }

// typeWith returns a type whose points have the given type.
func typeWith(t reflect.Type, point string) string {
	switch value := reflect.Zero(t); {
	case t == reflect.TypeFor[walkmap.Point]():
		return point
	case t == reflect.TypeFor[query.MapName]():
		return "Queries"
	case query.Choices[t] != nil:
		return declareChoices(t)
	case t.Kind() == reflect.Pointer:
		return typeWith(t.Elem(), point)
	case t.Kind() == reflect.String || t.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		return "string"
	case t.Kind() == reflect.Bool:
		return "boolean"
	case value.CanInt() || value.CanUint() || value.CanFloat():
		return "number"
	case t.Kind() == reflect.Array:
		return "[" + strings.Join(slices.Repeat([]string{typeOf(t.Elem())}, t.Len()), ", ") + "]"
	case t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Pointer:
		return "(" + typeWith(t.Elem(), point) + " | null)[]"
	case t.Kind() == reflect.Slice:
		return typeWith(t.Elem(), point) + "[]"
	case t.Kind() == reflect.Map && query.Choices[t.Key()] != nil:
		return "Partial<Record<" + typeOf(t.Key()) + ", " + typeOf(t.Elem()) + ">>"
	case t.Kind() == reflect.Map:
		return "Record<string, " + typeOf(t.Elem()) + ">"
	case takesPlaces[t]:
		return declareStruct(t) + "<" + point + ">"
	case t.Kind() == reflect.Struct && t.Name() != "":
		return declareStruct(t)
	}
	log.Fatalf("%v has no form in TypeScript", t)
	return ""
}

func declareChoices(t reflect.Type) string {
	var words []string
	for _, choice := range query.Choices[t] {
		words = append(words, fmt.Sprintf("%q", choice))
	}
	name := query.TypeName(t)
	declared[name] = fmt.Sprintf("export type %s = %s;\n", name, strings.Join(words, " | "))
	return name
}

func declareStruct(t reflect.Type) string {
	name := query.TypeName(t)
	if _, known := declared[name]; known {
		return name
	}
	declared[name] = "" // a type may contain itself
	parameter, point := "", "Point"
	if takesPlaces[t] {
		parameter, point = "<P = Point>", "P"
	}
	text := comment("", t, "") + "export interface " + name + parameter + " {\n"
	for _, f := range query.Fields(t) {
		mark, kind := "", typeWith(f.Type, point)
		if f.Optional {
			mark = "?"
		}
		if f.Nullable {
			kind += " | null"
		}
		text += fmt.Sprintf("%s  %s%s: %s;\n", comment("  ", f.Owner, f.GoName), f.Name, mark, kind)
	}
	declared[name] = text + "}\n"
	return name
}
