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

// A server is the program, freshly built and running.
type server struct {
	folder  string
	process *exec.Cmd
	address string
}

func startServer(file string) (s *server, err error) {
	s = &server{}
	if s.folder, err = os.MkdirTemp("", "walkmap"); err != nil {
		return nil, err
	}
	if err := s.start(file); err != nil {
		s.stop()
		return nil, err
	}
	return s, nil
}

func (s *server) start(file string) error {
	program := filepath.Join(s.folder, "walkmap.exe") // a name that every system can run
	if text, err := exec.Command("go", "build", "-C", "..", "-o",
		program, "./cmd/walkmap").CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, text)
	}
	process := exec.Command(program, "serve", file, "--listen", "127.0.0.1:0",
		"--index", *index, "--timeout", patience.String())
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
	go func() { _, _ = io.Copy(os.Stderr, log) }()
	return nil
}

func (s *server) stop() {
	if s.process != nil {
		_ = s.process.Process.Kill()
		_ = s.process.Wait()
	}
	_ = os.RemoveAll(s.folder)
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
