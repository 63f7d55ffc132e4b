package obj

import (
	"bytes"

	"walkmap.example/walkmap/format/internal/pick"
)

// names hold what a selection makes of the object, the groups and the material that the next face belongs to.
type names struct {
	picker                   *pick.Picker
	object, groups, material pick.Match
	groupsHaveFaces          bool
}

func joined(args [][]byte) string { return string(bytes.Join(args, []byte(" "))) }

// setObject also ends the groups of the object before. Some exporters name the groups first, and those stay.
func (n *names) setObject(args [][]byte) {
	n.object = n.picker.Match(joined(args))
	if n.groupsHaveFaces {
		n.groups = 0
	}
}

// setGroups takes the line both as several names, as OBJ has it, and as one with spaces, as exporters write it.
func (n *names) setGroups(args [][]byte) {
	n.groups, n.groupsHaveFaces = n.picker.Match(joined(args)), false
	for _, arg := range args {
		n.groups |= n.picker.Match(string(arg))
	}
}

func (n *names) takesFace() bool {
	n.groupsHaveFaces = true
	return n.picker.Takes(n.object | n.groups | n.material)
}
