package cli

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// MainFromDesktop is [Main] for a program that Windows Explorer has started.
// After a double click, or with maps dragged onto it, it opens the viewer. A shortcut keeps its own command.
func MainFromDesktop() {
	if !areDragged(os.Args[1:]) {
		Main()
		return
	}
	handleInterrupts()
	c := &console{in: os.Stdin, out: escapingWriter{os.Stdout}, err: os.Stderr}
	if !c.viewFromDesktop(os.Args[1:]) {
		os.Exit(2)
	}
}

// areDragged reports whether there are no arguments but the full paths that Explorer gives.
func areDragged(args []string) bool {
	return !slices.ContainsFunc(args, func(arg string) bool { return !filepath.IsAbs(arg) })
}

// viewFromDesktop waits after an error, since the window closes with the program.
func (c *console) viewFromDesktop(files []string) (ok bool) {
	fmt.Fprintln(c.out, "Close this window to stop the viewer. For the other commands, run walkmap in a terminal.")
	err := c.run(append([]string{"view"}, files...))
	if err != nil {
		fmt.Fprintf(c.err, "walkmap: %s\nPress Enter to close.\n", printable(err.Error()))
		bufio.NewScanner(c.in).Scan()
	}
	return err == nil
}
