package cli

import (
	"fmt"

	"walkmap.example/walkmap"
)

type moveCommand struct {
	segmentFlags
	Distance     float64 `required:"" placeholder:"D" help:"The most that the unit can have walked."`
	Tolerance    float64 `placeholder:"D" help:"Forgive this much beside, above or below the ground, and in the distance."`
	Jump         float64 `placeholder:"D" help:"Allow this much more above the ground."`
	LinksAllowed bool    `group:"Changes" help:"Let the move take links."`
}

func (*moveCommand) Help() string {
	return "The exit status is 1 if the move is refused.\n\n" +
		"Example:\n\n\twalkmap move examples/bridge.WM --from -330,110 --to -325,108 --distance 6 --radius 4.5"
}

var refusals = map[walkmap.Reason]string{
	walkmap.ReasonStartOffGround: "the unit cannot stand at the start",
	walkmap.ReasonOffGround:      "the unit cannot stand at the end",
	walkmap.ReasonWrongHeight:    "the end is above or below the ground",
	walkmap.ReasonTooFar:         "the end is further than --distance",
	walkmap.ReasonWall:           "the way round is longer than --distance",
	walkmap.ReasonNoWay:          "no way leads to the end",
}

func (cmd *moveCommand) Run(c *console) error {
	return cmd.run(c, func(world *walkmap.World, s walkmap.Segment) (reply, error) {
		verdict, err := world.CheckMove(walkmap.MoveClaim{
			From: s.From, To: s.To, Unit: s.Unit,
			Distance: cmd.Distance, Tolerance: cmd.Tolerance, Jump: cmd.Jump, LinksAllowed: cmd.LinksAllowed,
		})
		return reply{verdict, func() string { return describeVerdict(verdict) }, verdict.Allowed}, err
	})
}

func describeVerdict(v walkmap.Verdict) string {
	switch v.Reason {
	case "":
		return fmt.Sprintf("allowed, length %s, to %s", brief(v.Length), briefPoint(v.Point))
	case walkmap.ReasonStartOffGround:
		return fmt.Sprintf("%s: %s", v.Reason, refusals[v.Reason])
	}
	return fmt.Sprintf("%s: %s; the last good point is %s", v.Reason, refusals[v.Reason], briefPoint(v.Point))
}
