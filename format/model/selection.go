package model

// A Selection picks parts of a file by name: nodes, meshes and materials of a glTF, and objects, groups and
// materials of an OBJ. A node brings those below it. Case does not count, * stands for any text and ? for one
// character. The zero value picks everything.
type Selection struct {
	Only   []string // if there are any, a triangle needs one of these names
	Except []string // a triangle with one of these is left out, whatever Only says
}
