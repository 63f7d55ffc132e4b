package limit

import (
	"bytes"
	"errors"
	"io"
	"os"

	"walkmap.example/walkmap/format"
)

// TooLarge returns the error for an input of more than most bytes.
func TooLarge(most int) error { return format.OverLimit("", "larger than the limit of %d bytes", most) }

// ReadAll reads to the end, or refuses more than most bytes. An ordinary file that is too large is refused unread.
// Of a pipe or a device, which may never end, no more than the limit is ever held.
func ReadAll(source io.Reader, most int) ([]byte, error) {
	const firstChunk, largestChunk = 4 << 10, 16 << 20
	size := firstChunk
	if file, ok := source.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			if info.Size() > int64(most) {
				return nil, TooLarge(most)
			}
			size = int(info.Size()) + 1 // so that one read meets the end
		}
	}
	var chunks [][]byte
	for total := 0; total <= most; size = min(max(total, firstChunk), largestChunk) {
		chunk := make([]byte, min(size, most+1-total))
		n, err := io.ReadFull(source, chunk)
		chunks, total = append(chunks, chunk[:n]), total+n
		switch ended := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF); {
		case ended && len(chunks) == 1:
			return chunks[0], nil
		case ended:
			return bytes.Join(chunks, nil), nil
		case err != nil:
			return nil, err
		}
	}
	return nil, TooLarge(most)
}
