package cli

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/alecthomas/kong"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/jsontext"
)

// worldFlags name a map and say how to understand it.
type worldFlags struct {
	File  string `arg:"" help:"The map. Its format is recognised by its content."`
	Cells bool   `group:"Grids" help:"Count in cells, not world units."`
	loadFlags
}

// loadFlags say how to understand any map.
type loadFlags struct {
	objectFlags
	groundFlags

	index walkmap.IndexOptions // set by the commands that take indexFlags
}

// groundFlags say which of a mesh is ground, and how that is joined.
type groundFlags struct {
	MaxSlope float64  `group:"Meshes" placeholder:"DEGREES" help:"Leave out steeper ground (default: no limit)."`
	Gap      *float64 `group:"Meshes" placeholder:"D" help:"Cross cracks up to this wide (default: 0.1 for .WM, else 0)."`
	Step     *float64 `group:"Meshes" placeholder:"D" help:"Climb steps up to this high (default: 5 for .WM, else 0)."`
}

func (f *loadFlags) options() (walkmap.Options, error) {
	objects, err := f.objects()
	return walkmap.Options{MaxSlope: f.MaxSlope, Gap: f.Gap, Step: f.Step, Objects: objects, Index: f.index}, err
}

func (f *loadFlags) openFile(c *console, name string, cells bool) (*walkmap.World, error) {
	options, err := f.options()
	if err != nil {
		return nil, err
	}
	options.Cells = cells
	world, err := walkmap.Open(name, options)
	if err == nil {
		c.note(name, world.Notes()...)
	}
	return world, err
}

func (f *worldFlags) open(c *console) (*walkmap.World, error) { return f.openFile(c, f.File, f.Cells) }

// queryFlags are all of a query but its ends.
type queryFlags struct {
	Move      walkmap.Move `group:"Grids" placeholder:"TYPE" help:"walk (the default), fly, float or amphibious."`
	Size      int          `group:"Grids" xor:"size" placeholder:"N" help:"The unit covers N x N cells."`
	Collision float64      `group:"Grids" xor:"size" placeholder:"R" help:"Pick the size from a collision size, as Warcraft III does."`
	Snap      float64      `placeholder:"D" help:"Move a blocked end to ground within this distance."`
	Partial   bool         `help:"Go as near as possible to a goal that cannot be reached."`
	Speed     float64      `placeholder:"V" help:"Also give the seconds that the route takes at this speed."`
	Game      bool         `group:"Warcraft III" help:"Route as the game is likely to, and compare with the shortest."`
}

func (f *queryFlags) query() (walkmap.Query, error) {
	q := walkmap.Query{Unit: walkmap.Unit{Move: f.Move, Size: f.Size}, Snap: f.Snap, Partial: f.Partial, Speed: f.Speed, Game: f.Game}
	if !(f.Collision >= 0) || math.IsInf(f.Collision, 0) {
		return q, fmt.Errorf("--collision must be finite and 0 or more, not %v", f.Collision)
	} else if f.Collision > 0 {
		q.Unit.Size = walkmap.SizeForCollision(f.Collision)
	}
	return q, nil
}

// A pointArg is a point as typed, such as -120,40.
type pointArg struct {
	walkmap.Point
	given bool
}

// Decode implements [kong.MapperValue].
func (p *pointArg) Decode(ctx *kong.DecodeContext) error {
	var text string
	if err := ctx.Scan.PopValueInto("point", &text); err != nil {
		return err
	}
	return p.parse(text)
}

func (p *pointArg) parse(text string) (err error) {
	var numbers []float64
	for field := range strings.SplitSeq(strings.Trim(text, "()[] "), ",") {
		number, err := strconv.ParseFloat(strings.TrimSpace(field), 64)
		if err != nil {
			return fmt.Errorf("%q is not a point such as -120,40", strings.TrimSpace(text))
		}
		numbers = append(numbers, number)
	}
	p.Point, err = walkmap.PointOf(numbers)
	p.given = true
	return err
}

// An endArg is a point, or the name of a place such as start:1.
type endArg struct {
	pointArg
	place string
}

// Decode implements [kong.MapperValue].
func (e *endArg) Decode(ctx *kong.DecodeContext) error {
	var text string
	if err := ctx.Scan.PopValueInto("point", &text); err != nil {
		return err
	}
	if first, _ := utf8.DecodeRuneInString(text); unicode.IsLetter(first) && (!strings.Contains(text, ",") || strings.Contains(text, ":")) {
		e.place, e.given = text, true
		return nil
	}
	return e.parse(text)
}

var negative = regexp.MustCompile(`^-\.?\d[-+\d.,eE ]*$`)

// shieldNegatives keeps the parser from taking negative numbers for short flags.
// A point gets a space in front; a single number is joined to its flag.
func shieldNegatives(args []string) (shielded []string) {
	for i, arg := range args {
		switch {
		case !negative.MatchString(arg) || slices.Contains(args[:i], "--"):
			shielded = append(shielded, arg)
		case !strings.Contains(arg, ",") && i > 0 && strings.HasPrefix(args[i-1], "--") && !strings.Contains(args[i-1], "="):
			shielded[len(shielded)-1] += "=" + arg
		default:
			shielded = append(shielded, " "+arg)
		}
	}
	return shielded
}

// brief writes a number for people, to three decimals at most.
func brief(v float64) string { return string(jsontext.AppendNumber(nil, round(v))) }

func round(v float64) float64 { return math.Round(v*1000) / 1000 }

func briefPoint(p walkmap.Point) string {
	p.X, p.Y, p.Z = round(p.X), round(p.Y), round(p.Z)
	return p.String()
}
