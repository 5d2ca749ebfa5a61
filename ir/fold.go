package ir

import "cmp"

// The fold functions return nil when they cannot simplify. They ignore poison
// flags, since any value may stand in for poison.

func foldBinary(op Op, x, y Value) Value {
	t := x.Type()
	if t != y.Type() {
		return nil
	}
	a, xKnown := IntValue(x)
	b, yKnown := IntValue(y)
	if xKnown && yKnown && t.Bits <= 64 {
		if result, ok := evaluate(op, a, b, t.Bits); ok {
			return Int(t, result)
		}
	}
	commutes := op == OpAdd || op == OpMul || op == OpAnd || op == OpOr || op == OpXor
	switch {
	case yKnown:
		return foldIdentity(op, x, b)
	case xKnown && commutes:
		return foldIdentity(op, y, a)
	}
	return nil
}

// foldIdentity simplifies x op c.
func foldIdentity(op Op, x Value, c int64) Value {
	switch {
	case c == 0 && (op == OpMul || op == OpAnd), c == -1 && op == OpOr:
		return Int(x.Type(), c)
	case c == 0 && (op == OpAdd || op == OpSub || op == OpOr || op == OpXor),
		c == 0 && (op == OpShl || op == OpLShr || op == OpAShr),
		c == 1 && (op == OpMul || op == OpSDiv || op == OpUDiv),
		c == -1 && op == OpAnd:
		return x
	}
	return nil
}

// evaluate computes a op b on sign-extended integers of the given width.
func evaluate(op Op, a, b int64, width int) (int64, bool) {
	ua, ub := zeroExtend(a, width), zeroExtend(b, width)
	switch inRange := ub < uint64(width); {
	case op == OpAdd:
		return a + b, true
	case op == OpSub:
		return a - b, true
	case op == OpMul:
		return a * b, true
	case op == OpAnd:
		return a & b, true
	case op == OpOr:
		return a | b, true
	case op == OpXor:
		return a ^ b, true
	case op == OpShl && inRange:
		return a << ub, true
	case op == OpLShr && inRange:
		return int64(ua >> ub), true
	case op == OpAShr && inRange:
		return a >> ub, true
	case op == OpSDiv && b != 0:
		return a / b, true
	case op == OpSRem && b != 0:
		return a % b, true
	case op == OpUDiv && b != 0:
		return int64(ua / ub), true
	case op == OpURem && b != 0:
		return int64(ua % ub), true
	}
	return 0, false
}

func zeroExtend(v int64, width int) uint64 {
	unused := max(64-width, 0)
	return uint64(v) << unused >> unused
}

func foldICmp(pred Pred, x, y Value) Value {
	a, xKnown := IntValue(x)
	b, yKnown := IntValue(y)
	if !xKnown || !yKnown || x.Type() != y.Type() {
		return nil
	}
	order := cmp.Compare(a, b)
	if pred >= ULT {
		order = cmp.Compare(uint64(a), uint64(b)) // sign extension keeps unsigned order
	}
	switch pred {
	case EQ:
		return Bool(order == 0)
	case NE:
		return Bool(order != 0)
	case SLT, ULT:
		return Bool(order < 0)
	case SLE, ULE:
		return Bool(order <= 0)
	case SGT, UGT:
		return Bool(order > 0)
	case SGE, UGE:
		return Bool(order >= 0)
	}
	return nil
}

func foldCast(op Op, v Value, t *Type) Value {
	if v.Type() == t {
		return v
	}
	c, isKnown := IntValue(v)
	switch width := v.Type().Bits; {
	case !isKnown || !t.IsInt():
		return nil
	case op == OpTrunc || op == OpSExt:
		return Int(t, c)
	case op == OpZExt && (c >= 0 || width < 64):
		return Int(t, int64(zeroExtend(c, width)))
	}
	return nil
}
