package query

import (
	"fmt"
	"strings"
	"testing"

	"walkmap.example/walkmap/examples"
	"walkmap.example/walkmap/internal/testutil/wartest"
)

func TestWarcraftQueries(t *testing.T) {
	valley, zone := callOn(t, examples.Valley, Options{}), callOn(t, examples.Bridge, Options{})
	inCells := callOn(t, examples.Valley, Options{Cells: true})
	vast := callOn(t, wartest.Pack("MP3W", 0, 2052, 2048, make([]byte, 2052*2048)), Options{})
	const route, farm = `"from":"start:1","to":"start:2"`, `{"type":"Farm","position":[1000,2010]}`
	for _, c := range []struct {
		*Call
		query, request, want string
	}{
		{valley, "buildings", ``, `{"type":"hhou","name":"Farm","cells":[4,4]}`},
		{valley, "fit", `"buildings":[` + farm + `,` + farm + `]`, `"refused":"hhou (Farm) cannot stand at 960,1984`},
		{valley, "fit", `"buildings":[` + farm + `],"place":[` + farm + `]`, `"refused":`},
		{valley, "at", `"point":[960,1984],"place":[` + farm + `]`, `"name":"Farm"`},
		{valley, "at", `"point":[0,0],"place":[` + farm + `,` + farm + `]`, "cannot stand at 960,1984"},
		{inCells, "at", `"point":[30,62],"place":[{"type":"Farm","position":[30,62]}]`, `"walkable":false`},
		{valley, "spots", route + `,"tower":"Footman"`, "is no building"},
		{valley, "spots", route + `,"move":"float"`, `{"status":"unreachable","message":`},
		{valley, "seal", route + `,"at":[2560,1984],"with":[{"type":"Frm"}]`, "with[0]: no unit or building"},
		{valley, "seal", route + `,"at":[2560,1984],"with":[{"type":"Farm","most":-1}]`, "count"},
		{valley, "review", `"size":-1`, "size must be"},
		{inCells, "review", ``, "in world units"},
		{vast, "spots", `"from":[0,0],"to":[99,0]`, "over the limit"},
		{zone, "review", ``, "Warcraft III"},
		{zone, "buildings", ``, "Warcraft III"},
		{zone, "fit", `"buildings":[]`, "Warcraft III"},
		{zone, "spots", `"from":[0,0],"to":[9,0]`, "Warcraft III"},
		{zone, "seal", `"from":[0,0],"to":[9,0],"at":[4,0]`, "Warcraft III"},
		{zone, "info", `"place":[` + farm + `]`, "Warcraft III"},
	} {
		out, err := named(c.query).Answer(c.Call, nil, []byte("{"+c.request+"}"))
		if got := fmt.Sprint(string(out), err); !strings.Contains(got, c.want) {
			t.Errorf("%s %s: got %.600s, want %s", c.query, c.request, got, c.want)
		}
	}
}
