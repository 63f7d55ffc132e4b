package main

// #include "bridge.h"
import "C"

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime/debug"
	"strings"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/query"
)

// A code is WALKMAP_OK or one of the errors.
type code = C.int32_t

var (
	errHandle   = errors.New("is not open")
	errBuffer   = errors.New("the buffer is too small")
	errInternal = errors.New("a fault in walkmap, or memory that cannot be read")
)

// codes are tried in order. Any other error is one of the arguments.
var codes = []struct {
	cause error
	code  code
}{
	{errHandle, C.WALKMAP_ERROR_HANDLE},
	{errBuffer, C.WALKMAP_ERROR_BUFFER},
	{errInternal, C.WALKMAP_ERROR_INTERNAL},
	{format.ErrMalformed, C.WALKMAP_ERROR_MALFORMED},
	{format.ErrUnsupported, C.WALKMAP_ERROR_UNSUPPORTED},
	{format.ErrOverLimit, C.WALKMAP_ERROR_LIMIT},
	{query.ErrTooLarge, C.WALKMAP_ERROR_LIMIT},
	{walkmap.ErrNoAgent, C.WALKMAP_ERROR_NO_AGENT},
	{walkmap.ErrOffGround, C.WALKMAP_ERROR_OFF_GROUND},
}

// guard runs a call, and turns its error or its panic into a code and a message. That
// includes the signal for a page of a prepared file which another program has cut off.
func guard(call func() error) (result code) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			result = fail(fmt.Errorf("%w: %v\n\n%s", errInternal, cause, debug.Stack()))
		}
	}()
	if err := call(); err != nil {
		return fail(err)
	}
	return C.WALKMAP_OK
}

// fail keeps the message for the caller's thread, to which the goroutine of a call from C is locked.
func fail(err error) code {
	C.keep_message(C.CString(strings.ToValidUTF8(err.Error(), "\uFFFD")))
	for _, known := range codes {
		if errors.Is(err, known.cause) {
			return known.code
		}
	}
	if _, ok := errors.AsType[*fs.PathError](err); ok {
		return C.WALKMAP_ERROR_FILE
	}
	return C.WALKMAP_ERROR_ARGUMENT
}

//export walkmap_last_error
func walkmap_last_error() *C.const_char { return C.kept_message() }

func errNull(name string) error { return fmt.Errorf("%s is NULL", name) }

// required refuses a null pointer.
func required[T any](name string, pointer *T) error {
	if pointer == nil {
		return errNull(name)
	}
	return nil
}

// firstError is cmp.Or without its costly comparison of interfaces.
func firstError(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}
