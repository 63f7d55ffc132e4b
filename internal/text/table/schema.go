package table

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// A Schema says which columns a table may have. Names are given in lower case,
// letters and digits only; a header may add capitals, spaces and punctuation.
type Schema struct {
	// Layouts are the sets of number columns that make a row. Without a header,
	// a row has the first layout of its length.
	Layouts [][]string
	// Texts are optional columns of text. They need a header.
	Texts []string
	// Aliases maps other names to those above.
	Aliases map[string]string
	// IsRecord tells a row of words from a title, so that one which sorting has put above the header is not lost.
	IsRecord func(Record) bool

	points []pointColumns // for [Reader.Places]
}

// Points is the schema of a list of points, with an optional id.
var Points = Schema{
	Layouts: [][]string{{"x", "z"}, {"x", "y"}, {"x", "y", "z"}},
	Texts:   []string{"id"},
	Aliases: map[string]string{"posx": "x", "posy": "y", "posz": "z"},
	points:  []pointColumns{{[]string{"place", "point", "from"}, "x", "y"}},
}

// Routes is the schema of a list of starts and goals, with an optional id.
var Routes = Schema{
	Layouts: [][]string{{"x1", "z1", "x2", "z2"}, {"x1", "y1", "x2", "y2"}, {"x1", "y1", "z1", "x2", "y2", "z2"}},
	Texts:   []string{"id"},
	Aliases: map[string]string{
		"fromx": "x1", "fromy": "y1", "fromz": "z1", "tox": "x2", "toy": "y2", "toz": "z2",
		"startx": "x1", "starty": "y1", "startz": "z1", "goalx": "x2", "goaly": "y2", "goalz": "z2",
		"endx": "x2", "endy": "y2", "endz": "z2",
	},
	points: []pointColumns{
		{[]string{"from", "fromplace", "start"}, "x1", "y1"},
		{[]string{"to", "toplace", "goal", "end"}, "x2", "y2"},
	},
}

// A header says which field of a row holds which column.
type header struct {
	titles  []string
	numbers []int // in the order of the layout
	texts   []int // in the order of Schema.Texts; -1 for an absent column
	places  []int // for each point, its single column or -1; nil if all points are numbers
	ignored []string
}

// lastNeeded returns the last field that a row cannot do without.
func (h *header) lastNeeded() int {
	last := 0
	for _, fields := range [][]int{h.numbers, h.places} {
		for _, field := range fields {
			last = max(last, field)
		}
	}
	return last
}

// name returns the schema's name for a column's title, or "" if it has none.
func (s *Schema) name(title string) string {
	title, _, _ = strings.Cut(title, "(") // a unit
	name := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, title)
	if alias, ok := s.Aliases[name]; ok {
		return alias
	}
	if slices.Contains(s.Texts, name) ||
		slices.ContainsFunc(s.Layouts, func(l []string) bool { return slices.Contains(l, name) }) {
		return name
	}
	return ""
}

// joinWords mends titles such as "from x" in a header that was split at spaces.
func (s *Schema) joinWords(words []string) (titles []string) {
	for i := 0; i < len(words); i++ {
		title := words[i]
		if i+1 < len(words) && s.name(title) == "" && s.name(title+words[i+1]) != "" {
			i++
			title += " " + words[i]
		}
		titles = append(titles, title)
	}
	return titles
}

// header returns the header that the titles make, or nil if they are not meant as one.
func (s *Schema) header(titles []string) (*header, error) { return s.headerOf(titles, 2) }

// headerOf takes the titles for a header if it knows at least the given number of them.
func (s *Schema) headerOf(titles []string, least int) (*header, error) {
	h, fields := &header{titles: slices.Clone(titles)}, map[string]int{}
	for i, title := range titles {
		name := s.name(title)
		if _, twice := fields[name]; twice {
			return nil, fmt.Errorf("two columns mean %s", name)
		}
		if name != "" {
			fields[name] = i
		} else if title != "" {
			h.ignored = append(h.ignored, title)
		}
	}
	if len(fields) < least {
		return nil, nil
	}
	for _, name := range s.Texts {
		field, ok := fields[name]
		if !ok {
			field = -1
		}
		h.texts = append(h.texts, field)
		delete(fields, name)
	}
	for _, layout := range s.Layouts {
		h.numbers = h.numbers[:0]
		for _, name := range layout {
			if field, ok := fields[name]; ok {
				h.numbers = append(h.numbers, field)
			}
		}
		if len(h.numbers) == len(layout) && len(layout) == len(fields) {
			return h, nil
		}
	}
	return nil, fmt.Errorf("the header lacks a column; want %s", s.describe())
}

func (s *Schema) describe() string {
	var layouts []string
	for _, layout := range s.Layouts {
		layouts = append(layouts, strings.Join(layout, ","))
	}
	return strings.Join(layouts, " or ")
}
