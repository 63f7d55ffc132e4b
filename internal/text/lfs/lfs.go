// Package lfs recognises the pointer that a checkout without Git LFS holds in place of a large file.
package lfs

import (
	"bytes"

	"walkmap.example/walkmap/format"
)

const firstLine = "version https://git-lfs.github.com/spec/"

// HeadSize is how many bytes of a file [Check] needs.
const HeadSize = len(firstLine)

// Check returns an error if data is the start of a pointer.
func Check(data []byte) error {
	if bytes.HasPrefix(data, []byte(firstLine)) {
		return format.Unsupported("", "a Git LFS pointer, not the file itself; fetch that with git lfs pull")
	}
	return nil
}
