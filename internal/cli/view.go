package cli

import (
	"fmt"
	"net"
	"os/exec"
	"runtime"
	"time"

	"walkmap.example/walkmap/internal/mapped"
	"walkmap.example/walkmap/internal/server"
	"walkmap.example/walkmap/internal/viewer"
)

const viewPort = 8574

// viewTimeout is longer than a server's, since checking a large map takes a while and only one person waits.
const viewTimeout = 2 * time.Minute

type viewCommand struct {
	Files  []string `arg:"" optional:"" help:"Maps, or folders of maps (default: the built-in examples)."`
	Port   *uint16  `placeholder:"N" help:"The port on this computer (default: 8574, or any free one if that is taken)."`
	NoOpen bool     `help:"Only print the address; do not open a browser."`
	loadFlags
}

func (*viewCommand) Help() string {
	return "Example:\n\n\twalkmap view examples/bridge.WM"
}

func (cmd *viewCommand) Run(c *console) error {
	options, err := cmd.options()
	if err != nil {
		return err
	}
	mapped.Guard() // prepared files stay open while others replace them
	maps := viewedMaps{cmd.Files, options}
	sources, err := maps.first()
	if err != nil {
		return err
	}
	s, err := server.New(sources, server.Config{Timeout: viewTimeout, Version: currentVersion()})
	if err != nil {
		return err
	}
	if err := viewer.Mount(s); err != nil {
		return err
	}
	viewer.MountMaps(s, maps)
	running := untilInterrupted()
	listener, err := cmd.listen(s)
	if err != nil {
		return err
	}
	address := "http://" + listener.Addr().String() + "/"
	if _, err := fmt.Fprintf(c.out, "The viewer is at %s (Ctrl+C stops it)\n", address); err != nil {
		listener.Close()
		return err
	}
	if !cmd.NoOpen && isTerminal(c.out) {
		go openBrowser(address)
	}
	return s.Serve(running, listener)
}

// listen keeps to one port when it can, so that a bookmark works again the next time.
func (cmd *viewCommand) listen(s *server.Server) (net.Listener, error) {
	on := func(port uint16) (net.Listener, error) { return s.Listen(fmt.Sprint("127.0.0.1:", port)) }
	if cmd.Port != nil {
		return on(*cmd.Port)
	} else if listener, err := on(viewPort); err == nil {
		return listener, nil
	}
	return on(0)
}

func openBrowser(address string) {
	command := exec.Command("xdg-open", address)
	switch runtime.GOOS {
	case "windows":
		command = exec.Command("rundll32", "url.dll,FileProtocolHandler", address)
	case "darwin":
		command = exec.Command("open", address)
	}
	_ = command.Run() // without a browser, the printed address has to do
}
