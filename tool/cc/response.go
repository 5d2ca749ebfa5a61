package cc

import (
	"os"
	"slices"
	"strings"

	"polgo/ir"
)

// Expand replaces each argument @FILE with the words in FILE, as clang does. What
// it cannot expand it leaves for clang to complain of.
func Expand(args []string) []string {
	if commandLine(args).hasPrefix("--rsp-quoting=windows", "--driver-mode=cl") {
		return args
	}
	return expand(args, nil)
}

func expand(args, enclosing []string) (expanded []string) {
	for _, arg := range args {
		if path, ok := strings.CutPrefix(arg, "@"); ok && !slices.Contains(enclosing, path) {
			if text, err := os.ReadFile(path); err == nil {
				expanded = append(expanded, expand(SplitWords(string(ir.Decode(text))), append(slices.Clip(enclosing), path))...)
				continue
			}
		}
		expanded = append(expanded, arg)
	}
	return expanded
}

// SplitWords splits at white space outside quotes. Unlike a shell's, clang's
// backslash works within single quotes too.
func SplitWords(text string) (words []string) {
	var word []byte
	var quote byte
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\' && i+1 < len(text):
			i++
			word = append(word, text[i])
		case quote != 0 && c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		case quote != 0 || !strings.ContainsRune(" \t\r\n", rune(c)):
			word = append(word, c)
		case len(word) > 0:
			words, word = append(words, string(word)), nil
		}
	}
	if len(word) > 0 {
		words = append(words, string(word))
	}
	return words
}

// isLong reports arguments that some system may refuse to pass to a program.
func isLong(args []string) bool {
	const limit = 100 << 10
	return len(strings.Join(args, " ")) > limit
}

func writeResponseFile(path string, args []string) error {
	var text strings.Builder
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	for _, arg := range args {
		text.WriteString(`"` + escape.Replace(arg) + "\"\n")
	}
	return os.WriteFile(path, []byte(text.String()), 0o600)
}
