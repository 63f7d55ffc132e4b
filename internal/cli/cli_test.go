package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
)

const island = "../../examples/island.wpm"

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"walkmap": Main}) }

// TestScripts runs testdata/*.txtar in folders that hold island.wpm and bridge.WM.
// `exits N ARGS...` runs walkmap and expects that status.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return errors.Join(
				os.WriteFile(filepath.Join(env.WorkDir, "island.wpm"), examples.Island, 0o666),
				os.WriteFile(filepath.Join(env.WorkDir, "house.obj"), examples.House, 0o666),
				os.WriteFile(filepath.Join(env.WorkDir, "bridge.WM"), examples.Bridge, 0o666))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"valley": writeValley,
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				var exit *exec.ExitError
				err := ts.Exec("walkmap", args[1:]...)
				if !errors.As(err, &exit) || fmt.Sprint(exit.ExitCode()) != args[0] {
					ts.Fatalf("got %v, want exit status %s", err, args[0])
				}
			},
		},
	})
}

func TestEveryCommandShowsAnExample(t *testing.T) {
	for field := range reflect.TypeFor[commands]().Fields() {
		if _, isCommand := field.Tag.Lookup("cmd"); isCommand {
			command, ok := reflect.New(field.Type).Interface().(interface{ Help() string })
			if !ok || !strings.Contains(command.Help(), "walkmap "+strings.ToLower(field.Name)) {
				t.Errorf("%s has no example", field.Name)
			}
		}
	}
}

func TestBatchAnswersWhileInputIsOpen(t *testing.T) {
	in, questions := io.Pipe()
	answers, out := io.Pipe()
	go func() {
		out.CloseWithError((&console{in: in, out: out, err: io.Discard}).run([]string{"at", island, "--cells", "--batch", "-"}))
	}()
	defer questions.Close()
	lines := bufio.NewReader(answers)
	for i := range 3 {
		fmt.Fprintf(questions, "%d,7\r\n", i)
		if line, err := lines.ReadString('\n'); !strings.Contains(line, fmt.Sprintf("cell %d,7", i)) {
			t.Fatalf("got %q, %v", line, err)
		}
	}
}

func TestChangesInEveryUnicodeForm(t *testing.T) {
	const text = `{"remove": ["gate"]}`
	for _, saved := range []string{
		text, "\ufeff" + text, "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00",
	} {
		name := filepath.Join(t.TempDir(), "changes.json")
		if err := os.WriteFile(name, []byte(saved), 0o666); err != nil {
			t.Fatal(err)
		}
		decode := func(file *os.File) (walkmap.Changes, error) { return decodeChanges(nil, file) }
		if c, err := readFile(name, decode); err != nil || fmt.Sprint(c.Remove) != "[gate]" {
			t.Errorf("%q: got %v, %v", saved, c, err)
		}
	}
}

func TestPowerShellsFiles(t *testing.T) {
	save := func(text string) string {
		name := filepath.Join(t.TempDir(), "saved")
		if err := os.WriteFile(name,
			[]byte("\xff\xfe"+strings.Join(strings.Split(text, ""), "\x00")+"\x00"), 0o666); err != nil {
			t.Fatal(err)
		}
		return name
	}
	if token, err := (&serveCommand{TokenFile: save("secret\r\n")}).token(); token != "secret" || err != nil {
		t.Errorf("got the token %q, %v", token, err)
	}
	const gltf = `{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
		"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}], "bufferViews": [{"buffer": 0, "byteLength": 36}],
		"buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAAAAAAAAAAAAAIA/AACAPwAAAAAAAAAA"}]}`
	for _, text := range []string{
		"type octile\r\nheight 1\r\nwidth 2\r\nmap\r\n.@\r\n", "v 0 0 0\r\nv 0 0 1\r\nv 1 0 0\r\nf 1 2 3\r\n", gltf,
	} {
		points, err := os.ReadFile(save("0,0\r\n2,0\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		var out strings.Builder
		err = (&console{
			in: strings.NewReader(string(points)), out: &out, err: io.Discard,
		}).run([]string{"at", save(text), "--batch", "-"})
		if err != nil || !strings.HasPrefix(out.String(), "walkable") ||
			!strings.Contains(out.String(), "\nnot walkable") {
			t.Errorf("%.20q: got %q, %v", text, out.String(), err)
		}
	}
}

func TestBatchKeepsOrder(t *testing.T) {
	const rows = 20 * chunkRows
	var in, out strings.Builder
	in.WriteString("id,x1,y1,x2,y2\n")
	for i := range rows {
		fmt.Fprintf(&in, "%d,40,55,%d,%d\n", i, i*7%192, i*13%128)
	}
	err := (&console{
		in: strings.NewReader(in.String()), out: &out, err: io.Discard,
	}).run([]string{"path", island, "--cells", "--batch", "-"})
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(out.String()), "\n")
	if len(lines) != rows {
		t.Fatalf("%d answers to %d rows", len(lines), rows)
	}
	for i, line := range lines {
		if !strings.HasPrefix(line, fmt.Sprint(i, ": ")) {
			t.Fatalf("answer %d is %q", i, line)
		}
	}
}
