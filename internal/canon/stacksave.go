package canon

import (
	"slices"

	"polgo/ir"
)

// dropStackSaves removes what is left of a variable-length array once LLVM has found its
// length constant: calls that save the stack pointer, and restore the value that it still
// has. It must see the input's own allocas.
func dropStackSaves(f *ir.Function) bool {
	if containsInstr(f, func(i *ir.Instr) bool {
		return i.Op == ir.OpAlloca && (i.Block != f.Entry() || len(i.Args) > 0 && !isInt(i.Args[0]))
	}) {
		return false
	}
	dead := instrSet{}
	for _, b := range f.Blocks {
		for _, i := range slices.Clone(b.Instrs) {
			switch i.Intrinsic() {
			case "llvm.stackrestore":
				dead[i] = true
			case "llvm.stacksave":
				// No graft can compute a freeze again, so none ends between the input's two calls.
				dead.replace(i, builderBefore(i).Insert(ir.NewInstr(ir.OpFreeze, i.Type(), ir.Undef(i.Type()))))
			}
		}
	}
	return dead.erase(f)
}
