// Package pick applies a [model.Selection] to the names in a file.
package pick

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/model"
)

// A Match says which lists of a selection some names are in. Matches combine with |.
type Match uint8

const (
	inOnly Match = 1 << iota
	inExcept
)

// A Picker matches names, and remembers them for its messages.
type Picker struct {
	patterns []pattern
	hasOnly  bool
	matches  map[string]Match
	names    []string // in the order of the file
}

type pattern struct {
	text    string
	list    Match
	matcher *regexp.Regexp
	used    bool
}

var wildcards = strings.NewReplacer(`\*`, `.*`, `\?`, `.`)

// New returns the picker of a selection.
func New(s model.Selection) (*Picker, error) {
	p := &Picker{hasOnly: len(s.Only) > 0, matches: map[string]Match{}}
	for i, text := range slices.Concat(s.Only, s.Except) {
		matcher, err := regexp.Compile(`(?is)^` + wildcards.Replace(regexp.QuoteMeta(strings.TrimSpace(text))) + `$`)
		if err != nil {
			return nil, fmt.Errorf("%.60q is no name to pick by", text)
		}
		list := inExcept
		if i < len(s.Only) {
			list = inOnly
		}
		p.patterns = append(p.patterns, pattern{text: text, list: list, matcher: matcher})
	}
	return p, nil
}

// Match returns the lists that a name is in.
func (p *Picker) Match(name string) Match {
	match, known := p.matches[name]
	if known || name == "" || len(p.patterns) == 0 {
		return match
	}
	for i := range p.patterns {
		if pattern := &p.patterns[i]; pattern.matcher.MatchString(name) {
			match |= pattern.list
			pattern.used = true
		}
	}
	p.matches[name] = match
	p.names = append(p.names, name)
	return match
}

// Takes reports whether a triangle is picked, given the matches of all its names.
func (p *Picker) Takes(m Match) bool { return m&inExcept == 0 && (m&inOnly != 0 || !p.hasOnly) }

// Finish returns a note for each pattern that matched no name, or an error if the selection left no triangle.
func (p *Picker) Finish(triangles int) (notes []string, err error) {
	for _, pattern := range p.patterns {
		if !pattern.used {
			notes = append(notes, fmt.Sprintf("nothing is named %.60q; %s", pattern.text, p.listNames()))
		}
	}
	switch {
	case triangles > 0 || len(p.patterns) == 0:
		return notes, nil
	case len(notes) > 0:
		return nil, format.Unsupported("", "%s", notes[0])
	}
	return nil, format.Unsupported("", "the names that were picked leave no triangles; %s", p.listNames())
}

func (p *Picker) listNames() string {
	const most = 20
	if len(p.names) == 0 {
		return "the file has no names"
	}
	var quoted []string
	for _, name := range p.names[:min(len(p.names), most)] {
		quoted = append(quoted, fmt.Sprintf("%.60q", name))
	}
	if len(p.names) > most {
		quoted = append(quoted, fmt.Sprintf("and %d more", len(p.names)-most))
	}
	return "the file has " + strings.Join(quoted, ", ")
}
