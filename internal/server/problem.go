package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"walkmap.example/walkmap/internal/query"
	"walkmap.example/walkmap/internal/text/jsontext"
)

// statusClientGone is nginx's code for a client that left. Only logs and metrics see it.
const statusClientGone = 499

// A Problem is the body of an error, after RFC 9457.
type Problem struct {
	Title  string `json:"title"`
	Status int    `json:"status"`
	Detail string `json:"detail"`
}

func (p *Problem) Error() string { return p.Detail }

func refuse(status int, detail string, args ...any) *Problem {
	return &Problem{http.StatusText(status), status, shorten(fmt.Sprintf(detail, args...))}
}

// Refuse returns an error for which [WriteError] gives a status.
func Refuse(status int, detail string, args ...any) error { return refuse(status, detail, args...) }

// maxEchoBytes keeps a message that quotes a request from flooding the log.
const maxEchoBytes = 1000

// shorten cuts out the middle of a long text, since a message has its place before a quote and its cause after.
func shorten(text string) string {
	if len(text) <= maxEchoBytes {
		return text
	}
	return strings.ToValidUTF8(text[:maxEchoBytes/2]+"..."+text[len(text)-maxEchoBytes/2:], "")
}

// problemFor takes an error of no known kind for the library's refusal of a query.
func problemFor(err error) *Problem {
	status := http.StatusUnprocessableEntity
	switch known, ok := errors.AsType[*Problem](err); {
	case ok:
		status = known.Status
	case errors.Is(err, query.ErrSyntax):
		status = http.StatusBadRequest
	case errors.Is(err, query.ErrTooLarge):
		status = http.StatusRequestEntityTooLarge
	case errors.Is(err, context.Canceled):
		status = statusClientGone
	}
	return refuse(status, "%v", err)
}

// WriteError answers with a [Problem]. The status is 422 unless the error comes from this package.
func WriteError(w http.ResponseWriter, err error) {
	problem := problemFor(err)
	switch problem.Status {
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "1")
	}
	w.Header().Set("Content-Type", "application/problem+json")
	w.WriteHeader(problem.Status)
	text, _ := json.Marshal(problem)                    // plain values
	_, _ = w.Write(append(jsontext.Escape(text), '\n')) // the client may have left
}

// fail answers with an error, counts it and logs it.
func (s *Server) fail(w http.ResponseWriter, r *http.Request, route string, err error) {
	problem := problemFor(err)
	s.metrics.requestsOf(route, problem.Status).Inc()
	s.config.Log.Warn("request failed", "route", route, "map", shorten(r.PathValue("map")),
		"status", problem.Status, "error", problem.Detail, "client", r.RemoteAddr)
	WriteError(w, problem)
}
