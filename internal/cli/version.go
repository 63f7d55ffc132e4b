package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/alecthomas/kong"
)

// version is set by tools/release, at link time.
var version string

// currentVersion is that of the release, or else what the go command knew of the module or its commit.
func currentVersion() string {
	if version != "" {
		return version
	} else if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}

// A versionFlag prints the version and exits. Unlike the parser's own, it reports a failed write.
type versionFlag bool

// BeforeReset is called by the parser.
func (versionFlag) BeforeReset(app *kong.Kong) error {
	_, err := fmt.Fprintf(app.Stdout, "walkmap %s (%s, %s/%s)\n",
		currentVersion(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	if err == nil {
		app.Exit(0)
	}
	return err
}
