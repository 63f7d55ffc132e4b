package meshopt

import (
	"errors"
	"math/bits"
)

const (
	attributesV0, attributesV1 = 0xa0, 0xa1

	maxStride   = 256
	groupSize   = 16 // deltas that share one width
	maxElements = 256
	blockBytes  = 8192
)

// How version 1 stores one byte of all the elements of a block.
const (
	narrowGroups = iota
	wideGroups
	allZeros
	verbatim
)

// How a channel of four bytes follows from that of the element before. Version 0 has only byteDeltas.
const (
	byteDeltas = iota
	shortDeltas
	rotatedXOR
)

func decodeAttributes(stream []byte, count, stride int) ([]byte, error) {
	if len(stream) == 0 {
		return nil, errLength
	}
	isV1 := stream[0] == attributesV1
	if !isV1 && stream[0] != attributesV0 {
		return nil, errHeader(stream)
	}
	channels, tail, padded := make([]byte, stride/4), stride, max(stride, 32)
	if isV1 {
		tail += len(channels)
		padded = max(tail, 24)
	}
	// At best, one byte stands for a channel of a whole block.
	if len(stream) < 1+padded || count*stride > 4*maxElements*len(stream) {
		return nil, errLength
	}
	previous := stream[len(stream)-tail:][:stride]
	copy(channels, stream[len(stream)-tail+stride:])
	r := reader{data: stream[1 : len(stream)-padded]}
	out := make([]byte, count*stride)
	for rest := out; len(rest) > 0 && !r.overrun; {
		block := rest[:min(len(rest), stride*min(blockBytes/stride&^(groupSize-1), maxElements))]
		r.readBlock(block, stride, isV1)
		rest = rest[len(block):]
	}
	if err := r.finish(); err != nil {
		return nil, err
	}
	for at := 0; at < len(out); at += stride {
		element := out[at : at+stride]
		if err := addDeltas(element, previous, channels); err != nil {
			return nil, err
		}
		previous = element
	}
	return out, nil
}

// readBlock fills a block with its deltas, which are stored byte position by byte position.
func (r *reader) readBlock(block []byte, stride int, isV1 bool) {
	count := len(block) / stride
	var controls []byte
	if isV1 {
		controls = r.bytes(stride / 4)
	}
	for position := range stride {
		var deltas [maxElements]byte
		if !isV1 {
			r.readGroups(&deltas, count, [4]int{0, 2, 4, 8})
		} else {
			switch twoBits(controls, position) {
			case narrowGroups:
				r.readGroups(&deltas, count, [4]int{0, 1, 2, 4})
			case wideGroups:
				r.readGroups(&deltas, count, [4]int{1, 2, 4, 8})
			case allZeros:
			case verbatim:
				copy(deltas[:], r.bytes(count))
			}
		}
		for i, delta := range deltas[:count] {
			block[i*stride+position] = delta
		}
	}
}

func twoBits(packed []byte, i int) byte { return packed[i/4] >> (i % 4 * 2) & 3 }

// readGroups reads deltas in groups, each of which has one of four widths in bits.
func (r *reader) readGroups(deltas *[maxElements]byte, count int, widths [4]int) {
	groups := (count + groupSize - 1) / groupSize
	header := r.bytes((groups + 3) / 4)
	for g := range groups {
		group, width := deltas[g*groupSize:][:groupSize], widths[twoBits(header, g)]
		packed := r.bytes(groupSize * width / 8)
		if width == 0 || width == 8 {
			copy(group, packed)
			continue
		}
		sentinel := byte(1<<width - 1) // the delta is too large, and follows as a byte
		for i := range group {
			shift := 8 - width - i*width%8
			if width == 1 { // only these run from the lowest bit up
				shift = i % 8
			}
			group[i] = packed[i*width/8] >> shift & sentinel
			if group[i] == sentinel {
				group[i] = r.byte()
			}
		}
	}
}

// addDeltas turns the deltas of an element into its values.
func addDeltas(element, previous, channels []byte) error {
	for i, channel := range channels {
		own, before := element[4*i:][:4], previous[4*i:][:4]
		switch channel & 3 {
		case byteDeltas:
			for k := range own {
				own[k] = before[k] + byte(unzigzag(uint32(own[k])))
			}
		case shortDeltas:
			for k := 0; k < 4; k += 2 {
				le.PutUint16(own[k:], le.Uint16(before[k:])+uint16(unzigzag(uint32(le.Uint16(own[k:])))))
			}
		case rotatedXOR:
			le.PutUint32(own, le.Uint32(before)^bits.RotateLeft32(le.Uint32(own), -int(channel>>4)))
		default:
			return errors.New("the compressed data has a channel of no known kind")
		}
	}
	return nil
}
