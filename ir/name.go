package ir

import (
	"strconv"
	"strings"
)

// nameBytes marks the bytes that a name may hold without quotes.
var nameBytes = func() (table [256]bool) {
	for c := range table {
		table[c] = isLetter(byte(c)) || isDigit(byte(c)) || strings.IndexByte("-$._", byte(c)) >= 0
	}
	return table
}()

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }
func isDigit(c byte) bool  { return c >= '0' && c <= '9' }

func isNumber(s string) bool {
	for n := range len(s) {
		if !isDigit(s[n]) {
			return false
		}
	}
	return s != ""
}

// decimal returns the value of some digits, and whether it has at most 32 bits,
// or fewer as given.
func decimal(digits string, bits int) (value int, fits bool) {
	var n int64
	for at := range len(digits) {
		if n = n*10 + int64(digits[at]-'0'); n>>bits != 0 {
			return 0, false
		}
	}
	return int(n), true
}

// quoteName spells a name, in quotes if it needs them.
func quoteName(name string) string {
	for n := range len(name) {
		if c := name[n]; !nameBytes[c] || c == '$' || n == 0 && isDigit(c) {
			return quote(name)
		}
	}
	return name
}

// quote spells a string literal.
func quote(s string) string {
	const hex = "0123456789ABCDEF"
	text := append(make([]byte, 0, len(s)+2), '"')
	for _, c := range []byte(s) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			text = append(text, '\\', hex[c>>4], hex[c&15])
		} else {
			text = append(text, c)
		}
	}
	return string(append(text, '"'))
}

// unquote returns the bytes that a name or a string literal stands for.
func unquote(s string) string {
	if len(s) < 2 || s[0] != '"' {
		return s
	}
	s = s[1 : len(s)-1]
	if !strings.Contains(s, `\`) {
		return s
	}
	text := make([]byte, 0, len(s))
	for n := 0; n < len(s); n++ {
		c := s[n]
		if c == '\\' && n+1 < len(s) && s[n+1] == '\\' {
			n++
		} else if c == '\\' && n+2 < len(s) {
			if code, err := strconv.ParseUint(s[n+1:n+3], 16, 8); err == nil {
				c, n = byte(code), n+2
			}
		}
		text = append(text, c)
	}
	return string(text)
}

// nameSet hands out unique names. It maps each name in use to the last suffix
// tried for it.
type nameSet map[string]int

// claim returns name, with a suffix if the name is taken or reserved.
func (set nameSet) claim(name string, reserved map[string]*Global) string {
	unique := name
	for {
		if _, taken := set[unique]; !taken && reserved[unique] == nil {
			set[unique] = 0
			return unique
		}
		set[name]++
		unique = name + "." + strconv.Itoa(set[name])
	}
}

// noNumber marks a local value or block that had no number in the input.
const noNumber = -1

// inputName is what messages call a local value or a block.
func inputName(name string, number, id int) string {
	switch {
	case name != "":
		return name
	case number != noNumber:
		return strconv.Itoa(number)
	}
	return "new." + strconv.Itoa(id)
}

// Ref spells a value for messages as the input did: %5, %sum, @g or 42.
func Ref(v Value) string {
	switch v := v.(type) {
	case *Instr:
		return localRef(v.Name, v.number, v.ID)
	case *Param:
		return localRef(v.Name, v.number, 0)
	case *Global:
		return v.ref()
	case *Const:
		return v.String()
	}
	return "<nil>"
}

func localRef(name string, number, id int) string {
	if name != "" {
		return "%" + quoteName(name)
	}
	return "%" + inputName(name, number, id)
}
