package flat

import "slices"

// AreStarts reports whether starts cut that many items into runs, where run i is from starts[i] up to starts[i+1].
func AreStarts(starts []int32, items int) bool {
	return len(starts) > 0 && starts[0] == 0 && int(starts[len(starts)-1]) == items && slices.IsSorted(starts)
}
