package cli

import (
	"strings"
	"testing"
)

func TestEndlessInputUnderACap(t *testing.T) {
	dir := workshop(t)
	for _, c := range []struct{ line, cause string }{
		{"ulimit -v 3500000; walkmap info /dev/zero", "larger than the limit"},
		{"ulimit -v 3500000; walkmap path island.wpm --from 0,0 --to 0,0 --changes /dev/zero", "larger than the limit"},
		{"ulimit -v 3500000; yes '' | walkmap at island.wpm --batch -", "goes on past the limit"},
		{"ulimit -d 250000; walkmap info /dev/zero", "out of memory: this needs more than the 256 MB that ulimit -d"},
	} {
		wantFailure(t, dir, c.line, c.cause)
	}
}

func TestOnlyTheTraceForLackOfMemoryIsReplaced(t *testing.T) {
	const trace = "\ngoroutine 1 [running]:\nmain.main()\n"
	for crash, want := range map[string]string{
		"fatal error: runtime: out of memory\n" + trace: "walkmap: out of memory: this needs more than the cap allows\n",
		"panic: out of memory in a name\n" + trace:      "panic: out of memory in a name\n" + trace,
	} {
		var out strings.Builder
		explainCrash(&out, strings.NewReader(crash), "cap")
		if out.String() != want {
			t.Errorf("got %q, want %q", &out, want)
		}
	}
}
