package server

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// ServeHTTP implements [http.Handler].
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header()["X-Content-Type-Options"] = noSniff
	if err := s.admit(r); err != nil {
		s.fail(w, r, "refused", err)
		return
	}
	s.mux.ServeHTTP(w, r)
}

var noSniff = []string{"nosniff"}

// admit keeps out strangers, and web pages that would use the user's browser to reach loopback.
func (s *Server) admit(r *http.Request) error {
	switch {
	case !s.public && !isLoopback(r.Host):
		return refuse(http.StatusForbidden, "this server is on loopback, "+
			"so the Host header must be localhost or a loopback address, not %.100q", r.Host)
	case s.config.Token != "" && r.URL.Path != "/healthz" && !hasToken(r, s.config.Token):
		return refuse(http.StatusUnauthorized, "send the server's token in the header Authorization: Bearer TOKEN")
	case s.origins.Check(r) != nil:
		return refuse(http.StatusForbidden, "requests from the pages of other sites are refused")
	}
	return nil
}

func isLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	if strings.EqualFold(name, "localhost") {
		return true
	}
	address, err := netip.ParseAddr(name)
	return err == nil && address.IsLoopback()
}

// hasToken compares hashes, so that the time taken tells nothing of the token, not even its length.
func hasToken(r *http.Request, token string) bool {
	scheme, given, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	got, want := sha256.Sum256([]byte(given)), sha256.Sum256([]byte(token))
	return strings.EqualFold(scheme, "Bearer") && subtle.ConstantTimeCompare(got[:], want[:]) == 1
}
