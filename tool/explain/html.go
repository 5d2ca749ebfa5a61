package explain

import (
	_ "embed"
	"html/template"
	"strings"
)

//go:embed page.html
var pageTemplate string

// HTML returns the report as one page that needs no other file, and no script.
func (r *Report) HTML() (string, error) {
	page, err := template.New("page").Funcs(template.FuncMap{
		"excerpt": r.excerpt, "add": func(a, b int) int { return a + b },
	}).Parse(pageTemplate)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	err = page.Execute(&text, r)
	return text.String(), err
}

// A SourceLine is a line of an excerpt.
type SourceLine struct {
	Number int
	Text   string
	Caret  string // the line below that points at the cause, if it is in this one
}

// excerpt returns a nest's lines: from its first, past all that it is known to
// hold, and on for as long as the indentation says that it lasts.
func (r *Report) excerpt(n *Nest) []SourceLine {
	const longest = 80
	if n.Position.Text == "" {
		return nil
	}
	lines, first, last := r.sources.lines(n.Position.File), n.Position.Line, n.Position.Line
	inside := []Position{n.Cause}
	for _, stmt := range n.Statements {
		inside = append(inside, stmt.Position)
	}
	for _, p := range inside {
		if p.File == n.Position.File && p.Text != "" && p.Line < first+longest {
			last = max(last, p.Line)
		}
	}
	for last < min(len(lines), first+longest) && continues(lines[last], lines[first-1]) {
		last++
	}
	var excerpt []SourceLine
	for number := first; number <= last; number++ {
		line := SourceLine{Number: number, Text: lines[number-1]}
		if n.Cause.File == n.Position.File && n.Cause.Line == number {
			line.Caret = n.Cause.indent() + "^"
		}
		excerpt = append(excerpt, line)
	}
	return excerpt
}

// continues reports whether a line belongs to the loop that starts with head.
func continues(line, head string) bool {
	depth := func(text string) int { return len(text) - len(strings.TrimLeft(text, " \t")) }
	word := strings.ToLower(strings.TrimSpace(line))
	closes := word == "{" || strings.HasPrefix(word, "}") || strings.HasPrefix(word, "end do") || strings.HasPrefix(word, "enddo")
	return depth(line) > depth(head) || depth(line) == depth(head) && closes
}
