package main

// #include "bridge.h"
import "C"

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"unsafe"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/query"
)

// A world is what a walkmap_world names.
type world struct {
	query.Map
	grid bool
}

func newWorld(w *walkmap.World, err error) (*world, error) {
	if err != nil {
		return nil, err
	}
	return &world{Map: query.Map{World: w}, grid: w.Kind() == walkmap.Grid}, nil
}

// decodeOptions takes NULL for none.
func decodeOptions(text *C.char) (options query.Options, err error) {
	if err := query.Decode([]byte(C.GoString(text)), &options); err != nil {
		return options, fmt.Errorf("options: %w", err)
	}
	return options, nil
}

//export walkmap_open
func walkmap_open(path, options *C.const_char, opened *C.walkmap_world) C.int32_t {
	return worlds.create(opened, func() (*world, error) {
		o, err := decodeOptions(options)
		if err := firstError(required("path", path), err); err != nil {
			return nil, err
		}
		return newWorld(o.Open(C.GoString(path)))
	})
}

//export walkmap_load
func walkmap_load(bytes C.const_bytes, length C.size_t, options *C.const_char, opened *C.walkmap_world) C.int32_t {
	return worlds.create(opened, func() (*world, error) {
		o, err := decodeOptions(options)
		if err := firstError(required("bytes", (*byte)(bytes)), err); err != nil {
			return nil, err
		}
		if length > walkmap.MaxFileSize {
			return nil, format.OverLimit("", "larger than the limit of %d bytes", walkmap.MaxFileSize)
		}
		return newWorld(o.Load(unsafe.Slice((*byte)(bytes), length)))
	})
}

//export walkmap_close
func walkmap_close(handle C.walkmap_world) C.int32_t { return worlds.close(handle) }

//export walkmap_prepare
func walkmap_prepare(handle C.walkmap_world, unit *C.const_unit) C.int32_t {
	return worlds.with(handle, func(w *world) error {
		args := arguments{world: w}
		u := args.unit(unit)
		if args.err != nil {
			return args.err
		}
		return w.World.Prepare(u)
	})
}

//export walkmap_ask
func walkmap_ask(
	handle C.walkmap_world, name, request *C.const_char, answer *C.char, capacity C.size_t, length *C.size_t,
) C.int32_t {
	return worlds.with(handle, func(w *world) error {
		if err := firstError(required("name", name), required("length", length)); err != nil {
			return err
		}
		*length = 0
		text, err := w.ask(C.GoString(name), []byte(C.GoString(request)))
		if err != nil {
			return err
		}
		*length = C.size_t(len(text))
		text = append(text, 0)
		if err := checkRoom("char", answer, capacity, len(text)); err != nil {
			return err
		}
		copy(unsafe.Slice((*byte)(unsafe.Pointer(answer)), len(text)), text)
		return nil
	})
}

func (w *world) ask(name string, request []byte) ([]byte, error) {
	i := slices.IndexFunc(query.All, func(q *query.Query) bool { return q.Name == name })
	if i < 0 {
		return nil, fmt.Errorf("%.40q is no query", name)
	}
	return query.All[i].Answer(&query.Call{Context: context.Background(), Map: &w.Map, Other: otherWorld}, nil, request)
}

// otherWorld finds the world that "diff" compares with, by its handle in decimal.
func otherWorld(name query.MapName) (*walkmap.World, error) {
	handle, err := strconv.ParseUint(string(name), 10, 64)
	if err != nil {
		return nil, fmt.Errorf("%.40q is not the handle of a world in decimal", name)
	}
	w, err := worlds.find(C.walkmap_world(handle))
	if err != nil {
		return nil, err
	}
	return w.World, nil
}
