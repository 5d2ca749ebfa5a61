package scop

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/isl"
	"polgo/internal/marker"
	"polgo/internal/sym"
	"polgo/ir"
)

// An Exchange swaps, in some steps of the outermost loop, two rows of an array: the
// step's own, and one that data choose from those after it. The dependences leave out
// its accesses. No statement may pass it unless the two commute.
type Exchange struct {
	Stmt  *Stmt
	Array *Array
	// Dim is the subscript that tells the rows apart, and Row the step's own value of it,
	// which rises with the counter.
	Dim int
	Row sym.Poly
	// Rows holds all values of that subscript that take part.
	Rows isl.Set
	// Missed holds the elements in the columns that some step does not swap.
	Missed isl.Set
}

// Exchanges reports whether an access is part of an exchange.
func (s *Scop) Exchanges(a *Access) bool {
	return slices.ContainsFunc(s.RowExchanges, func(x *Exchange) bool { return x.Stmt == a.Stmt && x.Array == a.Place().Array })
}

// MayExit reports whether a statement tests for an early exit.
func (s *Stmt) MayExit() bool { return slices.ContainsFunc(s.Instrs, marker.IsExit) }

// IsBarrier reports whether a statement has an order that the dependences do not show,
// since it is an early exit or an exchange.
func (s *Scop) IsBarrier(stmt *Stmt) bool {
	return stmt.MayExit() || slices.ContainsFunc(s.RowExchanges, func(x *Exchange) bool { return x.Stmt == stmt })
}

// HasBarriers reports whether some statement is one.
func (s *Scop) HasBarriers() bool { return len(s.Exits)+len(s.RowExchanges) > 0 }

// MayRunAhead reports whether instances that come after an early exit can run before it,
// and be undone. Whatever the data, they then end, and keep to the extents of their arrays.
func (s *Scop) MayRunAhead() bool {
	return len(s.RowExchanges) == 0 && !slices.ContainsFunc(s.Stmts, func(stmt *Stmt) bool {
		return stmt.When != nil || stmt.HasInnerLoop(&s.Region) || slices.ContainsFunc(stmt.Instrs, mayTrap) || slices.ContainsFunc(stmt.Accesses, func(a *Access) bool {
			place := a.Place()
			return place.Array.Space.InProgram() && (!place.Exact || a.Moved() == nil || !place.Array.CanBeProbed())
		})
	})
}

// mayTrap reports whether an instruction that accesses no array may fail for some operands.
func mayTrap(instr *ir.Instr) bool {
	_, _, libm := Libm(instr)
	return (instr.Op.IsBinary() || instr.Op == ir.OpCall && instr.Intrinsic() == "" && !libm) && !alias.Speculatable(instr)
}

// CanBeProbed reports whether the guard knows what to ask the system, if new code is to
// access elements that the input might not.
func (a *Array) CanBeProbed() bool {
	return len(a.Extents) > 0 && !slices.ContainsFunc(a.Extents, func(e *Extent) bool { return !e.Bounded || e.Start.Base.Type().AddrSpace != 0 })
}
