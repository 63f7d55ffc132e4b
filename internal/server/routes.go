package server

import (
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"strconv"
	"sync"
	"time"

	"walkmap.example/walkmap/internal/query"
	"walkmap.example/walkmap/internal/text/jsontext"
)

const (
	mapPath = "/v1/maps/{map}"
	anyPath = "/"
)

// A MapList is the answer to GET /v1/maps.
type MapList struct {
	Maps []MapState `json:"maps"`
}

func (s *Server) addRoutes() {
	s.mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") })
	s.mux.Handle("GET /metrics", s.metrics.handler())
	s.addDocument("/openapi.json", sync.OnceValue(func() any { return s.describe() }))
	s.addDocument("/v1/maps", func() any { return MapList{s.maps.states()} })
	s.addQuery("GET "+mapPath, query.Info)
	s.addQuery("GET "+mapPath+"/info", query.Info)
	for _, q := range query.All {
		s.addQuery("POST "+mapPath+"/"+q.Name, q)
		s.addBatch(q.Name+"/batch", q.Name, q.AnswerBatch)
	}
	s.addBatch("batch", "mixed", query.AnswerMixed)
	s.mux.HandleFunc(anyPath, func(w http.ResponseWriter, r *http.Request) { s.fail(w, r, "unknown", s.noRoute(w, r)) })
}

// noRoute says what is wrong with a request that no route takes. The mux would say it in plain text.
func (s *Server) noRoute(w http.ResponseWriter, r *http.Request) error {
	for _, method := range []string{http.MethodGet, http.MethodPost} {
		if _, pattern := s.mux.Handler(&http.Request{Method: method, URL: r.URL}); pattern != anyPath {
			w.Header().Set("Allow", method)
			return refuse(http.StatusMethodNotAllowed, "this route takes %s, not %.20s", method, r.Method)
		}
	}
	return refuse(http.StatusNotFound,
		"there is no route %.100q; a query is POST /v1/maps/NAME/QUERY, and there are: %s",
		r.URL.EscapedPath(), query.Names())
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
	text = append(jsontext.Escape(text), '\n')
	w.Header()["Content-Type"] = jsonType
	w.Header()["Content-Length"] = []string{strconv.Itoa(len(text))}
	_, _ = w.Write(text) // the client may have left
}

func (s *Server) addQuery(pattern string, q *query.Query) {
	s.addWork(pattern, q.Name, q.Name, func(x *exchange) (err error) {
		x.queries = 1
		x.answer, err = q.Answer(&x.call, x.answer[:0], x.body.Bytes())
		return err
	})
}

type batchFunc func(c *query.Call, out, request []byte, limit int) (answer []byte, queries int, err error)

func (s *Server) addBatch(route, kind string, answer batchFunc) {
	s.addWork("POST "+mapPath+"/"+route, route, kind, func(x *exchange) (err error) {
		x.answer, x.queries, err = answer(&x.call, x.answer[:0], x.body.Bytes(), s.config.MaxBatch)
		return err
	})
}

// addWork adds a route whose work is done within the limits. The metrics count it by route and by kind of query.
func (s *Server) addWork(pattern, route, kind string, work func(*exchange) error) {
	answered := s.metrics.requestsOf(route, http.StatusOK)
	seconds := s.metrics.seconds.WithLabelValues(route)
	queries := s.metrics.queries.WithLabelValues(kind)
	s.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		t, err := s.gate.enter()
		if err != nil {
			s.fail(w, r, route, err)
			return
		}
		defer t.release() // not before the answer is sent, which holds memory until then
		x := s.newExchange()
		err = s.answer(w, r, t, x, work)
		took := time.Since(t.arrival)
		seconds.Observe(took.Seconds())
		if err != nil {
			s.fail(w, r, route, err) // x is not recycled: its work may be going on
			return
		}
		answered.Inc()
		queries.Add(float64(x.queries))
		if s.config.Log.Enabled(r.Context(), slog.LevelDebug) {
			s.config.Log.Debug("request", "route", route, "map", r.PathValue("map"),
				"queries", x.queries, "seconds", took.Seconds(), "client", r.RemoteAddr)
		}
		writeJSON(w, x.answer)
		s.recycle(x)
	})
}
