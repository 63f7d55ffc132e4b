package cli

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"walkmap.example/walkmap"
)

// A pointArg is a point as typed, such as -120,40, or the name of a place, such as start:1.
type pointArg struct {
	point walkmap.Point
	name  string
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

func (p *pointArg) parse(text string) error {
	numbers, err := parseList(strings.Trim(text, "()[] "))
	text = strings.TrimSpace(text)
	switch {
	case isName(text):
		p.name, p.given = text, true
		return nil
	case err != nil:
		return fmt.Errorf("%q is not a point such as -120,40", text)
	case len(numbers) == 1:
		return fmt.Errorf("%q is not a point such as -120,40; join its numbers with commas and no spaces", text)
	}
	p.point, err = walkmap.PointOf(numbers)
	p.given = true
	return err
}

var negative = regexp.MustCompile(`^-\.?\d[-+\d.,:eE ]*$`)

// shieldNegatives keeps the parser from taking negative numbers for short flags.
// A point gets a space in front; a single number is joined to its flag.
func shieldNegatives(args []string) (shielded []string) {
	for i, arg := range args {
		switch {
		case !negative.MatchString(arg) || slices.Contains(args[:i], "--"):
			shielded = append(shielded, arg)
		case !strings.Contains(arg, ",") && i > 0 &&
			strings.HasPrefix(args[i-1], "--") && !strings.Contains(args[i-1], "="):
			shielded[len(shielded)-1] += "=" + arg
		default:
			shielded = append(shielded, " "+arg)
		}
	}
	return shielded
}

func parseNumber(text string) (float64, error) {
	number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil {
		return 0, fmt.Errorf("%q is not a number", text)
	}
	return number, nil
}

func parseList(text string) (numbers []float64, err error) {
	for field := range strings.SplitSeq(text, ",") {
		number, err := parseNumber(field)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, number)
	}
	return numbers, nil
}
