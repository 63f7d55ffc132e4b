// Command walkmap finds heights and shortest routes in game maps. Run it with --help.
package main

import "walkmap.example/walkmap/internal/cli"

func main() { cli.Main() }
