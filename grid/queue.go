package grid

import "math/bits"

// bucketShift sets the range of estimates that share a bucket: 2³⁰ is a little under one step.
const bucketShift = 30

// A queue hands out nodes in nearly the order of their estimates, in constant time: it is a ring of
// buckets, each a stack (R. Dial, "Algorithm 360", CACM 12(11), 1969). A heap would spend most of the
// search in mispredicted comparisons. The price is that a node may come out a little early and be improved
// later. It is then expanded again, so routes are exactly shortest all the same.
type queue struct {
	tops    []int32  // the newest node of each bucket, or none
	filled  []uint64 // a bit for each bucket that holds a node
	mask    int64    // len(tops) - 1
	current int64    // no node is in an earlier bucket; not reduced by mask
	waiting int
}

// none is the number of a node that is never used, so that a cleared bucket is empty.
const none = 0

// reset empties the queue. From then on, an estimate must be at least that of the node
// last taken (at first 0), and at most spread above it.
func (q *queue) reset(spread int64) {
	for i, word := range q.filled {
		for ; word != 0; word &= word - 1 {
			q.tops[i*64+bits.TrailingZeros64(word)] = none
		}
		q.filled[i] = 0
	}
	size := 1 << bits.Len64(uint64(spread>>bucketShift+64))
	if size > cap(q.tops) {
		q.tops, q.filled = make([]int32, size), make([]uint64, size/64)
	}
	q.tops, q.filled = q.tops[:size], q.filled[:size/64]
	q.mask, q.current, q.waiting = int64(size-1), 0, 0
}

// push adds a node and returns the one below it, which the caller keeps for drop.
func (q *queue) push(node int32, estimate int64) (below int32) {
	bucket := estimate >> bucketShift & q.mask
	below, q.tops[bucket] = q.tops[bucket], node
	q.filled[bucket>>6] |= 1 << (bucket & 63)
	q.waiting++
	return below
}

// top returns the next node of a queue that is not empty.
func (q *queue) top() int32 {
	for {
		bucket := q.current & q.mask
		if word := q.filled[bucket>>6] >> (bucket & 63); word != 0 {
			q.current += int64(bits.TrailingZeros64(word))
			return q.tops[q.current&q.mask]
		}
		q.current = q.current&^63 + 64
	}
}

// drop removes the node that top returned.
func (q *queue) drop(below int32) {
	bucket := q.current & q.mask
	q.tops[bucket] = below
	var emptied uint64
	if below == none {
		emptied = 1
	}
	q.filled[bucket>>6] &^= emptied << (bucket & 63)
	q.waiting--
}

// floor returns a value that no waiting estimate is below.
func (q *queue) floor() int64 { return q.current << bucketShift }
