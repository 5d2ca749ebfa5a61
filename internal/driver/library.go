package driver

import (
	"polgo/astgen"
	"polgo/codegen"
	"polgo/ir"
	"polgo/parallel"
	"polgo/remark"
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
	return redefined(f.Module, names)
}

// redefined returns a refusal if a module has its own meaning for a name of the C library.
func redefined(module *ir.Module, names []string) *remark.Refusal {
	for _, name := range names {
		if own := module.Global(name); own != nil && (own.Defined || own.Kind != ir.GlobalFunction) {
			return needsLibrary("the new code would call "+name+", but the module has its own "+name, "move the loops into another file")
		}
	}
	return nil
}

func needsLibrary(detail, hint string) *remark.Refusal {
	return &remark.Refusal{Reason: remark.NeedsLibrary, Detail: detail, Hint: hint}
}
