package main

import (
	"errors"
	"fmt"
	"strings"
	"time"
)

// fairWait is what the server promises a cheap request, in milliseconds.
const fairWait = 50

// measureFairness times a short route while other clients keep every core busy. Without an index their work is long.
func measureFairness(program, file string) error {
	points, err := places(file, 2000)
	if err != nil {
		return err
	}
	unit := withRadius(*radius)
	same := func(query, body string) func(int) []byte {
		request := post(file, query, body)
		return func(int) []byte { return request }
	}
	x, z := points[0].Ground()
	cheap := group{1, 5 * time.Millisecond,
		same("path", fmt.Sprintf(`{"from":[%v],"to":[%g,%g]%s}`, points[0], x+*radius, z, unit))}
	var stops []string
	for _, p := range points[2:52] {
		stops = append(stops, fmt.Sprintf("[%v]", p))
	}
	batches := group{16, 0, same("path/batch", journeys(points, 10_000, unit))}
	tours := group{16, 0, same("path", journey(points, 0, unit+`,"via":[`+strings.Join(stops, ",")+`]`))}
	radii := group{4, 0, func(n int) []byte {
		return post(file, "path", journey(points, n, withRadius(*radius+float64(n+1)/100)))
	}}
	fmt.Println("| Beside | Cheap routes | Median, ms | 99th percentile, ms | Longest, ms |\n|---|---|---|---|---|")
	var late error
	for _, run := range []struct {
		name   string
		others []group
	}{
		{"Nothing", nil},
		{"4 batches of 10,000 routes", []group{{4, 0, batches.request}}},
		{"16 such batches", []group{batches}},
		{"16 routes through 50 checkpoints", []group{tours}},
		{"4 clients with ever new radii", []group{radii}},
		{"The last three together", []group{batches, tours, radii}},
	} {
		o, err := beside(program, file, cheap, run.others)
		if err != nil {
			return err
		}
		longest := percentile(o.waits, 100)
		fmt.Printf("| %s | %d | %.1f | %.1f | %.1f |\n",
			run.name, len(o.waits), percentile(o.waits, 50), percentile(o.waits, 99), longest)
		if longest > fairWait {
			late = fmt.Errorf("a cheap route took over %d ms", fairWait)
		}
	}
	return late
}

func beside(program, file string, cheap group, others []group) (outcome, error) {
	s, err := startServer(program, file, "--index", "off")
	if err != nil {
		return outcome{}, err
	}
	defer s.stop() // which ends the other clients' waits too
	if err := askOnce(s.address, cheap.request(0)); err != nil {
		return outcome{}, err
	}
	until := time.Now().Add(*duration)
	for _, other := range others {
		go other.send(s.address, until)
	}
	o := cheap.send(s.address, until)
	if len(o.waits) == 0 {
		return o, errors.Join(errors.New("no cheap route was answered"), o.cause)
	}
	return o, o.cause
}
