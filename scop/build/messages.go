package build

import (
	"strings"
	"unicode"

	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
)

// describe names a value for a message, in the source's terms if possible.
func describe(v ir.Value) string {
	const reach = 3
	prefix := ""
	for range reach {
		load, ok := v.(*ir.Instr)
		if !ok || load.Op != ir.OpLoad || ir.VariableName(v) != "" {
			break
		}
		prefix, v = "a part of ", objectOf(load.Args[0])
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

// accessed names the memory that instr writes, or else reads.
func accessed(instr *ir.Instr) string {
	return describe(objectOf(instr.Args[max(scop.WriteOperand(instr), 0)]))
}

func dynamicExit(b *ir.Block) *remark.Refusal {
	branch := b.Terminator()
	refusal := &remark.Refusal{
		Reason: remark.DataDependentExit, Pos: branch.Pos(),
		Detail: "whether the loop goes on depends on " + culprit(branch.Args[0]) + ", not just on counters and fixed sizes",
		Hint:   "give the loop a bound that is fixed before it starts, and test the data after it",
	}
	if refusal.Pos.Line == 0 {
		refusal.Pos = scop.BlockPos(b)
	}
	return refusal
}

// culprit names the data that a condition or an address is computed from.
func culprit(v ir.Value) string {
	data := dataBehind(v)
	switch {
	case data == nil:
		return describe(firstPhi(v))
	case data.Op == ir.OpLoad:
		return "a value loaded from " + accessed(data)
	}
	return describe(data)
}

// dataBehind returns the nearest load or floating-point variable that v comes from.
func dataBehind(v ir.Value) *ir.Instr {
	return nearest(v, func(i *ir.Instr) bool { return i.Op == ir.OpLoad || i.Op == ir.OpPhi && i.Type().IsFloat() })
}

func firstPhi(v ir.Value) ir.Value {
	if phi := nearest(v, func(i *ir.Instr) bool { return i.Op == ir.OpPhi }); phi != nil {
		return phi
	}
	return v
}

// nearest searches the operands of v, breadth first and not through phis.
func nearest(v ir.Value, match func(*ir.Instr) bool) *ir.Instr {
	const budget = 40
	for work, steps := []ir.Value{v}, 0; len(work) > 0 && steps < budget; work, steps = work[1:], steps+1 {
		switch instr, ok := work[0].(*ir.Instr); {
		case !ok:
		case match(instr):
			return instr
		case instr.Op != ir.OpPhi:
			work = append(work, instr.Args...)
		}
	}
	return nil
}

func (b *builder) unboundedAccess(ref *reference, other *ir.Instr) *remark.Refusal {
	cause := "a length that is not fixed"
	ref.address.Poly.EachVar(func(v *sym.Atom) {
		if v.IsData() {
			cause = culprit(b.values.DataValue(v))
		}
	})
	return &remark.Refusal{
		Reason: remark.UnboundedAccess, Pos: ref.instr.Pos(),
		Detail: "the access to " + describe(objectOf(ref.pointer)) + " depends on " + cause +
			", so the guard cannot rule out overlap with " + accessed(other),
		Hint: "declare the pointers restrict, or give the index a narrow type",
	}
}

func mixedAddressSpaces(first, second *ir.Instr) *remark.Refusal {
	return &remark.Refusal{
		Reason: remark.UnboundedAccess, Pos: first.Pos(),
		Detail: accessed(first) + " and " + accessed(second) + " are in different address spaces, so the guard cannot compare them",
		Hint:   "declare the pointers restrict",
	}
}

func neverValid(kind scop.Assumption, cause *ir.Instr) *remark.Refusal {
	refusal := &remark.Refusal{Reason: remark.NeverValid, Pos: cause.Pos()}
	switch kind {
	case scop.NoWrap:
		refusal.Detail = "the value " + describe(cause) + " wraps around, or changes sign"
		refusal.Hint = "compute counters and subscripts in int or a wider signed type"
	case scop.NoError:
		refusal.Detail = "the branch to a call with side effects is taken at every size"
		refusal.Hint = "move the call out of the loop"
	case scop.InsideRows:
		refusal.Detail = "the subscripts of " + accessed(cause) + " run from one row into the next"
		refusal.Hint = "keep each column number below the length of a row"
	case scop.NoOverlap:
		refusal.Detail = "the loop may overwrite " + accessed(cause) + ", which its bounds or addresses come from"
		refusal.Hint = "read sizes and pointers into local variables before the loop"
	case scop.Executed:
		refusal.Detail = "a size or an address comes from " + accessed(cause) + ", which may not be readable before the loop"
		refusal.Hint = "read it into a local variable before the loop"
	default:
		refusal.Detail = "no size lets all the loops start and end"
		refusal.Hint = "give each loop a bound that its counter passes"
	}
	return refusal
}
