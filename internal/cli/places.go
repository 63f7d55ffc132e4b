package cli

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/text/table"
)

// isName tells the name of a place from numbers, and from mistyped ones such as x,5.
func isName(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(first) && (!strings.Contains(text, ",") || strings.Contains(text, ":"))
}

// in returns the point that was typed or named.
func (p pointArg) in(world *walkmap.World) (walkmap.Point, error) {
	if p.name != "" {
		return world.Named(p.name)
	}
	return p.point, nil
}

// optionalIn is like [pointArg.in], and returns nil for a point that was not given.
func (p pointArg) optionalIn(world *walkmap.World) (*walkmap.Point, error) {
	if !p.given {
		return nil, nil
	}
	point, err := p.in(world)
	return &point, err
}

func pointsIn(world *walkmap.World, args ...pointArg) ([]walkmap.Point, error) {
	points := make([]walkmap.Point, len(args))
	for i, arg := range args {
		var err error
		if points[i], err = arg.in(world); err != nil {
			return nil, err
		}
	}
	return points, nil
}

func parsePoint(world *walkmap.World, text string) (walkmap.Point, error) {
	var arg pointArg
	if err := arg.parse(text); err != nil {
		return walkmap.Point{}, err
	}
	return arg.in(world)
}

// parseCoordinates is like [parseList], and takes the name of a place for its two coordinates.
func parseCoordinates(world *walkmap.World, text string) (numbers []float64, err error) {
	for field := range strings.SplitSeq(text, ",") {
		number, err := parseNumber(field)
		if err == nil {
			numbers = append(numbers, number)
			continue
		}
		field = strings.TrimSpace(field)
		if !isName(field) {
			return nil, err
		}
		p, err := world.Named(field)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, p.X, p.Y)
	}
	return numbers, nil
}

// splitAtColons cuts a text at each colon that is not within a name such as start:1.
func splitAtColons(text string) (parts []string) {
	for rest := strings.Split(text, ":"); len(rest) > 0; {
		n := 1
		kind := strings.ToLower(strings.TrimSpace(rest[0]))
		if len(rest) > 1 && slices.Contains([]string{"start", "mine", "region"}, kind) {
			n = 2
		}
		parts, rest = append(parts, strings.Join(rest[:n], ":")), rest[n:]
	}
	return parts
}

// pointsOfRow returns the one or two points of a row of [table.Points] or [table.Routes].
func pointsOfRow(world *walkmap.World, row table.Row) (points [2]walkmap.Point, err error) {
	numbers := row.Numbers
	if len(row.Places) == 0 {
		size := len(numbers)
		if size > 3 {
			size /= 2
		}
		points[0], _ = walkmap.PointOf(numbers[:size]) // the schema has checked the count
		points[1], _ = walkmap.PointOf(numbers[len(numbers)-size:])
		return points, nil
	}
	for i, text := range row.Places {
		if text == "" {
			points[i], numbers = walkmap.XY(numbers[0], numbers[1]), numbers[2:]
		} else if points[i], err = pointOfCell(world, text); err != nil {
			return points, err
		}
	}
	return points, nil
}

// pointOfCell reads a name, or a point as "X,Y" or "X Y".
func pointOfCell(world *walkmap.World, text string) (walkmap.Point, error) {
	if !strings.Contains(text, ",") {
		if numbers, err := parseList(strings.Join(strings.Fields(text), ",")); err == nil && len(numbers) == 2 {
			return walkmap.PointOf(numbers)
		}
	}
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		return parsePoint(world, text)
	}
	return world.Named(text)
}
