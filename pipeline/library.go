package pipeline

import (
	"slices"

	"polgo/astgen"
	"polgo/codegen"
	"polgo/internal/alias"
	"polgo/ir"
	"polgo/parallel"
	"polgo/remark"
	"polgo/scop"
)

// missingLibrary returns a refusal unless f's surroundings give a nest's new code
// all that it needs.
func missingLibrary(f *ir.Function, tree *astgen.Tree) *remark.Refusal {
	if !codegen.NeedsScratch(tree) {
		return nil
	}
	const needsScratch = "the new code would ask the system for scratch memory, but "
	names, available := parallel.ScratchCalls(f.Module)
	switch {
	case !available:
		return needsLibrary(needsScratch+"polgo knows no safe way to do so on this target", "compile for Linux, macOS, a BSD or Windows")
	case f.Attrs().Has("no-builtins"):
		return needsLibrary(needsScratch+"the function may have to run without one", "compile it without -ffreestanding and -fno-builtin")
	}
	if name := redefined(f.Module, names); name != "" {
		return needsLibrary("the new code would call "+name+", but the module has its own "+name, "move the loops into another file")
	}
	return nil
}

// threadObstacle says why a nest cannot have threads, or returns "".
func threadObstacle(model *scop.Scop) string {
	names, available := parallel.ThreadCalls(model.Func.Module)
	if !available {
		return "polgo has no threads for this target"
	}
	if name := redefined(model.Func.Module, names); name != "" {
		return "the module has its own " + name
	}
	for _, block := range model.Region.Blocks {
		if at := slices.IndexFunc(block.Instrs, mayTellThreadsApart); at >= 0 {
			return "the result of " + block.Instrs[at].Callee().Name + " may differ from thread to thread"
		}
	}
	return ""
}

// mayTellThreadsApart covers functions such as pthread_self and __ctype_b_loc, which
// are declared to access no memory, and any that finds a thread-local variable.
func mayTellThreadsApart(i *ir.Instr) bool {
	return i.Op == ir.OpCall && i.Callee() != nil && i.Intrinsic() == "" && alias.Effects(i) == 0 &&
		(len(i.CallArgs()) == 0 || i.Type().IsPointer())
}

// redefined returns a name of the C library for which a module has its own meaning, or "".
func redefined(module *ir.Module, names []string) string {
	for _, name := range names {
		if own := module.Global(name); own != nil && (own.Defined || own.Kind != ir.GlobalFunction) {
			return name
		}
	}
	return ""
}

func needsLibrary(detail, hint string) *remark.Refusal {
	return &remark.Refusal{Reason: remark.NeedsLibrary, Detail: detail, Hint: hint}
}
