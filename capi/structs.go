package main

// #include "bridge.h"
import "C"

import (
	"fmt"
	"slices"
	"unsafe"

	"walkmap.example/walkmap/format"
)

// maxStructSize tells a size that was never set from that of a later release.
const maxStructSize = 1024

// A layout reads and writes a struct that begins with its size, for callers that were compiled with any release.
type layout[T any] struct {
	name  string
	first uintptr // its size when it was first released, which stays here as it grows
}

var (
	unitLayout         = layout[C.walkmap_unit]{"walkmap_unit", 32}
	obstacleLayout     = layout[C.walkmap_obstacle]{"walkmap_obstacle", 32}
	pathQueryLayout    = layout[C.walkmap_path_query]{"walkmap_path_query", 88}
	routeLayout        = layout[C.walkmap_route]{"walkmap_route", 40}
	findLayout         = layout[C.walkmap_find]{"walkmap_find", 48}
	drawLayout         = layout[C.walkmap_draw]{"walkmap_draw", 72}
	stopLayout         = layout[C.walkmap_stop]{"walkmap_stop", 56}
	claimLayout        = layout[C.walkmap_move_claim]{"walkmap_move_claim", 80}
	verdictLayout      = layout[C.walkmap_verdict]{"walkmap_verdict", 48}
	sightQueryLayout   = layout[C.walkmap_sight_query]{"walkmap_sight_query", 64}
	sightAnswerLayout  = layout[C.walkmap_sight_answer]{"walkmap_sight_answer", 48}
	crowdOptionsLayout = layout[C.walkmap_crowd_options]{"walkmap_crowd_options", 16}
	agentLayout        = layout[C.walkmap_agent]{"walkmap_agent", 80}
	agentViewLayout    = layout[C.walkmap_agent_view]{"walkmap_agent_view", 64}
	eventLayout        = layout[C.walkmap_crowd_event]{"walkmap_crowd_event", 24}
)

func (l *layout[T]) checkSize(size uintptr) error {
	if size < l.first || size > maxStructSize || size%8 != 0 {
		return fmt.Errorf("the size of the %s is given as %d: set it to the struct's sizeof", l.name, size)
	}
	return nil
}

// memory returns the caller's struct, as long as it says that it is.
func (l *layout[T]) memory(theirs *T) ([]byte, error) {
	if theirs == nil {
		return nil, errNull("the " + l.name)
	}
	size := uintptr(*(*uint32)(unsafe.Pointer(theirs)))
	if err := l.checkSize(size); err != nil {
		return nil, err
	}
	return unsafe.Slice((*byte)(unsafe.Pointer(theirs)), size), nil
}

// read copies the caller's struct. Members that it does not have yet are zero.
func (l *layout[T]) read(theirs *T) (ours T, err error) {
	memory, err := l.memory(theirs)
	if err != nil {
		return ours, err
	}
	known := copy(bytesOf(&ours), memory)
	if slices.ContainsFunc(memory[known:], func(b byte) bool { return b != 0 }) {
		return ours, l.errLaterMember()
	}
	return ours, nil
}

func (l *layout[T]) errLaterMember() error {
	return format.Unsupported("", "the %s sets a member that this release of walkmap does not have", l.name)
}

// write fills the caller's struct, as far as that goes.
func (l *layout[T]) write(theirs *T, ours T) error {
	memory, err := l.memory(theirs)
	if err != nil {
		return err
	}
	fill(memory, &ours)
	return nil
}

// writeList fills an array of the caller's with n structs, and gives their number even if they do not fit.
func (l *layout[T]) writeList(list *T, itemSize, capacity C.size_t, count *C.size_t, n int, item func(int) T) error {
	if err := firstError(required("count", count), l.checkSize(uintptr(itemSize))); err != nil {
		return err
	}
	*count = C.size_t(n)
	if err := checkRoom(l.name, list, capacity, n); err != nil {
		return err
	}
	size := int(itemSize)
	memory := unsafe.Slice((*byte)(unsafe.Pointer(list)), n*size)
	for i := range n {
		ours := item(i)
		fill(memory[i*size:][:size], &ours)
	}
	return nil
}

// fill zeroes the members of later releases, and leaves the size as the caller knows it.
func fill[T any](memory []byte, ours *T) {
	*(*uint32)(unsafe.Pointer(ours)) = uint32(len(memory))
	clear(memory[copy(memory, bytesOf(ours)):])
}

func bytesOf[T any](value *T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(value)), unsafe.Sizeof(*value))
}

// checkRoom sees that a buffer takes n items.
func checkRoom[T any](item string, buffer *T, capacity C.size_t, n int) error {
	switch {
	case buffer == nil && capacity > 0:
		return errNull("the buffer of " + item)
	case capacity < C.size_t(n):
		return fmt.Errorf("%w: it needs room for %d of %s, and has it for %d", errBuffer, n, item, capacity)
	}
	return nil
}
