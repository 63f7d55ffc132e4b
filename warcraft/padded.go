package warcraft

import (
	"fmt"

	"walkmap.example/walkmap/finding"
)

// readArchived reads a file of the archive, and remembers if short sectors had to be filled up.
func (f *Files) readArchived(name string) ([]byte, error) {
	content, padding, err := f.archive.ReadPadded(name)
	if padding > 0 {
		f.padding.Store(name, padding)
	}
	return content, err
}

// paddingNote says what was made up in a file that has been read, or returns "".
func (f *Files) paddingNote(name string) string {
	padding, found := f.padding.Load(name)
	if !found {
		return ""
	}
	return fmt.Sprintf("%.100q has short sectors; the %d bytes that they lack were taken as zeros", name, padding)
}

// reportPadding warns of the parts that hold made-up zeros. In the pathing, those are open ground.
func (m *Map) reportPadding() {
	m.files.padding.Range(func(key, _ any) bool {
		name := key.(string)
		m.problem("damaged-part", finding.Warning, name, "%s", m.files.paddingNote(name))
		return true
	})
}
