package server

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"
	"time"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/query"
)

const mapPath = "/v1/maps/{map}"

// A MapList is the answer to GET /v1/maps.
type MapList struct {
	Maps []MapState `json:"maps"`
}

func (s *Server) addRoutes() {
	s.mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") })
	s.mux.Handle("GET /metrics", s.metrics.handler())
	s.addDocument("/openapi.json", sync.OnceValue(func() any { return s.describe() }))
	s.addDocument("/v1/maps", func() any { return MapList{s.maps.states()} })
	s.addQuery("GET "+mapPath, query.Info, false)
	s.addQuery("GET "+mapPath+"/info", query.Info, false)
	var names []string
	for _, q := range query.All {
		s.addQuery("POST "+mapPath+"/"+q.Name, q, false)
		s.addQuery("POST "+mapPath+"/"+q.Name+"/batch", q, true)
		names = append(names, q.Name)
	}
	s.mux.HandleFunc("POST "+mapPath+"/{query}", func(w http.ResponseWriter, r *http.Request) {
		s.fail(w, r, "unknown", refuse(http.StatusNotFound, "there is no query %.40q; there are: %s", r.PathValue("query"), strings.Join(names, ", ")))
	})
}

func (s *Server) addDocument(path string, content func() any) {
	s.mux.HandleFunc("GET "+path, func(w http.ResponseWriter, r *http.Request) {
		text, err := json.Marshal(content())
		if err != nil {
			s.fail(w, r, path, refuse(http.StatusInternalServerError, "%v", err))
			return
		}
		writeJSON(w, text)
	})
}

var jsonType = []string{"application/json"}

func writeJSON(w http.ResponseWriter, text []byte) {
	text = append(text, '\n')
	w.Header()["Content-Type"] = jsonType
	w.Header()["Content-Length"] = []string{strconv.Itoa(len(text))}
	_, _ = w.Write(text) // the client may have left
}

// An exchange is the memory for one request and its answer.
type exchange struct {
	body    bytes.Buffer
	answer  []byte
	queries int
	call    query.Call
	done    chan error
}

var exchanges = sync.Pool{New: func() any { return &exchange{done: make(chan error, 1)} }}

// maxKeptBytes keeps one huge request from holding its memory for good.
const maxKeptBytes = 4 << 20

func (x *exchange) recycle() {
	if x.body.Cap()+cap(x.answer) <= maxKeptBytes {
		x.body.Reset()
		x.call.Release()
		exchanges.Put(x)
	}
}

func (s *Server) addQuery(pattern string, q *query.Query, batch bool) {
	route := q.Name
	work := func(x *exchange) (err error) {
		x.queries = 1
		x.answer, err = q.Answer(&x.call, x.answer[:0], x.body.Bytes())
		return err
	}
	if batch {
		route += "/batch"
		work = func(x *exchange) (err error) {
			x.answer, x.queries, err = q.AnswerBatch(&x.call, x.answer[:0], x.body.Bytes(), s.config.MaxBatch)
			return err
		}
	}
	answered, seconds, queries := s.metrics.requestsOf(route, http.StatusOK), s.metrics.seconds.WithLabelValues(route), s.metrics.queries.WithLabelValues(q.Name)
	s.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		start, x := time.Now(), exchanges.Get().(*exchange)
		err := s.answer(w, r, x, work)
		took := time.Since(start)
		seconds.Observe(took.Seconds())
		if err != nil {
			s.fail(w, r, route, err) // x is not recycled: its work may be going on
			return
		}
		answered.Inc()
		queries.Add(float64(x.queries))
		if s.config.Log.Enabled(r.Context(), slog.LevelDebug) {
			s.config.Log.Debug("request", "route", route, "map", r.PathValue("map"), "queries", x.queries, "seconds", took.Seconds(), "client", r.RemoteAddr)
		}
		writeJSON(w, x.answer)
		x.recycle()
	})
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
		x.call.Context, x.call.Map, x.call.Other = ctx, m, func(name query.MapName) (*walkmap.World, error) { return s.World(ctx, string(name)) }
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
