package textfile

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func TestEveryFormGivesTheSameText(t *testing.T) {
	const want = "aé지"
	for _, saved := range []string{
		want, "\uFEFF" + want, "\uFEFF\uFEFF" + want,
		"\xFF\xFEa\x00\xE9\x00\xC0\xC9", "a\x00\xE9\x00\xC0\xC9",
		"\xFE\xFF\x00a\x00\xE9\xC9\xC0", "\x00a\x00\xE9\xC9\xC0",
	} {
		if got := UTF8([]byte(saved)); string(got) != want {
			t.Errorf("%q: got %q", saved, got)
		}
		lines := NewLines(iotest.OneByteReader(strings.NewReader(saved)), 100)
		if !lines.Scan() || lines.Text() != want || lines.IsWindows1252() || lines.Scan() || lines.Err() != nil {
			t.Errorf("%q as a stream: got %q, %v", saved, lines.Text(), lines.Err())
		}
	}
}

func TestLinesEndInThreeWaysAndMayBeWindows1252(t *testing.T) {
	var got []string
	for lines := NewLines(iotest.OneByteReader(strings.NewReader("é\r\n\xE9\x80\r\rc\nd")), 100); lines.Scan(); {
		got = append(got, fmt.Sprint(lines.Text(), lines.IsWindows1252()))
	}
	if want := []string{"éfalse", "é€true", "false", "cfalse", "dfalse"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
