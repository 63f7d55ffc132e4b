package walkmap_test

import (
	"errors"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/testutil/wartest"
	"walkmap.example/walkmap/mesh/inspect"
	"walkmap.example/walkmap/warcraft/check"
)

func checkUnsupported(t *testing.T, err error, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !errors.Is(err, format.ErrUnsupported) || !strings.Contains(err.Error(), text) {
			t.Errorf("got %v, want an unsupported input and %q", err, text)
		}
	}
}

func openAsFolder(t *testing.T, files fstest.MapFS) (*walkmap.World, error) {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	return walkmap.Open(dir)
}

func TestGitLFSPointersAreNamed(t *testing.T) {
	pointer := "version https://git-lfs.github.com/spec/v1\noid sha256:" + strings.Repeat("0", 64) + "\nsize 9\n"
	_, err := walkmap.Load([]byte(pointer))
	checkUnsupported(t, err, "Git LFS")
	_, _, err = inspect.DecodePoints("071.NPC", []byte(pointer))
	checkUnsupported(t, err, "Git LFS")
	_, err = check.ReadRules(strings.NewReader(pointer))
	checkUnsupported(t, err, "Git LFS")

	scene := wartest.Valley()
	scene.Extra["war3map.doo"] = []byte(pointer)
	if notes := must(openAsFolder(t, scene.Folder())).Notes(); !strings.Contains(strings.Join(notes, ""), "Git LFS") {
		t.Errorf("got the notes %q", notes)
	}
	scene.Extra["war3map.wpm"] = []byte(pointer)
	_, err = openAsFolder(t, scene.Folder())
	checkUnsupported(t, err, "war3map.wpm", "Git LFS")
}

func TestCampaignsNameTheirMaps(t *testing.T) {
	inner := wartest.NewScene(8, 8).Archive()
	one, two := wartest.Entry{Name: "one.w3x", Content: inner}, wartest.Entry{Name: "Two\x1b.W3M", Content: inner}
	info := wartest.Entry{Name: "war3campaign.w3f",
		Content: wartest.Pack(1, 1, "Title\x00one.w3x\x00\x00", two.Name, 0)}
	list := wartest.Entry{Name: "(listfile)", Content: []byte("one.w3x\r\n" + two.Name)}
	for _, entries := range [][]wartest.Entry{{one, two, info, list}, {one, two, info}, {one, two, list}} {
		_, err := walkmap.Load(wartest.Wrap("Tale", wartest.Archive(8, entries...)))
		checkUnsupported(t, err, "campaign", `"one.w3x", "Two\x1b.W3M"`)
	}
	_, err := walkmap.Load(wartest.Archive(8, info))
	checkUnsupported(t, err, "campaign", "no map")
	_, err = openAsFolder(t, fstest.MapFS{info.Name: {Data: info.Content}, one.Name: {Data: inner}})
	checkUnsupported(t, err, "campaign", "one.w3x")
}
