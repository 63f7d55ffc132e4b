package walkmap

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/engine/meshground"
	"walkmap.example/walkmap/internal/jump"
)

// A JumpSearch asks where a unit can drop from a ledge or jump over a gap. Set Drop, Jump or both.
type JumpSearch struct {
	Unit Unit `json:"unit,omitzero"`
	// Drop is the most that the unit falls. Such links lead one way.
	Drop float64 `json:"drop,omitzero"`
	// Jump is the widest gap that it crosses, from edge to edge. Between equal heights the link leads both ways.
	Jump float64 `json:"jump,omitzero"`
	// Spacing is about how far apart the links along one ledge are. 0 means twice the unit's height.
	Spacing float64 `json:"spacing,omitzero"`
}

// Jumps returns drop-down and jump links along the ledges of a baked world, to give to [World.With].
// The unit's body meets no triangle on its level way out, nor on its way straight down, and there is no short
// way to walk. Each link costs the distance between its ends. More than [MaxJumpLinks] are refused.
// It gives up with the error of ctx once that is done.
func (w *World) Jumps(ctx context.Context, q JumpSearch) ([]Link, error) {
	if err := w.checkJumpSearch(&q); err != nil {
		return nil, err
	}
	planner, err := w.planner(q.Unit)
	if err != nil {
		return nil, err
	}
	baking := w.bakeOptions()
	found, err := jump.Find(ctx, w.mesh.Mesh, planner.Ground.(*meshground.Surface).Navmesh(), jump.Options{
		Height: baking.Height, Step: baking.Step, Radius: w.unit(q.Unit).Radius,
		Drop: q.Drop, Jump: q.Jump, Spacing: cmp.Or(q.Spacing, 2*baking.Height),
	}, MaxJumpLinks)
	if err != nil {
		return nil, err
	}
	if len(found) > MaxJumpLinks {
		return nil, format.OverLimit("", "there are more than the %d links that a world takes; "+
			"give a larger spacing or radius, or a smaller drop or jump", MaxJumpLinks)
	}
	links := make([]Link, len(found))
	for i, l := range found {
		cost := engine.DistanceInSpace(engine.PointAt(l.From), engine.PointAt(l.To))
		links[i] = Link{From: pointAt(l.From), To: pointAt(l.To), TwoWay: l.TwoWay, Cost: cost}
	}
	return links, nil
}

func (w *World) checkJumpSearch(q *JumpSearch) error {
	// Both bound the work at each place of a ledge.
	const mostJump, leastSpacing = 64, 1.0 / 8 // in heights of the unit
	err := cmp.Or(checkDistance("drop", q.Drop), checkDistance("jump", q.Jump), checkDistance("spacing", q.Spacing))
	switch height := w.opts.height(); {
	case w.mesh == nil || !w.opts.bakes():
		return errors.New("drops and jumps are found on a baked mesh: give the unit's height")
	case err != nil:
		return err
	case q.Drop == 0 && q.Jump == 0:
		return errors.New("give a drop, a jump or both")
	case q.Jump > mostJump*height:
		return fmt.Errorf("the jump must be at most %d times the height, not %v", mostJump, q.Jump)
	case q.Spacing != 0 && q.Spacing < leastSpacing*height:
		return fmt.Errorf("the spacing must be at least an eighth of the height, not %v", q.Spacing)
	}
	return nil
}
