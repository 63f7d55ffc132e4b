package meshopt

const trianglesV1, indicesV1 = 0xe1, 0xd1

func appendIndex(out []byte, index uint32, stride int) []byte {
	if stride == 2 {
		return le.AppendUint16(out, uint16(index))
	}
	return le.AppendUint32(out, index)
}

// decodeIndices reads deltas, each from one of two baselines.
func decodeIndices(stream []byte, count, stride int) ([]byte, error) {
	const tail = 4
	switch {
	case len(stream) < 1+count+tail:
		return nil, errLength
	case stream[0] != indicesV1:
		return nil, errHeader(stream)
	}
	r, out := reader{data: stream[1 : len(stream)-tail]}, make([]byte, 0, count*stride)
	var baselines [2]uint32
	for range count {
		code := r.varint()
		baselines[code&1] += unzigzag(code >> 1)
		out = appendIndex(out, baselines[code&1], stride)
	}
	return out, r.finish()
}

// A fifo remembers the last 16 things that it was given.
type fifo[T any] struct {
	items [16]T
	count uint8
}

func (f *fifo[T]) push(item T) {
	f.items[f.count%16] = item
	f.count++
}

// recent returns the newest item for 0.
func (f *fifo[T]) recent(age byte) T { return f.items[(f.count-1-age)%16] }

// A triangleReader follows one code for each triangle, which mostly refers to recent edges and vertices.
type triangleReader struct {
	reader
	table      []byte // of common pairs of vertex codes
	next, last uint32 // the lowest index not yet used, and the last one that was spelled out
	edges      fifo[[2]uint32]
	vertices   fifo[uint32]
}

// The codes for a vertex that are not an age in the queue.
const (
	nextVertex     = 0
	belowLast      = 13
	aboveLast      = 14
	explicitVertex = 15
)

func decodeTriangles(stream []byte, count, stride int) ([]byte, error) {
	const tableSize, noEdge = 16, 15
	switch {
	case len(stream) < 1+count/3+tableSize:
		return nil, errLength
	case stream[0] != trianglesV1:
		return nil, errHeader(stream)
	}
	codes, tableAt := stream[1:1+count/3], len(stream)-tableSize
	r := triangleReader{reader: reader{data: stream[1+len(codes) : tableAt]}, table: stream[tableAt:]}
	out := make([]byte, 0, count*stride)
	for _, code := range codes {
		var t [3]uint32
		if code>>4 == noEdge {
			t = r.freeTriangle(code & 15)
		} else {
			t = r.triangleOn(r.edges.recent(code>>4), code&15)
		}
		r.edges.push([2]uint32{t[2], t[1]})
		r.edges.push([2]uint32{t[0], t[2]})
		for _, index := range t {
			out = appendIndex(out, index, stride)
		}
	}
	return out, r.finish()
}

// newVertex returns a vertex that is not taken from the queue.
func (r *triangleReader) newVertex(code byte) uint32 {
	switch code {
	case nextVertex:
		r.next++
		return r.next - 1
	case belowLast:
		r.last--
	case aboveLast:
		r.last++
	default:
		r.last += unzigzag(r.varint())
	}
	return r.last
}

func (r *triangleReader) triangleOn(edge [2]uint32, code byte) [3]uint32 {
	if code > nextVertex && code < belowLast {
		return [3]uint32{edge[0], edge[1], r.vertices.recent(code)}
	}
	third := r.newVertex(code)
	r.vertices.push(third)
	return [3]uint32{edge[0], edge[1], third}
}

// freeTriangle reads one that shares no recent edge.
func (r *triangleReader) freeTriangle(code byte) (t [3]uint32) {
	const tableEntries = 14
	first, others := byte(nextVertex), r.table[code]
	if code >= tableEntries {
		others = r.byte()
		if others == 0 { // a new stream was appended here
			r.next = 0
		}
	}
	if code == explicitVertex {
		first = explicitVertex
	}
	before := r.vertices
	for k, vertex := range [3]byte{first, others >> 4, others & 15} {
		if vertex == nextVertex || vertex == explicitVertex {
			t[k] = r.newVertex(vertex)
			r.vertices.push(t[k])
		} else {
			t[k] = before.recent(vertex - 1)
		}
	}
	r.edges.push([2]uint32{t[1], t[0]})
	return t
}
