package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"walkmap.example/walkmap/bench/internal/must"
	"walkmap.example/walkmap/bench/internal/report"
)

func (w workshop) compareServers(zones []zone) {
	report.Table("A server with all zones",
		fmt.Sprintf("From the start of `walkmap serve` until it has answered one route on each of %d zones, in turn.",
			len(zones)),
		"Index", "From", "Files", "Time", "Private memory", "Shared memory")
	defer report.EndTable()
	for _, index := range []string{"off", "on"} {
		var sources, prepared []string
		for _, z := range zones {
			file, _ := w.prepare(z, index)
			sources, prepared = append(sources, z.source), append(prepared, file)
		}
		w.serve(index, "source", zones, sources)
		w.serve(index, "prepared", zones, prepared)
	}
}

func (w workshop) serve(index, from string, zones []zone, files []string) {
	process := w.command(index, append([]string{"serve", "--listen", "127.0.0.1:0", "--timeout", "5m"}, files...)...)
	process.Env = append(os.Environ(), "WALKMAP_TOKEN=")
	logged, start := bufio.NewReader(must.Get(process.StderrPipe())), time.Now()
	must.Do(process.Start())
	defer func() {
		must.Do(process.Process.Kill())
		_ = process.Wait() // it was killed
	}()
	var started struct{ Address string }
	must.Do(json.Unmarshal(must.Get(logged.ReadBytes('\n')), &started))
	go func() { _, _ = io.Copy(io.Discard, logged) }()
	size := 0.0
	for i, z := range zones {
		size += sizeOf(files[i])
		if len(z.queries) > 0 { // a zone may have no room for the unit
			ask(started.Address+"/v1/maps/"+filepath.Base(files[i])+"/path", must.Get(json.Marshal(z.queries[0])))
		}
	}
	took := time.Since(start).Seconds()
	private, shared := resident(process.Process.Pid)
	report.Row(index, from, report.Megabytes(size), report.Duration(took),
		report.Megabytes(private), report.Megabytes(shared))
}

func ask(url string, query []byte) {
	response := must.Get(http.Post(url, "application/json", bytes.NewReader(query)))
	defer response.Body.Close()
	if answer := must.Get(io.ReadAll(response.Body)); !bytes.Contains(answer, []byte(`"status":"ok"`)) {
		log.Panicf("%s: %s", url, answer)
	}
}
