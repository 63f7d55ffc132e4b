package cli

import (
	"cmp"
	"fmt"
	"image"
	"path/filepath"
	"strings"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/atomicfile"
	"walkmap.example/walkmap/internal/film"
	"walkmap.example/walkmap/internal/query"
	"walkmap.example/walkmap/render"
)

// crowdPictures say what to draw of a crowd.
type crowdPictures struct {
	PNG    string `group:"Pictures" placeholder:"OUT" help:"Draw the agents' trails on the map."`
	GIF    string `group:"Pictures" placeholder:"OUT" help:"Write the motion as an animated GIF."`
	Pixels int    `group:"Pictures" placeholder:"N" help:"The length of the longer side (default: about 1400; for a GIF, 700)."`
}

const (
	gifPixels = 700
	gifEvery  = 2
	// maxTrailPoints bounds the memory of all trails together. A long run gets coarser ones.
	maxTrailPoints = 4 << 20
)

// A camera follows a crowd for its pictures.
type camera struct {
	crowdPictures
	crowd *walkmap.Crowd

	trails     [][]walkmap.Point
	trailEvery int

	film       *film.Film
	filmEvery  int
	background *render.Picture
	frame      render.Picture
}

// newCamera refuses now what could not be written after the run.
func (p crowdPictures) newCamera(crowd *walkmap.Crowd, ticks, every int) (*camera, error) {
	c := &camera{crowdPictures: p, crowd: crowd, filmEvery: cmp.Or(every, gifEvery)}
	if err := cmp.Or(checkExtension(p.PNG, ".png"), checkExtension(p.GIF, ".gif")); err != nil {
		return nil, err
	}
	if p.PNG != "" {
		c.trails = make([][]walkmap.Point, crowd.Len())
		c.trailEvery = 1 + int(float64(ticks)*float64(crowd.Len())/maxTrailPoints)
	}
	if p.GIF == "" {
		return c, nil
	}
	var err error
	c.background, err = crowd.World().Render(walkmap.View{Pixels: cmp.Or(p.Pixels, gifPixels)})
	if err != nil {
		return nil, err
	}
	c.frame = *c.background
	c.frame.RGBA = image.NewRGBA(c.background.Rect)
	c.film, err = film.New(c.background.Rect.Size(), ticks/c.filmEvery+1)
	if err != nil {
		return nil, fmt.Errorf("%w; give fewer --ticks or --pixels, or a larger --every", err)
	}
	return c, nil
}

func checkExtension(name, want string) error {
	if ext := filepath.Ext(name); ext != "" && !strings.EqualFold(ext, want) {
		return fmt.Errorf("%s: a picture is written as %s, not %q", name, want, ext)
	}
	return nil
}

func (c *camera) record(tick int, agents []walkmap.AgentView) {
	for i, trail := range c.trails {
		if tick%c.trailEvery == 0 && (tick == 0 || trail[len(trail)-1] != agents[i].Position) {
			c.trails[i] = append(trail, agents[i].Position)
		}
	}
	if c.film != nil && tick%c.filmEvery == 0 {
		copy(c.frame.Pix, c.background.Pix)
		c.crowd.Draw(&c.frame)
		c.film.Add(c.frame.RGBA, float64(c.filmEvery)*query.TickSeconds)
	}
}

func (c *camera) save() error {
	if c.film != nil {
		content, err := c.film.Encode()
		if err != nil {
			return err
		}
		if err := atomicfile.Write(c.GIF, content); err != nil {
			return err
		}
	}
	if c.PNG == "" {
		return nil
	}
	picture, err := c.crowd.World().Render(walkmap.View{Pixels: c.Pixels, Trails: c.trails})
	if err != nil {
		return err
	}
	c.crowd.Draw(picture)
	return savePNG(c.PNG, picture.RGBA)
}
