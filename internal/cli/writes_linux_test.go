package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"reflect"
	"strings"
	"syscall"
	"testing"

	"walkmap.example/walkmap/examples"
	"walkmap.example/walkmap/internal/atomicfile"
	"walkmap.example/walkmap/internal/testutil/wartest"
)

// workshop returns a folder with inputs, and with old outputs.
func workshop(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "unpacked"), wartest.Valley().Folder()); err != nil {
		t.Fatal(err)
	}
	if err := os.Mkdir(filepath.Join(dir, "zones"), 0o777); err != nil {
		t.Fatal(err)
	}
	square := []byte("v 0 0 0\nv 0 0 9\nv 9 0 9\nv 9 0 0\nf 1 2 3 4\n")
	for name, content := range map[string][]byte{
		"island.wpm": examples.Island, "valley.w3x": examples.Valley,
		"square.obj": square, "zones/square.obj": square, "points.csv": []byte("1,1\n"),
		"old.png": []byte("old"), "old.obj": []byte("old"), "old.json": []byte("old"),
		"old.w3x": []byte("old"), "square.glb": []byte("old"),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// contents returns everything in and below dir, by name.
func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	all := map[string]string{}
	err := filepath.WalkDir(dir, func(name string, _ fs.DirEntry, err error) error {
		content, _ := os.ReadFile(name) // a folder has none
		all[name] = string(content)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// wantFailure runs a line of shell, and expects status 2 with the cause.
func wantFailure(t *testing.T, dir, line, cause string) {
	t.Helper()
	command := exec.CommandContext(t.Context(), "sh", "-c", line)
	command.Dir, command.Env = dir, append(os.Environ(), "GORACE=atexit_sleep_ms=0")
	out, _ := command.CombinedOutput()
	text := string(out)
	if command.ProcessState.ExitCode() != 2 || !strings.Contains(text, cause) || strings.Contains(text, ".tmp") {
		t.Errorf("%s: %v: %s", line, command.ProcessState, out)
	}
}

func TestAFullDiskChangesNothing(t *testing.T) {
	dir := workshop(t)
	before := contents(t, dir)
	const paint = " --set no-walk --circle 500,500,100 "
	for _, line := range []string{
		"convert square.obj old.obj", "convert square.obj new.WM",
		"convert zones . --format glb", "convert valley.w3x new",
		"prepare square.obj new.walkmap",
		"simplify square.obj old.obj --max-error 1", "check valley.w3x --write-baseline old.json",
		"edit valley.w3x" + paint + "--output old.w3x",
		"edit valley.w3x" + paint + "--in-place", "edit unpacked" + paint + "--in-place",
		"render square.obj old.png --pixels 64", "path square.obj --from 1,1 --to 2,2 --png old.png --pixels 64",
		"check square.obj --png old.png --pixels 64",
		"review valley.w3x --html new.html", "spots valley.w3x --from start:1 --to mine:1 --png old.png",
		"diff square.obj square.obj --png new.png --pixels 64",
		"field island.wpm --to 500,650 --png old.png --pixels 64",
	} {
		wantFailure(t, dir, "ulimit -f 0; walkmap "+line, "file too large")
		if after := contents(t, dir); !maps.Equal(before, after) {
			t.Fatalf("%s changed the folder, which has %d entries and had %d", line, len(after), len(before))
		}
	}
}

func TestAFailedAnswerFailsEveryCommand(t *testing.T) {
	dir := workshop(t)
	const ends = " square.obj --from 1,5,1 --to 2,5,2"
	// These print no answer, or are a flag.
	covered := map[string]bool{"Render": true, "Convert": true, "Serve": true, "Version": true}
	for _, line := range []string{
		"--help", "--version", "view --port 0", "info square.obj", "info square.obj --json",
		"at square.obj 1,1", "at square.obj --batch points.csv",
		"path" + ends, "reach" + ends, "walk" + ends, "slide" + ends, "ray" + ends,
		"move --distance 2" + ends, "sight" + ends, "crowd square.obj --batch - --radius 0.1 --speed 1 --ticks 1 </dev/null",
		"nearest square.obj 1,1", "wall square.obj 1,1", "random square.obj",
		"field island.wpm --to 500,650 --from 500,650",
		"simplify square.obj new.obj --max-error 1", "check square.obj", "check zones --json",
		"diff square.obj square.obj", "edit island.wpm --pathing island.wpm --output new.wpm",
		"review valley.w3x", "spots valley.w3x --from start:1 --to mine:1",
		"seal valley.w3x --from start:1 --to start:2 --at 2560,2944 --size 4",
		"bench square.obj --queries 1", "prepare square.obj new.walkmap", "jumps square.obj --height 2 --drop 1",
	} {
		wantFailure(t, dir, "walkmap "+line+" >/dev/full", "no space left")
		covered[strings.ToUpper(line[:1])+strings.Fields(line)[0][1:]] = true
	}
	for field := range reflect.TypeFor[commands]().Fields() {
		if !covered[field.Name] {
			t.Errorf("%s is not tried", field.Name)
		}
	}
}

// TestSignalsLeaveNothing runs itself again, as a process that stalls in the middle of a write.
func TestSignalsLeaveNothing(t *testing.T) {
	const variable = "WALKMAP_STALL_WRITING"
	if name := os.Getenv(variable); name != "" {
		handleInterrupts()
		t.Fatal(atomicfile.WriteFolder(name, func(add func(string, []byte) error) error {
			fmt.Println(add("first", []byte("half of the map")))
			_, err := os.Stdin.Read(make([]byte, 1))
			return err
		}))
	}
	for _, c := range []struct {
		setup   string
		signals []syscall.Signal
		status  int
	}{
		{"", []syscall.Signal{syscall.SIGINT}, 130},
		{"", []syscall.Signal{syscall.SIGTERM}, 143},
		{"", []syscall.Signal{syscall.SIGHUP}, 129},
		{"trap '' HUP;", []syscall.Signal{syscall.SIGHUP, syscall.SIGTERM}, 143}, // as under nohup
	} {
		if c.status == 129 && signal.Ignored(syscall.SIGHUP) {
			continue // the child would inherit that
		}
		dir := t.TempDir()
		child := exec.CommandContext(t.Context(), "sh", "-c",
			c.setup+`exec "$0" -test.run='^`+t.Name()+`$'`, os.Args[0])
		child.Env = append(os.Environ(), variable+"="+filepath.Join(dir, "map"),
			"TMPDIR="+t.TempDir(), "GOTMPDIR="+t.TempDir())
		_, inErr := child.StdinPipe()
		out, outErr := child.StdoutPipe()
		if err := cmp.Or(inErr, outErr, child.Start()); err != nil {
			t.Fatal(err)
		}
		if line, err := bufio.NewReader(out).ReadString('\n'); line != "<nil>\n" || len(contents(t, dir)) != 3 {
			t.Fatalf("the write did not begin: %q, %v", line, err)
		}
		for _, s := range c.signals {
			if err := child.Process.Signal(s); err != nil {
				t.Fatal(err)
			}
		}
		if err := child.Wait(); child.ProcessState.ExitCode() != c.status || len(contents(t, dir)) != 1 {
			t.Errorf("%v: %v, leaving %v", c.signals, err, contents(t, dir))
		}
	}
}
