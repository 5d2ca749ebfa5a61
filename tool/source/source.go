// Package source reads the user's files, to speak of a program in its own words.
package source

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"polgo/ir"
)

// Files reads the files that debug information names, each once. It is safe for concurrent use.
type Files struct {
	// Dir is where to look for a file that is not where the compiler saw it.
	Dir   string
	files sync.Map // from a position without line and column to []string
}

// Lines returns the file that a position is in, or nothing if it cannot be read.
func (f *Files) Lines(pos ir.Pos) []string {
	pos.Line, pos.Column = 0, 0
	if lines, known := f.files.Load(pos); known {
		return lines.([]string)
	}
	var lines []string
	for _, path := range []string{Path(pos), pos.File, filepath.Join(f.Dir, pos.File), filepath.Join(f.Dir, filepath.Base(pos.File))} {
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			text, _ := os.ReadFile(path)
			lines = strings.Split(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n")
			break
		}
	}
	f.files.Store(pos, lines)
	return lines
}

// Line returns the text of a position's line, or "".
func (f *Files) Line(pos ir.Pos) string {
	if pos.Line < 1 || pos.Line > len(f.Lines(pos)) {
		return ""
	}
	return f.Lines(pos)[pos.Line-1]
}

// Path returns a position's file with its directory.
func Path(pos ir.Pos) string {
	if filepath.IsAbs(pos.File) || pos.File == "" {
		return pos.File
	}
	return filepath.Join(pos.Dir, pos.File)
}

// Here returns a position whose file is named as seen from the working directory.
func Here(pos ir.Pos) ir.Pos {
	here, err := os.Getwd()
	if err != nil || pos.Dir == "" || pos.Dir == here || ir.IsLibraryFile(pos.File) {
		return pos
	}
	if _, err := os.Stat(Path(pos)); err == nil { // IR may come from another machine
		pos.File, pos.Dir = Shorten(Path(pos)), here
	}
	return pos
}

// Shorten makes a path relative, if it lies below the working directory.
func Shorten(path string) string {
	here, _ := os.Getwd()
	if relative, err := filepath.Rel(here, path); err == nil && filepath.IsLocal(relative) {
		return relative
	}
	return path
}

var (
	loopKeyword = regexp.MustCompile(`\b(for|(?i:do))\b`)
	// loopHead finds the variable in "for (int i = ", "for (auto &x : ", "for i in " and "do i = ".
	loopHead = regexp.MustCompile(`^(?:for\s*\((?:[\w:]+[\s*&]+)*(\w+)\s*(?:=|:[^:])|for\s+(\w+)\s+in\s|(?i:do)\s+(?:\d+[\s,]+)?(\w+)\s*=[^;]*$)`)
	// constructName matches Fortran's "rows: do".
	constructName = regexp.MustCompile(`^\s*\w+\s*:\s*(?i:do)\b`)
	// wholeHead matches C's "for (...)". A loop that starts behind it is another, from a macro.
	wholeHead = regexp.MustCompile(`^for\s*\([^;]*;[^;]*;[^()]*\)`)
)

// LoopVariable returns the variable of the last loop to start at or before a position in its line.
func (f *Files) LoopVariable(pos ir.Pos) string {
	text := f.Line(pos)
	if name := constructName.FindString(text); name != "" {
		pos.Column = max(pos.Column, len(name)) // the position is that of the name
	}
	for _, at := range slices.Backward(loopKeyword.FindAllStringIndex(text, -1)) {
		if at[0] < pos.Column {
			passed := text[at[0]:min(pos.Column-1, len(text))]
			if match := loopHead.FindStringSubmatch(text[at[0]:]); match != nil && !wholeHead.MatchString(passed) {
				return strings.Join(match[1:], "")
			}
			break
		}
	}
	return ""
}

var (
	// A field is named by a path such as "a->rows", and a load's position is at its last word.
	pathBefore = regexp.MustCompile(`(\w+(->|\.))+$`)
	firstWord  = regexp.MustCompile(`^\w+`)
)

// Field returns the member that is accessed at a position, such as "a->rows", or "".
func (f *Files) Field(pos ir.Pos) string {
	text := f.Line(pos)
	at := min(max(pos.Column-1, 0), len(text))
	if path, word := pathBefore.FindString(text[:at]), firstWord.FindString(text[at:]); path != "" && word != "" {
		return path + word
	}
	return ""
}

// Indent returns the blanks that lead up to a column of a line. The column counts bytes.
func Indent(line string, column int) string {
	before := line[:min(max(column-1, 0), len(line))]
	if column == 0 {
		before = strings.TrimSuffix(line, strings.TrimLeft(line, " \t"))
	}
	return strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return ' '
	}, before)
}

// Printable keeps a source file from sending commands to a terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
