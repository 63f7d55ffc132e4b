package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"
)

// spareInputs refuses a picture that would be written over one of the command's maps, which can be pictures too.
func spareInputs(command *kong.Context) error {
	var inputs, pictures []string
	for _, step := range command.Path {
		switch {
		case step.Flag != nil && (step.Flag.Name == "png" || step.Flag.Name == "gif"):
			pictures = append(pictures, step.Flag.Target.String())
		case step.Positional != nil && step.Positional.Tag.Has("picture"):
			pictures = append(pictures, step.Positional.Target.String())
		case step.Positional != nil:
			switch value := step.Positional.Target.Interface().(type) {
			case string:
				inputs = append(inputs, value)
			case []string:
				inputs = append(inputs, value...)
			}
		}
	}
	for _, picture := range pictures {
		for _, input := range inputs {
			if sameFile(picture, input) && !isFolder(input) {
				return fmt.Errorf("%s: the picture would replace the map; give it another name", picture)
			}
		}
	}
	return nil
}

// spareOtherFiles refuses to write a baseline over something else,
// as a forgotten file name before a list of maps would.
func spareOtherFiles(baseline string) error {
	if info, err := os.Stat(baseline); err != nil || !info.Mode().IsRegular() ||
		info.Size() == 0 || strings.EqualFold(filepath.Ext(baseline), ".json") {
		return nil
	}
	if _, err := readFile(baseline, readBaseline); err != nil {
		return fmt.Errorf("%s: --write-baseline would replace this file, which is no baseline", baseline)
	}
	return nil
}
