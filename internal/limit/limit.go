// Package limit refuses what is too large: a value, which may be senseless instead, or an input, which may be endless.
package limit

import (
	"fmt"

	"walkmap.example/walkmap/format"
)

// OutOfRange returns the error for a value that was refused. It is [format.ErrOverLimit] if the value is above most.
func OutOfRange[T int | float64](value, most T, cause string, args ...any) error {
	if value > most {
		return format.OverLimit("", cause, args...)
	}
	return fmt.Errorf(cause, args...)
}
