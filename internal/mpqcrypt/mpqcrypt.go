// Package mpqcrypt is the name hash and the stream cipher of MPQ archives.
package mpqcrypt

import (
	"encoding/binary"
	"strings"
)

// The keys of an archive's two tables.
const (
	HashTableKey  = 0xC3AF3770
	BlockTableKey = 0xEC83B3A3
)

// table has one row for each of the four hashes, and a fifth for the cipher.
var table = func() (t [5][256]uint32) {
	state := uint32(0x00100001)
	next := func() uint32 {
		state = (125*state + 3) % 0x2AAAAB
		return state & 0xFFFF
	}
	for i := range 256 {
		for row := range t {
			high := next()
			t[row][i] = high<<16 | next()
		}
	}
	return t
}()

func hash(name string, row int) uint32 {
	a, b := uint32(0x7FED7FED), uint32(0xEEEEEEEE)
	for _, c := range []byte(name) {
		if 'a' <= c && c <= 'z' {
			c -= 'a' - 'A'
		}
		a = table[row][c] ^ (a + b)
		b = uint32(c) + a + 33*b + 3
	}
	return a
}

// Slot says where in the hash table the search for a name begins, before masking.
func Slot(name string) uint32 { return hash(name, 0) }

// Identity is what the hash table stores in place of a name.
func Identity(name string) [2]uint32 { return [2]uint32{hash(name, 1), hash(name, 2)} }

// FileKey is the key of an encrypted file, which does not depend on its folder.
func FileKey(name string) uint32 { return hash(name[strings.LastIndexAny(name, `\/`)+1:], 3) }

// Encrypt enciphers the whole 32-bit words of data in place.
func Encrypt(data []byte, key uint32) { apply(data, key, false) }

// Decrypt undoes [Encrypt].
func Decrypt(data []byte, key uint32) { apply(data, key, true) }

func apply(data []byte, key uint32, decrypt bool) {
	state := uint32(0xEEEEEEEE)
	for ; len(data) >= 4; data = data[4:] {
		state += table[4][key&0xFF]
		plain := binary.LittleEndian.Uint32(data)
		out := plain ^ (key + state)
		binary.LittleEndian.PutUint32(data, out)
		if decrypt {
			plain = out
		}
		key = (^key<<21 + 0x11111111) | key>>11
		state = plain + 33*state + 3
	}
}
