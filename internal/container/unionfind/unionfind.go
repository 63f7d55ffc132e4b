// Package unionfind keeps disjoint sets of the numbers from 0 to n-1.
package unionfind

// Sets is a forest that holds for each member its parent, or for a leader minus the size of its set.
// The leader of a set is its least member, so it does not depend on the order of the unions.
type Sets []int32

// New returns n sets of one member each.
func New(n int) Sets {
	s := make(Sets, n)
	for i := range s {
		s[i] = -1
	}
	return s
}

// Find returns the leader of the set that holds i. It halves the path there, so it writes to s.
func (s Sets) Find(i int32) int32 {
	for s[i] >= 0 {
		parent := s[i]
		if s[parent] < 0 {
			return parent
		}
		s[i] = s[parent]
		i = s[i]
	}
	return i
}

// Union joins the sets that hold a and b, and returns the leader.
func (s Sets) Union(a, b int32) int32 {
	a, b = s.Find(a), s.Find(b)
	leader, other := min(a, b), max(a, b)
	if leader != other {
		s[leader] += s[other]
		s[other] = leader
	}
	return leader
}

// Size returns the number of members in the set that holds i.
func (s Sets) Size(i int32) int32 { return -s[s.Find(i)] }

// Labels numbers the sets in the order of their leaders, and returns the number of each member's set.
// The labels take the place of s, which must not be used afterwards.
func (s Sets) Labels() (labels []int32, count int32) {
	for i, parent := range s {
		if parent < 0 {
			s[i] = count
			count++
		} else {
			s[i] = s[parent] // a parent comes before its child, so this is already a label
		}
	}
	return s, count
}
