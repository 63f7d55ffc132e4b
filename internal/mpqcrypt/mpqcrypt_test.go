package mpqcrypt

import "testing"

func TestKnownHashes(t *testing.T) {
	const name = "War3map.WPM"
	if Slot(name) != 0xE183D015 || Identity(name) != [2]uint32{0x890600FD, 0xBEEB9633} ||
		FileKey(`a\`+name) != 0x8FB971C7 {
		t.Errorf("%X %X %X", Slot(name), Identity(name), FileKey(name))
	}
	if FileKey("(hash table)") != HashTableKey || FileKey("(block table)") != BlockTableKey {
		t.Error("the table keys are not the hashes of their names")
	}
}
