package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// A server is the program, running.
type server struct {
	process *exec.Cmd
	address string
}

// build returns the program, freshly built in a folder.
func build(folder string) (string, error) {
	program := filepath.Join(folder, "walkmap.exe") // a name that every system can run
	text, err := exec.Command("go", "build", "-C", "..", "-o", program, "./cmd/walkmap").CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%w: %s", err, text)
	}
	return program, nil
}

func startServer(program string, args ...string) (*server, error) {
	s := &server{}
	if err := s.start(program, args); err != nil {
		s.stop()
		return nil, err
	}
	return s, nil
}

func (s *server) start(program string, args []string) error {
	common := []string{"serve", "--listen", "127.0.0.1:0", "--timeout", patience.String()}
	process := exec.Command(program, append(common, args...)...)
	process.Env = append(os.Environ(), "WALKMAP_TOKEN=")
	pipe, err := process.StderrPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		return err
	}
	s.process = process
	log := bufio.NewReader(pipe)
	first, _ := log.ReadBytes('\n')
	var started struct{ Address string }
	if json.Unmarshal(first, &started) != nil {
		return fmt.Errorf("the server did not start: %s", first)
	}
	s.address = strings.TrimPrefix(started.Address, "http://")
	go func() { _, _ = io.Copy(serverLog(), log) }()
	return nil
}

func serverLog() io.Writer {
	if *verbose {
		return os.Stderr
	}
	return io.Discard
}

// stop kills the server, which gets no chance to finish anything.
func (s *server) stop() {
	if s.process != nil {
		_ = s.process.Process.Kill()
		_ = s.process.Wait()
		s.process = nil
	}
}

func (s *server) metrics() (map[string]float64, error) {
	response, err := http.Get("http://" + s.address + "/metrics")
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	values, lines := map[string]float64{}, bufio.NewScanner(response.Body)
	for lines.Scan() {
		name, text, _ := strings.Cut(lines.Text(), " ")
		if value, err := strconv.ParseFloat(text, 64); err == nil {
			values[name] = value
		}
	}
	return values, lines.Err()
}
