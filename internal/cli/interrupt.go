package cli

import (
	"context"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"

	"walkmap.example/walkmap/internal/atomicfile"
)

// stopGently is set by a command that winds itself up.
var stopGently atomic.Pointer[context.CancelFunc]

// untilInterrupted returns a context that ends at the first interrupt. Only a second one ends the program.
func untilInterrupted() context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	stopGently.Store(&cancel)
	return ctx
}

// handleInterrupts makes an interrupt end the program without leaving a half-written file.
func handleInterrupts() {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		received := <-signals
		if stop := stopGently.Load(); stop != nil {
			(*stop)()
			received = <-signals
		}
		atomicfile.Abandon()
		os.Exit(128 + int(received.(syscall.Signal))) // as a shell reports it
	}()
}
