package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"net"
	"slices"
	"sync"
	"time"

	"walkmap.example/walkmap"
)

// A group is clients that each send one request after another, until a time. None sends a request twice.
type group struct {
	clients int
	pause   time.Duration      // after each answer
	request func(n int) []byte // n counts the requests of all clients
}

// An outcome is what a group saw.
type outcome struct {
	waits  []time.Duration // of the requests that were answered, sorted
	failed int
	cause  error // of the first failure
}

func (g group) send(address string, until time.Time) (o outcome) {
	var mutex sync.Mutex
	var clients sync.WaitGroup
	for first := range g.clients {
		clients.Go(func() {
			var c client
			defer c.close()
			for n := first; time.Now().Before(until); n += g.clients {
				request := g.request(n)
				start := time.Now()
				err := c.ask(address, request)
				took := time.Since(start)
				mutex.Lock()
				o.add(took, err)
				mutex.Unlock()
				if err != nil {
					time.Sleep(100 * time.Millisecond)
				}
				time.Sleep(g.pause)
			}
		})
	}
	clients.Wait()
	slices.Sort(o.waits)
	return o
}

func (o *outcome) add(took time.Duration, err error) {
	if err == nil {
		o.waits = append(o.waits, took)
		return
	}
	if o.failed == 0 {
		o.cause = err
	}
	o.failed++
}

// A client keeps its connection for as long as the other side does.
type client struct {
	connection net.Conn
	reader     *bufio.Reader
	body       bytes.Buffer
}

func (c *client) ask(address string, request []byte) (err error) {
	if c.connection == nil {
		if c.connection, err = net.Dial("tcp", address); err != nil {
			return err
		}
		c.reader = bufio.NewReader(c.connection)
	}
	err = exchange(c.connection, c.reader, request, &c.body)
	if err != nil {
		c.close()
	}
	if errors.Is(err, errLastAnswer) {
		return nil
	}
	return err
}

func (c *client) close() {
	if c.connection != nil {
		c.connection.Close()
		c.connection = nil
	}
}

// askOnce is for warming a server up.
func askOnce(address string, request []byte) error {
	var c client
	defer c.close()
	return c.ask(address, request)
}

// places returns random points of a map's largest piece of ground.
func places(file string, count int) ([]walkmap.Point, error) {
	world, err := walkmap.Open(file)
	if err != nil {
		return nil, err
	}
	sample, err := world.Random(walkmap.Draw{Count: count, Seed: 1, LargestPiece: true})
	return sample.Points, err
}

// journey returns the nth route between some points, with more members if there are any.
func journey(points []walkmap.Point, n int, more string) string {
	return fmt.Sprintf(`{"from":[%v],"to":[%v]%s}`, points[2*n%len(points)], points[(2*n+1)%len(points)], more)
}

func journeys(points []walkmap.Point, count int, more string) string {
	queries := make([]string, count)
	for n := range queries {
		queries[n] = journey(points, n, more)
	}
	return batchOf(queries)
}

func withRadius(radius float64) string {
	return fmt.Sprintf(`,"unit":{"radius":%g},"snap":%g`, radius, 4*radius)
}
