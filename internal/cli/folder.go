package cli

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"walkmap.example/walkmap/warcraft"
)

// The extensions by which maps are picked from a folder.
var (
	meshExtensions = []string{".WM", ".obj", ".glb", ".gltf", ".navmesh", ".nav", ".mmap"}
	gridExtensions = []string{".wpm", ".map", ".png", ".w3x", ".w3m"}
)

// extensionIn returns the spelling that extension has in list, or "".
func extensionIn(list []string, extension string) string {
	if i := slices.IndexFunc(list, func(e string) bool { return strings.EqualFold(e, extension) }); i >= 0 {
		return list[i]
	}
	return ""
}

// isFolder reports whether name is a folder of maps. An unpacked map counts as a file.
func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir() && !warcraft.IsMapFolder(os.DirFS(name))
}

// isFileOf reports whether entry is a file with one of the extensions,
// and not the attributes that macOS stores beside one.
func isFileOf(extensions []string, entry fs.DirEntry) bool {
	return !entry.IsDir() && extensionIn(extensions, filepath.Ext(entry.Name())) != "" &&
		!strings.HasPrefix(entry.Name(), "._")
}

// filesIn lists, by name, the files directly in folder that have one of the extensions.
func filesIn(folder string, extensions []string) (files []string, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if isFileOf(extensions, entry) {
			files = append(files, filepath.Join(folder, entry.Name()))
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s: the folder has no %s files", folder, strings.Join(extensions, ", "))
	}
	return files, nil
}

// forEach does a job for each file. One that fails is reported, and does not stop the others.
func (c *console) forEach(files []string, job func(file string) error) error {
	failed := 0
	for _, file := range files {
		if err := job(file); err != nil {
			fmt.Fprintln(c.err, "walkmap:", printable(err.Error()))
			failed++
		}
	}
	if failed > 0 {
		return fmt.Errorf("%d of %d files failed", failed, len(files))
	}
	return nil
}

// rewriteFlags name a file and its output, or a folder of each.
type rewriteFlags struct {
	In     string `arg:"" help:"The map, recognised by its content; or a folder of them."`
	Out    string `arg:"" help:"The file to write, whose extension picks the format; or a folder."`
	Format string `placeholder:"EXTENSION" help:"The format for a folder's files, such as obj (default: the one they have)."`
}

// writes reports whether the output was asked to have an extension.
func (f *rewriteFlags) writes(extension string) bool {
	if isFolder(f.In) {
		return strings.EqualFold("."+strings.TrimPrefix(f.Format, "."), extension)
	}
	return strings.EqualFold(filepath.Ext(f.Out), extension)
}

// each does a job for the one pair of files, or for every pair in the folders.
func (f *rewriteFlags) each(c *console, job func(in, out string) error) error {
	if !isFolder(f.In) {
		if f.Format != "" {
			return fmt.Errorf("--format is for folders; the extension of %s picks its format", f.Out)
		}
		return job(f.In, f.Out)
	}
	files, outputs, err := f.plan()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(f.Out, 0o777); err != nil {
		return err
	}
	return c.forEach(files, func(file string) error { return job(file, outputs[file]) })
}

// plan names the output of each file in the folder, and makes sure that none overwrites another file of the run.
func (f *rewriteFlags) plan() (files []string, outputs map[string]string, err error) {
	kind, to := meshExtensions, "."+strings.TrimPrefix(f.Format, ".")
	if extensionIn(gridExtensions, to) != "" {
		kind = gridExtensions
	}
	to = extensionIn(kind, to)
	if to == "" && f.Format != "" {
		return nil, nil, fmt.Errorf("--format must be one of %s, not %q",
			strings.Join(slices.Concat(meshExtensions, gridExtensions), " "), f.Format)
	}
	if files, err = filesIn(f.In, kind); err != nil {
		return nil, nil, err
	}
	outputs, sources := map[string]string{}, map[string]string{}
	for _, file := range files {
		name := filepath.Base(file)
		if to != "" {
			name = strings.TrimSuffix(name, filepath.Ext(name)) + to
		}
		outputs[file] = filepath.Join(f.Out, name)
		if other, taken := sources[strings.ToLower(name)]; taken {
			return nil, nil, fmt.Errorf("%s and %s would both become %s", other, file, outputs[file])
		}
		if sameFile(file, outputs[file]) {
			return nil, nil, fmt.Errorf("%s would be overwritten: write to another folder", file)
		}
		sources[strings.ToLower(name)] = file
	}
	return files, outputs, nil
}

func sameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}
