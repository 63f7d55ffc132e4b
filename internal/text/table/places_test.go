package table

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
)

// readPlaces returns the rows as "id[places][numbers]".
func readPlaces(text string, schema Schema) (rows string, err error) {
	reader := NewReader(strings.NewReader(text), schema)
	for reader.Places = true; ; {
		row, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return rows, err
		}
		rows += strings.Join(row.Texts, "")
		if len(row.Places) > 0 {
			rows += fmt.Sprintf("%q", row.Places)
		}
		rows += fmt.Sprint(row.Numbers)
	}
}

func TestPlaces(t *testing.T) {
	const both = `["start:1" "mine:2"][]`
	for text, want := range map[string]string{
		"start:1,mine:2":                                   both,
		"Rush\nstart:1 mine:2\n1.5 -2 3 4":                 both + row,
		"1,5;2;region:North Gate":                          `["" "region:North Gate"][1.5 2]`,
		"start:1,Arena\n1.5,-2,3,4":                        `["start:1" "Arena"][]` + row,
		"To,why,From,id\nmine:2,x,start:1,a":               "a" + both,
		"Routes\nfrom to\n-- --\nstart:1 mine:2":           both,
		"start,goal\nArena,\"3,4\"\nstart,goal":            `["Arena" "3,4"][]`,
		"to x,to y,from\n3,4,Arena":                        `["Arena" ""][3 4]`,
		"from,to\n# a, b\n#start:2,mine:1\nstart:1,mine:2": both,
		"id,from,to\n#7,start:1,mine:2\n# a,b,c":           "#7" + both,
		"from,to\n# old\n1.5,-2,3,4":                       row,
		"from,to\n":                                        "",
		"id,from,to,x1,y1,x2,y2\na,b,c,1.5,-2,3,4":         "a" + row,
		"from,,to,\nx1,y1,x2,y2\n1.5,-2,3,4":               row,
		"from,to\n1.5,-2,3,4":                              row,
		"From here to there\nRegion: N\n1.5,-2,3,4":        row,
	} {
		if got, err := readPlaces(text, Routes); got != want || err != nil {
			t.Errorf("%q: got %s, %v; want %s", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"start:1\n3,4":      `["start:1"][][3 4]`,
		"place\nNorth Gate": `["North Gate"][]`,
		"Place\nx,y\n3,4":   "[3 4]",
	} {
		if got, err := readPlaces(text, Points); got != want || err != nil {
			t.Errorf("%q: got %s, %v; want %s", text, got, err, want)
		}
	}
	for _, text := range []string{
		"start:1", "start:1,3", "start:1,,mine:2", "start:1,mine:2,mine:3", "from,to\nArena", "from,to\n,Arena",
	} {
		if got, err := readPlaces(text, Routes); err == nil {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestARowThatBeginsWithABareNameIsExplained(t *testing.T) {
	for _, text := range []string{"Arena,mine:2\nstart:1,mine:2", "start:1,mine:2\nArena,mine:2", "Arena,mine:2"} {
		if _, err := readPlaces(text, Routes); err == nil || !strings.Contains(err.Error(), "write region: before") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestPlacesChangeNoTableOfNumbers(t *testing.T) {
	for text, want := range readable {
		if got, err := readPlaces(text, Routes); got != want || err != nil {
			t.Errorf("%q: got %s, %v; want %s", text, got, err, want)
		}
	}
}
