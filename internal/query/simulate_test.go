package query

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
)

func simulated(t *testing.T, c *Call, request string) []Frame {
	t.Helper()
	var run CrowdRun
	if err := json.Unmarshal([]byte(mustAnswer(t, c, "simulate", request)), &run); err != nil {
		t.Fatal(err)
	}
	return run.Frames
}

func TestRunAgainstACrowdOfTheLibrary(t *testing.T) {
	c := callOn(t, examples.Bridge, Options{})
	const request = `{"groups":[{"from":[-330,110],"to":[-260,40],"count":12},{"from":[-260,40]}],` +
		`"unit":{"radius":4},"speed":60,"obstacles":[{"circle":[-290,70],"radius":10}],"ticks":160`
	frames := simulated(t, c, request+`,"every":40}`)
	crowd, _ := c.view.World.NewCrowd(walkmap.CrowdOptions{})
	for i, start := range frames[0].Positions {
		id, err := crowd.Add(start, walkmap.Agent{Radius: 4, Speed: 60})
		if err == nil && i < 12 {
			err = crowd.MoveTo(id, walkmap.XZ(-260, 40), 0)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	for range 160 {
		if _, err := crowd.Step(TickSeconds); err != nil {
			t.Fatal(err)
		}
	}
	last := frames[len(frames)-1]
	for i, agent := range crowd.AppendAgents(nil) {
		if got := last.Positions[i]; math.Hypot(got.X-agent.Position.X, got.Z-agent.Position.Z) > 1e-3 {
			t.Errorf("agent %d is at %v, want %v", i, got, agent.Position)
		}
	}
	if states := fmt.Sprint(last.States); len(frames) != 5 || states != "[map[arrived:12] map[idle:1]]" {
		t.Errorf("%d frames end with %s", len(frames), states)
	}
	for more, want := range map[string][]Frame{`}`: frames[4:], `,"every":40,"since":41}`: frames[2:]} {
		if got := simulated(t, c, request+more); !reflect.DeepEqual(got, want) {
			t.Errorf("with %s: got %v, want %v", more, got, want)
		}
	}
}

func TestGroupsStartApartAndOnTheirOwnGround(t *testing.T) {
	for _, scene := range []struct {
		data   []byte
		from   string
		radius float64
	}{
		{examples.Bridge, "[-10,5]", 5},
		{examples.Bridge, "[-10,0,5]", 5}, // under the bridge
		{examples.Valley, "[2450,1000]", 31},
		{examples.Valley, `"mine:1"`, 16},
		{examples.Island, "[500,650]", 16},
	} {
		c := callOn(t, scene.data, Options{})
		request := fmt.Sprintf(`{"groups":[{"from":%s,"count":60}],"unit":{"radius":%v},"speed":1,"ticks":1,"every":2}`,
			scene.from, scene.radius)
		starts := simulated(t, c, request)[0].Positions
		for i, a := range starts {
			way, _ := c.Map.World.Path(walkmap.Query{From: starts[0], To: a, Unit: walkmap.Unit{Radius: scene.radius}})
			if way.Status != walkmap.OK || way.Length > 30*scene.radius {
				t.Fatalf("%s: agent %d at %v is %v from the first: %s", scene.from, i, a, way.Length, way.Status)
			}
			for _, b := range starts[:i] {
				if math.Hypot(math.Hypot(a.X-b.X, a.Y-b.Y), a.Z-b.Z) < 2*scene.radius {
					t.Fatalf("%s: %v and %v overlap", scene.from, a, b)
				}
			}
		}
	}
}

func TestRunsAreBounded(t *testing.T) {
	c := callOn(t, examples.Valley, Options{})
	const unit, group = `"unit":{"radius":16},"speed":270,`, `"groups":[{"from":"start:1","count":1000}]`
	piled := `"groups":[` + strings.Repeat(`{"from":"start:1","count":2},`, 999) + `{"from":"start:1"}]`
	for request, want := range map[string]string{
		unit + `"groups":[]`:                                           "a crowd needs a group",
		unit + `"groups":[{"from":[9,9],"count":-1}]`:                  "groups[0].count",
		unit + `"groups":[{"from":[9,9],"count":9223372036854775807}]`: "over the limit",
		unit + `"groups":[{"from":"start:1"},{"from":[-900,0]}]`:       "groups[1]: the agent cannot stand",
		`"unit":{"radius":200},"speed":9,` + group:                     "groups[0]: there is room for only",
		unit + group + `,"ticks":5001`:                                 "over the limit",
		unit + group + `,"ticks":9223372036854775807`:                  "over the limit",
		unit + group + `,"every":1`:                                    "raise every or since",
		unit + group + `,"since":1201`:                                 "since no more than ticks",
		unit + piled:                                                   "start the groups further apart",
		`"speed":270,` + group:                                         "a radius above 0",
	} {
		_, err := named("simulate").Answer(c, nil, []byte("{"+request+"}"))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.120s: got %v, want %s", request, err, want)
		}
	}
}

// A leavingPacer is a client that hangs up at the first pause.
type leavingPacer struct {
	mockPacer
	leave  context.CancelFunc
	pauses int
}

func (p *leavingPacer) Pause(int) error {
	p.pauses++
	p.leave()
	return nil
}

func TestRunStopsWhenItsClientLeaves(t *testing.T) {
	c := callOn(t, examples.Valley, Options{})
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	pacer := &leavingPacer{leave: leave}
	c.Context, c.Pacer = ctx, pacer
	_, err := named("simulate").Answer(c, nil, []byte(`{"groups":[{"from":"start:1"}],"unit":{"radius":16},"speed":9}`))
	if !errors.Is(err, context.Canceled) || pacer.pauses != 1 || pacer.slow != 1 {
		t.Errorf("got %v after %d pauses, and %d calls for the slow lane", err, pacer.pauses, pacer.slow)
	}
}
