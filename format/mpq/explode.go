package mpq

import (
	"errors"
	"strconv"
)

// The fixed Huffman codes of the PKWARE Data Compression Library: one hex digit a symbol, its size in bits.
var (
	lengthCode   = newCode("3233444555566677")
	distanceCode = newCode("2445555" + "666666666666666" + "77777777777777777777777777" + "8888888888888888")
	literalCode  = newCode("" +
		"bcccccccc87cc7ccccccccccccdccccc4a8caca87789767876777787788cb79b" +
		"c676657886b967667b66679899b8b9c8c566656665b756556a55558788abbccc" +
		"ddddddddddddddddddddddddddddddddddddddddddddddddcccccccccccccccc" +
		"ccccccccccccccccccccccccccccccccdcdddcdddcddddcdddcccddddddddddd")
)

// longLengths are the shortest lengths of the symbols 8 to 15, which take 1 to 8 more bits.
var longLengths = [8]int{10, 12, 16, 24, 40, 72, 136, 264}

const endOfStream = 519

// A code lists a canonical Huffman code's symbols by their size in bits.
type code [14][]uint8

func newCode(sizes string) *code {
	var c code
	for symbol := range len(sizes) {
		size, _ := strconv.ParseUint(sizes[symbol:symbol+1], 16, 8)
		c[size] = append(c[size], uint8(symbol))
	}
	return &c
}

// A bitReader reads the lowest bit first, and zeros after the end.
type bitReader struct {
	data []byte
	at   int
}

func (r *bitReader) overrun() bool { return r.at > 8*len(r.data) }

func (r *bitReader) bits(n int) (value int) {
	for i := range n {
		if r.at>>3 < len(r.data) {
			value |= int(r.data[r.at>>3]>>(r.at&7)&1) << i
		}
		r.at++
	}
	return value
}

// symbol relies on the code being complete: every run of bits begins with some symbol.
func (r *bitReader) symbol(c *code) int {
	rank := 0 // among the codes of this size
	for size := 1; ; size++ {
		rank = rank<<1 | (r.bits(1) ^ 1)
		if rank < len(c[size]) {
			return int(c[size][rank])
		}
		rank -= len(c[size])
	}
}

// explode unpacks a PKWARE stream, and stops once it has size bytes or more.
func explode(data []byte, size int) ([]byte, error) {
	r := bitReader{data: data}
	literalMode, windowBits := r.bits(8), r.bits(8)
	if literalMode > 1 || windowBits < 4 || windowBits > 6 {
		return nil, errors.New("not a PKWARE stream")
	}
	out := make([]byte, 0, min(size, usualRatio*len(data)))
	for len(out) < size && !r.overrun() {
		if r.bits(1) == 0 {
			out = append(out, r.literal(literalMode == 1))
			continue
		}
		length := r.length()
		if length == endOfStream {
			break
		}
		lowBits := windowBits
		if length == 2 {
			lowBits = 2
		}
		distance := r.symbol(distanceCode) << lowBits
		distance += r.bits(lowBits) + 1
		if distance > len(out) {
			return nil, errors.New("the PKWARE stream copies from before its start")
		}
		for range length {
			out = append(out, out[len(out)-distance])
		}
	}
	if r.overrun() {
		return nil, errors.New("the PKWARE stream is cut short")
	}
	return out, nil
}

func (r *bitReader) literal(coded bool) byte {
	if coded {
		return byte(r.symbol(literalCode))
	}
	return byte(r.bits(8))
}

func (r *bitReader) length() int {
	symbol := r.symbol(lengthCode)
	if symbol < 8 {
		return symbol + 2
	}
	return longLengths[symbol-8] + r.bits(symbol-7)
}
