package warcraft

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/mpq"
	"walkmap.example/walkmap/format/wpm"
)

// MaxUnpackedSize is the limit on the bytes of all files that [Map.Unpack] hands out.
const MaxUnpackedSize = 2 << 30

// maxDamageNotes is how many damaged files [Map.Unpack] names.
const maxDamageNotes = 20

// PathingFile returns the stored pathing in the form that the map keeps it in, and that file's name as
// the map spells it. The notes say what that form cannot hold.
func (m *Map) PathingFile() (name string, content []byte, notes []string, err error) {
	name = pathingFile
	if !m.files.has(name) {
		name = earlyPathingFile
		notes = []string{earlyPathingFile + " keeps only the flags for walking, flying, building and blight"}
		content, err = encodeEarlyPathing(m.Stored)
	} else {
		var out bytes.Buffer
		err = wpm.Encode(&out, m.Stored)
		content = out.Bytes()
	}
	if err == nil && m.files.folder != nil {
		name, err = m.files.locate(name)
	}
	return name, content, notes, err
}

// EncodeArchive returns the map as a .w3x, with the stored pathing as it is now:
// the archive that it came from, or a new one of its folder.
func (m *Map) EncodeArchive() (archive []byte, notes []string, err error) {
	if m.files.archive == nil {
		return m.pack()
	}
	name, content, notes, err := m.PathingFile()
	if err != nil {
		return nil, nil, err
	}
	if archive, err = m.files.archive.Replace(name, content); err != nil {
		return nil, nil, err
	}
	if m.files.archive.Signed() {
		if written, err := mpq.Open(archive); err == nil && !written.Signed() {
			notes = append(notes, "the map's signature no longer holds, and was dropped")
		}
	}
	return archive, notes, nil
}

// pack leaves out hidden files, such as those of version control.
func (m *Map) pack() (archive []byte, notes []string, err error) {
	switch {
	case m.files.folder == nil:
		return nil, nil, errors.New("a bare pathing map cannot be written as an archive: it lacks the rest of its map")
	case m.files.isProject():
		return nil, nil, errors.New("a w3x2lni project has its object data as text, which only w3x2lni can pack")
	}
	names, _, err := m.files.list()
	if err != nil {
		return nil, nil, err
	}
	shown := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return strings.Contains("/"+name, "/.") })
	var files []mpq.File
	notes, err = m.unpack(shown, 0, func(name string, content []byte) error {
		files = append(files, mpq.File{Name: name, Content: content})
		return nil
	})
	if err != nil {
		return nil, nil, err
	}
	if hidden := len(names) - len(shown); hidden > 0 {
		notes = append(notes, "left out, as their name or folder begins with a dot: "+plural(hidden, "file"))
	}
	if m.files.scriptName() == "" {
		notes = append(notes, "the folder has no war3map.j or war3map.lua, without which the game cannot start the map")
	}
	wrapper := mpq.Wrapper{Title: m.Name, Flags: m.info.Flags, Players: uint32(len(m.Starts))}
	archive, err = mpq.Create(wrapper, files)
	return archive, notes, err
}

// Unpack hands each file of the map to write, with the stored pathing as it is now. Names use
// forward slashes and stay inside the map's folder. The notes say what had to be left out or filled up.
func (m *Map) Unpack(write func(name string, content []byte) error) (notes []string, err error) {
	names, unnamed, err := m.files.list()
	if err != nil {
		return nil, err
	}
	return m.unpack(names, unnamed, write)
}

func (m *Map) unpack(names []string, unnamed int, write func(name string, content []byte) error) ([]string, error) {
	pathingName, pathing, notes, err := m.PathingFile()
	if err != nil {
		return nil, err
	}
	if err := m.files.checkUnpackedSize(names); err != nil {
		return nil, err
	}
	var damaged []string
	for _, name := range names {
		name = strings.ReplaceAll(name, `\`, "/")
		if !fs.ValidPath(name) || strings.Contains(name, ":") {
			unnamed++
			continue
		}
		content, err := pathing, error(nil)
		if !strings.EqualFold(name, pathingName) {
			content, err = m.files.read(name)
		}
		switch {
		case errors.Is(err, format.ErrUnsupported): // such as a sound
			unnamed++
			continue
		case err != nil && m.files.archive != nil:
			damaged = append(damaged, fmt.Sprintf("%.100q is left out: %v", name, err))
			continue
		case err != nil:
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if note := m.files.paddingNote(name); note != "" {
			damaged = append(damaged, note)
		}
		if err := write(name, content); err != nil {
			return nil, err
		}
	}
	notes = append(notes, damaged[:min(len(damaged), maxDamageNotes)]...)
	if len(damaged) > maxDamageNotes {
		notes = append(notes, fmt.Sprintf("%d more files are damaged", len(damaged)-maxDamageNotes))
	}
	if unnamed > 0 {
		notes = append(notes, fmt.Sprintf("%d of the archive's files cannot be unpacked, "+
			"for want of a usable name or a known compression; write an archive to keep them", unnamed))
	}
	return notes, nil
}

// checkUnpackedSize runs before anything is written, since many names can share one block.
func (f *Files) checkUnpackedSize(names []string) error {
	var total int64
	for _, name := range names {
		if size := f.size(name); size <= mpq.MaxFileSize { // a larger file is not read
			total += size
		}
		if total > MaxUnpackedSize {
			return format.OverLimit("", "the map unpacks to more than %d bytes", int64(MaxUnpackedSize))
		}
	}
	return nil
}

func (f *Files) list() (names []string, unnamed int, err error) {
	if f.archive != nil {
		names, unnamed = f.archive.List(usualNames()...)
		return names, unnamed, nil
	}
	if f.folder == nil {
		return nil, 0, errors.New("a bare pathing map cannot be written as a folder")
	}
	err = fs.WalkDir(f.folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	})
	return names, 0, err
}

// usualNames are the files that the editor writes, for archives without a list file.
func usualNames() []string {
	names := []string{earlyPathingFile, "war3mapUnits.doo", "war3mapMap.blp", "war3mapMap.tga", "war3mapPreview.tga",
		"war3mapMisc.txt", "war3mapSkin.txt", "war3mapExtra.txt", `scripts\war3map.j`, "conversation.json"}
	for _, extension := range strings.Fields("wpm w3e w3i doo w3r w3c w3s wts wtg wct shd mmp imp j lua") {
		names = append(names, "war3map."+extension)
	}
	for _, extension := range strings.Fields("w3u w3t w3b w3d w3a w3h w3q") {
		names = append(names, "war3map."+extension, "war3mapSkin."+extension)
	}
	return names
}
