package affine

import (
	"math"

	"polgo/internal/isl"
	"polgo/internal/sym"
)

// ErrTooLarge is the panic value for a constant that 64 bits cannot safely hold.
type ErrTooLarge struct{ Constant string }

func (e ErrTooLarge) Error() string { return "the constant " + e.Constant + " is too large" }

// Iterator returns the variable of a generated loop.
func Iterator(name string) *sym.Atom { return sym.Var(sym.Iterator, name, sym.Unbounded) }

// Cond returns a test for set, a set of parameters, that is valid in context.
func (t *Table) Cond(set, context isl.Set) sym.Cond {
	set = set.GistParams(context).Coalesce()
	if set.PlainIsUniverse() || set.PlainIsEmpty() {
		return sym.Bool(set.PlainIsUniverse())
	}
	anywhere := set.Space().SetUniverse().AstBuildFromContext()
	return t.CondOf(anywhere.ExprFromSet(set))
}

// Poly returns the value of f, a function of parameters, valid in context and
// where f is defined.
func (t *Table) Poly(f isl.PwAff, context isl.Set) sym.Poly {
	f = f.GistParams(context).Coalesce()
	if f.NPiece() == 0 {
		return sym.Poly{}
	}
	anywhere := f.DomainSpace().SetUniverse().AstBuildFromContext()
	return t.PolyOf(anywhere.ExprFromPwAff(f))
}

// PolyOf converts an integer expression of isl's syntax tree.
func (t *Table) PolyOf(e isl.AstExpr) sym.Poly {
	switch e.Type() {
	case isl.AstExprInt:
		n, ok := e.Val().Int64()
		if !ok || n == math.MinInt64 {
			panic(ErrTooLarge{e.Val().String()})
		}
		return sym.Int(n)
	case isl.AstExprId:
		name := e.Id().Name()
		if t.Knows(name) {
			return t.meaning[name]
		}
		return Iterator(name).Poly()
	}
	arg := func(i int) sym.Poly { return t.PolyOf(e.OpArg(i)) }
	switch op := e.OpType(); op {
	case isl.AstExprOpMin, isl.AstExprOpMax:
		pick, result := sym.Min, arg(0)
		if op == isl.AstExprOpMax {
			pick = sym.Max
		}
		for i := 1; i < e.OpNArg(); i++ {
			result = pick(result, arg(i))
		}
		return result
	case isl.AstExprOpMinus:
		return arg(0).Neg()
	case isl.AstExprOpAdd:
		return arg(0).Add(arg(1))
	case isl.AstExprOpSub:
		return arg(0).Sub(arg(1))
	case isl.AstExprOpMul:
		return arg(0).Mul(arg(1))
	case isl.AstExprOpDiv, isl.AstExprOpFdivQ, isl.AstExprOpPdivQ:
		return sym.FloorDiv(arg(0), arg(1).ConstTerm())
	case isl.AstExprOpPdivR, isl.AstExprOpZdivR:
		return sym.Mod(arg(0), arg(1).ConstTerm())
	case isl.AstExprOpCond, isl.AstExprOpSelect:
		return sym.Select(t.CondOf(e.OpArg(0)), arg(1), arg(2))
	default:
		return sym.Select(t.CondOf(e), sym.Int(1), sym.Poly{})
	}
}

// CondOf converts a condition of isl's syntax tree.
func (t *Table) CondOf(e isl.AstExpr) sym.Cond {
	if e.Type() == isl.AstExprOp {
		arg := func(i int) sym.Poly { return t.PolyOf(e.OpArg(i)) }
		switch e.OpType() {
		case isl.AstExprOpAnd, isl.AstExprOpAndThen:
			return sym.And(t.CondOf(e.OpArg(0)), t.CondOf(e.OpArg(1)))
		case isl.AstExprOpOr, isl.AstExprOpOrElse:
			return sym.Or(t.CondOf(e.OpArg(0)), t.CondOf(e.OpArg(1)))
		case isl.AstExprOpEq:
			return sym.EQ(arg(0), arg(1))
		case isl.AstExprOpLe:
			return sym.LE(arg(0), arg(1))
		case isl.AstExprOpLt:
			return sym.LT(arg(0), arg(1))
		case isl.AstExprOpGe:
			return sym.GE(arg(0), arg(1))
		case isl.AstExprOpGt:
			return sym.LT(arg(1), arg(0))
		}
	}
	return sym.EQ(t.PolyOf(e), sym.Poly{}).Not()
}
