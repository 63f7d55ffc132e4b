package jsontext

import (
	"fmt"
	"unicode"
	"unicode/utf8"
)

// Steers reports whether a terminal would act on r, or reorder the text around it, rather than show it.
func Steers(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Escape writes each character that [Steers], except newlines and tabs, as \uXXXX. Package json leaves several
// of them as they are. JSON keeps its meaning, and text with nothing to escape is not copied.
func Escape(text []byte) []byte {
	var out []byte
	copied := 0
	for i := 0; i < len(text); i++ {
		if c := text[i]; ' ' <= c && c <= '~' || c == '\n' || c == '\t' {
			continue
		}
		r, size := utf8.DecodeRune(text[i:])
		if Steers(r) || size == 1 {
			out = fmt.Appendf(append(out, text[copied:i]...), `\u%04x`, r)
			copied = i + size
		}
		i += size - 1
	}
	if out == nil {
		return text
	}
	return append(out, text[copied:]...)
}
