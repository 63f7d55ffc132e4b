package server

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"os"
	"runtime/debug"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/query"
)

// An exchange is the memory for one request and its answer.
type exchange struct {
	body    bytes.Buffer
	answer  []byte
	queries int
	call    query.Call
	done    chan error
}

func (s *Server) newExchange() *exchange {
	if x, ok := s.exchanges.Get().(*exchange); ok {
		return x
	}
	return &exchange{done: make(chan error, 1)}
}

// maxKeptBytes keeps one huge request from holding its memory for good.
const maxKeptBytes = 4 << 20

func (s *Server) recycle(x *exchange) {
	if x.body.Cap()+cap(x.answer) <= maxKeptBytes {
		x.body.Reset()
		x.call.Release()
		s.exchanges.Put(x)
	}
}

// answer runs work within the limits.
func (s *Server) answer(w http.ResponseWriter, r *http.Request, x *exchange, work func(*exchange) error) error {
	if err := s.gate.enter(); err != nil {
		return err
	}
	defer s.gate.leave()
	if err := s.readBody(w, r, &x.body); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(r.Context(), s.config.Timeout)
	defer cancel()
	m, err := s.maps.get(ctx, r.PathValue("map"))
	if err == nil {
		x.call.Context, x.call.Map = ctx, m
		x.call.Other = func(name query.MapName) (*walkmap.World, error) { return s.World(ctx, string(name)) }
		x.call.Heavy = func(work func() error) error { return s.gate.doHeavy(ctx, work) }
		err = s.run(ctx, x, work)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return refuse(http.StatusServiceUnavailable, "the request took longer than the limit of %v", s.config.Timeout)
	}
	return err
}

// run returns when ctx ends, even from work that cannot stop at once, such as preparing for a new unit.
// Such work keeps its turn until it is over, so the bound on work holds.
func (s *Server) run(ctx context.Context, x *exchange, work func(*exchange) error) error {
	if err := s.gate.start(ctx); err != nil {
		return err
	}
	go func() {
		growStack(0)
		err := guarded(s.config.Log, func() error { return work(x) })
		s.gate.finish()
		x.done <- err
	}()
	select {
	case err := <-x.done:
		return cmp.Or(ctx.Err(), err) // a query that was cut short may have no error of its own
	case <-ctx.Done():
		return ctx.Err()
	}
}

// growStack makes a new goroutine take the stack that a query needs while there are no frames to move.
// Left to happen in the depths of the decoder, that is a twentieth of a request's work.
//
//go:noinline
func growStack(i int) byte {
	var frame [12 << 10]byte
	frame[i] = 1
	return frame[len(frame)-1-i]
}

// guarded keeps a fault in one map or query from ending the server.
func guarded(log *slog.Logger, work func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true)) // a mapped file may have been cut short
	defer func() {
		if fault := recover(); fault != nil {
			log.Error("panic", "error", fault, "stack", string(debug.Stack()))
			err = refuse(http.StatusInternalServerError, "a fault in walkmap; the server's log has the details")
		}
	}()
	return work()
}

func (s *Server) readBody(w http.ResponseWriter, r *http.Request, body *bytes.Buffer) error {
	var err error
	if r.ContentLength <= s.config.MaxBody {
		if _, err = body.ReadFrom(http.MaxBytesReader(w, r.Body, s.config.MaxBody)); err == nil {
			return nil
		}
	}
	switch _, tooLarge := errors.AsType[*http.MaxBytesError](err); {
	case tooLarge || r.ContentLength > s.config.MaxBody:
		return refuse(http.StatusRequestEntityTooLarge, "the body is over the limit of %d bytes", s.config.MaxBody)
	case errors.Is(err, os.ErrDeadlineExceeded):
		return refuse(http.StatusRequestTimeout, "the body did not arrive within %v", s.config.Timeout)
	}
	return refuse(http.StatusBadRequest, "the body cannot be read: %v", err)
}
