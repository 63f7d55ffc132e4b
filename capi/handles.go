package main

// #include "bridge.h"
import "C"

import (
	"fmt"
	"sync"
	"sync/atomic"
)

// lastHandle counts for all tables, so that a handle which is stale, or of another kind, is in none.
var lastHandle atomic.Uint64

// A table holds what C knows by handles. Looking one up takes no lock.
type table[T any] struct {
	kind string
	open sync.Map
}

var (
	worlds = table[world]{kind: "world"}
	crowds = table[crowd]{kind: "crowd"}
)

// create runs a call that makes a new value, and gives its handle, or 0 after an error.
func (t *table[T]) create(handle *C.uint64_t, build func() (*T, error)) code {
	return guard(func() error {
		if handle == nil {
			return errNull("the pointer for the new " + t.kind)
		}
		*handle = 0
		value, err := build()
		if err != nil {
			return err
		}
		*handle = t.add(value)
		return nil
	})
}

func (t *table[T]) add(value *T) C.uint64_t {
	handle := C.uint64_t(lastHandle.Add(1))
	t.open.Store(handle, value)
	return handle
}

func (t *table[T]) find(handle C.uint64_t) (*T, error) {
	value, found := t.open.Load(handle)
	if !found {
		return nil, t.errClosed(handle)
	}
	return value.(*T), nil
}

// with runs a call on the value of a handle.
func (t *table[T]) with(handle C.uint64_t, call func(*T) error) code {
	return guard(func() error {
		value, err := t.find(handle)
		if err != nil {
			return err
		}
		return call(value)
	})
}

func (t *table[T]) close(handle C.uint64_t) code {
	if _, found := t.open.LoadAndDelete(handle); !found {
		return fail(t.errClosed(handle))
	}
	return C.WALKMAP_OK
}

func (t *table[T]) errClosed(handle C.uint64_t) error {
	return fmt.Errorf("the %s %d %w", t.kind, handle, errHandle)
}
