// Package jsontext writes JSON values without reflection.
package jsontext

import (
	"math"
	"strconv"
)

// AppendNumber appends the shortest text that reads back as v, which should be finite.
func AppendNumber(b []byte, v float64) []byte {
	switch size := math.Abs(v); {
	case size < 1e15 && v == math.Trunc(v):
		return strconv.AppendInt(b, int64(v), 10)
	case size < 1e-6 || size >= 1e21:
		return strconv.AppendFloat(b, v, 'e', -1, 64)
	}
	return strconv.AppendFloat(b, v, 'f', -1, 64)
}
