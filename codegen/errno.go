package codegen

import "polgo/ir"

func (g *generator) errno() ir.Value {
	return g.b.Call(g.Declare(g.scop.ErrnoLocation(), ir.FuncOf(g.Module.PointerTo(ir.I32)), "nounwind"))
}

// saveErrno returns the running thread's errno, or nil if the target's is not known.
func (g *generator) saveErrno() ir.Value {
	if g.scop.ErrnoLocation() == "" {
		return nil
	}
	return unremovable(g.b.Load(ir.I32, g.errno(), 4))
}

func (g *generator) restoreErrno(saved ir.Value) {
	if saved != nil {
		unremovable(g.b.Store(saved, g.errno(), 4))
	}
}

// requireNoError leaves for the original loops if what emit builds would set errno.
func (g *generator) requireNoError(emit func()) {
	saved := g.saveErrno()
	g.restoreErrno(ir.Zero(ir.I32))
	emit()
	raised := g.saveErrno()
	g.restoreErrno(saved)
	g.blaming(mathError, func() { g.require(g.b.ICmp(ir.EQ, raised, ir.Zero(ir.I32))) })
}

// unremovable keeps an access to errno from LLVM, which believes that malloc
// leaves it alone.
func unremovable(access *ir.Instr) *ir.Instr {
	access.Flags |= ir.Volatile
	return access
}
