package source

import (
	"strings"

	"polgo/ir"
)

// A Line is a line of an excerpt.
type Line struct {
	Number int
	Text   string
	Caret  string // the line below that points at the cause, if it is in this one
}

// Excerpt returns the lines of the loop at start: from its first, past the cause and all else
// that it is known to hold, and on for as long as the indentation says that it lasts.
func (f *Files) Excerpt(start, cause ir.Pos, inside ...ir.Pos) []Line {
	const longest = 80
	if f.Line(start) == "" {
		return nil
	}
	lines, first, last := f.Lines(start), start.Line, start.Line
	for _, pos := range append(inside, cause) {
		if pos.File == start.File && f.Line(pos) != "" && pos.Line < first+longest {
			last = max(last, pos.Line)
		}
	}
	for last < min(len(lines), first+longest) && continues(lines[last:], lines[first-1]) {
		last++
	}
	var excerpt []Line
	for number := first; number <= last; number++ {
		line := Line{Number: number, Text: lines[number-1]}
		if cause.File == start.File && cause.Line == number {
			line.Caret = Indent(line.Text, cause.Column) + "^"
		}
		excerpt = append(excerpt, line)
	}
	return excerpt
}

// continues reports whether the first line of rest that is not blank belongs to the loop that starts with head.
func continues(rest []string, head string) bool {
	depth := func(text string) int { return len(text) - len(strings.TrimLeft(text, " \t")) }
	for _, line := range rest {
		if word := strings.ToLower(strings.TrimSpace(line)); word != "" {
			closes := word == "{" || strings.HasPrefix(word, "}") || strings.HasPrefix(word, "end do") || strings.HasPrefix(word, "enddo")
			return depth(line) > depth(head) || depth(line) == depth(head) && closes
		}
	}
	return false
}
