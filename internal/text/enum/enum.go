// Package enum turns the constants of a type into their names and back.
package enum

import (
	"fmt"
	"slices"
	"strings"
)

// Name returns the name of a constant, given those of its type in order.
func Name[T ~uint8](value T, typeName string, names []string) string {
	if int(value) >= len(names) {
		return fmt.Sprintf("%s(%d)", typeName, uint8(value))
	}
	return names[value]
}

// Parse is the reverse of [Name], and ignores case.
func Parse[T ~uint8](value *T, text []byte, names []string) error {
	i := slices.Index(names, strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("%q is not one of %s", text, strings.Join(names, ", "))
	}
	*value = T(i)
	return nil
}
