package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// viewerBundle begins with a comment that holds the licences of what it includes.
const viewerBundle = "internal/viewer/page/main.js"

var (
	legalFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(\.md|\.txt)?$`)
	banner    = regexp.MustCompile(`(?s)^/\*!.*?\n\n(.+?)\*/`)
)

// notices returns the licences of all that is linked into the target, or bundled with it.
func (t target) notices() ([]byte, error) {
	texts := map[string]string{} // by title
	root, addBundled := programPackage, addViewer
	if t.library {
		root, addBundled = libraryPackage, t.addCRuntime
	}
	if err := cmp.Or(t.addGo(texts), t.addModules(texts, root), addBundled(texts)); err != nil {
		return nil, err
	}
	out := []byte("walkmap includes the work of others, under the terms below.\n")
	for _, title := range slices.Sorted(maps.Keys(texts)) {
		out = fmt.Appendf(out, "\n%s\n%s\n\n%s\n", strings.Repeat("=", 78), title, strings.TrimSpace(texts[title]))
	}
	return out, nil
}

func (t target) addGo(texts map[string]string) error {
	root, err := t.goTool("env", "GOROOT")
	if err != nil {
		return err
	}
	if found, err := addFolder(texts, "Go and its standard library", root); err != nil || !found {
		return cmp.Or(err, fmt.Errorf("%s holds no licence: use an official Go toolchain", root))
	}
	return nil
}

// addModules looks in each linked package's folder and those above it,
// since a module may hold code under other terms than its own.
func (t target) addModules(texts map[string]string, root string) error {
	const format = "{{if and .Module (not .Module.Main)}}{{.ImportPath}} {{.Module.Path}} " +
		"{{.Module.Version}} {{.Dir}}{{end}}"
	list, err := t.goTool("list", "-deps", "-f", format, root)
	if err != nil {
		return err
	}
	for line := range strings.SplitSeq(list, "\n") {
		fields := strings.SplitN(line, " ", 4)
		name, module, version, folder := fields[0], fields[1], fields[2], fields[3]
		for ; strings.HasPrefix(name, module); name, folder = path.Dir(name), filepath.Dir(folder) {
			if found, err := addFolder(texts, name+" "+version, folder); err != nil {
				return err
			} else if !found && name == module {
				return fmt.Errorf("the module %s has no licence", module)
			}
		}
	}
	return nil
}

func addFolder(texts map[string]string, title, folder string) (found bool, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if legalFile.MatchString(entry.Name()) {
			text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return false, err
			}
			texts[title+": "+entry.Name()], found = string(text), true
		}
	}
	return found, err
}

func addViewer(texts map[string]string) error {
	bundle, err := os.ReadFile(viewerBundle)
	if err != nil {
		return err
	}
	match := banner.FindSubmatch(bundle)
	if match == nil {
		return errors.New(viewerBundle + " does not begin with its licences")
	}
	texts["The viewer's page"] = string(match[1])
	return nil
}
