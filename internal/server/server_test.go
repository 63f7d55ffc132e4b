package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
)

const (
	islandPath = "/v1/maps/island/path"
	route      = `{"from":[500,650],"to":[1500,650]}`
)

func newServer(t *testing.T, config Config, sources ...Source) *Server {
	t.Helper()
	s, err := New(append(sources, Bytes("island", examples.Island, walkmap.Options{})), config)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// ask sends a GET, or with a body a POST. Headers come as name and value by turns.
func ask(s *Server, path, body string, headers ...string) *httptest.ResponseRecorder {
	// Of unknown length.
	r := httptest.NewRequest(http.MethodGet, "http://localhost:8573"+path, io.MultiReader(strings.NewReader(body)))
	if body != "" {
		r.Method = http.MethodPost
	}
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
		if headers[i] == "Host" {
			r.Host = headers[i+1]
		}
	}
	w := httptest.NewRecorder()
	s.ServeHTTP(w, r)
	return w
}

func expect(t *testing.T, w *httptest.ResponseRecorder, status int, text string) {
	t.Helper()
	if w.Code != status || !strings.Contains(w.Body.String(), text) {
		t.Errorf("got %d %.300s, want %d with %s", w.Code, w.Body, status, text)
	}
}

func TestRefusalsHaveAStatusAndAReason(t *testing.T) {
	var log bytes.Buffer
	s := newServer(t, Config{
		MaxBody: 200, MaxBatch: 2, Log: slog.New(slog.NewJSONHandler(&log, nil)),
	}, Bytes("a/b", examples.Bridge, walkmap.Options{}))
	expect(t, ask(s, islandPath, route), 200, `"length":992`)
	expect(t, ask(s, "/v1/maps/a%2Fb", ""), 200, `"kind":"mesh"`)
	expect(t, ask(s, islandPath, "{"), 400, "not JSON")
	expect(t, ask(s, "/v1/maps/absent/path", route), 404, "no map")
	expect(t, ask(s, "/v1/maps/..%2Fserver.go/path", route), 404, "no map")
	expect(t, ask(s, "/v1/maps/island/route", route), 404, "there are: info, at, path")
	expect(t, ask(s, "/v1/maps/island/route/batch", route), 404, `"status":404`)
	expect(t, ask(s, "/", ""), 404, `"status":404`)
	expect(t, ask(s, islandPath, ""), 405, "takes POST, not GET")
	expect(t, ask(s, "/v1/maps", route), 405, "takes GET, not POST")
	expect(t, ask(s, "/v1/maps/island/diff", `{"before":"absent"}`), 404, "before: there is no map")
	expect(t, ask(s, islandPath, route+strings.Repeat(" ", 200)), 413, "limit of 200 bytes")
	expect(t, ask(s, islandPath+"/batch", `{"queries":[{},{},{}]}`), 413, "limit of 2 queries")
	expect(t, ask(s, islandPath, `{"from":[1,2,3],"to":[1,2]}`), 422, "a grid takes X,Y")

	for _, line := range []string{`walkmap_requests_total{code="200",route="path"} 1`,
		`walkmap_requests_total{code="404",route="path"} 2`,
		`walkmap_queries_total{query="path"} 1`, "walkmap_maps_loaded 2",
		"walkmap_requests_present 0", "go_goroutines"} {
		expect(t, ask(s, "/metrics", ""), 200, line)
	}
	want := `"msg":"request failed","route":"path","map":"island","status":422`
	if !strings.Contains(log.String(), want) {
		t.Errorf("the log lacks %s: %s", want, &log)
	}
}

func TestErrorsDoNotEchoLongRequests(t *testing.T) {
	var log bytes.Buffer
	s := newServer(t, Config{Log: slog.New(slog.NewJSONHandler(&log, nil))})
	w := ask(s, islandPath, `{"remove":["`+strings.Repeat("é", 100*maxEchoBytes)+`"]}`)
	expect(t, w, 422, `é\" to remove`)
	if max(w.Body.Len(), log.Len()) > 2*maxEchoBytes {
		t.Errorf("answered with %d bytes, and logged %d", w.Body.Len(), log.Len())
	}
}

func TestLoopbackRefusesOtherSites(t *testing.T) {
	s := newServer(t, Config{})
	s.Handle("GET /added", http.NotFoundHandler())
	for _, host := range []string{"localhost", "LocalHost:80", "127.0.0.1:8573", "127.0.0.2", "[::1]:8573"} {
		expect(t, ask(s, "/healthz", "", "Host", host), 200, "ok")
	}
	for _, host := range []string{
		"", "maps.example", "localhost.maps.example", "127.0.0.1.maps.example:8573", "192.0.2.1", "0.0.0.0",
	} {
		expect(t, ask(s, "/added", "", "Host", host), 403, "Host header")
	}
	expect(t, ask(s, islandPath, route, "Origin", "https://maps.example"), 403, "other sites")
	expect(t, ask(s, islandPath, route, "Origin", "http://localhost:8573"), 200, `"ok"`)
}

func TestOtherAddressesNeedAToken(t *testing.T) {
	for _, address := range []string{":0", "0.0.0.0:0", "[::]:0"} {
		if _, err := newServer(t, Config{}).Listen(address); !errors.Is(err, ErrNoToken) {
			t.Errorf("%s: got %v", address, err)
		}
	}
	s := newServer(t, Config{Token: "open sesame"})
	s.public = true
	for _, header := range []string{"", "Bearer", "Bearer open", "Basic open sesame", "open sesame"} {
		for _, path := range []string{"/v1/maps", "/metrics", "/openapi.json", "/healthz/../v1/maps"} {
			expect(t, ask(s, path, "", "Authorization", header), 401, "Bearer TOKEN")
		}
	}
	expect(t, ask(s, islandPath, route, "Host", "maps.example", "Authorization", "bearer open sesame"), 200, `"ok"`)
	expect(t, ask(s, "/healthz", "", "Host", "maps.example"), 200, "ok")
}

// addWork adds a route that does work within the limits, as a query would.
func addWork(s *Server, work func(context.Context) error) {
	s.addWork("POST /work/{map}", "work", "work", func(x *exchange) error { return work(x.call.Context) })
}

func TestWorkAndTimeAreBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newServer(t, Config{Workers: 1, MaxQueue: 1})
		stuck := make(chan struct{})
		answers := make(chan *httptest.ResponseRecorder)
		addWork(s, func(context.Context) error { <-stuck; return nil })
		for range 2 {
			go func() { answers <- ask(s, "/work/island", "{}") }()
		}
		synctest.Wait()
		busy := ask(s, islandPath, route)
		expect(t, busy, 503, "limit of 2 requests at once")
		if busy.Header().Get("Retry-After") == "" {
			t.Error("no Retry-After")
		}
		expect(t, ask(s, "/healthz", ""), 200, "ok")
		expect(t, <-answers, 503, "longer than the limit of 10s")
		expect(t, <-answers, 503, "longer than the limit of 10s")
		expect(t, ask(s, islandPath, route), 503, "longer than") // the work that was given up on still has its turn
		close(stuck)
		expect(t, ask(s, islandPath, route), 200, `"ok"`)
	})
}

func TestHeavyWorkLeavesRoomForQuickRequests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, answers := newServer(t, Config{Workers: workersPerHeavy}), make(chan *httptest.ResponseRecorder)
		withRadius := func(radius int) string {
			return fmt.Sprintf(`{"from":[500,650],"to":[1500,650],"unit":{"radius":%d}}`, radius)
		}
		expect(t, ask(s, islandPath, withRadius(1)), 200, `"ok"`)
		s.gate.heavy <- struct{}{} // as if a long pass were under way
		const waiting = 3 * workersPerHeavy
		for i := range waiting {
			go func() { answers <- ask(s, islandPath, withRadius(2+i)) }()
		}
		synctest.Wait()
		expect(t, ask(s, islandPath, withRadius(1)), 200, `"ok"`)
		expect(t, ask(s, islandPath,
			`{"from":[500,650],"to":[1500,650],"obstacles":[{"circle":[900,650],"radius":40}]}`), 200, `"ok"`)
		for range waiting {
			expect(t, <-answers, 503, "longer than the limit")
		}
		<-s.gate.heavy
		synctest.Wait()
		m, _ := s.maps.get(t.Context(), "island")
		if len(m.Units()) != 1 || len(s.gate.working)+len(s.gate.heavy) != 0 {
			t.Errorf("prepared %v; %d and %d turns are still taken", m.Units(), len(s.gate.working), len(s.gate.heavy))
		}
		expect(t, ask(s, islandPath, withRadius(2)), 200, `"ok"`)
	})
}

func TestPanicFailsOneRequest(t *testing.T) {
	s := newServer(t, Config{Workers: 1}, Source{Name: "bad", Open: func() (*walkmap.World, error) {
		panic("in a load")
	}})
	addWork(s, func(context.Context) error { panic("in a query") })
	expect(t, ask(s, "/work/island", "{}"), 500, "a fault in walkmap")
	expect(t, ask(s, "/v1/maps/bad", ""), 503, "a fault in walkmap")
	expect(t, ask(s, islandPath, route), 200, `"ok"`)
}

// start serves on a free port of loopback until stop, which returns what Serve did.
func start(t *testing.T, s *Server) (address string, stop func() error) {
	t.Helper()
	listener, err := s.Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() { ended <- s.Serve(ctx, listener) }()
	return listener.Addr().String(), func() error { cancel(); return <-ended }
}

func send(t *testing.T, address, path string, length int, body string) net.Conn {
	t.Helper()
	connection, err := net.Dial("tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { connection.Close() })
	fmt.Fprintf(connection, "POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%s", path, length, body)
	return connection
}

func TestClientThatLeavesStopsItsQuery(t *testing.T) {
	s, began, ended := newServer(t, Config{}), make(chan struct{}), make(chan error, 1)
	addWork(s, func(ctx context.Context) error { close(began); <-ctx.Done(); ended <- ctx.Err(); return nil })
	address, _ := start(t, s)
	connection := send(t, address, "/work/island", 2, "{}")
	<-began
	connection.Close()
	if err := <-ended; !errors.Is(err, context.Canceled) {
		t.Errorf("the query ended with %v", err)
	}
}

func TestBodyThatNeverComesIsRefused(t *testing.T) {
	address, _ := start(t, newServer(t, Config{Timeout: DefaultTimeout / 20}))
	answer, _ := io.ReadAll(send(t, address, islandPath, 100, "{"))
	if !bytes.Contains(answer, []byte(`"status":408`)) {
		t.Errorf("got %q", answer)
	}
}

func TestShutdownFinishesWhatHasBegun(t *testing.T) {
	s, began, release := newServer(t, Config{}), make(chan struct{}), make(chan struct{})
	addWork(s, func(ctx context.Context) error { close(began); <-release; return ctx.Err() })
	address, stop := start(t, s)
	connection, stopped := send(t, address, "/work/island", 2, "{}"), make(chan error)
	<-began
	go func() { stopped <- stop() }()
	for probe, err := net.Dial("tcp", address); err == nil; probe, err = net.Dial("tcp", address) {
		probe.Close()
		time.Sleep(time.Millisecond)
	}
	close(release)
	if answer, _ := io.ReadAll(connection); !bytes.HasPrefix(answer, []byte("HTTP/1.1 200")) {
		t.Errorf("got %q", answer)
	}
	if err := <-stopped; err != nil {
		t.Error(err)
	}
}

func TestProblemIsJSON(t *testing.T) {
	w := ask(newServer(t, Config{}), islandPath, `{"<b>":1}`)
	var problem Problem
	err := json.Unmarshal(w.Body.Bytes(), &problem)
	if err != nil || problem.Status != 422 || w.Header().Get("Content-Type") != "application/problem+json" {
		t.Errorf("got %s as %s: %v", w.Body, w.Header().Get("Content-Type"), err)
	}
}

func TestNamesStayTextInAnswersAndRefusals(t *testing.T) {
	s := newServer(t, Config{}, Bytes("a\u009b\u202e", []byte("no map"), walkmap.Options{}))
	expect(t, ask(s, "/v1/maps", ""), 200, `"a\u009b\u202e"`)
	w := ask(s, "/v1/maps/a%C2%9B%E2%80%AE", "")
	if w.Code == 200 || strings.ContainsAny(w.Body.String(), "\u009b\u202e") {
		t.Errorf("got %d %q", w.Code, w.Body)
	}
}
