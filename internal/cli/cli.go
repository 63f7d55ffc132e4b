// Package cli is the walkmap program: a thin shell over the library, with one file for each command.
package cli

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

type commands struct {
	Info     infoCommand     `cmd:"" help:"Describe a map."`
	At       atCommand       `cmd:"" help:"Tell whether a point is walkable, and how high it is."`
	Path     pathCommand     `cmd:"" help:"Find the shortest route."`
	Reach    reachCommand    `cmd:"" help:"Tell whether a route exists."`
	Nearest  nearestCommand  `cmd:"" help:"Find the nearest ground."`
	Wall     wallCommand     `cmd:"" help:"Find the nearest wall."`
	Walk     walkCommand     `cmd:"" help:"Walk a straight line until a wall stops it."`
	Slide    slideCommand    `cmd:"" help:"Move toward a point, sliding along walls."`
	Ray      rayCommand      `cmd:"" help:"Cast a ray at the triangles of a mesh."`
	Move     moveCommand     `cmd:"" help:"Check a move that a client reports."`
	Sight    sightCommand    `cmd:"" help:"Tell whether one point can be seen from another."`
	Random   randomCommand   `cmd:"" help:"Draw random points of the ground."`
	Field    fieldCommand    `cmd:"" help:"Find the way to a goal from everywhere."`
	Jumps    jumpsCommand    `cmd:"" help:"Find drop-down and jump links on a baked level."`
	Crowd    crowdCommand    `cmd:"" help:"Walk a table of agents to their goals, without overlaps."`
	Render   renderCommand   `cmd:"" help:"Draw a map from above."`
	Convert  convertCommand  `cmd:"" help:"Write a map in another format."`
	Prepare  prepareCommand  `cmd:"" help:"Save a map ready for routes, to open in milliseconds."`
	Simplify simplifyCommand `cmd:"" help:"Reduce a mesh to fewer triangles, within a proved bound."`
	Check    checkCommand    `cmd:"" help:"Find faults in maps."`
	Review   reviewCommand   `cmd:"" help:"Review a Warcraft III melee map: creep camps, walks, bases and fairness."`
	Spots    spotsCommand    `cmd:"" help:"Find the tower spots that block or lengthen a route on a Warcraft III map."`
	Seal     sealCommand     `cmd:"" help:"Find the fewest buildings that close a choke on a Warcraft III map."`
	Diff     diffCommand     `cmd:"" help:"Compare two versions of a map."`
	Edit     editCommand     `cmd:"" help:"Change the pathing of a Warcraft III map."`
	Serve    serveCommand    `cmd:"" help:"Answer queries over HTTP."`
	View     viewCommand     `cmd:"" help:"Look at maps and try routes in the browser."`
	Bench    benchCommand    `cmd:"" help:"Time routes on one thread."`

	Version versionFlag `help:"Show the version."`
}

// errAnswerIsNo makes the exit status 1, without a message: the command has printed its answer.
var errAnswerIsNo = errors.New("the answer is no")

// Main runs the program and exits.
func Main() {
	release := obeyMemoryCap()
	handleInterrupts()
	c := &console{in: os.Stdin, out: escapingWriter{os.Stdout}, err: os.Stderr}
	status := c.statusOf(os.Args[1:])
	release()
	os.Exit(status)
}

func (c *console) statusOf(args []string) int {
	if isFromDesktop(args) {
		return c.viewFromDesktop(args)
	}
	switch err := c.run(args); {
	case errors.Is(err, errAnswerIsNo):
		return 1
	case err != nil:
		fmt.Fprintln(c.err, "walkmap:", printable(err.Error()))
		return 2
	}
	return 0
}

// grammarFor leaves out the other commands if first names one. Reading the flags
// of all would take longer than opening a prepared zone and finding a route.
func grammarFor(first string) any {
	var kept []reflect.StructField
	named := first == "--version" // which needs no command
	for field := range reflect.TypeFor[commands]().Fields() {
		_, isCommand := field.Tag.Lookup("cmd")
		if !isCommand || strings.ToLower(field.Name) == first {
			kept, named = append(kept, field), named || isCommand
		}
	}
	if !named {
		return &commands{}
	}
	return reflect.New(reflect.StructOf(kept)).Interface()
}

func newParser(c *console, first string) (*kong.Kong, error) {
	return kong.New(grammarFor(first), kong.Name("walkmap"), kong.Writers(c.out, c.err), verbatimStrings,
		kong.Description("Heights and shortest routes on Warcraft III maps, TwelveSky zones, "+
			"OBJ and glTF meshes, Detour navmeshes and Moving AI grids."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
}

func (c *console) run(args []string) error {
	if len(args) == 0 {
		args = []string{"--help"}
	} else if args[0] == "help" {
		args = append(args[1:], "--help")
	}
	parser, err := newParser(c, args[0])
	if err != nil {
		return err
	}
	command, err := parser.Parse(shieldNegatives(args))
	if err != nil {
		return explainUsage(parser, args[0], err)
	}
	if err := spareInputs(command); err != nil {
		return err
	}
	return command.Run(c)
}

// explainUsage rewords an error of the parser, which calls a wrong command an unexpected argument.
func explainUsage(parser *kong.Kong, first string, err error) error {
	message := strings.Replace(err.Error(), "argument  -", "argument -", 1) // the space is from shieldNegatives
	isFirst := func(command *kong.Node) bool { return command.Name == first }
	if !strings.HasPrefix(first, "-") && !slices.ContainsFunc(parser.Model.Children, isFirst) {
		message = strings.Replace(message, "unexpected argument", "unknown command", 1)
		if _, err := os.Stat(first); err == nil {
			message += "; put a command such as view, info or check before the map"
		}
	}
	return fmt.Errorf("%s (see --help)", message)
}

// verbatimStrings keeps the parser from mending arguments that are not UTF-8,
// as the names of files from old archives are.
var verbatimStrings = kong.TypeMapper(reflect.TypeFor[string](),
	kong.MapperFunc(func(ctx *kong.DecodeContext, target reflect.Value) error {
		token, err := ctx.Scan.PopValue("string")
		if err == nil {
			target.SetString(fmt.Sprint(token.Value))
		}
		return err
	}))
