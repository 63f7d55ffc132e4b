// Package draw decides what the pictures of a world show, and in which colours. Package render makes the pixels.
package draw

import (
	"image/color"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/render"
	"walkmap.example/walkmap/warcraft"
)

var (
	allowedColor   = color.RGBA{232, 230, 220, 255}
	forbiddenColor = color.RGBA{44, 50, 62, 255}
	quadtreeColor  = color.RGBA{70, 90, 140, 255}
	startColor     = color.RGBA{255, 255, 255, 255}
	shortestColor  = color.RGBA{40, 200, 255, 255}
	linkColor      = color.RGBA{200, 90, 255, 255}
	costColor      = color.RGBA{60, 130, 255, 255}

	openedColor    = color.RGBA{0, 225, 90, 255}
	closedColor    = color.RGBA{240, 40, 50, 255}
	changedColor   = color.RGBA{170, 90, 255, 255}
	unchangedColor = color.RGBA{150, 152, 156, 255}
	riseColors     = render.Ramp{{40, 110, 255, 255}, unchangedColor, changedColor}

	unreachedColor = color.RGBA{150, 154, 160, 255}
	blockedColor   = color.RGBA{24, 26, 32, 255}
	heatColors     = render.Ramp{
		{252, 240, 160, 255}, {246, 160, 60, 255}, {210, 70, 80, 255}, {120, 40, 120, 255}, {40, 30, 110, 255},
	}

	rankColors = map[finding.Rank]color.RGBA{
		finding.Error:   {255, 90, 90, 255},
		finding.Warning: {255, 165, 40, 255},
		finding.Note:    {130, 190, 255, 255},
	}
	// None of these is among the eight colours of the editor.
	objectColors = map[warcraft.Kind]color.RGBA{
		warcraft.Tree:         {52, 122, 72, 255},
		warcraft.Blocker:      {140, 140, 60, 255},
		warcraft.Gate:         {190, 100, 50, 255},
		warcraft.Destructible: {140, 105, 75, 255},
		warcraft.Building:     {176, 140, 110, 255},
		warcraft.Mine:         {240, 200, 60, 255},
	}
)

// editorColor adds red for no walking, green for no flying and blue for no building,
// softened so that overlays stand out.
func editorColor(f wpm.Flags) color.RGBA {
	channel := func(allowed bool) uint8 {
		if allowed {
			return 36
		}
		return 208
	}
	return color.RGBA{channel(f.Walkable()), channel(f.Flyable()), channel(f.Buildable()), 255}
}
