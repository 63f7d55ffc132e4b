// Package must ends a benchmark on an error, by a panic so that its scratch files are still removed.
package must

// Do panics on an error.
func Do(err error) {
	if err != nil {
		panic(err)
	}
}

// Get returns the value, or panics on an error.
func Get[T any](value T, err error) T {
	Do(err)
	return value
}
