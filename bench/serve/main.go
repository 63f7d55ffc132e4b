// Command serve puts a bounded load on a walkmap server that it starts itself on loopback. From the folder bench:
//
//	go run ./serve ZONE.WM
//
// It times single routes as fast as they go and then at a fixed rate, times batches, and follows the server's memory.
// With -run it does one of the other trials, and fails if the server does not keep its promise.
package main

import (
	"flag"
	"fmt"
	"log"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"walkmap.example/walkmap"
)

var (
	singles     = flag.Int("singles", 100_000, "requests in each run of single routes")
	rate        = flag.Float64("rate", 8000, "requests a second in the run at a fixed rate")
	batches     = flag.Int("batches", 2000, "requests in the run of batches")
	batchSize   = flag.Int("batch-size", 100, "routes in a batch")
	soak        = flag.Int("soak", 1_000_000, "requests in the run that follows memory")
	connections = flag.Int("connections", 16, "connections, each with one request at a time")
	index       = flag.String("index", "on", "the server's --index")
	trial       = flag.String("run", "speed", "the trial: speed, fair, memory (which takes a folder of maps) or nginx")
	duration    = flag.Duration("for", 10*time.Second, "the length of each run of fair, memory and nginx")
	radius      = flag.Float64("radius", 4.5, "of the unit in fair and memory")
	memory      = flag.Int("memory", 100, "the server's --memory in the trial of that name")
	verbose     = flag.Bool("v", false, "show the server's log")
)

const (
	distinctRoutes = 20_000
	memorySamples  = 10
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if flag.NArg() != 1 || min(*singles, *batches, *batchSize, *connections) < 1 ||
		*batchSize > distinctRoutes || !(*rate > 0) {
		log.Fatal("usage: go run ./serve [flags] MAP, with counts above 0 (-h lists the flags)")
	}
	if err := run(flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
}

var trials = map[string]func(program, file string) error{
	"speed": measure, "fair": measureFairness, "memory": measureMemory, "nginx": measureFailover,
}

func run(file string) error {
	if trials[*trial] == nil {
		return fmt.Errorf("there is no trial %q", *trial)
	}
	folder, err := os.MkdirTemp("", "walkmap")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	program, err := build(folder)
	if err != nil {
		return err
	}
	return trials[*trial](program, file)
}

func post(file, query, body string) []byte {
	return fmt.Appendf(nil, "POST /v1/maps/%s/%s HTTP/1.1\r\nHost: localhost\r\n"+
		"Content-Type: application/json\r\nContent-Length: %d\r\n\r\n%s",
		url.PathEscape(filepath.Base(file)), query, len(body), body)
}

// percentile gives milliseconds.
func percentile(sorted []time.Duration, p int) float64 {
	return sorted[min(len(sorted)*p/100, len(sorted)-1)].Seconds() * 1e3
}

// requestsFor returns whole HTTP requests for random routes on the map's largest piece of ground.
func requestsFor(file string) (single, batched [][]byte, err error) {
	world, err := walkmap.Open(file)
	if err != nil {
		return nil, nil, err
	}
	sample, err := world.Random(walkmap.Draw{Count: 2 * distinctRoutes, Seed: 1, LargestPiece: true})
	var queries []string
	for ends := range slices.Chunk(sample.Points, 2) {
		query := fmt.Sprintf(`{"from":[%v],"to":[%v]}`, ends[0], ends[1])
		queries, single = append(queries, query), append(single, post(file, "path", query))
	}
	for i := 0; i+*batchSize <= len(queries); i += *batchSize {
		batched = append(batched, post(file, "path/batch", batchOf(queries[i:i+*batchSize])))
	}
	return single, batched, err
}

func batchOf(queries []string) string { return `{"queries":[` + strings.Join(queries, ",") + `]}` }

func measure(program, file string) error {
	single, batched, err := requestsFor(file)
	if err != nil {
		return err
	}
	s, err := startServer(program, file, "--index", *index)
	if err != nil {
		return err
	}
	defer s.stop()
	if _, err := (load{single, min(*singles, distinctRoutes), 1, 0}).send(s.address); err != nil {
		// To load the map and warm up.
		return err
	}
	fmt.Println("| Load | Routes a second | Median, ms | 99th percentile, ms | Server CPU for a route, " +
		"µs |\n|---|---|---|---|---|")
	for _, run := range []struct {
		name string
		load
	}{
		{"Single routes", load{single, *singles, 1, 0}},
		{fmt.Sprintf("Single routes, %g a second offered", *rate), load{single, *singles, 1, *rate}},
		{fmt.Sprintf("Batches of %d", *batchSize), load{batched, *batches, *batchSize, 0}},
	} {
		if err := report(s, run.name, run.load); err != nil {
			return err
		}
	}
	return followMemory(s, single)
}

func report(s *server, name string, l load) error {
	before, err := s.metrics()
	if err != nil {
		return err
	}
	start := time.Now()
	waits, err := l.send(s.address)
	if err != nil {
		return err
	}
	seconds, routes := time.Since(start).Seconds(), float64(l.count*l.routesEach)
	after, err := s.metrics()
	slices.Sort(waits)
	const cpu = "process_cpu_seconds_total"
	fmt.Printf("| %s | %.0f | %.2f | %.2f | %.0f |\n",
		name, routes/seconds, percentile(waits, 50), percentile(waits, 99), (after[cpu]-before[cpu])/routes*1e6)
	return err
}

func followMemory(s *server, single [][]byte) error {
	fmt.Println("\n| Further requests | Resident, MB | Goroutines | The maps by estimate, MB |\n|---|---|---|---|")
	step := *soak / memorySamples
	if step <= 0 {
		return nil
	}
	for i := 1; i <= memorySamples; i++ {
		if _, err := (load{single, step, 1, 0}).send(s.address); err != nil {
			return err
		}
		now, err := s.metrics()
		if err != nil {
			return err
		}
		fmt.Printf("| %d | %.0f | %.0f | %.0f |\n",
			i*step, now["process_resident_memory_bytes"]/1e6, now["go_goroutines"], now["walkmap_maps_bytes"]/1e6)
	}
	return nil
}
