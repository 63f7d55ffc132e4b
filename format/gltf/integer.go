package gltf

import (
	"encoding/json"
	"math"
	"strconv"
)

// An integer is an index or a code, and an unsigned is a count or an offset.
// The specification lets 6 be written as 6.0 or 6e0, which encoding/json refuses for an int.
type (
	integer  int
	unsigned uint32
)

func (n *integer) UnmarshalJSON(text []byte) error {
	value, err := parseWhole(text, math.MinInt32, math.MaxInt32)
	*n = integer(value)
	return err
}

func (n *unsigned) UnmarshalJSON(text []byte) error {
	value, err := parseWhole(text, 0, math.MaxUint32)
	*n = unsigned(value)
	return err
}

func parseWhole(text []byte, least, most float64) (int64, error) {
	if string(text) == "null" {
		return 0, nil
	}
	value, err := strconv.ParseFloat(string(text), 64)
	if err != nil || value != math.Trunc(value) || value < least || value > most {
		return 0, &json.UnmarshalTypeError{Value: "value " + string(text)} // the decoder adds the field
	}
	return int64(value), nil
}
