package server

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"strconv"

	"github.com/danielgtaylor/huma/v2"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/query"
)

// failures are the errors that any query may end in.
var failures = map[int]string{
	http.StatusBadRequest:            "The body is not JSON.",
	http.StatusUnauthorized:          "The token is missing or wrong.",
	http.StatusForbidden:             "The Host header or the origin is foreign.",
	http.StatusNotFound:              "There is no such map.",
	http.StatusRequestTimeout:        "The body came too slowly.",
	http.StatusRequestEntityTooLarge: "The body, the batch or the answer is over its limit.",
	http.StatusUnprocessableEntity:   "The request is no valid query for this map.",
	http.StatusServiceUnavailable:    "The server is busy, the time ran out, or the map cannot be loaded.",
}

// A description is the OpenAPI document in the making. Huma only describes the routes: requests are
// read by package query, which the WebAssembly build shares, so that both refuse the same in the same words.
type description struct {
	*huma.OpenAPI
	schemas huma.Registry
}

func (s *Server) describe() *huma.OpenAPI {
	d := description{schemas: newSchemas()}
	d.OpenAPI = &huma.OpenAPI{OpenAPI: "3.1.0", Components: &huma.Components{Schemas: d.schemas},
		Info: &huma.Info{
			Title: "walkmap", Version: s.config.Version, Description: "Heights and shortest routes in game maps.",
		}}
	if s.config.Token != "" {
		d.Components.SecuritySchemes = map[string]*huma.SecurityScheme{"token": {Type: "http", Scheme: "bearer"}}
		d.Security = []map[string][]string{{"token": {}}}
	}
	d.addText("health", "/healthz", "Tell that the server is up.").Security = []map[string][]string{{}}
	d.addText("metrics", "/metrics", "Report metrics for Prometheus.")
	d.AddOperation(&huma.Operation{OperationID: "maps",
		Method: http.MethodGet, Path: "/v1/maps", Summary: "List the maps.",
		Responses: answers("application/json", d.schema(reflect.TypeFor[MapList]()))})
	for _, q := range query.All {
		d.schema(q.Request)
		d.schema(q.Result)
	}
	d.schema(reflect.TypeFor[walkmap.Changes]())
	d.matchFields()
	d.addWarnings()
	d.widenRequests()
	d.addQuery("map", "", query.Info.Summary, nil, d.schema(query.Info.Result))
	anyRequest := d.addKinds("AnyQuery", "One query, under the name of its kind. The other members are missing or null.")
	anyResult := d.addKinds("AnyAnswer", "One answer, under the name of its query's kind.")
	for _, q := range query.All {
		d.addQuery(q.Name, "/"+q.Name, q.Summary,
			d.withChanges(d.schemas.Schema(q.Request, false, "")), d.schema(q.Result))
		d.addBatch(q.Name+"-batch", "/"+q.Name+"/batch", fmt.Sprintf("Answer many %s queries, in order.", q.Name),
			d.schema(q.Request), d.schema(q.Result), s.config.MaxBatch)
		anyRequest.Properties[q.Name] = orNull(d.schema(q.Request))
		anyResult.Properties[q.Name] = d.schema(q.Result)
	}
	d.addBatch("batch", "/batch", "Answer queries of any kinds, in order.",
		&huma.Schema{Ref: schemaPrefix + "AnyQuery"}, &huma.Schema{Ref: schemaPrefix + "AnyAnswer"}, s.config.MaxBatch)
	anyRequest.PrecomputeMessages()
	anyResult.PrecomputeMessages()
	return d.OpenAPI
}

func (d description) schema(t reflect.Type) *huma.Schema {
	return d.schemas.Schema(t, true, t.Name())
}

// addKinds adds the schema of an object that is to have a member for each kind of query.
func (d description) addKinds(name, text string) *huma.Schema {
	schema := &huma.Schema{Type: huma.TypeObject, Description: text, Properties: map[string]*huma.Schema{},
		MinProperties: new(1), AdditionalProperties: false}
	d.schemas.Map()[name] = schema
	return schema
}

func (d description) addBatch(id, path, summary string, request, result *huma.Schema, limit int) {
	batch := objectOf("queries", &huma.Schema{Type: huma.TypeArray, Items: request, MaxItems: &limit})
	batch.Properties["keep_going"] = orNull(&huma.Schema{Type: huma.TypeBoolean,
		Description: "Put a Failure in the place of a bad query, and answer the rest."})
	result = anyOf(result, d.schema(reflect.TypeFor[query.Failure]()))
	d.addQuery(id, path, summary, d.withChanges(batch),
		objectOf("answers", &huma.Schema{Type: huma.TypeArray, Items: result}))
}

// widenRequests allows what package query takes beside the plain types:
// null for a member that is left out, and the name of a place for a point.
func (d description) widenRequests() {
	seen := map[reflect.Type]bool{}
	var widen func(t reflect.Type)
	widen = func(t reflect.Type) {
		for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
			t = t.Elem()
		}
		if t.Kind() != reflect.Struct || t == reflect.TypeFor[walkmap.Point]() || seen[t] {
			return
		}
		seen[t] = true
		schema := d.schemas.Schema(t, false, "")
		for _, f := range query.Fields(t) {
			widen(f.Type)
			member := orName(schema.Properties[f.Name], f.Type)
			if f.Optional {
				member = orNull(member)
			}
			schema.Properties[f.Name] = member
		}
		schema.PrecomputeMessages()
	}
	widen(reflect.TypeFor[walkmap.Changes]())
	for _, q := range query.All {
		widen(q.Request)
	}
}

// orName widens the points in the schema of a type.
func orName(schema *huma.Schema, t reflect.Type) *huma.Schema {
	switch {
	case t.Kind() == reflect.Pointer:
		return orName(schema, t.Elem())
	case t.Kind() == reflect.Slice && schema.Items != nil:
		schema.Items = orName(schema.Items, t.Elem())
	case t == reflect.TypeFor[walkmap.Point]():
		return anyOf(schema, &huma.Schema{Type: huma.TypeString,
			Description: `In a request to a Warcraft III map, the name of a place, such as "start:1".`})
	}
	return schema
}

func orNull(schema *huma.Schema) *huma.Schema {
	if schema.Nullable {
		return schema
	}
	return anyOf(schema, &huma.Schema{Type: huma.TypeNull})
}

// anyOf adds a choice to a schema. The usual one stays first.
func anyOf(schema, other *huma.Schema) *huma.Schema {
	if schema.AnyOf != nil {
		return &huma.Schema{AnyOf: append(schema.AnyOf, other)}
	}
	return &huma.Schema{AnyOf: []*huma.Schema{schema, other}}
}

// withChanges returns a copy of a request's schema that also has the obstacles, links and costs.
func (d description) withChanges(request *huma.Schema) *huma.Schema {
	whole := *request
	whole.Properties = maps.Clone(request.Properties)
	maps.Copy(whole.Properties, d.schemas.Schema(reflect.TypeFor[walkmap.Changes](), false, "").Properties)
	whole.PrecomputeMessages()
	return &whole
}

func (d description) addText(id, path, summary string) *huma.Operation {
	operation := &huma.Operation{
		OperationID: id,
		Method:      http.MethodGet,
		Path:        path,
		Summary:     summary,
		Responses:   answers("text/plain", &huma.Schema{Type: huma.TypeString}),
	}
	d.AddOperation(operation)
	return operation
}

func (d description) addQuery(id, path, summary string, request, result *huma.Schema) {
	operation := &huma.Operation{OperationID: id, Method: http.MethodGet,
		Path: mapPath + path, Summary: summary, Responses: answers("application/json", result),
		Parameters: []*huma.Param{{
			Name:        "map",
			In:          "path",
			Required:    true,
			Description: "A name from /v1/maps.",
			Schema:      &huma.Schema{Type: huma.TypeString},
		}}}
	if request != nil {
		operation.Method = http.MethodPost
		operation.RequestBody = &huma.RequestBody{
			Required: true, Content: map[string]*huma.MediaType{"application/json": {Schema: request}},
		}
	}
	for status, meaning := range failures {
		operation.Responses[strconv.Itoa(status)] = &huma.Response{Description: meaning,
			Content: map[string]*huma.MediaType{"application/problem+json": {Schema: d.schema(
				reflect.TypeFor[Problem]())}}}
	}
	d.AddOperation(operation)
}

// addWarnings gives every answer the members of [query.Warned].
func (d description) addWarnings() {
	warnings := &huma.Schema{Type: huma.TypeArray, Items: &huma.Schema{Type: huma.TypeString},
		Description: "Objects of the map that could not be read, so that the answer may be wrong."}
	for _, q := range query.All {
		answer := d.schemas.Schema(q.Result, false, "")
		answer.Properties["warnings"] = warnings
		answer.PrecomputeMessages()
	}
}

// matchFields corrects what huma cannot know from the types: which members may be missing, and which words one can be.
func (d description) matchFields() {
	for name, schema := range d.schemas.Map() {
		for _, f := range query.Fields(d.schemas.TypeFromRef(schemaPrefix + name)) {
			schema.Required = slices.DeleteFunc(schema.Required, func(required string) bool {
				return f.Optional && required == f.Name
			})
			if query.Choices[f.Type] != nil {
				schema.Properties[f.Name] = wordsOf(f.Type)
			} else if f.Type.Kind() == reflect.Slice && query.Choices[f.Type.Elem()] != nil {
				schema.Properties[f.Name] = &huma.Schema{Type: huma.TypeArray, Items: wordsOf(f.Type.Elem())}
			} else if f.Nullable && schema.Properties[f.Name].Ref != "" {
				schema.Properties[f.Name] = orNull(schema.Properties[f.Name])
			}
		}
		schema.PrecomputeMessages()
	}
}

func wordsOf(t reflect.Type) *huma.Schema {
	schema := &huma.Schema{Type: huma.TypeString}
	for _, choice := range query.Choices[t] {
		schema.Enum = append(schema.Enum, fmt.Sprint(choice))
	}
	return schema
}

func answers(mediaType string, schema *huma.Schema) map[string]*huma.Response {
	return map[string]*huma.Response{"200": {
		Description: "The answer.", Content: map[string]*huma.MediaType{mediaType: {Schema: schema}},
	}}
}

func objectOf(name string, schema *huma.Schema) *huma.Schema {
	return &huma.Schema{
		Type:                 huma.TypeObject,
		Properties:           map[string]*huma.Schema{name: schema},
		Required:             []string{name},
		AdditionalProperties: false,
	}
}

const schemaPrefix = "#/components/schemas/"

func newSchemas() huma.Registry {
	schemas := huma.NewMapRegistry(schemaPrefix, func(t reflect.Type, hint string) string {
		return cmp.Or(query.TypeName(t), hint)
	})
	schemas.RegisterTypeAlias(reflect.TypeFor[walkmap.Point](), reflect.TypeFor[pointSchema]())
	return schemas
}

type pointSchema struct{}

func (pointSchema) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeArray,
		Items: &huma.Schema{Type: huma.TypeNumber, Format: "double"}, MinItems: new(2), MaxItems: new(3),
		Description: "X,Y on a grid; X,Z or X,Y,Z on a mesh."}
}
