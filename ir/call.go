package ir

import (
	"fmt"
	"strings"
)

// callSyntax describes a call, an invoke or a callbr, apart from its operands.
type callSyntax struct {
	tail        string // tail, musttail or notail
	prefix      Attrs  // calling convention, result attributes and address space
	fnType      *Type
	argAttrs    []string // one per argument
	forwardsAll bool     // the arguments of a musttail call end in "..."
	attrText    string
	attrs       Attrs
	bundles     []bundle
}

type bundle struct {
	tag      string // with its quotes
	operands int
}

var notACall callSyntax

func (i *Instr) call() *callSyntax {
	if i.syntax == nil {
		return &notACall
	}
	return &i.syntax.call
}

// Callee returns the global that a call or an invoke names. It returns nil for
// indirect calls and other instructions.
func (i *Instr) Callee() *Global {
	if i.call().fnType == nil {
		return nil
	}
	callee, _ := i.Args[0].(*Global)
	return callee
}

// CallArgs returns the arguments of a call, without the callee and the bundle
// operands. Argument n is operand n+1.
func (i *Instr) CallArgs() []Value {
	if i.call().fnType == nil {
		return nil
	}
	end := 1 + len(i.call().argAttrs)
	return i.Args[1:end:end]
}

// ArgAlign returns the alignment that a call promises for a pointer argument, at least 1.
func (i *Instr) ArgAlign(n int) int {
	align := 1
	if _, text, found := strings.Cut(i.call().argAttrs[n], "align "); found {
		_, _ = fmt.Sscan(text, &align) // it stays 1 if that is no number
	}
	return align
}

// HasBundles reports whether a call has operand bundles.
func (i *Instr) HasBundles() bool { return len(i.call().bundles) > 0 }

// CallAttrs returns the function attributes of the call site alone.
func (i *Instr) CallAttrs() Attrs { return i.call().attrs }

// HasFnAttr reports whether the call site or the callee has a function attribute.
func (i *Instr) HasFnAttr(name string) bool {
	callee := i.Callee()
	return i.CallAttrs().Has(name) || callee != nil && callee.Attrs.Has(name)
}

// HasResultAttr reports whether the call site or the callee puts an attribute,
// such as noalias, on the result.
func (i *Instr) HasResultAttr(name string) bool {
	callee := i.Callee()
	return i.call().prefix.Has(name) || callee != nil && callee.resultAttrs.Has(name)
}

// Intrinsic returns the name of the intrinsic called, without type suffixes:
// "llvm.memcpy" for llvm.memcpy.p0.p0.i64. Otherwise it returns "".
func (i *Instr) Intrinsic() string {
	callee := i.Callee()
	if callee == nil || !strings.HasPrefix(callee.Name, "llvm.") {
		return ""
	}
	// Cut at the first suffix, since the name of a struct may hold dots.
	name := callee.Name
	for dot := len("llvm."); dot < len(name); dot++ {
		if name[dot] == '.' && startsWithMangledType(name[dot+1:]) {
			return name[:dot]
		}
	}
	return name
}

func startsWithMangledType(s string) bool {
	for _, prefix := range [...]string{"i", "f", "p", "v", "a", "bf", "nxv", "ppcf"} {
		if rest, ok := strings.CutPrefix(s, prefix); ok && rest != "" && isDigit(rest[0]) {
			return true
		}
	}
	return strings.HasPrefix(s, "sl_") || strings.HasPrefix(s, "s_")
}
