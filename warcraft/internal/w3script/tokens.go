package w3script

import (
	"fmt"
	"strings"

	"walkmap.example/walkmap/format"
)

type tokenKind uint8

const (
	symbol tokenKind = iota
	word
	number
	text // in either kind of quotes
)

type token struct {
	start, end uint32
	blockEnd   uint32 // for the word that opens a block, the index of the one that closes it
	kind       tokenKind
}

// A source is a script cut into tokens. Line ends play no part, since protectors drop them.
type source struct {
	code      string
	lua       bool
	tokens    []token
	functions map[string]int // the index of the word "function" that defines each
}

// at returns the text of a token, or "" outside the script.
func (s *source) at(i int) string {
	if i < 0 || i >= len(s.tokens) {
		return ""
	}
	return s.code[s.tokens[i].start:s.tokens[i].end]
}

func (s *source) is(i int, kind tokenKind) bool { return i < len(s.tokens) && s.tokens[i].kind == kind }

func (s *source) lineAt(offset int) string {
	before := s.code[:offset]
	return fmt.Sprint("line ", 1+max(strings.Count(before, "\n"), strings.Count(before, "\r")))
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func inWord(c byte) bool { return isDigit(c) || c == '_' || 'a' <= c|0x20 && c|0x20 <= 'z' }

func (s *source) tokenize() error {
	for at := 0; at < len(s.code); {
		if s.code[at] <= ' ' {
			at++
			continue
		}
		length, kind, isComment := s.measure(s.code[at:])
		switch {
		case length < 0:
			return format.Malformed(s.lineAt(at), "the text or comment that begins here has no end")
		case len(s.tokens) == MaxTokens:
			return format.OverLimit(s.lineAt(at), "more tokens than the limit of %d", MaxTokens)
		case !isComment:
			s.tokens = append(s.tokens, token{start: uint32(at), end: uint32(at + length), kind: kind})
		}
		at += length
	}
	return nil
}

// measure returns the length of the token or comment that code begins with, or -1 if it has no end.
func (s *source) measure(code string) (length int, kind tokenKind, isComment bool) {
	first := code[0]
	switch {
	case s.lua && strings.HasPrefix(code, "--") && longLevel(code[2:]) >= 0:
		return longLength(code, longLevel(code[2:])), text, true
	case s.lua && strings.HasPrefix(code, "--"), !s.lua && strings.HasPrefix(code, "//"):
		if end := strings.IndexAny(code, "\r\n"); end >= 0 {
			return end, text, true
		}
		return len(code), text, true
	case !s.lua && strings.HasPrefix(code, "/*"): // vJass, in a map that was saved without compiling it
		if end := strings.Index(code, "*/"); end >= 0 {
			return end + 2, text, true
		}
		return -1, text, true
	case s.lua && longLevel(code) >= 0:
		return longLength(code, longLevel(code)), text, false
	case first == '"' || first == '\'':
		return quotedLength(code), text, false
	case isDigit(first) || first == '$' || first == '.' && len(code) > 1 && isDigit(code[1]):
		return numberLength(code), number, false
	case inWord(first):
		for length < len(code) && inWord(code[length]) {
			length++
		}
		return length, word, false
	case len(code) > 1 && (code[1] == '=' && strings.IndexByte("=<>!~", first) >= 0 || code[:2] == ".."):
		return 2, symbol, false
	}
	return 1, symbol, false
}

// numberLength stops at the first letter that is no digit, since minified JASS writes "270.endif".
func numberLength(code string) int {
	digits, start := "0123456789.", 1
	if code[0] == '$' {
		digits = "0123456789abcdefABCDEF"
	} else if strings.HasPrefix(code, "0x") || strings.HasPrefix(code, "0X") {
		digits, start = "0123456789abcdefABCDEF", 2
	}
	return len(code) - len(strings.TrimLeft(code[start:], digits))
}

func quotedLength(code string) int {
	for i := 1; i < len(code); i++ {
		switch code[i] {
		case '\\':
			i++
		case code[0]:
			return i + 1
		}
	}
	return -1
}

// longLevel returns the number of equals signs in a Lua long bracket such as [==[, or -1 if code begins otherwise.
func longLevel(code string) int {
	rest, opens := strings.CutPrefix(code, "[")
	if !opens {
		return -1
	}
	after := strings.TrimLeft(rest, "=")
	if !strings.HasPrefix(after, "[") {
		return -1
	}
	return len(rest) - len(after)
}

func longLength(code string, level int) int {
	end := strings.Index(code, "]"+strings.Repeat("=", level)+"]")
	if end < 0 {
		return -1
	}
	return end + level + 2
}

// The words that open a block, with those that close it.
var (
	jassBlocks = map[string]string{"function": "endfunction", "if": "endif", "loop": "endloop"}
	luaBlocks  = map[string]string{"function": "end", "if": "end", "do": "end", "repeat": "until"}
)

// matchBlocks finds the end of every block, and the functions.
func (s *source) matchBlocks() error {
	blocks := jassBlocks
	if s.lua {
		blocks = luaBlocks
	}
	var open []int
	for i := range s.tokens {
		switch name := s.at(i); {
		case s.tokens[i].kind != word:
		case name == "function" && !s.lua && s.at(i+2) != "takes": // it only refers to one
		case blocks[name] != "":
			if name == "function" && len(open) == 0 {
				s.define(i)
			}
			open = append(open, i)
		case len(open) > 0 && name == blocks[s.at(open[len(open)-1])]:
			s.tokens[open[len(open)-1]].blockEnd = uint32(i)
			open = open[:len(open)-1]
		}
	}
	if len(open) > 0 {
		last := open[len(open)-1]
		return format.Malformed(s.lineAt(int(s.tokens[last].start)), "this %q has no end", s.at(last))
	}
	return nil
}

// define keeps the first function of a name: a later one in Lua wraps the editor's, and calls it.
func (s *source) define(i int) {
	name := s.at(i + 1)
	if name == "(" && s.at(i-1) == "=" {
		name = s.at(i - 2)
	}
	if _, known := s.functions[name]; !known {
		s.functions[name] = i
	}
}
