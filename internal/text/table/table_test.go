package table

import (
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"testing"
	"testing/iotest"

	"walkmap.example/walkmap/format"
)

// readAll returns the rows as "id[numbers]".
func readAll(source io.Reader) (string, error) {
	var rows strings.Builder
	for reader := NewReader(source, Routes); ; {
		row, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows.String(), nil
		} else if err != nil {
			return rows.String(), err
		}
		for _, v := range row.Numbers {
			if math.IsNaN(v) || math.IsInf(v, 0) {
				return "", errors.New("a number is not finite")
			}
		}
		fmt.Fprint(&rows, strings.Join(row.Texts, ""), row.Numbers)
	}
}

const row = "[1.5 -2 3 4]"

var readable = map[string]string{
	"":                                               "",
	"x1,z1,x2,z2\n":                                  "",
	"1.5,-2,3,4":                                     row,
	"1.5, -2, 3, 4,\r\n,,,\r\n":                      row,
	"\uFEFF1,5;-2;3;4\r1,5;\u22122;3;4":              row + row,
	"  1.5  -2 3 4e0 \n":                             row,
	`"1,5","-2","3","4"`:                             row,
	"Patrols 2\n\n1.5,-2,3,4\n# done":                row,
	"sep=;\nTo X;TO_Z;x1;z1\n3;4;1,5;-2":             row,
	"from x from y to x to y\n1.5 -2 3 4":            row,
	"# x1 z1 x2 z2\n1.5 -2 3 4":                      row,
	"x1,z1,x2,z2\nx1,z1,x2,z2\n1.5,-2,3,4":           row,
	"x1,z1,x2,z2,why,ID\n1.5,-2,3,4,a,007":           "007" + row,
	"id,x1,z1,x2,z2\n#1,1.5,-2,3,4":                  "#1" + row,
	"id,x1,z1,x2,z2\n\xE9,1.5,-2,3,4":                "é" + row,
	"id,x1,z1,x2,z2\n\"a,\n\"\"\",1.5,-2,3,4":        "a,\n\"" + row,
	"\xFF\xFE1\x00\t\x002\x00\t\x003\x00\t\x004\x00": "[1 2 3 4]",
	"1,2,3,4\n1,2,3,4,5,6":                           "[1 2 3 4][1 2 3 4 5 6]",
	"\uFEFF\uFEFF1.5,-2,3,4":                         row,
	"x1 z1 x2 z2\n-- -- -- --\n1.5 -2 3 4":           row,
	"|x1|z1|x2|z2|\n|--:|---|---|---|\n|1.5|-2|3|4|": row,
	"#1,2,3,4\n#### 2 more\n1.5,-2,3,4\n#1,2,3,4":    row,
	"1,234;2;3;4":                                    "[1.234 2 3 4]",
	"1.234,5;1 000;3;4":                              "[1234.5 1000 3 4]",
	"1,234\t2.5\t3\t4":                               "[1234 2.5 3 4]",
	"1,234\t2,5\t3\t4":                               "[1.234 2.5 3 4]",
}

func TestReadable(t *testing.T) {
	for text, want := range readable {
		if got, err := readAll(iotest.OneByteReader(strings.NewReader(text))); got != want || err != nil {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestRefused(t *testing.T) {
	for text, want := range map[string]string{
		"1,2,3":                       "line 1: 3 columns",
		"1O,2,3,4\n1,2,3,4":           "line 1: column 1",
		"a,b,c,d\n1,2,3,4":            "line 1: \"a,b,c,d\" is neither",
		"1\n1,2,3,4":                  "line 1: \"1\" is neither",
		"only words":                  "line 1: \"only words\" is neither",
		"1,2,3,4\r\n\r\n1,,3,4":       "line 3: column 2",
		"1,2,3,4\n#N/A,2,3,4":         "line 2: column 1",
		"id,x1,z1,x2,z2\n#3,1,2,3,?":  "line 2: column 5",
		"####,2,3,4":                  "line 1: column 1",
		"1,2,3,4\n####,2,3,4":         "line 2: column 1",
		"x1,z1,x2,z2\n-,-,-,-":        "line 2: column 1",
		"1,2,3,NaN":                   "line 1: column 4",
		"1,2,3,4,5,6\n1,2,3,4,,":      "line 2: column 5 is empty",
		"1,234\t2\t3\t4":              "thousands",
		"1.234;2,5;3;4":               "thousands",
		"1.234;2;3;4\n1,5;2;3;4":      "line 2: column 1",
		"x1,z1,x2\n1,2,3":             "line 1: the header lacks",
		"x1,z1,x2,z2,from x\n":        "line 1: two columns",
		"x1,z1,x2,z2\n1,5,2,5,3,4":    "line 2: 6 columns",
		"1,2,3,4\n\"1,2,3,4\n1,2,3,4": "line 2: a quote",
	} {
		if _, err := readAll(strings.NewReader(text)); !errors.Is(err, format.ErrMalformed) ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v; want %q", text, err, want)
		}
	}
	if _, err := readAll(strings.NewReader(strings.Repeat("1", 2*maxLine))); !errors.Is(err, format.ErrOverLimit) {
		t.Errorf("an endless line: got %v", err)
	}
}

func TestWorkbookIsNamed(t *testing.T) {
	for _, start := range []string{"PK\x03\x04\x14\x00", "\xD0\xCF\x11\xE0\xA1"} {
		_, err := readAll(strings.NewReader(start))
		if !errors.Is(err, format.ErrUnsupported) || !strings.Contains(err.Error(), "as CSV") {
			t.Errorf("%q: got %v", start, err)
		}
	}
}

func TestDoubtsAreNotedOnce(t *testing.T) {
	for text, want := range map[string]string{
		"1,2\n1,5,2\n1,2":            "line 2 has 3 numbers, but the rows above have 2",
		"id,x,z\n\xB0,1,2\n\xB1,1,2": "line 2 is not UTF-8",
	} {
		var notes []string
		reader := NewReader(strings.NewReader(text), Points)
		reader.Note = func(note string) { notes = append(notes, note) }
		var err error
		for err == nil {
			_, err = reader.Read()
		}
		if !errors.Is(err, io.EOF) || len(notes) != 1 || !strings.HasPrefix(notes[0], want) {
			t.Errorf("%q: got %q, %v", text, notes, err)
		}
	}
}

func checkClean(t *testing.T, text string) {
	var refusal *format.Error
	if _, err := readAll(strings.NewReader(text)); err != nil && !errors.As(err, &refusal) {
		t.Errorf("%q: %v", text, err)
	}
}

func TestCutAtEveryLength(t *testing.T) {
	for text := range readable {
		for n := range len(text) {
			checkClean(t, text[:n])
		}
	}
}

func FuzzRead(f *testing.F) {
	for text := range readable {
		f.Add(text)
	}
	f.Fuzz(checkClean)
}
