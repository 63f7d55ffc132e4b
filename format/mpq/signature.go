package mpq

import (
	"bytes"
	"math"

	"walkmap.example/walkmap/internal/mpqcrypt"
)

// A weak signature is a file in the archive. A strong one follows the archive's declared end.
const (
	weakSignatureName = "(signature)"
	signatureMagic    = "NGIS"
	signatureSize     = len(signatureMagic) + 256
)

// Signed reports whether the archive has a weak or a strong signature. Neither is verified.
func (a *Archive) Signed() bool { return a.Has(weakSignatureName) || len(a.unsigned()) < len(a.data) }

// unsigned returns the file without its strong signature.
func (a *Archive) unsigned() []byte {
	if rest := a.from(le.Uint32(a.data[a.base+atArchiveSize:])); len(rest) == signatureSize &&
		len(a.data)-signatureSize >= a.base+headerSize && bytes.HasPrefix(rest, []byte(signatureMagic)) {
		return a.data[:len(a.data)-signatureSize]
	}
	return a.data
}

// dropWeakSignature deletes its entries in both tables.
func (a *Archive) dropWeakSignature() {
	// A deleted slot, unlike an unused one, lets a search go on to the files behind it.
	deletedSlot := slot{[2]uint32{neverUsed, neverUsed}, math.MaxUint16, math.MaxUint8, math.MaxUint8, deleted}
	orphans := map[uint32]bool{}
	for _, i := range a.named[mpqcrypt.Identity(weakSignatureName)] {
		orphans[a.slots[i].Block&indexMask] = true
		a.slots[i] = deletedSlot
	}
	for _, s := range a.slots {
		delete(orphans, s.Block&indexMask)
	}
	for index := range orphans {
		a.blocks[index] = block{}
	}
}
