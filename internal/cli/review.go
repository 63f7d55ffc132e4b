package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/png"
	"path/filepath"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/atomicfile"
	"walkmap.example/walkmap/internal/reviewpage"
	"walkmap.example/walkmap/render"
	"walkmap.example/walkmap/warcraft"
	"walkmap.example/walkmap/warcraft/review"
)

// mapFlags name a Warcraft III map, and say what stands on it.
type mapFlags struct {
	File string `arg:"" help:"A Warcraft III map: an archive or a folder."`
	objectFlags
	obstacleFlags
}

func (f *mapFlags) open(c *console) (*walkmap.World, error) {
	world, err := (&loadFlags{objectFlags: f.objectFlags}).openFile(c, f.File, false)
	if err != nil {
		return nil, err
	}
	if world.Warcraft() == nil {
		return nil, fmt.Errorf("%s: this needs a Warcraft III map", f.File)
	}
	return f.obstruct(world)
}

// pictureFlags ask for a picture of an answer.
type pictureFlags struct {
	PNG    string `placeholder:"OUT" help:"Draw the answer on the map."`
	Pixels int    `placeholder:"N" help:"The length of the whole map's longer side on a picture (default: about 1400)."`
}

// picture draws a view of the walking layer, cut down to some places and a margin around them.
func (f *pictureFlags) picture(
	world *walkmap.World, view walkmap.View, places []warcraft.Point, margin float64,
) (image.Image, error) {
	view.Layer, view.Pixels = "walk", cmp.Or(f.Pixels, view.Pixels)
	picture, err := world.Render(view)
	if err != nil {
		return nil, err
	}
	var shown image.Rectangle
	for _, p := range places {
		left, top := picture.Pixel(render.Point{X: p[0] - margin, Y: p[1] + margin})
		right, bottom := picture.Pixel(render.Point{X: p[0] + margin, Y: p[1] - margin})
		shown = shown.Union(image.Rect(int(left), int(top), int(right), int(bottom)))
	}
	if !shown.Overlaps(picture.Rect) {
		return picture.RGBA, nil
	}
	return picture.SubImage(shown), nil
}

type reviewCommand struct {
	mapFlags
	HTML  string  `placeholder:"OUT" help:"Write the review as one page, with the picture in it."`
	JSON  bool    `help:"Answer in JSON."`
	Unit  string  `xor:"size" placeholder:"TYPE" help:"Take size and speed from a unit, such as Hamg or Archmage (default: Footman)."`
	Size  int     `xor:"size" placeholder:"N" help:"The unit covers N x N cells (default: 2)."`
	Speed float64 `placeholder:"V" help:"Its speed (default: 270)."`
	pictureFlags
}

func (*reviewCommand) Help() string {
	return "Creep camps, walks to mines and shops, the bases, and where players are treated unequally.\n\n" +
		"Example:\n\n\twalkmap review examples/valley.w3x --html review.html"
}

func (cmd *reviewCommand) Run(c *console) error {
	if cmd.HTML != "" && extensionIn([]string{".html", ".htm"}, filepath.Ext(cmd.HTML)) == "" {
		return fmt.Errorf("%s: a page is written as .html", cmd.HTML)
	}
	world, err := cmd.open(c)
	if err != nil {
		return err
	}
	size, speed, err := walkerIn(world, cmd.Unit)
	if err != nil {
		return err
	}
	r, err := world.Review(review.Options{Size: cmp.Or(cmd.Size, size), Speed: cmp.Or(cmd.Speed, speed)})
	if err != nil {
		return fmt.Errorf("%s: %w", cmd.File, err)
	}
	title := cmp.Or(r.Name, filepath.Base(cmd.File))
	if cmd.HTML != "" || cmd.PNG != "" {
		if err := cmd.write(world, title, r); err != nil {
			return err
		}
	}
	return c.print(cmd.JSON, r, reviewpage.Text(title, r, printable))
}

func (cmd *reviewCommand) write(world *walkmap.World, title string, r *review.Review) error {
	const margin = 2304 // enough for a base and its woods
	var places []warcraft.Point
	for _, start := range r.Starts {
		places = append(places, start.Position)
	}
	for _, camp := range r.Camps {
		places = append(places, camp.Position)
	}
	for _, site := range r.Sites {
		places = append(places, site.Position)
	}
	picture, err := cmd.picture(world, walkmap.View{Review: r}, places, margin)
	if err == nil && cmd.PNG != "" {
		err = savePNG(cmd.PNG, picture)
	}
	if err != nil || cmd.HTML == "" {
		return err
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		return err
	}
	page, err := reviewpage.HTML(title, r, encoded.Bytes())
	if err != nil {
		return err
	}
	return atomicfile.Write(cmd.HTML, page)
}
