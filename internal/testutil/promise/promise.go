// Package promise lets tests hold what users rely on to the records in the api folder, one fact a line.
package promise

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// Check fails if a recorded line is no longer true, or a true one is not recorded.
// With WALKMAP_RECORD set it adds the new lines. It never removes one.
func Check(t testing.TB, file string, facts []string) {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	recorded := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	if broken := without(recorded, facts); broken != nil {
		t.Errorf("%s promises what is now gone or changed:\n%s", file, strings.Join(broken, "\n"))
	}
	switch added := without(facts, recorded); {
	case added == nil:
	case os.Getenv("WALKMAP_RECORD") == "":
		t.Errorf("%s lacks these; if they are to be promised for good, run the test with WALKMAP_RECORD=1:\n%s",
			file, strings.Join(added, "\n"))
	default:
		all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(recorded, added))))
		if err := os.WriteFile(file, []byte(strings.Join(all, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func without(lines, others []string) (rest []string) {
	for _, line := range lines {
		if !slices.Contains(others, line) {
			rest = append(rest, line)
		}
	}
	return rest
}
