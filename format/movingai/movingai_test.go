package movingai

import (
	"bytes"
	"errors"
	"io"
	"os"
	"reflect"
	"strings"
	"testing"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/testutil/realdata"
)

const sample = "type octile\nheight 2\nwidth 4\nmap\n.GSW\nT@O.\n"

func encode(t *testing.T, f *File) string {
	t.Helper()
	var out strings.Builder
	if err := Encode(&out, f); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestSpellings(t *testing.T) {
	want := &File{Width: 4, Height: 2, Cells: []byte(".GSWT@O.")}
	for name, text := range map[string]string{
		"plain":           sample,
		"CRLF":            strings.ReplaceAll(sample, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(sample, "\n", "\r"),
		"byte order mark": "\uFEFF" + sample,
		"no last newline": strings.TrimSpace(sample),
		"empty lines":     "\n" + strings.ReplaceAll(sample, "\n", "\n\n"),
		"blanks":          strings.NewReplacer(" ", "\t ", "\n", " \n\t").Replace(sample),
		"capitals":        strings.ToUpper(sample),
		"width first":     "width 4\nheight 2\nmap\n.GSW\nT@O.\n",
	} {
		if f, err := Decode([]byte(text)); err != nil || !reflect.DeepEqual(f, want) || !Detect([]byte(text)) {
			t.Errorf("%s: got %+v, %v", name, f, err)
		}
	}
	if got := encode(t, want); got != sample {
		t.Errorf("wrote %q", got)
	}
}

func TestPassable(t *testing.T) {
	for c := range 256 {
		if got := Passable(byte(c)); got != strings.ContainsRune(".GS", rune(c)) {
			t.Errorf("%q: got %v", byte(c), got)
		}
	}
}

func TestDetectLeavesOtherFilesAlone(t *testing.T) {
	for _, text := range []string{
		"", "MP3W", "v 0 0 0\n", "version 1\n", "type of this file\n", "height,width\n", "type\n",
	} {
		if Detect([]byte(text)) {
			t.Errorf("%q was taken for a map", text)
		}
	}
}

func TestBadFiles(t *testing.T) {
	for _, test := range []struct {
		old, new string
		kind     error
		text     string
	}{
		{"octile", "hex", format.ErrUnsupported, `line 1: the map's type is "hex"`},
		{"height 2", "height -2", format.ErrMalformed, "line 2: the height must be a number"},
		{"height 2", "height 99999999999999999999999", format.ErrOverLimit, "line 2: the height is 9"},
		{"height 2", "height 16384", format.ErrMalformed, "line 6: the file ends after 2 of 16384 rows"},
		{"height 2", "height 1", format.ErrMalformed, "line 6: text follows the last of 1 rows"},
		{"height 2", "width 2", format.ErrMalformed, "line 3: the width is given twice"},
		{"height 2\n", "", format.ErrMalformed, "line 3: the header needs both"},
		{"map\n", "", format.ErrMalformed, `line 4: found ".gsw" where`},
		{"T@O.", "T@O..", format.ErrMalformed, "line 6: the row has 5 cells, but the width is 4"},
		{"T@O.", "T@x.", format.ErrMalformed, `line 6, cell 2: "x" is no terrain`},
	} {
		_, err := Decode([]byte(strings.Replace(sample, test.old, test.new, 1)))
		if !errors.Is(err, test.kind) || !strings.Contains(err.Error(), test.text) {
			t.Errorf("got %v, want %s", err, test.text)
		}
	}
}

func TestCutFiles(t *testing.T) {
	for n := range len(sample) - 1 { // the last newline is optional
		var refusal *format.Error
		if _, err := Decode([]byte(sample[:n])); !errors.As(err, &refusal) {
			t.Errorf("cut at %d: got %v", n, err)
		}
	}
}

func TestEncodeRefusesWhatCannotBeRead(t *testing.T) {
	for _, f := range []File{{Width: 2, Height: 2}, {Width: 1, Height: 1, Cells: []byte("\n")}, {Width: MaxSide + 1}} {
		if Encode(io.Discard, &f) == nil {
			t.Errorf("%+v was written", f)
		}
	}
}

func TestRealFiles(t *testing.T) {
	for _, file := range realdata.Glob(t, "movingai/*/*.map") {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		f, err := Decode(data)
		if err != nil || !Detect(data) {
			t.Fatalf("%s: %v", file, err)
		}
		if want := bytes.ReplaceAll(bytes.TrimSpace(data), []byte("\r"), nil); encode(t, f) != string(want)+"\n" {
			t.Errorf("%s does not come back the same", file)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(sample))
	f.Add([]byte("width 0\rheight 3\rmap"))
	f.Fuzz(func(t *testing.T, data []byte) {
		Detect(data)
		first, err := Decode(data)
		if err != nil {
			return
		}
		if second, err := Decode([]byte(encode(t, first))); err != nil || !reflect.DeepEqual(first, second) {
			t.Errorf("%+v comes back as %+v, %v", first, second, err)
		}
	})
}
