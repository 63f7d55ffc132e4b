package cli

import "walkmap.example/walkmap"

type convertCommand struct {
	In  string `arg:"" help:"The map. Its format is recognised by its content."`
	Out string `arg:"" help:"The file to write. Its extension picks the format."`
}

func (*convertCommand) Help() string {
	return "Example:\n\n\twalkmap convert examples/bridge.WM bridge.obj"
}

func (cmd *convertCommand) Run(c *console) error {
	world, err := walkmap.Open(cmd.In)
	if err != nil {
		return err
	}
	c.note(cmd.In, world.Notes()...)
	notes, err := world.Save(cmd.Out)
	c.note(cmd.Out, notes...)
	return err
}
