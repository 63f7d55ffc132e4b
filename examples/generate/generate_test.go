package main

import (
	"bytes"
	"compress/zlib"
	"io"
	"os"
	"testing"

	"walkmap.example/walkmap/examples"
	"walkmap.example/walkmap/format/mpq"
	"walkmap.example/walkmap/internal/testutil/wartest"
)

// payload inflates a .WM, since compression may change between versions of Go.
func payload(t *testing.T, file []byte) []byte {
	stream, err := zlib.NewReader(bytes.NewReader(file[8:]))
	if err != nil {
		t.Fatal(err)
	}
	inflated, err := io.ReadAll(stream)
	if err != nil {
		t.Fatal(err)
	}
	return inflated
}

func TestCommittedFilesAreCurrent(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := generate(); err != nil {
		t.Fatal(err)
	}
	pathing, _ := os.ReadFile("island.wpm")
	zone, _ := os.ReadFile("bridge.WM")
	if !bytes.Equal(pathing, examples.Island) || !bytes.Equal(payload(t, zone), payload(t, examples.Bridge)) {
		t.Error("the examples are stale; run go generate ./examples")
	}
}

func TestCommittedValleyIsCurrent(t *testing.T) {
	committed, err := mpq.Open(examples.Valley)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range wartest.Valley().Folder() {
		if got, _ := committed.ReadFile(name); !bytes.Equal(got, want.Data) {
			t.Errorf("%s is stale; run go generate ./examples", name)
		}
	}
}

func TestCommittedHouseIsCurrent(t *testing.T) {
	if want, err := house(); err != nil || !bytes.Equal(want, bytes.ReplaceAll(examples.House, []byte("\r"), nil)) {
		t.Errorf("the house is stale (%v); run go generate ./examples", err)
	}
}

func TestCommittedMarketIsCurrent(t *testing.T) {
	for name, want := range map[string][]byte{"../market.obj": market(), "../market.csv": marketAgents()} {
		got, _ := os.ReadFile(name)
		if !bytes.Equal(bytes.ReplaceAll(got, []byte("\r"), nil), want) { // a checkout may change the line ends
			t.Errorf("%s is stale; run go generate ./examples", name)
		}
	}
}
