// Package server answers the library's queries over HTTP. It holds no state of any client.
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"sync"
	"time"

	"walkmap.example/walkmap"
)

// DefaultAddress is where a server listens unless told otherwise.
const DefaultAddress = "127.0.0.1:8573"

// The limits that hold unless a [Config] gives others.
const (
	DefaultMemory   = 1_000_000_000
	DefaultMaxBody  = 2 << 20
	DefaultMaxBatch = 10_000
	DefaultTimeout  = 10 * time.Second
	DefaultMaxQueue = 256
	DefaultPoll     = time.Second
)

const (
	// workersPerCore is above 1 so that long work can have all cores, and still leave turns to quick requests.
	workersPerCore = 4
	maxHeaderBytes = 16 << 10
	idleTimeout    = 2 * time.Minute
)

// A Config says how a server behaves. The zero value suits loopback.
type Config struct {
	// Token is demanded as a bearer token on every route but /healthz. It is needed off loopback.
	Token string
	// Unit is for the requests that name none, as far as it applies to the kind of map.
	Unit walkmap.Unit

	Memory   int64         // bytes for all loaded maps
	MaxBody  int64         // bytes in a request
	MaxBatch int           // queries in a batch
	Timeout  time.Duration // for receiving a request, and again for answering it
	Workers  int           // requests that are worked on at once
	MaxQueue int           // further requests that may wait
	Poll     time.Duration // between looks at the files of loaded maps

	Log     *slog.Logger // nil means none
	Version string       // for the OpenAPI description
}

func (c *Config) fillIn() error {
	if min(c.Memory, c.MaxBody, int64(c.MaxBatch), int64(c.Timeout),
		int64(c.Workers), int64(c.MaxQueue), int64(c.Poll)) < 0 {
		return errors.New("a limit cannot be negative")
	}
	u := c.Unit
	if !(u.Radius >= 0 && u.Radius <= walkmap.MaxCoordinate) || u.Size < 0 || u.Size > walkmap.MaxUnitSize {
		return fmt.Errorf("a unit has a finite radius of 0 or more and a size up to %d, not %v and %d",
			walkmap.MaxUnitSize, u.Radius, u.Size)
	}
	c.Memory, c.MaxBody, c.MaxBatch = cmp.Or(c.Memory, DefaultMemory),
		cmp.Or(c.MaxBody, DefaultMaxBody), cmp.Or(c.MaxBatch, DefaultMaxBatch)
	c.Workers, c.MaxQueue = cmp.Or(c.Workers, workersPerCore*runtime.GOMAXPROCS(0)), cmp.Or(c.MaxQueue, DefaultMaxQueue)
	c.Timeout, c.Poll = cmp.Or(c.Timeout, DefaultTimeout), cmp.Or(c.Poll, DefaultPoll)
	c.Log, c.Version = cmp.Or(c.Log, slog.New(slog.DiscardHandler)), cmp.Or(c.Version, "unknown")
	return nil
}

// A Server is the [http.Handler] for a set of maps.
type Server struct {
	config    Config
	mux       *http.ServeMux
	maps      *library
	gate      *gate
	metrics   *metrics
	exchanges sync.Pool
	origins   http.CrossOriginProtection
	public    bool // it listens off loopback
}

// New returns a server for the maps. None is loaded yet.
func New(sources []Source, config Config) (*Server, error) {
	if err := config.fillIn(); err != nil {
		return nil, err
	}
	s := &Server{
		config:  config,
		mux:     http.NewServeMux(),
		gate:    newGate(&config),
		metrics: newMetrics(),
	}
	var err error
	if s.maps, err = newLibrary(sources, &s.config, s.metrics, s.gate); err != nil {
		return nil, err
	}
	s.metrics.observe(s.maps, s.gate)
	s.addRoutes()
	return s, nil
}

// Handle adds a route, in the manner of [http.ServeMux], behind the checks of Host and token.
func (s *Server) Handle(pattern string, handler http.Handler) { s.mux.Handle(pattern, handler) }

// World returns the current version of a map, and loads it if need be. [WriteError] knows the status for its error.
func (s *Server) World(ctx context.Context, name string) (*walkmap.World, error) {
	v, err := s.maps.get(ctx, name)
	if err != nil {
		return nil, err
	}
	return v.World, nil
}

// Maps returns the state of each map, in the order of their names.
func (s *Server) Maps() []MapState { return s.maps.states() }

// State returns the state of one map or variant. It is zero if there is none of that name.
func (s *Server) State(name string) MapState {
	if e := s.maps.entries()[name]; e != nil {
		return e.state()
	}
	return MapState{}
}

// IsInUse reports whether a map is loaded, with its own options or as a variant.
func (s *Server) IsInUse(name string) bool {
	for _, e := range s.maps.entries() {
		if e.Name == name && e.current.Load() != nil {
			return true
		}
	}
	return false
}

// Put adds maps, each in place of any that has its name. Requests that have begun keep the earlier one.
func (s *Server) Put(sources ...Source) { s.maps.put(sources) }

// Remove takes away maps, with their variants.
func (s *Server) Remove(names ...string) { s.maps.remove(names...) }

// Listen opens an address for [Server.Serve]. Without a token it refuses all but loopback.
func (s *Server) Listen(address string) (net.Listener, error) {
	resolved, err := net.ResolveTCPAddr("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %q (give HOST:PORT, such as %s): %w", address, DefaultAddress, err)
	}
	s.public = !resolved.IP.IsLoopback()
	if s.public && s.config.Token == "" {
		return nil, fmt.Errorf("%q is not a loopback address, so %w", address, ErrNoToken)
	}
	return net.Listen("tcp", resolved.String())
}

// ErrNoToken is why [Server.Listen] refuses an address that others could reach.
var ErrNoToken = errors.New("a token is needed")

// Serve answers requests and picks up changed files until ctx ends. Then it finishes the requests that have begun.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	longest := 3 * s.config.Timeout // to receive, to answer, and to send
	web := &http.Server{Handler: s, ReadTimeout: s.config.Timeout, WriteTimeout: longest, IdleTimeout: idleTimeout,
		MaxHeaderBytes: maxHeaderBytes, ErrorLog: slog.NewLogLogger(s.config.Log.Handler(), slog.LevelWarn)}
	var serving sync.WaitGroup
	defer serving.Wait()
	running, stop := context.WithCancel(ctx)
	defer stop()
	var failure error
	serving.Go(func() { failure = web.Serve(listener); stop() })
	go s.maps.watch(running)
	s.config.Log.Info("listening", "address", "http://"+listener.Addr().String(), "maps", len(s.maps.entries()))

	<-running.Done()
	if ctx.Err() == nil {
		return errors.Join(failure, web.Close())
	}
	s.config.Log.Info("stopping")
	deadline, cancel := context.WithTimeout(context.Background(), longest)
	defer cancel()
	if err := web.Shutdown(deadline); err != nil {
		return errors.Join(fmt.Errorf("some requests did not finish: %w", err), web.Close())
	}
	return nil
}
