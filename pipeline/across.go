package pipeline

import (
	"slices"

	"polgo/internal/canon"
	"polgo/internal/cfg"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop/detect"
)

// An Outline says what a module could gain from being optimized together with others.
type Outline struct {
	// Offers names its numeric functions that a loop in another module could have inlined.
	Offers []string
	// Wants names the functions of other modules that its loops, or such functions, call.
	Wants []string
}

// OutlineOf returns the outline of a module.
func OutlineOf(module *ir.Module) (o Outline) {
	for _, g := range module.Definitions() {
		f, err := module.Body(g)
		if err != nil {
			continue
		}
		var callers []*ir.Block
		if canon.IsSmall(f) && canon.UsesFloats(f) || canon.IsNumeric(f) && canon.HasKernelShape(f) {
			if callers = f.Blocks; module.IsSoleDefinition(g) {
				o.Offers = append(o.Offers, g.Name)
			}
		} else if module.MayLoop(g) {
			for _, loop := range cfg.FindLoops(f, cfg.Dominators(f)).Top {
				callers = append(callers, loop.Blocks...)
			}
		}
		for _, b := range callers {
			for _, call := range b.Instrs {
				if mayCallKernel(call) {
					o.Wants = append(o.Wants, call.Callee().Name)
				}
			}
		}
		f.Release()
	}
	slices.Sort(o.Wants)
	o.Wants = slices.Compact(o.Wants)
	return o
}

// mayCallKernel reports whether a call stops a nest, goes to another module, and has a kernel's signature.
func mayCallKernel(call *ir.Instr) bool {
	callee := call.Callee()
	if callee == nil || callee.Defined || callee.ValueType.Variadic || len(call.CallArgs()) == 0 || call.Intrinsic() != "" ||
		call.Type() != ir.Void && !call.Type().IsFloat() || call.HasFnAttr("noreturn") || call.HasFnAttr("allockind") {
		return false
	}
	refusal := detect.ObstacleOf(call)
	return refusal != nil && refusal.Reason == remark.SideEffect
}
