package parallel

import (
	"fmt"
	"strings"
	"sync"
	"testing"
)

func TestARelayRaisesAWorkersPanicOnce(t *testing.T) {
	var relay Relay
	var workers sync.WaitGroup
	workers.Go(func() { relay.Run(func() {}) })
	workers.Go(func() { relay.Run(func() { panic("out of range") }) })
	workers.Wait()
	raised := func() (cause any) {
		defer func() { cause = recover() }()
		relay.Raise()
		return nil
	}
	if first := fmt.Sprint(raised()); !strings.HasPrefix(first, "out of range") {
		t.Errorf("got %q", first)
	}
	if second := raised(); second != nil {
		t.Errorf("it was raised again: %v", second)
	}
}
