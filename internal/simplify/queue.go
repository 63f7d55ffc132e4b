package simplify

// A candidate is a vertex that may be worth removing.
type candidate struct {
	cost   float64
	size   int32 // grows with the original triangles concerned; small first keeps the work on level ground n log n
	vertex int32
}

func (a candidate) before(b candidate) bool {
	switch {
	case a.cost != b.cost:
		return a.cost < b.cost
	case a.size != b.size:
		return a.size < b.size
	}
	return a.vertex < b.vertex
}

type queue []candidate

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].before(q[j]) }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(c any)        { *q = append(*q, c.(candidate)) }

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
