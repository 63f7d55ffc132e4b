package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// expandWildcards replaces names such as maps\*.w3x by the files that they match, since no shell on Windows does.
// A name that exists, or that matches nothing, stays.
func expandWildcards(names []string) (expanded []string) {
	for _, name := range names {
		matches := []string{name}
		if _, err := os.Lstat(name); err != nil && strings.ContainsAny(filepath.Base(name), "*?") {
			if found := matching(filepath.Split(name)); found != nil {
				matches = found
			}
		}
		expanded = append(expanded, matches...)
	}
	return expanded
}

// matching ignores case, and takes brackets as they stand: many maps have them in their names.
func matching(folder, pattern string) (names []string) {
	expression := strings.NewReplacer(`\*`, ".*", `\?`, ".").Replace(regexp.QuoteMeta(pattern))
	matcher, err := regexp.Compile("(?is)^" + expression + "$")
	if err != nil {
		return nil
	}
	entries, _ := os.ReadDir(filepath.Clean(folder)) // opening the name as it stands will tell what is wrong
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") && matcher.MatchString(entry.Name()) {
			names = append(names, folder+entry.Name())
		}
	}
	return names
}
