package table

import (
	"errors"
	"strings"
	"testing"

	"walkmap.example/walkmap/format"
)

var pets = Schema{Texts: []string{"name", "kind", "weight"}}

func TestRecordsAsPeopleSaveThem(t *testing.T) {
	for _, text := range []string{
		"name,kind,weight\nRex,dog,1.5",
		"\uFEFFOur pets\r\n\r\nWeight (kg);KIND;Name;Note\r\n# the first\r\n1,5;dog;\"Rex\";good\r\n;;\r\n",
		"name kind weight\n  Rex   dog 1.5\nname kind weight\n",
	} {
		records, err := ReadRecords(strings.NewReader(text), pets, 2)
		if err != nil || len(records) != 1 {
			t.Fatalf("%q: %d records, %v", text, len(records), err)
		}
		if weight, err := records[0].Number("weight", 0); weight != 1.5 ||
			records[0].Text("name") != "Rex" || records[0].Text("kind") != "dog" {
			t.Errorf("%q: %+v, %v", text, records[0].fields, err)
		}
	}
	for _, text := range []string{
		"", "Rex,dog", "name,kind,wieght\nRex,dog,1", "name,kind,Name\n",
		"name,kind\nRex,dog,1", "name,kind\n\"Rex,dog",
	} {
		if _, err := ReadRecords(strings.NewReader(text), pets, 2); !errors.Is(err, format.ErrMalformed) {
			t.Errorf("%q: %v", text, err)
		}
	}
}
