package scev

import (
	"polgo/internal/sym"
	"polgo/ir"
)

// isWild reports whether an atom is data other than a flag.
func isWild(atom *sym.Atom) bool { return atom.IsData() && !atom.IsFlag() }

// truth returns 1 where a boolean that depends on data holds, and 0 elsewhere.
func (a *Analysis) truth(v ir.Value) sym.Poly {
	v = a.scope.Resolve(v)
	if not, ok := v.(*ir.Instr); ok && not.Op == ir.OpXor && ir.Same(not.Args[1], ir.Bool(true)) && !a.Invariant(not) {
		return a.truth(not.Args[0]).Neg().Plus(1)
	}
	return a.opaque(v).Poly.Neg()
}

// chosen handles data that pick one of two neighbours, as an upwind scheme does:
//
//	flow[i] > 0 ? i - 1 : i   is   i - [flow[i] > 0]
//
// Both sides must move with the same loops. The -1 of found ? i : -1 is no neighbour.
func (a *Analysis) chosen(cond ir.Value, x, y Expr) (Expr, bool) {
	if a.Invariant(cond) || x.Base != y.Base || x.Poly.Has(isWild) || y.Poly.Has(isWild) || x.Poly.Loops() != y.Poly.Loops() {
		return Expr{}, false
	}
	e := combine(y.Poly.Add(x.Poly.Sub(y.Poly).Mul(a.truth(cond))), x, y, ir.NSW|ir.NUW)
	e.Base = x.Base
	_, cases := e.Poly.Cases()
	return e, cases != nil
}
