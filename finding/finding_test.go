package finding

import (
	"bytes"
	"errors"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"walkmap.example/walkmap/format"
)

var pocket = Finding{Code: "pocket", Rank: Warning, Position: []float64{10, 20}, Also: [][]float64{{90, 90}}, Radius: 5}

func encodedBaseline(tb testing.TB) []byte {
	var b Baseline
	b.Add("Isle.w3x", []Finding{pocket, {Code: "damaged", Rank: Warning, Subject: "units"}})
	data, err := b.Encode()
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func TestBaselineAcceptsOnlyWhatWasSeen(t *testing.T) {
	b, err := DecodeBaseline(encodedBaseline(t))
	if err != nil {
		t.Fatal(err)
	}
	for name, test := range map[string]struct {
		change   func(*Finding)
		accepted bool
	}{
		"same":          {func(*Finding) {}, true},
		"reworded":      {func(f *Finding) { f.Message = "other" }, true},
		"nudged":        {func(f *Finding) { f.Position = []float64{13, 24} }, true},
		"group shrank":  {func(f *Finding) { f.Also = nil }, true},
		"placeless":     {func(f *Finding) { *f = Finding{Code: "damaged", Rank: Warning, Subject: "units"} }, true},
		"other subject": {func(f *Finding) { *f = Finding{Code: "damaged", Rank: Warning, Subject: "trees"} }, false},
		"moved":         {func(f *Finding) { f.Position = []float64{16, 20} }, false},
		"group grew":    {func(f *Finding) { f.Also = [][]float64{{90, 90}, {50, 50}} }, false},
		"worse":         {func(f *Finding) { f.Rank = Error }, false},
		"other code":    {func(f *Finding) { f.Code = "gap" }, false},
	} {
		f := pocket
		test.change(&f)
		if got := len(b.Filter("isle.W3X", []Finding{f})) == 0; got != test.accepted {
			t.Errorf("%s: accepted is %v", name, got)
		}
	}
	if len(b.Filter("other.w3x", []Finding{pocket})) != 1 {
		t.Error("accepted for another file")
	}
}

func TestBaselineAsWindowsSavesIt(t *testing.T) {
	plain := bytes.ReplaceAll(encodedBaseline(t), []byte("\n"), []byte("\r\n"))
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(plain)
	for _, data := range [][]byte{append([]byte("\uFEFF"), plain...), wide} {
		if b, err := DecodeBaseline(data); err != nil || !b.accepts("Isle.w3x", pocket) {
			t.Errorf("%.20q: %v", data, err)
		}
	}
}

func TestCutBaselineIsRefused(t *testing.T) {
	data := bytes.TrimSpace(encodedBaseline(t))
	for n := range data {
		if _, err := DecodeBaseline(data[:n]); !errors.Is(err, format.ErrMalformed) {
			t.Fatalf("%d bytes: %v", n, err)
		}
	}
}

func TestSortAndFails(t *testing.T) {
	list := []Finding{{Code: "a", Rank: Note}, {Code: "b", Rank: Warning}, {Code: "c", Rank: Warning}}
	Sort(list)
	if order := list[0].Code + list[1].Code + list[2].Code; order != "bca" {
		t.Errorf("order %s", order)
	}
	for name, want := range map[string]bool{"note": true, "Warning": true, "error": false, "never": false} {
		var rank Rank
		if err := rank.UnmarshalText([]byte(name)); err != nil || Fails(list, rank) != want {
			t.Errorf("fail on %s: %v, want %v", name, err, want)
		}
	}
	if new(Rank).UnmarshalText(nil) == nil {
		t.Error("the empty rank is accepted")
	}
}

func FuzzDecodeBaseline(f *testing.F) {
	f.Add(encodedBaseline(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		if b, err := DecodeBaseline(data); err == nil {
			again, _ := b.Encode()
			if _, err := DecodeBaseline(again); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestBaselineKnowsBothSpellingsOfAnAccent(t *testing.T) {
	var b Baseline
	b.Add("Mu\u0308hle.w3x", []Finding{{Code: "rule-leak", Rank: Error, Subject: "caf\u00e9"}})
	left := b.Filter("m\u00fchle.w3x", []Finding{{Code: "rule-leak", Rank: Error, Subject: "cafe\u0301"}})
	if len(left) > 0 {
		t.Errorf("left %v", left)
	}
}
