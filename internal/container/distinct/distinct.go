// Package distinct numbers values in the order in which they first appear.
package distinct

// A List holds each value once. The zero List is empty and ready.
type List[T comparable] struct {
	Values  []T
	indices map[T]int32
}

// Index returns the place of value in l.Values, adding it if it is new.
func (l *List[T]) Index(value T) int32 {
	index, known := l.indices[value]
	if !known {
		if l.indices == nil {
			l.indices = map[T]int32{}
		}
		index = int32(len(l.Values))
		l.indices[value] = index
		l.Values = append(l.Values, value)
	}
	return index
}
