package table

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// placeName matches what can be told from a title or a mistyped number without knowing the map.
var placeName = regexp.MustCompile(`(?i)^(?:(?:start|mine):\d+$|region:\S)`)

// isPlaceRow reports whether the fields of a line without a header are a row with a place's name.
func (r *Reader) isPlaceRow(fields []string) bool {
	return r.Places && slices.ContainsFunc(fields, isPlaceName) &&
		(isPlaceName(fields[0]) || countNumbers(fields[:1]) == 1)
}

func isPlaceName(field string) bool {
	return strings.Contains(field, ":") && placeName.MatchString(field)
}

// checkFirstName explains a row of places that is refused because it begins like a title.
func (r *Reader) checkFirstName(fields []string) error {
	if r.Places && slices.ContainsFunc(fields, isPlaceName) {
		return fmt.Errorf("%.40q begins the row: write region: before its name, or give the table a header", fields[0])
	}
	return nil
}

// pickPlacesByCount reads a row in which each point is a name or two numbers.
func (r *Reader) pickPlacesByCount() error {
	fields := trimEmpty(r.fields)
	r.picked = nil // it may share its memory with the fields
	for len(fields) > 0 {
		switch {
		case len(fields) >= 2 && countNumbers(fields[:2]) == 2:
			r.picked, r.row.Places = append(r.picked, fields[:2]...), append(r.row.Places, "")
			fields = fields[2:]
		case fields[0] == "" || countNumbers(fields[:1]) == 1:
			return fmt.Errorf("%.40q is neither the name of a place nor the first of two numbers", fields[0])
		default:
			r.row.Places, fields = append(r.row.Places, fields[0]), fields[1:]
		}
	}
	if want := len(r.schema.points); len(r.row.Places) != want {
		return fmt.Errorf("%d places or points; want %d, and quotes around a name that holds %q",
			len(r.row.Places), want, r.separator)
	}
	return nil
}

func (r *Reader) pickPlacesByName() error {
	for _, field := range r.header.places {
		switch {
		case field < 0:
			r.row.Places = append(r.row.Places, "")
		case r.fields[field] == "":
			return fmt.Errorf("column %d is empty", field+1)
		default:
			r.row.Places = append(r.row.Places, r.fields[field])
		}
	}
	return nil
}

// A pointColumns names the columns that can hold one point of a row.
type pointColumns struct {
	place []string // the titles of a single column
	x, y  string
}

// placeHeader returns the header that the titles make if a point has a single column, such as "from", or else nil.
func (s *Schema) placeHeader(titles []string) *header {
	mixed := Schema{Texts: s.Texts, Aliases: s.Aliases, Layouts: [][]string{nil}}
	single := map[string]bool{}
	for _, p := range s.points {
		names := Schema{Texts: p.place}
		i := slices.IndexFunc(titles, func(title string) bool { return names.name(title) != "" })
		if i < 0 {
			mixed.Layouts[0] = append(mixed.Layouts[0], p.x, p.y)
			continue
		}
		name := names.name(titles[i])
		mixed.Layouts[0], single[name] = append(mixed.Layouts[0], name), true
	}
	h, err := mixed.headerOf(titles, 1)
	if len(single) == 0 || h == nil || err != nil {
		return nil
	}
	fields, layout := h.numbers, mixed.Layouts[0]
	h.numbers = nil
	for i := 0; i < len(layout); i++ {
		if single[layout[i]] {
			h.places = append(h.places, fields[i])
			continue
		}
		h.places, h.numbers = append(h.places, -1), append(h.numbers, fields[i:i+2]...)
		i++
	}
	return h
}

// A placeTitle is a line such as "from,to". Only the next line tells whether it is a header or a table's title.
type placeTitle struct {
	header    *header
	separator byte
}

func (r *Reader) placeTitleOf(fields []string, separator byte) *placeTitle {
	if !r.Places {
		return nil
	}
	h := r.schema.placeHeader(fields)
	if h == nil || separator == ' ' && h.ignored != nil { // a sentence may well say "from" and "to"
		return nil
	}
	return &placeTitle{h, separator}
}

// isRowUnder reports false for a line that begins a table of numbers: its header, or a row wider than the title.
func (r *Reader) isRowUnder(t *placeTitle, line string) bool {
	separator := separatorOf(line)
	fields, _ := split(nil, line, separator)
	fields = trimEmpty(fields)
	if h, _ := r.schema.header(r.schema.joinWords(fields)); h != nil {
		return false
	}
	return len(fields) <= len(t.header.titles) || countNumbers(fields) < len(fields)
}

// isRemark reports whether a line is a comment beyond doubt: no row with an id such as #7, and no header.
func (r *Reader) isRemark(line string) bool {
	words := strings.Fields(line)
	if len(words) == 0 || words[0] != "#" {
		return false
	}
	h, _ := r.schema.header(r.schema.joinWords(words[1:]))
	return h == nil
}

// holdsNoPlaces reports a comment or a repeated header, which under a header of places would pass for names.
func (r *Reader) holdsNoPlaces(line string) bool {
	if r.header == nil || r.header.places == nil {
		return false
	}
	return r.repeatsHeader() || r.isRemark(line) || isComment(line) && slices.Contains(r.header.places, 0)
}
