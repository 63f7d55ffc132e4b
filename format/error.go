// Package format holds what the file formats below it have in common.
//
// Each of those packages turns bytes into plain values and back, and knows no
// engine. They report bad input as an [*Error].
package format

import (
	"errors"
	"fmt"
)

// The three reasons to refuse an input. Tell them apart with [errors.Is].
var (
	// ErrMalformed marks input that breaks the rules of its format.
	ErrMalformed = errors.New("malformed")
	// ErrUnsupported marks input that may be valid, but uses something that walkmap does not read.
	ErrUnsupported = errors.New("unsupported")
	// ErrOverLimit marks input beyond one of walkmap's stated limits.
	ErrOverLimit = errors.New("over the limit")
)

// An Error says where and why an input was refused. The caller adds the file's name.
type Error struct {
	Kind  error  // ErrMalformed, ErrUnsupported or ErrOverLimit
	Place string // such as "byte 12", "line 7" or "triangle 31"; may be empty
	Cause string
}

func (e *Error) Error() string {
	if e.Place == "" {
		return e.Cause
	}
	return e.Place + ": " + e.Cause
}

// Unwrap returns the error's kind.
func (e *Error) Unwrap() error { return e.Kind }

// Malformed returns an [*Error] of the kind [ErrMalformed], with a cause in the manner of [fmt.Sprintf].
func Malformed(place, cause string, args ...any) error {
	return &Error{ErrMalformed, place, fmt.Sprintf(cause, args...)}
}

// Unsupported is like [Malformed] for the kind [ErrUnsupported].
func Unsupported(place, cause string, args ...any) error {
	return &Error{ErrUnsupported, place, fmt.Sprintf(cause, args...)}
}

// OverLimit is like [Malformed] for the kind [ErrOverLimit].
func OverLimit(place, cause string, args ...any) error {
	return &Error{ErrOverLimit, place, fmt.Sprintf(cause, args...)}
}
