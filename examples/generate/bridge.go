package main

import (
	"math"

	"walkmap.example/walkmap/format/model"
)

const (
	spacing      = 20 // between vertices
	pathEdge     = 40 // the path runs north between -pathEdge and pathEdge
	bankEdge     = 60 // and the banks begin this far from its middle
	bankHeight   = 60
	eastBankFoot = -220 // south of here, the east bank is level with the path
)

// ponds are round holes in the ground: X, Z and radius.
var ponds = [][3]float64{{-215, 45, 62}, {-290, -170, 48}, {165, -105, 66}, {270, 150, 55}}

func bridge() *model.Model {
	m := &model.Model{}
	for z := -300.0; z < 300; z += spacing {
		for x := -400.0; x < 400; x += spacing {
			middle := x + spacing/2
			cliff := math.Abs(middle) > pathEdge && math.Abs(middle) < bankEdge
			if !cliff || x > 0 && z < eastBankFoot {
				addSquare(m, x, z, 0, groundHeight)
			}
			if math.Abs(middle) < bankEdge && z >= -spacing && z < spacing {
				addSquare(m, x, z, 1, deckHeight)
			}
		}
	}
	return m
}

func groundHeight(x, z float64) float64 {
	if math.Abs(x) < bankEdge {
		return 0
	}
	height := bankHeight + 26*ease((math.Abs(x)-bankEdge)/160)*(0.8+math.Sin(x/57)*math.Cos(z/66))
	if x > 0 {
		height *= ease((z - eastBankFoot) / (-eastBankFoot - spacing))
	}
	return height
}

// deckHeight starts a small step above the banks, so that only stitching joins them.
func deckHeight(x, _ float64) float64 { return bankHeight + 1 + 13*(1-x*x/(bankEdge*bankEdge)) }

// ease rises smoothly from 0 to 1.
func ease(t float64) float64 {
	t = min(1, max(0, t))
	return t * t * (3 - 2*t)
}

func addSquare(m *model.Model, x, z float64, texture int32, height func(x, z float64) float64) {
	const s = spacing
	for _, corners := range [][3][2]float64{
		{{x, z}, {x, z + s}, {x + s, z + s}}, {{x, z}, {x + s, z + s}, {x + s, z}},
	} {
		t, wet := model.Triangle{Texture: texture}, 0
		for i, c := range corners {
			x, z, moved := toShore(c[0], c[1])
			if moved {
				wet++
			}
			// Coarse rounding hides the last bits, in which processors may differ.
			round := func(v float64) float64 { return math.Round(v*16+0.01) / 16 }
			t.Vertices[i].Position = [3]float64{round(x + 22*math.Sin(z/75)), round(height(x, z)), round(z)}
		}
		if wet < 3 && t.Normal()[1] > 0 {
			m.Triangles = append(m.Triangles, t)
		}
	}
}

// toShore moves a point in a pond to its edge.
func toShore(x, z float64) (shoreX, shoreZ float64, moved bool) {
	for _, pond := range ponds {
		dx, dz := x-pond[0], z-pond[1]
		if share := math.Hypot(dx, dz) / pond[2]; share < 1 {
			return pond[0] + dx/share, pond[1] + dz/share, true
		}
	}
	return x, z, false
}
