package ir

import "strings"

// tokenKind is one of the constants below, or a punctuation character.
type tokenKind byte

const (
	tokEOF      tokenKind = iota
	tokInvalid            // a stray byte, or an unterminated string or comment
	tokWord               // keyword, type or "..."
	tokNumber             // 12, -1.5e+3, 0x3FF0
	tokString             // "text"
	tokLabel              // name: 12: "name":
	tokLocal              // %name
	tokGlobal             // @name
	tokComdat             // $name
	tokSummary            // ^12
	tokHash               // #12, #dbg_value
	tokNodeID             // !12
	tokMetaName           // !dbg, !DILocation
)

type token struct {
	kind       tokenKind
	start, end int
}

// lex returns the first token at or after pos.
func lex(src string, pos int) token {
	if pos < len(src) && src[pos] == ' ' { // the usual gap, without a turn through the switch
		pos++
	}
	for pos < len(src) {
		switch c := src[pos]; c {
		case ' ', '\n', '\t', '\r':
			pos++
		case ';':
			pos = lineEnd(src, pos)
		case '/':
			length := strings.Index(src[min(pos+2, len(src)):], "*/")
			if length < 0 || src[pos+1] != '*' {
				return token{tokInvalid, pos, pos + 1}
			}
			pos += length + len("/**/")
		case ',', '=', '(', ')', '[', ']', '{', '}', '<', '>', '*', '|', ':':
			return token{tokenKind(c), pos, pos + 1}
		case '%':
			return lexName(src, pos, tokLocal)
		case '@':
			return lexName(src, pos, tokGlobal)
		case '^':
			return lexName(src, pos, tokSummary)
		case '#':
			return lexName(src, pos, tokHash)
		case '!':
			return lexMetadata(src, pos)
		case '"':
			return withColon(src, lexQuoted(src, pos, pos, tokString))
		default:
			return lexBare(src, pos)
		}
	}
	return token{tokEOF, len(src), len(src)}
}

func lineEnd(src string, pos int) int {
	for pos < len(src) && src[pos] != '\n' && src[pos] != '\r' {
		pos++
	}
	return pos
}

func nameEnd(src string, pos int) int {
	for pos < len(src) && nameBytes[src[pos]] {
		pos++
	}
	return pos
}

func digitsEnd(src string, pos int) int {
	for pos < len(src) && isDigit(src[pos]) {
		pos++
	}
	return pos
}

// lexName reads a sigil and the name after it.
func lexName(src string, start int, kind tokenKind) token {
	end := nameEnd(src, start+1)
	switch {
	case end > start+1:
		return token{kind, start, end}
	case end < len(src) && src[end] == '"':
		return lexQuoted(src, start, end, kind)
	}
	return token{tokInvalid, start, end}
}

func lexQuoted(src string, start, openingQuote int, kind tokenKind) token {
	length := strings.IndexByte(src[openingQuote+1:], '"')
	if length < 0 {
		return token{tokInvalid, openingQuote, openingQuote + 1}
	}
	return token{kind, start, openingQuote + length + 2}
}

// withColon turns t into a label if a colon follows it directly.
func withColon(src string, t token) token {
	if t.kind != tokInvalid && t.end < len(src) && src[t.end] == ':' {
		return token{tokLabel, t.start, t.end + 1}
	}
	return t
}

func lexMetadata(src string, start int) token {
	end := digitsEnd(src, start+1)
	if end > start+1 {
		return token{tokNodeID, start, end}
	}
	for end < len(src) && (nameBytes[src[end]] || src[end] == '\\') {
		end++
	}
	if end > start+1 {
		return token{tokMetaName, start, end}
	}
	return token{'!', start, end}
}

// lexBare reads a word, a number, a comdat name or a label without quotes.
func lexBare(src string, start int) token {
	c, end := src[start], nameEnd(src, start+1)
	switch {
	case !nameBytes[c] && c != '+':
		return token{tokInvalid, start, start + 1}
	case end < len(src) && src[end] == ':':
		return token{tokLabel, start, end + 1}
	case c == '$':
		return lexName(src, start, tokComdat)
	case !isDigit(c) && c != '-' && c != '+':
		return token{tokWord, start, end}
	case end < len(src) && src[end] == '+' && src[end-1]|0x20 == 'e':
		end = digitsEnd(src, end+1)
	}
	return token{tokNumber, start, end}
}
