package scop

import (
	"strings"
	"unicode"

	"polgo/internal/alias"
	"polgo/internal/scev"
	"polgo/internal/symbol"
	"polgo/ir"
)

// Describe names a value for a message, in the source's terms if possible.
func Describe(v ir.Value) string {
	const reach = 3
	prefix := ""
	for range reach {
		load, ok := v.(*ir.Instr)
		if !ok || load.Op != ir.OpLoad || ir.VariableName(v) != "" {
			break
		}
		if member := MemberName(load); member != "" {
			return prefix + strings.TrimPrefix(member, prefix)
		}
		prefix, v = partOf, alias.Underlying(load.Args[0])
	}
	if global, ok := v.(*ir.Global); ok && symbol.Unqualified(global.Name) != global.Name {
		return prefix + symbol.Unqualified(global.Name)
	}
	candidates := []ir.Value{v}
	if phi, ok := v.(*ir.Instr); ok && phi.Op == ir.OpPhi {
		candidates = append(candidates, phi.Args...)
	}
	for _, candidate := range candidates {
		if name, rest, _ := strings.Cut(scev.SourceName(candidate), "."); isAuthors(name, rest) {
			return prefix + name
		}
	}
	return prefix + ir.Ref(v)
}

// isAuthors reports whether the first part of a name, as in sum.0.lcssa, can come
// from the source. Passes also start from numbers, and from the word new.
func isAuthors(first, rest string) bool {
	return first != "" && !unicode.IsDigit(rune(first[0])) && (first != "new" || rest == "")
}

// Accessed names the memory that instr writes, or else reads.
func Accessed(instr *ir.Instr) string {
	return Describe(alias.Underlying(instr.Args[max(WriteOperand(instr), 0)]))
}
