package cli

import (
	"errors"

	"walkmap.example/walkmap"
)

// importFlags say which parts of a mesh file are read, and in which axes.
type importFlags struct {
	Only     []string `group:"Mesh files" placeholder:"NAME" help:"Read only the nodes, meshes, objects, groups or materials of this name. * stands for any text."`
	Except   []string `group:"Mesh files" placeholder:"NAME" help:"Leave out those of this name."`
	KeepAxes bool     `group:"Mesh files" help:"Keep glTF's own coordinates, as three.js and Godot do (default: Z is negated)."`
	Scale    float64  `group:"Mesh files" default:"1" placeholder:"K" help:"Multiply all coordinates. Other flags count in the new units."`
	ZUp      bool     `group:"Mesh files" help:"The file has Z up: turn it so that Y is."`
	Mirror   bool     `group:"Mesh files" help:"Negate Z, between left- and right-handed axes."`
	Flip     bool     `group:"Mesh files" help:"Reverse the winding, for a model whose floors point down."`
}

// AfterApply is called by the parser.
func (f *importFlags) AfterApply() error {
	if !(f.Scale > 0) {
		return errors.New("--scale must be above 0")
	}
	return nil
}

func (f *importFlags) importOptions() walkmap.ImportOptions { return walkmap.ImportOptions(*f) }
