package walkmap_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/format/prepared"
)

// keptFolder holds prepared files as earlier releases wrote them, each beside what its source answered.
// Every later release must open them, so none is ever changed or removed. WALKMAP_RECORD=1 adds those of new scenes.
const keptFolder = "testdata/prepared"

type keptRoute struct {
	Query  walkmap.Query  `json:"query"`
	Status walkmap.Status `json:"status"`
	Cost   float64        `json:"cost"`
}

func keepScene(t *testing.T, s *preparedScene, name string) {
	t.Helper()
	source, points := must(s.world.With(s.changes)), connectedPoints(s.world, s.units[0], 4)
	points = append(points, s.ends(7)...)
	var lines []byte
	for i, to := range points[1:] {
		q := walkmap.Query{From: points[i], To: to, Unit: s.units[i%len(s.units)]}
		route := must(source.Path(q))
		lines = fmt.Appendf(lines, "%s\n", must(json.Marshal(keptRoute{q, route.Status, route.Cost})))
	}
	for extension, content := range map[string][]byte{".jsonl": lines, prepared.Extension: s.file()} {
		if err := os.WriteFile(name+extension, content, 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func TestFilesOfEarlierReleasesOpenAsPromised(t *testing.T) {
	for _, s := range preparedScenes(t, walkmap.IndexOn) {
		name := filepath.Join(keptFolder, fmt.Sprintf("v%d-%s", prepared.Version, s.name))
		if _, err := os.Stat(name + prepared.Extension); err != nil && os.Getenv("WALKMAP_RECORD") != "" {
			keepScene(t, &s, name)
		} else if err != nil {
			t.Errorf("%v; add it by running the test with WALKMAP_RECORD=1", err)
		}
	}
	for _, name := range must(filepath.Glob(filepath.Join(keptFolder, "*"+prepared.Extension))) {
		rebuilt := load(t, forged(must(os.ReadFile(name)), func(f *prepared.File) { f.Revision = 0 }))
		if !slices.Contains(rebuilt.Notes(), walkmap.NoteOtherRelease) {
			t.Errorf("%s: the notes are %q", name, rebuilt.Notes())
		}
		opened := must(walkmap.Open(name))
		for line := range strings.Lines(string(must(os.ReadFile(strings.TrimSuffix(name, prepared.Extension) + ".jsonl")))) {
			var want keptRoute
			if err := json.Unmarshal([]byte(line), &want); err != nil {
				t.Fatal(err)
			}
			tolerance := 1e-5
			if want.Query.Unit.Radius > 0 {
				tolerance = 0.02
			}
			for _, w := range []*walkmap.World{opened, rebuilt} {
				if got := must(w.Path(want.Query)); got.Status != want.Status || !near(got.Cost, want.Cost, tolerance*want.Cost) {
					t.Errorf("%s: got %v and %v, want %s", name, got.Status, got.Cost, line)
				}
			}
		}
	}
}
