package cli

import (
	"os"

	"github.com/rogpeppe/go-internal/testscript"

	"walkmap.example/walkmap/internal/testutil/wartest"
)

// writeValley is the script command that writes [wartest.Valley] as maps/valley.w3x and as the folder maps/unpacked,
// and beside maps the variants blocked.w3x, nopathing.w3x and torn.w3x.
func writeValley(ts *testscript.TestScript, _ bool, _ []string) {
	ts.Check(os.CopyFS(ts.MkAbs("maps/unpacked"), wartest.Valley().Folder()))
	bare, torn := wartest.Valley(), wartest.Valley()
	bare.Extra["war3map.wpm"], torn.Extra["war3mapUnits.doo"] = nil, []byte("W3do")
	for name, scene := range map[string]*wartest.Scene{
		"maps/valley.w3x": wartest.Valley(), "blocked.w3x": wartest.Valley().Plant("LTlt",
			40, 40, 0), "nopathing.w3x": bare, "torn.w3x": torn,
	} {
		ts.Check(os.WriteFile(ts.MkAbs(name), scene.Archive(), 0o666))
	}
}
