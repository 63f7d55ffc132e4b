package grid

// An entry is a cell that waits to be settled.
type entry struct {
	estimate float64
	x, y     uint16
}

// A frontier hands out the entries of a flood, least estimate first. A flood uses either the heap or the lines.
type frontier struct {
	// Unlike package minheap, this puts the later of two equal entries first. Equal estimates are common
	// on a grid, and going on from the newest cell spares A* up to 3% of its steps.
	heap []entry
	// Without weights there are only two step lengths. The entries made with one of them arrive
	// already sorted, so that two waiting lines do the work of the heap.
	lines [2][]entry
	heads [2]int
}

func (f *frontier) pushInOrder(e entry, line int) {
	if head := f.heads[line]; len(f.lines[line]) == cap(f.lines[line]) && head > len(f.lines[line])/2 {
		f.lines[line], f.heads[line] = append(f.lines[line][:0], f.lines[line][head:]...), 0
	}
	f.lines[line] = append(f.lines[line], e)
}

func (f *frontier) push(e entry) {
	f.heap = append(f.heap, e)
	f.raise(len(f.heap)-1, e)
}

// raise puts e at position i of the heap, or as far above as it belongs.
func (f *frontier) raise(i int, e entry) {
	for i > 0 && e.estimate <= f.heap[(i-1)/2].estimate {
		f.heap[i] = f.heap[(i-1)/2]
		i = (i - 1) / 2
	}
	f.heap[i] = e
}

func (f *frontier) pop() (entry, bool) {
	if len(f.heap) > 0 {
		return f.popHeap(), true
	}
	straight, diagonal := f.lines[0][f.heads[0]:], f.lines[1][f.heads[1]:]
	switch {
	case len(straight) > 0 && (len(diagonal) == 0 || straight[0].estimate <= diagonal[0].estimate):
		f.heads[0]++
		return straight[0], true
	case len(diagonal) > 0:
		f.heads[1]++
		return diagonal[0], true
	}
	return entry{}, false
}

// popHeap moves the gap down to a leaf before it places the last entry, which mostly belongs
// there. That halves the comparisons.
func (f *frontier) popHeap() entry {
	heap, last := f.heap, len(f.heap)-1
	top, gap := heap[0], 0
	for child := 1; child < last; child = 2*gap + 1 {
		var right int
		if heap[child+1].estimate < heap[child].estimate {
			right = 1
		}
		heap[gap] = heap[child+right]
		gap = child + right
	}
	f.raise(gap, heap[last])
	f.heap = heap[:last]
	return top
}
