package scop

import (
	"slices"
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
	if home := promotedFrom(v); home != nil && ir.VariableName(v) == "" {
		if member := MemberName(home); home.Op == ir.OpLoad && member != "" {
			return member
		}
		address := home.Args[len(home.Args)-1]
		if v = alias.Underlying(address); v != address {
			prefix = partOf
		}
	}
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

// promotedFrom returns an access to the memory that LLVM keeps in the register v during a loop, or nil.
// That is the load before the loop or, if its value was known, the store after it.
func promotedFrom(v ir.Value) *ir.Instr {
	const reach = 32
	var web []*ir.Instr // the values that phis join with v
	var store *ir.Instr
	add := func(v ir.Value) {
		if instr, ok := v.(*ir.Instr); ok && len(web) < reach && !slices.Contains(web, instr) {
			web = append(web, instr)
		}
	}
	add(v)
	for n := 0; n < len(web); n++ {
		if web[n].Op == ir.OpPhi {
			for _, arg := range web[n].Args {
				add(arg)
			}
		}
		for _, user := range web[n].Users() {
			if user.Op == ir.OpPhi {
				add(user)
			} else if user.Op == ir.OpStore && user.Args[0] == ir.Value(web[n]) && store == nil {
				store = user
			}
		}
	}
	isPromoted := func(i *ir.Instr) bool { return strings.Contains(i.Name, ".promoted") }
	if at := slices.IndexFunc(web, func(i *ir.Instr) bool { return isPromoted(i) && i.Op == ir.OpLoad }); at >= 0 {
		return web[at]
	} else if slices.ContainsFunc(web, isPromoted) {
		return store
	}
	return nil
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
