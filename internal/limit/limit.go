// Package limit gives one message two kinds of error, for a value that can be either too large or senseless.
package limit

import (
	"fmt"

	"walkmap.example/walkmap/format"
)

// Errorf returns an error that is [format.ErrOverLimit] if over is true.
func Errorf(over bool, cause string, args ...any) error {
	if over {
		return format.OverLimit("", cause, args...)
	}
	return fmt.Errorf(cause, args...)
}
