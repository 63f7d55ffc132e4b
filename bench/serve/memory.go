package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"walkmap.example/walkmap"
)

// measureMemory reads the peak resident memory of a server under each kind of load that takes much. It needs Linux.
func measureMemory(program, folder string) error {
	files, points, err := mapsIn(folder)
	if err != nil {
		return err
	}
	largest := files[0]
	for _, file := range files {
		if sizeOf(file) > sizeOf(largest) {
			largest = file
		}
	}
	unit := withRadius(*radius)
	batch := post(largest, "path/batch", journeys(points[largest], 2000, unit+`,"follow":true`))
	fmt.Printf("| Load at --memory %d | Answered | Refused | Peak resident, MB |\n|---|---|---|---|\n", *memory)
	var over error
	for _, run := range []struct {
		name string
		group
	}{
		{"Routes on every map by turns", group{16, 0, func(n int) []byte {
			file := files[n%len(files)]
			return post(file, "path", journey(points[file], n, unit))
		}}},
		{"Ever new radii", group{4, 0, func(n int) []byte {
			return post(largest, "path", journey(points[largest], n, withRadius(*radius+float64(n)/100)))
		}}},
		{"Batches of 2,000 routes that follow the ground", group{16, 0, func(int) []byte { return batch }}},
	} {
		s, err := startServer(program, append(files, "--memory", strconv.Itoa(*memory))...)
		if err != nil {
			return err
		}
		o := run.send(s.address, time.Now().Add(*duration))
		peak, err := s.peak()
		s.stop()
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %d | %d | %.0f |\n", run.name, len(o.waits), o.failed, peak)
		if o.cause != nil {
			fmt.Fprintln(os.Stderr, "the first refusal:", o.cause)
		}
		if peak > 2*float64(*memory) {
			over = errors.New("resident memory passed twice the budget")
		}
	}
	return over
}

func mapsIn(folder string) (files []string, points map[string][]walkmap.Point, err error) {
	entries, err := os.ReadDir(folder)
	points = map[string][]walkmap.Point{}
	for _, entry := range entries {
		file := filepath.Join(folder, entry.Name())
		if found, err := places(file, 2000); err == nil && len(found) > 0 {
			files, points[file] = append(files, file), found
		}
	}
	if err == nil && files == nil {
		err = fmt.Errorf("%s has no maps", folder)
	}
	return files, points, err
}

func sizeOf(file string) int64 {
	info, err := os.Stat(file)
	if err != nil {
		return 0
	}
	return info.Size()
}

// peak returns megabytes.
func (s *server) peak() (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Process.Pid))
	if err != nil {
		return 0, err
	}
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	_, err = fmt.Sscan(rest, &kibibytes)
	return kibibytes * 1024 / 1e6, err
}
