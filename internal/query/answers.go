package query

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/mesh/inspect"
)

// MaxRandomPoints is the limit on the points in one answer. The library's own would make too much text.
const MaxRandomPoints = 100_000

// Up to these, work is taken to be quick.
const (
	maxFewPoints      = 1000 // random ones
	maxFewCheckpoints = 8
	maxFewNodes       = 1000 // of a search
)

// method is for the queries that the library takes and answers as they are.
func method[Request, Result any](
	ask func(*walkmap.World, Request) (Result, error),
) func(*Call, Request) (Result, error) {
	return func(c *Call, q Request) (Result, error) { return ask(c.view.World, q) }
}

func at(c *Call, q AtQuery) (walkmap.Spot, error) {
	if q.GameRule {
		return c.view.World.GameAt(q.Point)
	}
	return c.view.World.At(q.Point)
}

func route(c *Call, q walkmap.Query) (_ *walkmap.Route, err error) {
	if len(q.Via) > maxFewCheckpoints {
		if err := c.slow(); err != nil {
			return nil, err
		}
	}
	refusal := c.tryQuickly(func(ctx context.Context) (stopped bool) {
		err = c.view.World.PathContext(ctx, &c.route, q)
		if c.route.Status == walkmap.CutShort && ctx.Err() != nil && q.Budget == 0 && !q.Game {
			// The time may have gone to other threads. A count of nodes tells for sure whether the search is short.
			short := q
			short.Budget = maxFewNodes
			err = c.view.World.PathContext(c.Context, &c.route, short)
		}
		return c.route.Status == walkmap.CutShort
	})
	return &c.route, cmp.Or(refusal, err)
}

func random(c *Call, q walkmap.Draw) (walkmap.Sample, error) {
	if q.Count > MaxRandomPoints {
		return walkmap.Sample{}, fmt.Errorf("count is %w of %d", ErrTooLarge, MaxRandomPoints)
	}
	if q.Count > maxFewPoints {
		if err := c.slow(); err != nil {
			return walkmap.Sample{}, err
		}
	}
	return c.view.World.Random(q)
}

func flow(c *Call, q FlowQuery) (walkmap.Flow, error) {
	field, err := c.field(q.FieldQuery)
	if err != nil {
		return walkmap.Flow{}, err
	}
	return field.At(q.From)
}

func checkMove(c *Call, q walkmap.MoveClaim) (walkmap.Verdict, error) {
	q.Unit.AnyAngle = true // on a grid that is another ground than the one prepared for every query
	if err := c.prepare(q.Unit); err != nil {
		return walkmap.Verdict{}, err
	}
	return c.view.World.CheckMove(q)
}

func place(c *Call, q PlaceQuery) (Place, error) {
	point, err := c.view.World.Place(q.Name)
	return Place{point}, err
}

func links(c *Call, q UnitQuery) (LinkList, error) {
	unusable, err := c.view.World.UnusableLinks(q.Unit)
	return LinkList{append([]walkmap.Link{}, c.view.World.Links()...), append([]int{}, unusable...)}, err
}

// prepare has only the notes left to give, since every query with a unit prepares it.
func prepare(c *Call, _ UnitQuery) (Readiness, error) {
	return Readiness{append([]string{}, c.view.World.Notes()...)}, nil
}

func check(c *Call, q CheckQuery) (report walkmap.Report, err error) {
	options := q.CheckOptions
	for i, p := range q.Points {
		point, err := p.forCheck(i)
		if err != nil {
			return report, within(fmt.Sprintf("points[%d]", i), err)
		}
		options.Points = append(options.Points, point)
	}
	err = c.heavy(func() (err error) {
		report, err = c.view.World.CheckContext(c.Context, options)
		return err
	})
	return report, err
}

func (p CheckPoint) forCheck(position int) (inspect.Point, error) {
	x, z := p.Point.Ground()
	if p.Within < 0 || max(math.Abs(x), math.Abs(p.Point.Y), math.Abs(z), p.Within) > walkmap.MaxCoordinate {
		return inspect.Point{}, fmt.Errorf("within must be 0 or more, and no number beyond %g", walkmap.MaxCoordinate)
	}
	point := inspect.Point{
		Name: cmp.Or(p.ID, fmt.Sprintf("points[%d]", position)), Position: mesh.Vec{X: x, Z: z}, Radius: p.Within,
	}
	point.NoHeight = !hasHeight(p.Point)
	if !point.NoHeight {
		point.Position.Y = p.Point.Y
	}
	return point, nil
}

func diff(c *Call, q DiffQuery) (difference walkmap.Difference, err error) {
	before, err := c.Other(q.Before)
	if err != nil {
		return difference, within("before", err)
	}
	err = c.heavy(func() (err error) {
		difference, err = c.view.World.Diff(before, walkmap.CheckOptions{Size: q.Size})
		return err
	})
	return difference, err
}

func jumps(c *Call, q walkmap.JumpSearch) (found Jumps, err error) {
	err = c.heavy(func() (err error) {
		found.Links, err = c.view.World.Jumps(c.Context, q)
		return err
	})
	return found, err
}
