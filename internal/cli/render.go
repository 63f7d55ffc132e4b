package cli

import (
	"bytes"
	"image"
	"image/png"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/atomicfile"
)

type renderCommand struct {
	worldFlags
	Out string `arg:"" picture:"" help:"The PNG file to write."`
	viewFlags
	changeFlags
}

// viewFlags say what a picture shows.
type viewFlags struct {
	Pixels   int      `group:"Pictures" placeholder:"N" help:"The length of the longer side (default: about 1400)."`
	Layer    string   `group:"Pictures" placeholder:"NAME" help:"One layer of a grid: walk, fly, float, amphibious, build or blight. On a Detour mesh, flags: a colour for each pair of flags and area."`
	Pieces   bool     `group:"Pictures" help:"Colour a mesh by connected piece, not by height."`
	Below    *float64 `group:"Pictures" placeholder:"Y" help:"Leave out the floors of a mesh from this height up, to see a lower storey."`
	Quadtree bool     `group:"Pictures" help:"Show the stored quadtree of a .WM."`
}

func (f *viewFlags) view(route walkmap.Route) walkmap.View {
	return walkmap.View{
		Pixels: f.Pixels, Layer: f.Layer, Pieces: f.Pieces, Below: f.Below, Quadtree: f.Quadtree, Route: route,
	}
}

func (*renderCommand) Help() string {
	return "On a pathing map, red is no walking, green no flying and blue no building; " +
		"objects are dark green, olive and brown.\n\n" +
		"Example:\n\n\twalkmap render examples/bridge.WM bridge.png --quadtree"
}

func (cmd *renderCommand) Run(c *console) error {
	world, err := cmd.open(c)
	if err == nil {
		world, err = cmd.change(world)
	}
	if err != nil {
		return err
	}
	picture, err := world.Render(cmd.view(walkmap.Route{}))
	if err != nil {
		return err
	}
	return savePNG(cmd.Out, picture.RGBA)
}

func savePNG(name string, picture image.Image) error {
	if err := checkExtension(name, ".png"); err != nil {
		return err
	}
	var content bytes.Buffer
	if err := png.Encode(&content, picture); err != nil {
		return err
	}
	return atomicfile.Write(name, content.Bytes())
}
