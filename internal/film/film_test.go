package film

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"slices"
	"testing"
)

func TestAFilmPlaysBackItsFrames(t *testing.T) {
	bounds := image.Rect(0, 0, 8, 4)
	f, err := New(bounds.Size(), 3)
	if err != nil {
		t.Fatal(err)
	}
	var frames []*image.RGBA
	for x := range 3 {
		frame := image.NewRGBA(bounds)
		draw.Draw(frame, bounds, image.NewUniform(color.RGBA{20, 90, 40, 255}), image.Point{}, draw.Src)
		frame.SetRGBA(x, 1, color.RGBA{250, 0, 0, 255})
		frames = append(frames, frame)
		f.Add(frame, 0.025)
	}
	content, err := f.Encode()
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := gif.DecodeAll(bytes.NewReader(content))
	if err != nil || !slices.Equal(decoded.Delay, []int{3, 2, 3}) {
		t.Fatalf("%v, %+v", err, decoded)
	}
	screen := image.NewRGBA(bounds)
	for i, frame := range decoded.Image {
		draw.Draw(screen, bounds, frame, image.Point{}, draw.Over)
		if !bytes.Equal(screen.Pix, frames[i].Pix) {
			t.Errorf("frame %d differs", i)
		}
	}
}
