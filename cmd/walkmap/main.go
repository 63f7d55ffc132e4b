// Command walkmap finds heights and shortest routes in game maps. Run it with --help.
package main

import (
	"github.com/inconshreveable/mousetrap"

	"walkmap.example/walkmap/internal/cli"
)

func main() {
	if mousetrap.StartedByExplorer() {
		cli.MainFromDesktop()
	} else {
		cli.Main()
	}
}
