package main

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"log"
	"path/filepath"
	"reflect"
	"strings"
)

// comments holds, for each package read so far, the comments of "Type." and "Type.Field".
var comments = map[string]map[string]string{}

// comment returns the Go comment of a type, or of one of its fields, as a line of TypeScript. Editors show it.
func comment(indent string, t reflect.Type, field string) string {
	if comments[t.PkgPath()] == nil {
		comments[t.PkgPath()] = readComments(t.PkgPath())
	}
	words := strings.Fields(comments[t.PkgPath()][t.Name()+"."+field])
	if len(words) == 0 {
		return ""
	}
	return indent + "/** " + strings.ReplaceAll(strings.Join(words, " "), "*/", "* /") + " */\n"
}

func readComments(path string) map[string]string {
	source, err := build.Import(path, ".", 0)
	if err != nil {
		log.Fatal(err)
	}
	found := map[string]string{}
	for _, name := range source.GoFiles {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(source.Dir, name), nil, parser.ParseComments)
		if err != nil {
			log.Fatal(err)
		}
		for _, declaration := range file.Decls {
			if group, ok := declaration.(*ast.GenDecl); ok && group.Tok == token.TYPE {
				addComments(found, group)
			}
		}
	}
	return found
}

func addComments(found map[string]string, group *ast.GenDecl) {
	for _, spec := range group.Specs {
		t := spec.(*ast.TypeSpec)
		found[t.Name.Name+"."] = t.Doc.Text()
		if t.Doc == nil {
			found[t.Name.Name+"."] = group.Doc.Text()
		}
		if structure, ok := t.Type.(*ast.StructType); ok {
			for _, field := range structure.Fields.List {
				for _, name := range field.Names {
					found[t.Name.Name+"."+name.Name] = field.Doc.Text() + field.Comment.Text()
				}
			}
		}
	}
}
