package explain

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"polgo/ir"
)

// sources reads the files that debug information names, each once.
type sources struct {
	dir   string // to look in after the working directory
	files map[string][]string
}

func newSources(dir string) sources { return sources{dir, map[string][]string{}} }

// lines returns none for a file that cannot be read.
func (s sources) lines(name string) []string {
	lines, known := s.files[name]
	if known {
		return lines
	}
	for _, path := range []string{name, filepath.Join(s.dir, name), filepath.Join(s.dir, filepath.Base(name))} {
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			text, _ := os.ReadFile(path)
			lines = strings.Split(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n")
			break
		}
	}
	s.files[name] = lines
	return lines
}

func (s sources) position(pos ir.Pos) Position {
	p := Position{File: pos.File, Line: pos.Line, Column: pos.Column}
	if p.Line > 0 && p.Line <= len(s.lines(p.File)) {
		p.Text = s.lines(p.File)[p.Line-1]
	}
	return p
}

func (p Position) String() string {
	if p.Column == 0 {
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// printable keeps a source file from sending commands to a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// indent returns the blanks that lead up to p's column, which counts bytes.
func (p Position) indent() string {
	before := p.Text[:min(max(p.Column-1, 0), len(p.Text))]
	if p.Column == 0 {
		before = strings.TrimSuffix(p.Text, strings.TrimLeft(p.Text, " \t"))
	}
	return strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return ' '
	}, before)
}
