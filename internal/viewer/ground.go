package viewer

import (
	"fmt"
	"net/url"
	"strconv"

	"walkmap.example/walkmap"
)

// ground is what the page's controls can change of how a mesh is understood. Its twin is in web/src/maps/api.ts.
type ground struct {
	Height   float64 `json:"height"`
	Step     float64 `json:"step"`
	MaxSlope float64 `json:"max_slope"`
	Gap      float64 `json:"gap"`
	Person   bool    `json:"person"`
}

// groundOf returns nil for a grid, and for a Detour mesh, which comes baked.
func groundOf(world *walkmap.World) *ground {
	if world.Kind() != walkmap.Mesh || world.Detour() != nil {
		return nil
	}
	o := world.Options()
	return &ground{o.Height, *o.Step, o.MaxSlope, *o.Gap, o.Person}
}

// WithGround returns some options with those that the page puts after a map's name, such as "height=2&step=0.5".
func WithGround(o walkmap.Options, text string) (walkmap.Options, error) {
	values, err := url.ParseQuery(text)
	if err != nil {
		return o, err
	}
	for name := range values {
		value, err := strconv.ParseFloat(values.Get(name), 64)
		if err != nil {
			return o, fmt.Errorf("%.40q must be a number, not %.40q", name, values.Get(name))
		}
		switch name {
		case "height":
			o.Height = value
		case "step":
			o.Step = &value
		case "max_slope":
			o.MaxSlope = value
		case "gap":
			o.Gap = &value
		default:
			return o, fmt.Errorf("%.40q is unknown here; there are: height, step, max_slope, gap", name)
		}
	}
	return o, nil
}
