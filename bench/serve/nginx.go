package main

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

// measureFailover runs the set-up that the manual gives, and halfway through kills the copy that has the map.
func measureFailover(program, file string) error {
	single, _, err := requestsFor(file)
	if err != nil {
		return err
	}
	var copies [2]*server
	for i := range copies {
		if copies[i], err = startServer(program, file, "--index", *index); err != nil {
			return err
		}
		defer copies[i].stop()
	}
	front, stop, err := startNginx(filepath.Dir(program), copies[0].address, copies[1].address)
	if err != nil {
		return err
	}
	defer stop()
	if err := askOnce(front, single[0]); err != nil {
		return err
	}
	const answered = `walkmap_queries_total{query="path"}`
	if first, err := copies[0].metrics(); err != nil {
		return err
	} else if first[answered] == 0 {
		copies[0], copies[1] = copies[1], copies[0]
	}

	outcomes := make(chan outcome)
	go func() {
		clients := group{*connections, 0, func(n int) []byte { return single[n%len(single)] }}
		outcomes <- clients.send(front, time.Now().Add(*duration))
	}()
	time.Sleep(*duration / 2)
	killed, errKilled := copies[0].metrics()
	copies[0].stop()
	o := <-outcomes
	survivor, err := copies[1].metrics()
	if err := cmp.Or(errKilled, err); err != nil {
		return err
	}
	if killed[answered] < 2 || survivor[answered] == 0 || len(o.waits) == 0 {
		return errors.Join(errors.New("the load did not reach both copies, so nothing is shown"), o.cause)
	}
	fmt.Println("| Answered | By the copy that survived | Lost | Median, ms | 99th percentile, ms | Longest, ms |")
	fmt.Printf("|---|---|---|---|---|---|\n| %d | %.0f | %d | %.2f | %.2f | %.0f |\n", len(o.waits), survivor[answered],
		o.failed, percentile(o.waits, 50), percentile(o.waits, 99), percentile(o.waits, 100))
	return o.cause
}

// aroundTheManual keeps all of nginx's files in its folder, so that it needs no privileges.
const aroundTheManual = `daemon off;
pid nginx.pid;
events {}
http {
access_log off;
client_body_temp_path body;
proxy_temp_path proxy;
fastcgi_temp_path fastcgi;
uwsgi_temp_path uwsgi;
scgi_temp_path scgi;
%s}
`

// startNginx takes its configuration from the manual, and changes only the ports.
func startNginx(folder, first, second string) (address string, stop func(), err error) {
	manual, err := os.ReadFile("../docs/server.md")
	if err != nil {
		return "", nil, err
	}
	if address, err = freeAddress(); err != nil {
		return "", nil, err
	}
	_, block, _ := strings.Cut(string(manual), "```nginx\n")
	block, _, _ = strings.Cut(block, "```")
	for old, now := range map[string]string{"127.0.0.1:8580;": address, "127.0.0.1:8581;": first, "127.0.0.1:8582;": second} {
		if !strings.Contains(block, old) {
			return "", nil, fmt.Errorf("the manual's set-up lacks %s", old)
		}
		block = strings.Replace(block, old, now+";", 1)
	}
	if err := os.WriteFile(filepath.Join(folder, "nginx.conf"), fmt.Appendf(nil, aroundTheManual, block), 0o600); err != nil {
		return "", nil, err
	}
	program, err := exec.LookPath("nginx")
	if err != nil {
		program = "/usr/sbin/nginx" // which Debian puts only on root's PATH
	}
	nginx := exec.Command(program, "-p", folder, "-c", "nginx.conf", "-e", "error.log")
	nginx.Stderr = os.Stderr
	if err := nginx.Start(); err != nil {
		return "", nil, err
	}
	stop = func() {
		_ = nginx.Process.Signal(syscall.SIGTERM) // so that it ends its workers too
		_ = nginx.Wait()
	}
	if err := awaitListener(address); err != nil {
		stop()
		return "", nil, fmt.Errorf("nginx did not start: %w", err)
	}
	return address, stop, nil
}

func freeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	defer listener.Close()
	return listener.Addr().String(), nil
}

func awaitListener(address string) error {
	for start := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		connection, err := net.Dial("tcp", address)
		if err == nil {
			return connection.Close()
		}
		if time.Since(start) > 10*time.Second {
			return err
		}
	}
}
