package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"walkmap.example/walkmap/examples"
	"walkmap.example/walkmap/internal/query"
)

// startServer runs the program on a free port of loopback, and returns the URL of its maps.
// At the end of the test it must stop well when interrupted.
func startServer(t *testing.T, args ...string) string {
	t.Helper()
	program := exec.Command("walkmap", append([]string{"serve", "--listen", "127.0.0.1:0"}, args...)...)
	program.Env = append(os.Environ(), tokenVariable+"=", "GORACE=atexit_sleep_ms=0")
	log, _ := program.StderrPipe()
	if err := program.Start(); err != nil {
		t.Fatal(err)
	}
	lines := bufio.NewReader(log)
	first, _ := lines.ReadBytes('\n')
	rest := make(chan []byte)
	go func() { text, _ := io.ReadAll(lines); rest <- text }()
	t.Cleanup(func() {
		if runtime.GOOS == "windows" { // it cannot send an interrupt
			_ = program.Process.Kill()
			return
		}
		_ = program.Process.Signal(os.Interrupt)
		if text, err := <-rest, program.Wait(); err != nil || !bytes.Contains(text, []byte(`"msg":"stopping"`)) {
			t.Errorf("the server ended with %v, and logged %s", err, text)
		}
	})
	var started struct{ Address string }
	if err := json.Unmarshal(first, &started); err != nil {
		t.Fatalf("the server logged %q", first)
	}
	return started.Address + "/v1/maps/"
}

func post(t *testing.T, url string, body []byte) []byte {
	t.Helper()
	response, err := http.Post(url, "application/json", bytes.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	answer, _ := io.ReadAll(response.Body)
	return answer
}

func answerOf(t *testing.T, args ...string) []byte {
	t.Helper()
	var out bytes.Buffer
	err := (&console{in: nil, out: &out, err: io.Discard}).run(append(args, "--json"))
	if err != nil && !errors.Is(err, errAnswerIsNo) {
		t.Fatalf("%v: %v", args, err)
	}
	return out.Bytes()
}

func parsed(t *testing.T, text []byte) (value map[string]any) {
	t.Helper()
	if err := json.Unmarshal(text, &value); err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return value
}

// The Node.js package is tested on the same cases.
func TestServerBakesAsTheCommandsDo(t *testing.T) {
	const house = "../../examples/house.obj"
	url := startServer(t, house, "--person") + "house.obj/"
	for _, c := range [][3]string{
		{"jumps", "--drop 4 --radius 0.4", `{"drop":4,"unit":{"radius":0.4}}`},
		{"path", "--from 3,0,-9 --to 3,3.2,2", `{"from":[3,0,-9],"to":[3,3.2,2]}`},
	} {
		want := parsed(t, answerOf(t, append([]string{c[0], house, "--person"}, strings.Fields(c[1])...)...))
		if got := parsed(t, post(t, url+c[0], []byte(c[2]))); !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\n got %v\nwant %v", c[0], got, want)
		}
	}
}

func TestServerAnswersAsTheCommandsDo(t *testing.T) {
	var cases []struct {
		Query, Map, Flags string
		Request           json.RawMessage
	}
	text, _ := os.ReadFile("../query/testdata/cases.json")
	if err := json.Unmarshal(text, &cases); err != nil {
		t.Fatal(err)
	}
	t.Chdir("../../examples")
	url := startServer(t, ".")
	covered := []string{"place", "links", "prepare", "buildings", "fit", "simulate"} // these have no command
	for _, c := range cases {
		covered = append(covered, c.Query)
		want := parsed(t, answerOf(t, append([]string{c.Query, c.Map}, strings.Fields(c.Flags)...)...))
		if files, ok := want["files"].([]any); ok { // check wraps a report for each of its files
			want = files[0].(map[string]any)
			delete(want, "file")
			delete(want, "accepted")
		}
		if got := parsed(t, post(t, url+c.Map+"/"+c.Query, c.Request)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s %s %s:\n got %v\nwant %v", c.Query, c.Map, c.Flags, got, want)
		}
		one, batch := parsed(t, c.Request), map[string]any{}
		for _, f := range query.ChangeFields {
			batch[f.Name] = one[f.Name]
			delete(one, f.Name)
		}
		batch["queries"] = []any{one, one}
		body, _ := json.Marshal(batch)
		if got := parsed(t, post(t, url+c.Map+"/"+c.Query+"/batch", body)); !reflect.DeepEqual(got["answers"],
			[]any{want, want}) {
			t.Errorf("a batch of %s %s %s: got %v", c.Query, c.Map, c.Flags, got)
		}
	}
	covered = append(covered, "jumps") // it needs options: see TestServerBakesAsTheCommandsDo
	for _, q := range query.All {
		if !slices.Contains(covered, q.Name) {
			t.Errorf("%s has no case", q.Name)
		}
	}
}

func TestServerGivesEachMapTheFlagsForItsKind(t *testing.T) {
	folder := t.TempDir()
	meshInDisguise := filepath.Join(folder, "zone.dat")
	if err := os.WriteFile(meshInDisguise, examples.Bridge, 0o666); err != nil {
		t.Fatal(err)
	}
	url := startServer(t, island, meshInDisguise, "--cells", "--max-slope", "40", "--radius", "1.5", "--index", "off")
	for _, c := range []struct{ path, from, to, unit, flags string }{
		{island, "40,55", "60,70", "null", "--cells --radius 1.5"},
		{island, "40,55", "60,70", `{"size":2}`, "--cells --size 2"},
		{meshInDisguise, "-330,110", "10,200", "null", "--max-slope 40 --radius 1.5"},
	} {
		got := post(t, url+filepath.Base(c.path)+"/path",
			fmt.Appendf(nil, `{"from":[%s],"to":[%s],"unit":%s}`, c.from, c.to, c.unit))
		want := answerOf(t,
			append([]string{"path", c.path, "--from", c.from, "--to", c.to}, strings.Fields(c.flags)...)...)
		if !bytes.Equal(got, want) {
			t.Errorf("%s:\n got %s\nwant %s", c.flags, got, want)
		}
	}
}
