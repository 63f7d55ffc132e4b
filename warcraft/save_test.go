package warcraft

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/internal/testutil/wartest"
)

func cliffPathing() wartest.Entry {
	content := wartest.Pack("MP3W", 0, 16, 16, slices.Repeat([]wpm.Flags{wartest.Cliff}, 256))
	return wartest.Entry{Name: pathingFile, Content: content, Flags: wartest.Compressed}
}

func tenBytesShort(sector []byte) []byte { return wartest.Zlib(sector[:len(sector)-10]) }

func loadEntries(t *testing.T, entries ...wartest.Entry) *Map {
	t.Helper()
	files, err := Archive(wartest.Archive(8, entries...))
	if err != nil {
		t.Fatal(err)
	}
	m, err := Load(files, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestOddFilesDoNotStopUnpacking(t *testing.T) {
	ones, junk := bytes.Repeat([]byte{1}, 100), func([]byte) []byte { return []byte{2, 9, 9} }
	m := loadEntries(t, cliffPathing(), wartest.Entry{Name: "(listfile)", Content: []byte("broken\nart\\short")},
		wartest.Entry{Name: "broken", Content: ones, Flags: wartest.Compressed, Squeeze: junk},
		wartest.Entry{Name: `art\short`, Content: ones, Flags: wartest.Compressed, Squeeze: tenBytesShort})
	written := map[string][]byte{}
	notes, err := m.Unpack(func(name string, content []byte) error {
		written[name] = content
		return nil
	})
	if err != nil || len(written) != 2 ||
		!bytes.Equal(written["art/short"], append(ones[:90:90], make([]byte, 10)...)) {
		t.Errorf("wrote %v, %v", written, err)
	}
	if len(notes) != 2 || !strings.Contains(notes[0], `"broken" is left out`) ||
		!strings.Contains(notes[1], "10 bytes") {
		t.Errorf("got the notes %q", notes)
	}
}

func TestShortSectorInThePathingIsAWarning(t *testing.T) {
	pathing := cliffPathing()
	pathing.Squeeze = tenBytesShort
	m := loadEntries(t, pathing)
	warned := false
	for _, p := range m.Problems() {
		warned = warned || p.Code == "damaged-part" && p.Subject == pathingFile
	}
	if cells := m.Stored.Cells; !warned || cells[245] != wartest.Cliff || cells[246] != 0 {
		t.Errorf("the last cells are %v, with the problems %v", cells[245:], m.Problems())
	}
}

func TestDroppedSignatureGetsANote(t *testing.T) {
	m := loadEntries(t, cliffPathing(), wartest.Entry{Name: "(signature)", Content: make([]byte, 72)})
	if _, notes, err := m.EncodeArchive(); err != nil || len(notes) > 0 {
		t.Errorf("unchanged: %q, %v", notes, err)
	}
	edited, _, err := m.Edit(Edit{Clear: wpm.NoWalk, Shapes: []Shape{Circle(Point{}, 100)}})
	if err != nil {
		t.Fatal(err)
	}
	if _, notes, err := edited.EncodeArchive(); err != nil || len(notes) != 1 ||
		!strings.Contains(notes[0], "signature") {
		t.Errorf("edited: %q, %v", notes, err)
	}
}
