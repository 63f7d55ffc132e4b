package server

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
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
const maxKeptBytes = 4 * smallBytes

func (s *Server) recycle(x *exchange) {
	if x.body.Cap()+cap(x.answer) <= maxKeptBytes {
		x.body.Reset()
		s.exchanges.Put(x)
	}
}

// answer runs work within the limits.
func (s *Server) answer(w http.ResponseWriter, r *http.Request, t *ticket, x *exchange, work func(*exchange) error) error {
	if err := s.readBody(w, r, t, &x.body); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(r.Context(), s.config.Timeout)
	defer cancel()
	err := s.run(ctx, r.PathValue("map"), t, x, work)
	if errors.Is(err, context.DeadlineExceeded) {
		return refuse(http.StatusServiceUnavailable, "the request took longer than the limit of %v", s.config.Timeout)
	}
	return err
}

// run returns when ctx ends, even from work that cannot stop at once, such as preparing for a new unit.
// Such work keeps its turn until it is over, so the bound on work holds.
func (s *Server) run(ctx context.Context, name string, t *ticket, x *exchange, work func(*exchange) error) error {
	if s.maps.isCold(name) {
		if err := t.linger(); err != nil {
			return err
		}
	}
	v, err := s.maps.get(ctx, name)
	if err != nil {
		return err
	}
	release := s.maps.uses.hold(v)
	if err := t.start(ctx); err != nil {
		release()
		return err
	}
	x.call.Context, x.call.Map, x.call.Pacer = ctx, v.Map, t
	x.call.Other = func(name query.MapName) (other *walkmap.World, err error) {
		if !s.maps.isCold(string(name)) {
			return s.World(ctx, string(name))
		}
		release() // or the load might wait for this request, which waits for the load
		err = t.await(func() (err error) {
			other, err = s.World(ctx, string(name))
			return err
		})
		return other, err
	}
	go func() {
		growStack(0)
		err := guarded(s.config.Log, func() error { return work(x) })
		x.call.Release()
		if t.wasHeavy {
			s.maps.makeRoom() // the map has grown
		}
		release()
		t.finish()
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

func (s *Server) readBody(w http.ResponseWriter, r *http.Request, t *ticket, body *bytes.Buffer) error {
	var err error
	if r.ContentLength <= s.config.MaxBody {
		reader := http.MaxBytesReader(w, r.Body, s.config.MaxBody)
		_, err = body.ReadFrom(io.LimitReader(reader, smallBytes))
		if err == nil && body.Len() == smallBytes {
			size := r.ContentLength
			if size < 0 {
				size = s.config.MaxBody
			}
			if err := t.holdBody(size); err != nil {
				_, _ = io.Copy(io.Discard, reader) // a client that is still sending would not see the refusal
				return err
			}
			body.Grow(int(max(r.ContentLength-smallBytes, 0)) + bytes.MinRead)
			_, err = body.ReadFrom(reader)
		}
		if err == nil {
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
