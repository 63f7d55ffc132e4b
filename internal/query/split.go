package query

import (
	"bytes"
	"encoding/json"
	"iter"
)

// The functions here cut up JSON that is known to be valid and has no space around it.
// They copy nothing, so a limit on a count can be checked before memory is spent.

// elements yields the values of an array, or the keys and values of an object by turns.
func elements(text []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		depth, start := 0, 1
		for i := 1; i < len(text); i++ {
			switch c := text[i]; {
			case c == '"':
				i = stringEnd(text, i)
			case c == '[' || c == '{':
				depth++
			case depth > 0 && (c == ']' || c == '}'):
				depth--
			case depth == 0 && (c == ',' || c == ':' || i == len(text)-1):
				if element := bytes.TrimSpace(text[start:i]); len(element) > 0 && !yield(element) {
					return
				}
				start = i + 1
			}
		}
	}
}

// stringEnd returns the place of the quote that closes the one at start.
func stringEnd(text []byte, start int) int {
	i := start + 1
	for ; text[i] != '"'; i++ {
		if text[i] == '\\' {
			i++
		}
	}
	return i
}

// members yields the names and values of an object.
func members(text []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(name, value []byte) bool) {
		var key []byte
		for element := range elements(text) {
			if key == nil {
				key = element
			} else if !yield(unquote(key), element) {
				return
			} else {
				key = nil
			}
		}
	}
}

func unquote(key []byte) []byte {
	if bytes.IndexByte(key, '\\') < 0 {
		return key[1 : len(key)-1]
	}
	var name string
	_ = json.Unmarshal(key, &name) // it is valid
	return []byte(name)
}
