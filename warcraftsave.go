package walkmap

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/internal/atomicfile"
	"walkmap.example/walkmap/warcraft"
)

// Overwrite writes a Warcraft III map back to the file or folder that it was opened from, in the same
// format whatever its name is, and whole or not at all. In a folder, only the pathing file is touched.
// It refuses a file that is read-only, or whose owner and group it cannot keep.
func (w *World) Overwrite(name string) (notes []string, err error) {
	if w.Warcraft() == nil {
		return nil, errNotWarcraft
	}
	var content []byte
	if w.format == folderFormat {
		var file string
		file, content, notes, err = w.grid.warcraft.PathingFile()
		name = filepath.Join(name, file)
	} else {
		var out bytes.Buffer
		notes, err = w.Encode(&out, "."+w.format)
		content = out.Bytes()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return notes, atomicfile.Rewrite(name, content)
}

// savesAsFolder reports whether w is a whole map, and name that of a folder.
func (w *World) savesAsFolder(name string) bool {
	if w.format != archiveFormat && w.format != folderFormat || name == "" {
		return false
	}
	info, err := os.Stat(name)
	return filepath.Ext(name) == "" || os.IsPathSeparator(name[len(name)-1]) || err == nil && info.IsDir()
}

func (w *World) saveFolder(name string) (notes []string, err error) {
	err = atomicfile.WriteFolder(name, func(add func(string, []byte) error) (err error) {
		notes, err = w.grid.warcraft.Unpack(add)
		return err
	})
	return notes, err
}

func encodeArchive(out io.Writer, w *World) ([]string, error) {
	if w.Warcraft() == nil {
		return nil, errNotWarcraft
	}
	archive, notes, err := w.grid.warcraft.EncodeArchive()
	if err == nil {
		_, err = out.Write(archive)
	}
	return notes, err
}

func encodePNG(out io.Writer, w *World) (notes []string, err error) {
	stored := w.grid.stored()
	if stored.Version != wpm.KnownVersion {
		notes = []string{fmt.Sprintf("a picture has no place for the version, %d", stored.Version)}
	}
	picture, err := warcraft.EncodePNG(stored)
	if err == nil {
		_, err = out.Write(picture)
	}
	return notes, err
}
