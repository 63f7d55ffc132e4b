package cli

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"walkmap.example/walkmap/examples"
	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/internal/testutil/wartest"
	"walkmap.example/walkmap/internal/text/jsontext"
)

// hostile would clear the screen, forge a line and reverse what follows.
const hostile = "=a\x1b[2J\u009b2J\x7f\r\nforged\u202e\u2028\xff"

func TestTextFromFilesStaysText(t *testing.T) {
	const objectType = "B\x1b\n\x9b"
	scene := wartest.Valley().Plant(objectType, 60, 40, 0).Plant("\x1b[2J", 60, 60, 0)
	scene.Extra["war3map.w3i"] = wartest.Info(hostile)
	scene.Extra["war3map.w3r"] = wartest.Regions(w3.Region{Name: hostile, Right: 64, Top: 64})
	scene.Extra["war3map.w3b"] = wartest.Types(2, false,
		w3.Type{Base: "LTlt", ID: objectType, Fields: []w3.Field{{Name: "bnam", Text: hostile}}},
		w3.Type{Base: "LTlt", ID: "\x1b[2J", Fields: []w3.Field{{Name: "bptx", Text: hostile}}})
	link, _ := json.Marshal(hostile)
	dir := t.TempDir()
	for name, content := range map[string]string{
		hostile + "/" + hostile + ".w3x": string(scene.Archive()),
		hostile + "/" + hostile + ".obj": "o " + strings.ReplaceAll(hostile, "\r\n", "") +
			"\nusemtl \x1b[2J\nv 0 0 0\nv 0 0 9\nv 9 0 0\nf 1 2 3\n",
		"bad/" + hostile + ".obj": "v 0 0 0\nv \x1b[2J\u202e 0 0\n",
		"valley.w3x":              string(examples.Valley),
		"points.csv":              "id,x,y,\u202e\n\"" + hostile + "\",1920,1280\n",
		"rules.csv":               "rule,from,to,name\nseparate,start:1,start:2,\"" + hostile + "\"\n",
		"changes.json": `{"links": [{"id": ` + string(link) +
			`, "from": [1280, 1280], "to": [3840, 1280]}]}`,
	} {
		name = filepath.Join(dir, name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(name), 0o777),
			os.WriteFile(name, []byte(content), 0o666)); err != nil {
			t.Skip("this file system refuses such names:", err)
		}
	}
	for _, c := range []struct {
		line   string
		status int
	}{
		{"info MAP", 0}, {"at MAP --batch points.csv", 0},
		{"nearest MAP --batch points.csv", 0}, {"diff valley.w3x MAP", 1},
		{"path MAP --from start:1 --to start:2 --changes changes.json",
			0}, {"path MAP --from start:1 --to region:absent", 2},
		{"check MAP --rules rules.csv", 1}, {"check . --points points.csv", 2},
		{"check MAP --rules rules.csv --write-baseline /dev/stderr", 0},
		{"simplify MESH MESH.obj --max-error 1", 0}, {"info MAP.absent", 2},
	} {
		for _, asJSON := range []string{"--json=false", "--json"} {
			args, stem := append(strings.Fields(c.line), asJSON), filepath.Join(hostile, hostile)
			for i := range args {
				args[i] = strings.NewReplacer("MAP", stem+".w3x", "MESH", stem+".obj").Replace(args[i])
			}
			var out, notes bytes.Buffer
			command := exec.Command("walkmap", args...)
			command.Dir = dir
			command.Stdout = &out
			command.Stderr = &notes
			command.Env = append(os.Environ(), "GORACE=atexit_sleep_ms=0")
			err := command.Run()
			all := out.String() + notes.String()
			steers := strings.ContainsFunc(strings.ReplaceAll(all, "\n", ""), jsontext.Steers) ||
				strings.Contains(all, "\nforged") || !utf8.ValidString(all)
			if steers || command.ProcessState.ExitCode() != c.status ||
				asJSON == "--json" && out.Len() > 0 && !json.Valid(out.Bytes()) {
				t.Errorf("%s %s: %v: %q", c.line, asJSON, err, all)
			}
		}
	}
}
