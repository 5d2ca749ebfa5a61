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

// PosOf returns the position of a DILocation, as [AuthorsLocation] takes it.
func PosOf(location *Metadata) Pos { return literalPos(AuthorsLocation(location)) }

func literalPos(location *Metadata) Pos {
	line, _ := location.Field("line").Int()
	if line == 0 {
		return Pos{}
	}
	column, _ := location.Field("column").Int()
	file := location.Field("scope").Field("file")
	return Pos{file.Field("filename").Str(), int(line), int(column), file.Field("directory").Str()}
}

// AuthorsLocation follows code that is inlined from a standard library out to the place at
// which the program calls it, if there is one.
func AuthorsLocation(location *Metadata) *Metadata {
	for at := location; at != nil; at = at.Field("inlinedAt") {
		if !IsLibraryFile(at.Field("scope").Field("file").Field("filename").Str()) {
			return at
		}
	}
	return location
}

// IsLibraryFile reports a header of the compiler or of C++'s library, or a file of Rust's.
func IsLibraryFile(file string) bool {
	return strings.Contains(file, "/include/c++/") || slices.ContainsFunc(
		[]string{"/usr/lib/gcc/", "/usr/lib/llvm", "/rustc/", "/rust/deps/", "library/core/", "library/alloc/", "library/std/"},
		func(prefix string) bool { return strings.HasPrefix(file, prefix) })
}
