package pipeline

import (
	"regexp"
	"slices"

	"polgo/ir"
	"polgo/remark"
)

// These go in a function's __attribute__((annotate(...))).
const (
	OffAnnotation    = "polgo.off"    // leave it alone
	SerialAnnotation = "polgo.serial" // no threads
	ForceAnnotation  = "polgo.force"  // rewrite it without a gain
)

// Annotations lists them.
func Annotations() []string { return []string{OffAnnotation, SerialAnnotation, ForceAnnotation} }

// A policy knows which functions of a module must stay as they are.
type policy struct {
	annotated map[*ir.Global][]string
	// unoptimized means that the module comes from -O0, where optnone is on
	// every function and says nothing of the author's wishes.
	unoptimized bool
}

func newPolicy(module *ir.Module) policy {
	p := policy{annotated: map[*ir.Global][]string{}, unoptimized: !slices.ContainsFunc(module.Definitions(), showsOptimization)}
	for _, annotation := range Annotations() {
		for _, g := range module.Annotated(annotation) {
			p.annotated[g] = append(p.annotated[g], annotation)
		}
	}
	return p
}

func (p policy) says(f *ir.Function, annotation string) bool {
	return slices.Contains(p.annotated[f.Global], annotation)
}

// generatedName matches what clang makes up: initializers, thunks, wrappers.
var generatedName = regexp.MustCompile(`^(__|_GLOBAL__|_ZT)|\.`)

// showsOptimization reports whether -O0 would have given g an optnone that it lacks.
func showsOptimization(g *ir.Global) bool {
	return !slices.ContainsFunc([]string{"optnone", "alwaysinline", "minsize"}, g.Attrs.Has) && !generatedName.MatchString(g.Name)
}

// wish returns the refusal that f's author asked for, or nil.
func (p policy) wish(f *ir.Function) *remark.Refusal {
	// Only an optimizing compiler emits type-based alias information.
	typed := func(instr *ir.Instr) bool { return instr.Meta("tbaa") != nil }
	switch {
	case p.says(f, OffAnnotation):
		return &remark.Refusal{Reason: remark.OptedOut, Detail: "the function is annotated " + OffAnnotation}
	case f.Attrs().Has("optnone") && (!p.unoptimized || containsInstr(f, typed)):
		return &remark.Refusal{Reason: remark.OptedOut, Detail: "the function is optnone in an optimized module"}
	}
	return nil
}

// hazard returns why no loop of f can be changed safely, or nil.
func hazard(f *ir.Function) *remark.Refusal {
	unsupported := func(detail, hint string) *remark.Refusal {
		return &remark.Refusal{Reason: remark.Unsupported, Detail: detail, Hint: hint}
	}
	const ownFunction = "move the loops into a function of their own"
	switch attrs := f.Attrs(); {
	case f.AddressTaken():
		return unsupported("the function takes the address of a label", ownFunction)
	case containsInstr(f, returnsTwice):
		return unsupported("the function calls setjmp, or something else that returns twice", ownFunction)
	case attrs.Has("presplitcoroutine") || attrs.Has("coroutine.presplit"):
		return unsupported("the function is a coroutine", ownFunction)
	case attrs.Has("strictfp"):
		return unsupported("the function may use the floating-point environment", "compile it without -ffp-model=strict and FENV_ACCESS")
	}
	return nil
}

func returnsTwice(instr *ir.Instr) bool {
	return instr.HasFnAttr("returns_twice") || instr.Intrinsic() == "llvm.eh.sjlj.setjmp"
}

func containsInstr(f *ir.Function, match func(*ir.Instr) bool) bool {
	return slices.ContainsFunc(f.Blocks, func(b *ir.Block) bool { return slices.ContainsFunc(b.Instrs, match) })
}
