package jsontext

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestEscape(t *testing.T) {
	const text, want = "지도 é\t\x1b[2J\r\x7f\u009b\u202e\xff\ufffd\n", "지도 é\t" +
		`\u001b[2J\u000d\u007f\u009b\u202e\ufffd` + "\ufffd\n"
	if got := Escape([]byte(text)); string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzEscapeKeepsTheMeaningOfJSON(f *testing.F) {
	f.Add("a\\\u009b\"\u2066\u2028\x7f\n\xc2 😀")
	f.Fuzz(func(t *testing.T, value string) {
		plain, _ := json.Marshal(value)
		escaped := Escape(plain)
		var got string
		if err := json.Unmarshal(escaped, &got); err != nil || got != string([]rune(value)) {
			t.Errorf("%q came back as %q, %v", value, got, err)
		}
		if !utf8.Valid(escaped) || strings.ContainsFunc(string(escaped), Steers) {
			t.Errorf("%q became %q", value, escaped)
		}
	})
}
