package w3script

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/internal/testutil/formattest"
)

const jass = `globals
rect gg_rct_Exit = null
endglobals
function Later takes player p returns nothing
call CreateUnit(p, 'hfoo', 1, 2, 3)
endfunction
function Units takes nothing returns nothing
local player p = Player(PLAYER_NEUTRAL_PASSIVE)
local unit u
/* call CreateUnit(p, 'hfoo', 1, 2, 3) */
call Print("CreateUnit(p, 'hfoo', 1, 2, 3) \" endfunction")
set u = CreateUnit(p, 'ngol', -64., .5, 270.)
call SetResourceAmount(u, $100)
set u = BlzCreateUnitWithSkin(p, 1853319028, 0, 128, 270, 'nwgt')
call WaygateSetDestination(u, GetRectCenterX(gg_rct_Exit), GetRectCenterY(gg_rct_Exit))
call WaygateActivate(u, true)
call CreateUnit(p, 'hfoo', 1 + x[2], 2, 3)
if late then
set u = CreateUnit(p, 'hfoo', 1, 2, 3)
endif
call SetResourceAmount(u, 5)
endfunction
function main takes nothing returns nothing
set gg_rct_Exit = Rect(-32, 0, 96, 64)
call ExecuteFunc("Units")
call TriggerAddAction(t, function Later)
call CreateDeadDestructableZ('LTg1', 64, 32, 500, 90, 1, 0)
endfunction
function config takes nothing returns nothing
call DefineStartLocation(0, 5., -6.)
call SetPlayerStartLocation(Player(3), 0)
endfunction`

const lua = `function Later(p) CreateUnit(p, FourCC("hfoo"), 1, 2, 3) end
function Units()
local p = Player(PLAYER_NEUTRAL_PASSIVE)
local u
--[==[ CreateUnit(p, FourCC("hfoo"), 1, 2, 3) ]==]
print([[end]], {a = 1}, function() return 1 end)
u = CreateUnit(p, FourCC("ngol"), -64.0, 0.5, 270.000)
SetResourceAmount(u, 0x100)
u = BlzCreateUnitWithSkin(p, FourCC('nwgt'), 0, 128, 270, FourCC("nwgt"))
WaygateSetDestination(u, GetRectCenterX(gg_rct_Exit), GetRectCenterY(gg_rct_Exit))
WaygateActivate(u, true)
CreateUnit(p, FourCC("hfoo"), 1 + x.y, 2, 3)
for i = 1, 2 do u = CreateUnit(p, FourCC("hfoo"), 1, 2, 3) end
SetResourceAmount(u, 5)
end
main = function()
gg_rct_Exit = Rect(-32, 0, 96, 64)
Units()
TriggerAddAction(t, Later)
BlzCreateDeadDestructableZWithSkin(FourCC("LTg1"), 64, 32, 500, 90, 1, 0, FourCC("LTg1"))
end
function config() DefineStartLocation(0, 5, -6) SetPlayerStartLocation(Player(3), 0) end`

func TestLiteralCalls(t *testing.T) {
	at := func(id string, x, y, degrees float64) w3.Placement {
		return w3.Placement{Type: id, X: x, Y: y, Facing: degrees * math.Pi / 180}
	}
	want := &Script{
		Units: []w3.Unit{
			{Placement: at("ngol", -64, 0.5, 270), Owner: 27, Gold: 256, GateTarget: -1},
			{Placement: at("nwgt", 0, 128, 270), Owner: 27},
		},
		Destructibles: []w3.Doodad{{Placement: at("LTg1", 64, 32, 90)}},
		Starts:        []w3.Player{{Number: 3, X: 5, Y: -6}},
		Regions:       []w3.Region{{Name: "Exit", Number: -1, Left: -32, Right: 96, Top: 64}},
		Targets:       [][2]float64{{32, 32}},
		Unread:        3,
	}
	for code, isLua := range map[string]bool{jass: false, lua: true} {
		for _, lineEnd := range []string{"\n", "\r", " "} {
			got, err := Decode([]byte(strings.ReplaceAll(code, "\n", lineEnd)), Options{Lua: isLua, Hostile: 24})
			if err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("Lua %v, %q: got %+v, %v", isLua, lineEnd, got, err)
			}
		}
	}
}

func TestWhatMayNotRunIsNotRead(t *testing.T) {
	const create = ` CreateUnit(Player(0), FourCC("hfoo"), 1, 2, 3) `
	for _, body := range []string{"if x then return end" + create, "y = x and" + create, "return 1" + create,
		"t.f = function()" + create + "end", "repeat" + create + "until x", "-- main()\n x:" + create} {
		got, err := Decode([]byte("function main() main() "+body+" end"), Options{Lua: true})
		if err != nil || got.Units != nil || got.Unread != 1 {
			t.Errorf("%s: got %+v, %v", body, got, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct {
		code string
		kind error
		want string
	}{
		{"function main()\nprint('a) end", format.ErrMalformed, "line 2: the text or comment"},
		{"\nfunction main() if x then end", format.ErrMalformed, `line 2: this "function" has no end`},
		{"load(secret)()", format.ErrUnsupported, "no plain function main"},
		{"function main() x = " + strings.Repeat("(", 1e5) + " end", format.ErrOverLimit, "nest deeper"},
	} {
		_, err := Decode([]byte(test.code), Options{Lua: true})
		formattest.WantError(t, err, test.kind, test.want)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(jass), false)
	f.Add([]byte(lua), true)
	f.Fuzz(func(t *testing.T, data []byte, isLua bool) {
		script, err := Decode(data, Options{Lua: isLua, Hostile: 24})
		if formattest.Refused(t, err) {
			return
		}
		for _, u := range script.Units {
			if len(u.Type) != 4 || !(math.Abs(u.X) <= w3.MaxCoordinate) || u.GateTarget >= len(script.Targets) {
				t.Errorf("%+v", u)
			}
		}
	})
}
