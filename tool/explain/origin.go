package explain

import (
	"regexp"
	"slices"
	"strings"

	"polgo/ir"
	"polgo/scop"
)

// isLibrary reports a file of the system's headers or of Rust's standard library.
func isLibrary(file string) bool {
	return slices.ContainsFunc([]string{"/usr/lib/gcc/", "/usr/lib/llvm", "/rustc/", "library/core/", "library/alloc/", "library/std/"},
		func(prefix string) bool { return strings.HasPrefix(file, prefix) }) || strings.Contains(file, "/include/c++/")
}

// authorsPos follows inlined library code out to the place that called it.
func authorsPos(location *ir.Metadata) ir.Pos {
	for ; location != nil; location = location.Field("inlinedAt") {
		line, _ := location.Field("line").Int()
		column, _ := location.Field("column").Int()
		if file := location.Field("scope").Field("file").Field("filename").Str(); line > 0 && !isLibrary(file) {
			return ir.Pos{File: file, Line: int(line), Column: int(column)}
		}
	}
	return ir.Pos{}
}

// loopPos returns where the author wrote a loop, or called the library's.
func loopPos(header *ir.Block) ir.Pos {
	var locations []*ir.Metadata
	for _, pred := range header.Preds() {
		if properties := pred.Terminator().Meta("llvm.loop").Operands(); len(properties) > 1 {
			locations = slices.Insert(locations, 0, properties[1]) // where the loop starts
		}
		locations = append(locations, pred.Terminator().Meta("dbg"))
	}
	for _, location := range locations {
		if pos := authorsPos(location); pos.Line > 0 {
			return pos
		}
	}
	return ir.Pos{}
}

// loopHead finds the variable in "for (int i = ", "for i in " and "do i = ".
var loopHead = regexp.MustCompile(`^(?:for\s*\((?:[\w:]+\s+)*(\w+)\s*=|for\s+(\w+)\s+in\s|(?i:do)\s+(?:\d+\s+)?(\w+)\s*=[^;]*$)`)

// nameLoops takes the names of loops from the source text, where it has them.
// Debug records lose some, and in Rust give those of the iterator's insides.
func (r *Report) nameLoops(s *scop.Scop) {
	for _, stmt := range s.Stmts {
		for _, loop := range stmt.Loops {
			if name := r.sources.position(loopPos(loop.Header)).loopVariable(); name != "" {
				loop.Name = name
			}
		}
	}
}

var loopKeyword = regexp.MustCompile(`\b(for|(?i:do))\b`)

// loopVariable returns the variable of the last loop to start at or before p in its line.
func (p Position) loopVariable() string {
	for _, at := range slices.Backward(loopKeyword.FindAllStringIndex(p.Text, -1)) {
		if at[0] < p.Column {
			if match := loopHead.FindStringSubmatch(p.Text[at[0]:]); match != nil {
				return strings.Join(match[1:], "")
			}
			break
		}
	}
	return ""
}
