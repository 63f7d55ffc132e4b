package cli

import (
	"bufio"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/inconshreveable/mousetrap"
)

// isFromDesktop reports whether Windows Explorer has started the program, by a double click or with maps
// dragged onto it. A shortcut keeps its own command. The arguments come first, since listing processes takes a while.
func isFromDesktop(args []string) bool { return areDragged(args) && mousetrap.StartedByExplorer() }

// areDragged reports whether there are no arguments but the full paths that Explorer gives.
func areDragged(args []string) bool {
	return !slices.ContainsFunc(args, func(arg string) bool { return !filepath.IsAbs(arg) })
}

// viewFromDesktop returns the exit status. It waits after an error, since the window closes with the program.
func (c *console) viewFromDesktop(files []string) int {
	fmt.Fprintln(c.out, "Close this window to stop the viewer. For the other commands, run walkmap in a terminal.")
	err := c.run(append([]string{"view"}, files...))
	if err == nil {
		return 0
	}
	fmt.Fprintf(c.err, "walkmap: %s\nPress Enter to close.\n", printable(err.Error()))
	bufio.NewScanner(c.in).Scan()
	return 2
}
