//go:build wasip1

// Command engine is the WebAssembly half of the Node.js package, built with -buildmode=c-shared.
//
// The host asks for room with input, fills it, and calls open, change or ask. Each of those
// leaves JSON, or else the text of an error, where output says, and returns its length, negated for an error.
package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"unsafe"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/query"
)

// keptBytes is the largest buffer that is kept between calls.
const keptBytes = 1 << 20

var (
	in, out []byte
	worlds  = map[int32]*query.Map{}
	last    int32 // the latest handle
	call    query.Call
)

func main() {}

//go:wasmexport input
func input(size int32) unsafe.Pointer {
	in = slices.Grow(reuse(in), int(size)+1)[:size]
	return unsafe.Pointer(unsafe.SliceData(in))
}

//go:wasmexport output
func output() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(out)) }

func reuse(buffer []byte) []byte {
	if cap(buffer) > keptBytes {
		return nil
	}
	return buffer[:0]
}

// open takes the file, and after it the options. It answers with a handle.
//
//go:wasmexport open
func open(fileBytes int32) int32 {
	return reply(func(out []byte) ([]byte, error) {
		var options query.Options
		if err := query.Decode(in[fileBytes:], &options); err != nil {
			return nil, fmt.Errorf("options: %w", err)
		}
		world, err := options.Load(in[:fileBytes:fileBytes])
		return keep(out, world, err)
	})
}

// change answers with the handle of a new world.
//
//go:wasmexport change
func change(handle int32) int32 {
	return replyAbout(handle, func(m *query.Map, out []byte) ([]byte, error) {
		var changes walkmap.Changes
		if err := query.DecodeFor(m.World, in, &changes); err != nil {
			return nil, err
		}
		world, err := m.World.With(changes)
		return keep(out, world, err)
	})
}

// ask takes a position in [query.All].
//
//go:wasmexport ask
func ask(handle, position int32, batch bool) int32 {
	return replyAbout(handle, func(m *query.Map, out []byte) ([]byte, error) {
		defer call.Release()
		call.Context, call.Map, call.Other = context.Background(), m, other
		if !batch {
			return query.All[position].Answer(&call, out, in)
		}
		out, _, err := query.All[position].AnswerBatch(&call, out, in, math.MaxInt)
		return out, err
	})
}

// height does without JSON, which would cost many times the lookup. It gives NaN
// where there is no height, and infinity for what the query "at" has an error for.
//
//go:wasmexport height
func height(handle, count int32, a, b, c float64) float64 {
	m, p := worlds[handle], walkmap.XY(a, b)
	if count == 3 {
		p = walkmap.XYZ(a, b, c)
	}
	if m == nil || count != 2 && count != 3 {
		return math.Inf(1)
	}
	if y, ok := m.World.Height(p); ok {
		return y
	}
	if _, err := m.World.At(p); err != nil {
		return math.Inf(1)
	}
	return math.NaN()
}

//go:wasmexport close
func closeHandle(handle int32) {
	delete(worlds, handle)
	delete(crowds, handle)
}

var errClosed = errors.New("the world is closed")

func other(name query.MapName) (*walkmap.World, error) {
	handle, _ := strconv.Atoi(string(name)) // no world has the handle 0
	if m := worlds[int32(handle)]; m != nil {
		return m.World, nil
	}
	return nil, errClosed
}

func keep(out []byte, world *walkmap.World, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	handle := newHandle()
	worlds[handle] = &query.Map{World: world}
	return strconv.AppendInt(out, int64(handle), 10), nil
}

func newHandle() int32 {
	last++
	// The count wraps round in a server that runs for months.
	for last == 0 || worlds[last] != nil || crowds[last] != nil {
		last++
	}
	return last
}

func replyAbout(handle int32, answer func(*query.Map, []byte) ([]byte, error)) int32 {
	return reply(func(out []byte) ([]byte, error) {
		if worlds[handle] == nil {
			return nil, errClosed
		}
		return answer(worlds[handle], out)
	})
}

// reply turns a panic into an error too: it would otherwise end the engine, and every open world with it.
func reply(answer func(out []byte) ([]byte, error)) (size int32) {
	fail := func(cause any) int32 {
		out = fmt.Append(nil, cause)
		return -int32(len(out))
	}
	defer func() {
		if fault := recover(); fault != nil {
			size = fail(fmt.Sprint("a fault in walkmap: ", fault))
		}
	}()
	var err error
	if out, err = answer(reuse(out)); err != nil {
		return fail(err)
	}
	return int32(len(out))
}
