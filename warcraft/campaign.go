package warcraft

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"walkmap.example/walkmap/format"
)

const campaignFile = "war3campaign.w3f"

// campaignError names the maps inside, if these are the files of a campaign (.w3n). Otherwise it returns nil.
func (f *Files) campaignError() error {
	const shown = 30
	maps := f.innerMaps()
	if len(maps) == 0 {
		if !f.has(campaignFile) {
			return nil
		}
		return format.Unsupported("", "a campaign, not a map, and it names no map that it holds")
	}
	var list []string
	for _, name := range maps[:min(len(maps), shown)] {
		list = append(list, fmt.Sprintf("%.100q", name))
	}
	if len(maps) > shown {
		list = append(list, fmt.Sprintf("and %d more", len(maps)-shown))
	}
	advice := "export one of its maps with the Campaign Editor or an MPQ tool"
	if f.archive == nil {
		advice = "give one of its maps"
	}
	return format.Unsupported("", "a campaign, not a map; %s: %s", advice, strings.Join(list, ", "))
}

func (f *Files) innerMaps() (names []string) {
	switch {
	case f.archive != nil:
		// The campaign's own file has the names among its strings, which matters when there is no list file.
		info, _ := f.read(campaignFile)
		var guesses []string
		for text := range strings.SplitSeq(string(info), "\x00") {
			if isMapName(text) {
				guesses = append(guesses, text)
			}
		}
		names, _ = f.archive.List(guesses...)
	case f.folder != nil && f.has(campaignFile):
		names, _ = fs.Glob(f.folder, "*") // the pattern is valid
	}
	return slices.DeleteFunc(names, func(name string) bool { return !isMapName(name) })
}

func isMapName(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".w3x" || extension == ".w3m"
}
