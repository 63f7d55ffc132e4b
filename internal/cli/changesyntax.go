package cli

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"walkmap.example/walkmap"
)

var errShape = errors.New("a shape is circle:X,Y,R or box:X1,Y1,X2,Y2 or polygon:X,Y,X,Y,X,Y or cells:X,Y,X,Y")

func parseShape(world *walkmap.World, text string) (s walkmap.Shape, err error) {
	text, heights, hasHeights := strings.Cut(text, "@")
	kind, list, _ := strings.Cut(text, ":")
	numbers, err := parseCoordinates(world, list)
	if kind == "cells" { // columns and rows, for which no place can stand
		numbers, err = parseList(list)
	}
	if err != nil {
		return s, fmt.Errorf("%w; %w", err, errShape)
	}
	var points []walkmap.Point
	for i := 1; i < len(numbers); i += 2 {
		points = append(points, walkmap.XY(numbers[i-1], numbers[i]))
	}
	switch paired := len(numbers)%2 == 0; {
	case kind == "circle" && len(numbers) == 3:
		s = walkmap.Circle(points[0], numbers[2])
	case kind == "box" && len(numbers) == 4:
		s.Box = points
	case kind == "polygon" && paired:
		s.Polygon = points
	case kind == "cells" && paired:
		for _, p := range points {
			if p.X != math.Trunc(p.X) || p.Y != math.Trunc(p.Y) || math.Abs(p.X)+math.Abs(p.Y) > math.MaxInt32 {
				return s, fmt.Errorf("%v is not a column and a row", p)
			}
			s.Cells = append(s.Cells, [2]int{int(p.X), int(p.Y)})
		}
	default:
		return s, errShape
	}
	if hasHeights {
		s.Heights, err = parseList(heights)
	}
	return s, err
}

func parseLink(world *walkmap.World, text string) (l walkmap.Link, err error) {
	parts := splitAtColons(text)
	if len(parts) < 2 || len(parts) > 3 {
		return l, errors.New("a link is FROM:TO or FROM:TO:COST, such as 10,20:-300,40:50")
	}
	if l.From, err = parsePoint(world, parts[0]); err != nil {
		return l, err
	}
	if l.To, err = parsePoint(world, parts[1]); err != nil {
		return l, err
	}
	if len(parts) == 3 {
		l.Cost, err = parseNumber(parts[2])
	}
	return l, err
}

func parseCost(world *walkmap.World, text string) (c walkmap.Cost, err error) {
	ground, factor, ok := strings.Cut(text, "=")
	if !ok {
		return c, errors.New("a cost is GROUND=FACTOR, such as water=5 or slope:30=2")
	}
	if c.Factor, err = parseNumber(factor); err != nil {
		return c, err
	}
	switch kind, value, hasValue := strings.Cut(ground, ":"); {
	case !hasValue:
		c.Terrain = kind
	case kind == "texture":
		c.Texture = new(int)
		if *c.Texture, err = strconv.Atoi(value); err != nil {
			err = fmt.Errorf("%q is not a texture index", value)
		}
	case kind == "area":
		c.Area = new(int)
		if *c.Area, err = strconv.Atoi(value); err != nil {
			err = fmt.Errorf("%q is not the number of an area", value)
		}
	case kind == "slope":
		c.Slope = new(float64)
		*c.Slope, err = parseNumber(value)
	default:
		c.Shape, err = parseShape(world, ground)
	}
	return c, err
}
