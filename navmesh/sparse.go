package navmesh

const pageBits = 6

// A sparse is an array whose memory follows the entries that are used. Pages
// are reused without being cleared, so each entry must show whether it is stale.
type sparse[T any] struct {
	pages []*[1 << pageBits]T
	used  []int32 // the numbers of the pages that are there
	spare []*[1 << pageBits]T
}

// find returns an entry if its page is there, or else nil.
func (s *sparse[T]) find(i int32) *T {
	if page := int(i >> pageBits); page < len(s.pages) && s.pages[page] != nil {
		return &s.pages[page][i&(1<<pageBits-1)]
	}
	return nil
}

func (s *sparse[T]) at(i int32) *T {
	if entry := s.find(i); entry != nil {
		return entry
	}
	page := int(i >> pageBits)
	if page >= len(s.pages) {
		s.pages = append(s.pages, make([]*[1 << pageBits]T, page+1-len(s.pages))...)
	}
	if len(s.spare) == 0 {
		s.spare = append(s.spare, new([1 << pageBits]T))
	}
	last := len(s.spare) - 1
	s.pages[page] = s.spare[last]
	s.spare = s.spare[:last]
	s.used = append(s.used, int32(page))
	return s.find(i)
}

// release makes all pages spare.
func (s *sparse[T]) release() {
	for _, page := range s.used {
		s.spare = append(s.spare, s.pages[page])
		s.pages[page] = nil
	}
	s.used = s.used[:0]
}
