package slk

import (
	"reflect"
	"strings"
	"testing"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/testutil/formattest"
)

const sample = "ID;PWXL;N;E\r\nB;X3;Y4\r\nC;X1;Y1;K\"unitID\"\r\nC;X2;K\"Name\"\r\nC;X3;K\"spd\"\r\n" +
	"C;Y2;X1;K\"h000\"\r\nC;X2;K\"Tall; thin\";G\r\nF;X3\r\nC;K270\r\nC;X4;K\"untitled\"\r\n" +
	"C;Y4;X3;K1\r\nC;Y3;X1;K\"h001\"\r\nE\r\n"

func TestTable(t *testing.T) {
	want := []Row{
		{"h000", map[string]string{"unitid": "h000", "name": "Tall; thin", "spd": "270"}},
		{"h001", map[string]string{"unitid": "h001"}},
	}
	for _, text := range []string{sample, "\uFEFF" + strings.ReplaceAll(sample, "\r", "")} {
		if got, err := Decode([]byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, %v", got, err)
		}
	}
	for n := range strings.LastIndex(sample, "E") {
		if _, err := Decode([]byte(sample[:n])); !formattest.Refused(t, err) {
			t.Errorf("cut at %d, it is read", n)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct {
		text string
		kind error
		want string
	}{
		{"a,b\n", format.ErrMalformed, "line 1: not an SLK table"},
		{"ID\nC;K1\nE", format.ErrMalformed, "line 2: a value comes before"},
		{"ID\nC;X-1;Y1;K1\nE", format.ErrMalformed, "not the number of a column"},
		{"ID\nC;X1;Y100001;K1\nE", format.ErrOverLimit, "row 100001"},
		{"ID\nC;X1025;Y1;K1\nE", format.ErrOverLimit, "column 1025"},
		{"ID\n" + strings.Repeat("C", MaxLine+1), format.ErrOverLimit, "line 2: longer"},
	} {
		_, err := Decode([]byte(test.text))
		formattest.WantError(t, err, test.kind, test.want)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(sample))
	f.Fuzz(func(t *testing.T, data []byte) {
		rows, err := Decode(data)
		if formattest.Refused(t, err) {
			return
		}
		for _, row := range rows {
			if row.ID == "" {
				t.Error("a row has no id")
			}
		}
	})
}
