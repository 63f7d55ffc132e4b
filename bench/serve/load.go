package main

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

// patience bounds the wait for one answer. The first may have to wait for an index.
const patience = 2 * time.Minute

// A load is count requests, taken in turn from a list.
type load struct {
	requests   [][]byte
	count      int
	routesEach int
	rate       float64 // requests a second, or 0 for as fast as they are answered
}

// send returns how long each request took. At a fixed rate that counts from when
// it was due and not from when it was sent, or a stall would hide its own victims.
func (l load) send(address string) ([]time.Duration, error) {
	waits, failures, start := make([]time.Duration, l.count), make([]error, *connections), time.Now()
	var next atomic.Int64
	var clients sync.WaitGroup
	for c := range failures {
		clients.Go(func() {
			failures[c] = l.client(address, start, &next, waits)
			if failures[c] != nil {
				next.Store(int64(l.count))
			}
		})
	}
	clients.Wait()
	return waits, cmp.Or(failures...)
}

func (l load) client(address string, start time.Time, next *atomic.Int64, waits []time.Duration) error {
	connection, err := net.Dial("tcp", address)
	if err != nil {
		return err
	}
	defer connection.Close()
	reader := bufio.NewReader(connection)
	var body bytes.Buffer
	for i := int(next.Add(1) - 1); i < l.count; i = int(next.Add(1) - 1) {
		due := time.Now()
		if l.rate > 0 {
			due = start.Add(time.Duration(float64(i) / l.rate * float64(time.Second)))
			time.Sleep(time.Until(due))
		}
		if err := exchange(connection, reader, l.requests[i%len(l.requests)], &body); err != nil {
			return err
		}
		waits[i] = time.Since(due)
		if bytes.Count(body.Bytes(), []byte(`"status":"ok"`)) != l.routesEach {
			return fmt.Errorf("not every route was found: %.200s", &body)
		}
	}
	return nil
}

// exchange does without http.Client, which would take as much of the shared cores as the server does.
func exchange(connection net.Conn, reader *bufio.Reader, request []byte, body *bytes.Buffer) error {
	if err := connection.SetDeadline(time.Now().Add(patience)); err != nil {
		return err
	}
	if _, err := connection.Write(request); err != nil {
		return err
	}
	response, err := http.ReadResponse(reader, nil)
	if err != nil {
		return err
	}
	body.Reset()
	if _, err := body.ReadFrom(response.Body); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%w: %s: %.200s", errRefused, response.Status, body)
	}
	if response.Close {
		return errLastAnswer
	}
	return nil
}

var (
	errRefused    = errors.New("refused")
	errLastAnswer = errors.New("the connection was closed after the answer")
)
