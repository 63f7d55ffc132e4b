package cli

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"time"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/limit"
	"walkmap.example/walkmap/internal/mapped"
	"walkmap.example/walkmap/internal/server"
	"walkmap.example/walkmap/internal/text/textfile"
)

// tokenVariable holds the token. No flag does, since other users can read a command line.
const tokenVariable = "WALKMAP_TOKEN"

type serveCommand struct {
	Files     []string   `arg:"" help:"Maps, or folders of maps."`
	Listen    string     `placeholder:"HOST:PORT" help:"Where to listen (default: 127.0.0.1:8573). Any address but loopback needs a token."`
	TokenFile string     `placeholder:"FILE" help:"Demand the token in this file (default: the one in WALKMAP_TOKEN, if any)."`
	LogLevel  slog.Level `placeholder:"LEVEL" help:"debug (every request), info (the default), warn or error."`
	Cells     bool       `group:"Grids" help:"Count in cells, not world units."`
	loadFlags
	unitFlags
	indexFlags
	serverLimits
}

type serverLimits struct {
	Memory   uint32        `group:"Limits" placeholder:"MB" help:"Memory for the loaded maps (default: 1000)."`
	MaxBody  int64         `group:"Limits" placeholder:"BYTES" help:"Size of a request (default: 2097152)."`
	MaxBatch int           `group:"Limits" placeholder:"N" help:"Queries in a batch (default: 10000)."`
	Timeout  time.Duration `group:"Limits" placeholder:"TIME" help:"Time for a request (default: 10s)."`
	Workers  uint16        `group:"Limits" placeholder:"N" help:"Requests worked on at once (default: 4 for each core)."`
	MaxQueue uint16        `group:"Limits" placeholder:"N" help:"Further requests that may wait (default: 256)."`
}

func (*serveCommand) Help() string {
	return "The flags for a unit count in the requests that name none.\n\n" +
		"Example:\n\n\twalkmap serve examples\n" +
		"\tcurl localhost:8573/v1/maps/bridge.WM/path -d '{\"from\":[-330,110],\"to\":[10,200]}'"
}

func (cmd *serveCommand) Run(c *console) (err error) {
	if cmd.index, err = cmd.indexOptions(); err != nil {
		return err
	}
	sources, err := cmd.sources(cmd.Files, cmd.Cells)
	if err != nil {
		return err
	}
	unit, err := cmd.unit()
	if err != nil {
		return err
	}
	token, err := cmd.token()
	if err != nil {
		return err
	}
	s, err := server.New(sources, server.Config{
		Token: token, Unit: unit, Memory: int64(cmd.Memory) * 1e6, MaxBody: cmd.MaxBody, MaxBatch: cmd.MaxBatch,
		Timeout: cmd.Timeout, Workers: int(cmd.Workers), MaxQueue: int(cmd.MaxQueue), Version: currentVersion(),
		Log: slog.New(slog.NewJSONHandler(escapingWriter{c.err}, &slog.HandlerOptions{Level: cmd.LogLevel})),
	})
	if err != nil {
		return err
	}
	running := untilInterrupted()
	listener, err := s.Listen(cmp.Or(cmd.Listen, server.DefaultAddress))
	if errors.Is(err, server.ErrNoToken) {
		return fmt.Errorf("%w: set %s or give --token-file", err, tokenVariable)
	} else if err != nil {
		return err
	}
	defer s.TakeProcess()()
	return s.Serve(running, listener)
}

func (cmd *serveCommand) token() (string, error) {
	if cmd.TokenFile == "" {
		return strings.TrimSpace(os.Getenv(tokenVariable)), nil
	}
	const maxBytes = 1 << 20
	text, err := readFile(cmd.TokenFile, func(f *os.File) ([]byte, error) { return limit.ReadAll(f, maxBytes) })
	token := strings.TrimSpace(string(textfile.UTF8(text)))
	if err == nil && (token == "" || token != printable(token)) {
		err = fmt.Errorf("%s: the file must hold the token, on one line", cmd.TokenFile)
	}
	return token, err
}

// sources finds the maps to serve. Grids and meshes may be mixed: each gets the flags for its kind.
func (f *loadFlags) sources(paths []string, cells bool) ([]server.Source, error) {
	mapped.Guard() // they stay open while others replace them
	inputs, err := findMaps(paths)
	if err != nil {
		return nil, err
	}
	return f.sourcesOf(inputs, cells)
}

func (f *loadFlags) sourcesOf(inputs []input, cells bool) ([]server.Source, error) {
	options, err := f.options()
	options.Cells = cells
	var sources []server.Source
	for _, in := range inputs {
		sources = append(sources, server.Source{Name: in.name, Path: in.path, Open: func() (*walkmap.World, error) {
			return openEither(walkmap.Open, in.path, options)
		}})
	}
	return sources, err
}

// An opener is [walkmap.Open], or the like for files that are not on disk.
type opener func(name string, options ...walkmap.Options) (*walkmap.World, error)

// openEither opens a map with those of the options that are for its kind, which only its content tells for sure.
func openEither(open opener, path string, options walkmap.Options) (*walkmap.World, error) {
	forGrid, forMesh := groundFlags{}.with(options), options
	forGrid.Import = walkmap.ImportOptions{}
	forMesh.Cells = false
	wantGrid := extensionIn(meshExtensions, filepath.Ext(path)) == ""
	likely, other := forMesh, forGrid
	if wantGrid {
		likely, other = forGrid, forMesh
	}
	world, err := open(path, likely)
	if reflect.DeepEqual(likely, other) || err == nil && (world.Kind() == walkmap.Grid) == wantGrid {
		return world, err
	}
	second, secondErr := open(path, other)
	if secondErr == nil && (second.Kind() == walkmap.Grid) != wantGrid {
		return second, nil
	}
	return nil, cmp.Or(err, secondErr, fmt.Errorf("%s: the file changed while it was read", path))
}
