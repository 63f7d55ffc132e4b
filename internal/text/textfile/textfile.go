// Package textfile reads text as Windows saves it: Notepad may add a byte order mark,
// PowerShell writes UTF-16, and Excel writes tables in Windows-1252.
package textfile

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const byteOrderMark = "\uFEFF"

// UTF8 returns data without a byte order mark, and decoded if it is UTF-16. Anything else is not copied.
func UTF8(data []byte) []byte {
	if decoder := decoderFor(data); decoder != nil {
		data, _ = decoder.Bytes(data) // it replaces what is invalid
	}
	return bytes.TrimLeft(data, byteOrderMark)
}

// newReader decodes a stream if it is UTF-16, and keeps a byte order mark. It waits for the first two bytes.
func newReader(source io.Reader) io.Reader {
	buffered := bufio.NewReader(source)
	head, _ := buffered.Peek(2)
	if decoder := decoderFor(head); decoder != nil {
		return transform.NewReader(buffered, decoder)
	}
	return buffered
}

// decoderFor knows UTF-16 by its byte order mark, or by the zero byte in a Latin first character.
func decoderFor(head []byte) *encoding.Decoder {
	switch {
	case len(head) < 2:
		return nil
	case string(head[:2]) == "\xFE\xFF" || head[0] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	case string(head[:2]) == "\xFF\xFE" || head[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	}
	return nil
}
