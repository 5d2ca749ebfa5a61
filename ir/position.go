package ir

import (
	"slices"
	"strings"
)

// Pos is a position in the source program. The zero Pos means unknown.
type Pos struct {
	File         string
	Line, Column int
	Dir          string // that File is relative to, if the compiler says
}

// Pos returns the position in the instruction's !dbg attachment.
func (i *Instr) Pos() Pos { return PosOf(i.Meta("dbg")) }

// PosOf returns the position of a DILocation. Code that is inlined from a standard
// library counts as lying where the program calls it.
func PosOf(location *Metadata) (innermost Pos) {
	for ; location != nil; location = location.Field("inlinedAt") {
		line, _ := location.Field("line").Int()
		column, _ := location.Field("column").Int()
		file := location.Field("scope").Field("file")
		pos := Pos{file.Field("filename").Str(), int(line), int(column), file.Field("directory").Str()}
		switch isLibrary := IsLibraryFile(pos.File); {
		case !isLibrary && line > 0:
			return pos
		case !isLibrary: // merged from several lines
			return innermost
		case innermost.Line == 0 && line > 0:
			innermost = pos
		}
	}
	return innermost
}

// IsLibraryFile reports a header of the compiler or of C++'s library, or a file of Rust's.
func IsLibraryFile(file string) bool {
	return strings.Contains(file, "/include/c++/") || slices.ContainsFunc(
		[]string{"/usr/lib/gcc/", "/usr/lib/llvm", "/rustc/", "/rust/deps/", "library/core/", "library/alloc/", "library/std/"},
		func(prefix string) bool { return strings.HasPrefix(file, prefix) })
}
