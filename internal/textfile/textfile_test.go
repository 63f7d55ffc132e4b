package textfile

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestEveryFormGivesTheSameText(t *testing.T) {
	const want = "aé지"
	for _, saved := range []string{
		want, "\uFEFF" + want, "\uFEFF\uFEFF" + want,
		"\xFF\xFEa\x00\xE9\x00\xC0\xC9", "a\x00\xE9\x00\xC0\xC9", "\xFE\xFF\x00a\x00\xE9\xC9\xC0", "\x00a\x00\xE9\xC9\xC0",
	} {
		if got := UTF8([]byte(saved)); string(got) != want {
			t.Errorf("%q: got %q", saved, got)
		}
		if got, err := io.ReadAll(NewReader(iotest.OneByteReader(strings.NewReader(saved)))); strings.TrimLeft(string(got), "\uFEFF") != want || err != nil {
			t.Errorf("%q as a stream: got %q, %v", saved, got, err)
		}
	}
}
