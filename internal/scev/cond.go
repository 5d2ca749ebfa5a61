package scev

import (
	"slices"

	"polgo/internal/sym"
	"polgo/ir"
)

// A Test is a boolean value in closed form.
type Test struct {
	Holds sym.Cond
	Needs []Need
}

// Cond returns the closed form of a boolean as seen from block at. It fails if
// the boolean depends on data.
func (a *Analysis) Cond(v ir.Value, at *ir.Block) (Test, bool) {
	v = a.scope.Resolve(v)
	if n, ok := ir.IntValue(v); ok {
		return Test{Holds: sym.Bool(n != 0)}, true
	}
	instr, ok := v.(*ir.Instr)
	if !ok {
		return a.flag(v)
	}
	cacheable := !a.defines(instr) || a.sameLoop(instr.Block, at)
	if test, ok := a.conds[instr]; ok && cacheable {
		if test == nil {
			return Test{}, false
		}
		return *test, true
	}
	test, ok := Test{}, !a.scope.Opaque(instr) && a.enter()
	if ok {
		test, ok = a.boolean(instr, at)
		a.depth--
	}
	if ok = ok && !test.Holds.Has(isUnknown) && checkable(test.Needs) && len(test.Holds.String()) < 4*maxKeyLength; !ok {
		test, ok = a.flag(instr)
	}
	if cacheable {
		a.conds[instr], a.trail = nil, append(a.trail, instr)
		if ok {
			a.conds[instr] = &test
		}
	}
	return test, ok
}

// isHuge recognizes a constant that stands for infinity, and can be no parameter.
func isHuge(v ir.Value) bool {
	n, ok := ir.IntValue(v)
	return ok && (n >= maxCoeff || n <= -maxCoeff)
}

func isUnknown(atom *sym.Atom) bool { return atom.IsData() }

func (a *Analysis) sameLoop(x, y *ir.Block) bool {
	around, other := a.scope.Loops(x), a.scope.Loops(y)
	return len(around) == len(other) && (len(around) == 0 || around[len(around)-1] == other[len(other)-1])
}

// flag makes a parameter of a boolean that does not change.
func (a *Analysis) flag(v ir.Value) (Test, bool) {
	if !a.Invariant(v) {
		return Test{}, false
	}
	return Test{Holds: sym.GE(a.param(a.use(v), nil).Poly(), sym.Int(1))}, true
}

func (a *Analysis) boolean(instr *ir.Instr, at *ir.Block) (Test, bool) {
	switch instr.Op {
	case ir.OpICmp:
		if !Tracks(instr.Args[0].Type()) || instr.Args[0].Type().Bits == 1 {
			return Test{}, false
		}
		if instr.Args[0].Type().IsPointer() {
			return a.comparePointers(instr, at)
		}
		if test, ok := a.bothAtOnce(instr, at); ok {
			return test, true
		}
		// Comparing would make the guard check magnitudes for a test that is of no use.
		if slices.ContainsFunc(instr.Args, func(arg ir.Value) bool { return isHuge(arg) || a.Of(arg, at).Poly.Has(isOpaque) }) {
			return Test{}, false
		}
		return a.compare(instr, at), true
	case ir.OpTrunc:
		if !a.Invariant(instr) && Tracks(instr.Args[0].Type()) {
			x := a.withinWord(a.Of(instr.Args[0], at), instr)
			return Test{sym.EQ(sym.Mod(x.Poly, 2), sym.Int(1)), x.Needs}, true
		}
	case ir.OpPhi:
		if a.defines(instr) {
			return a.alternating(instr, at)
		}
	case ir.OpFreeze:
		if !a.Invariant(instr) {
			return a.Cond(instr.Args[0], at)
		}
	case ir.OpAnd, ir.OpOr, ir.OpXor, ir.OpSelect:
		return a.logic(instr, at)
	}
	return Test{}, false
}

// bothAtOnce takes apart (x | y) < 0 and (x | y) == 0, which LLVM makes of two tests.
func (a *Analysis) bothAtOnce(compare *ir.Instr, at *ir.Block) (Test, bool) {
	merged, _ := a.scope.Resolve(compare.Args[0]).(*ir.Instr)
	n, constant := ir.IntValue(compare.Args[1])
	pred := compare.Pred
	isSign, isZero := n == 0 && pred == ir.SLT || n == -1 && pred == ir.SGT, n == 0 && (pred == ir.EQ || pred == ir.NE)
	if merged == nil || merged.Op != ir.OpOr || !constant || !isSign && !isZero || a.Invariant(merged) {
		return Test{}, false
	}
	var parts []sym.Cond
	var needs []Need
	for _, arg := range merged.Args {
		e := a.Of(arg, at)
		if e.Poly.Has(isUnknown) {
			return Test{}, false
		}
		e = a.asSigned(e, merged.Type().Bits, compare)
		parts, needs = append(parts, ordered(pred, e.Poly, sym.Int(n))), joinNeeds(needs, e.Needs)
	}
	if pred == ir.SLT || pred == ir.NE {
		return Test{sym.Or(parts...), needs}, true
	}
	return Test{sym.And(parts...), needs}, true
}

func (a *Analysis) logic(instr *ir.Instr, at *ir.Block) (Test, bool) {
	var args [3]sym.Cond
	var needs []Need
	for i, arg := range instr.Args {
		test, ok := a.Cond(arg, at)
		if !ok {
			return Test{}, false
		}
		args[i], needs = test.Holds, joinNeeds(needs, test.Needs)
	}
	x, y, z := args[0], args[1], args[2]
	switch {
	case instr.Op == ir.OpAnd || instr.Op == ir.OpSelect && z.IsFalse():
		return Test{sym.And(x, y), needs}, true
	case instr.Op == ir.OpOr:
		return Test{sym.Or(x, y), needs}, true
	case instr.Op == ir.OpXor:
		return Test{sym.Or(sym.And(x, y.Not()), sym.And(x.Not(), y)), needs}, true
	case y.IsTrue():
		return Test{sym.Or(x, z), needs}, true
	}
	return Test{sym.Or(sym.And(x, y), sym.And(x.Not(), z)), needs}, true
}

func (a *Analysis) compare(instr *ir.Instr, at *ir.Block) Test {
	x, y := a.Of(instr.Args[0], at), a.Of(instr.Args[1], at)
	width, pred := instr.Args[0].Type().Bits, instr.Pred
	switch pred {
	case ir.EQ, ir.NE:
		gap := combine(x.Poly.Sub(y.Poly), x, y, 0)
		a.Bound(gap.Poly)
		if (!x.signed || !y.signed) && (!x.unsigned || !y.unsigned) {
			// Equal modulo 2^width is equal, if the gap is smaller than that.
			span := sym.Unsigned(width)
			gap = gap.need(inside(gap.Poly, sym.Interval{Lo: -span.Hi, Hi: span.Hi}), instr)
		}
		return Test{ordered(pred, gap.Poly, sym.Poly{}), gap.Needs}
	case ir.SLT, ir.SLE, ir.SGT, ir.SGE:
		x, y = a.asSigned(x, width, instr), a.asSigned(y, width, instr)
		return Test{ordered(pred, x.Poly, y.Poly), joinNeeds(x.Needs, y.Needs)}
	}
	if y.Poly.Varies() && !x.Poly.Varies() {
		x, y, pred = y, x, pred.Swapped()
	}
	if x.unsigned || x.Poly.Degree() > 1 || y.Poly.Varies() || y.Poly.Range().Hi < 0 {
		x, y = a.asUnsigned(x, width, instr), a.asUnsigned(y, width, instr)
		return Test{ordered(pred, x.Poly, y.Poly), joinNeeds(x.Needs, y.Needs)}
	}
	// A range test such as (unsigned)(i - 1) < n relies on negative being large.
	x, y = a.asSigned(x, width, instr), a.asSigned(y, width, instr)
	y = y.need(sym.GE(y.Poly, sym.Poly{}), instr)
	holds, negative := ordered(pred, x.Poly, y.Poly), sym.LT(x.Poly, sym.Poly{})
	if pred == ir.ULT || pred == ir.ULE {
		holds = sym.And(holds, negative.Not())
	} else {
		holds = sym.Or(holds, negative)
	}
	return Test{holds, joinNeeds(x.Needs, y.Needs)}
}

func (a *Analysis) comparePointers(instr *ir.Instr, at *ir.Block) (Test, bool) {
	x, y := a.Of(instr.Args[0], at), a.Of(instr.Args[1], at)
	_, xConst := x.Base.(*ir.Const)
	_, yConst := y.Base.(*ir.Const)
	signedOrder := instr.Pred == ir.SLT || instr.Pred == ir.SLE || instr.Pred == ir.SGT || instr.Pred == ir.SGE
	if xConst || yConst || signedOrder || x.Base != y.Base && a.Invariant(instr) && !a.hasDistance(x.Base, y.Base) {
		return Test{}, false
	}
	gap, ok := a.distance(x, y)
	if !ok {
		return Test{}, false
	}
	gap = a.asSigned(gap, a.IndexBits(instr.Args[0].Type()), instr)
	return Test{ordered(instr.Pred, gap.Poly, sym.Poly{}), gap.Needs}, true
}

func ordered(pred ir.Pred, x, y sym.Poly) sym.Cond {
	switch pred {
	case ir.EQ:
		return sym.EQ(x, y)
	case ir.NE:
		return sym.EQ(x, y).Not()
	case ir.SLT, ir.ULT:
		return sym.LT(x, y)
	case ir.SLE, ir.ULE:
		return sym.LE(x, y)
	case ir.SGT, ir.UGT:
		return sym.LT(y, x)
	default:
		return sym.GE(x, y)
	}
}

// Edge returns the condition under which from branches to to.
func (a *Analysis) Edge(from, to *ir.Block) (Test, bool) {
	branch := from.Terminator()
	switch {
	case branch.Op == ir.OpSwitch:
		return a.switchEdge(branch, to)
	case len(branch.Blocks) == 1 || branch.Blocks[0] == branch.Blocks[1]:
		return Test{}, true
	}
	test, ok := a.Cond(branch.Args[0], from)
	if branch.Blocks[1] == to {
		test.Holds = test.Holds.Not()
	}
	if loops := a.scope.Loops(from); ok && len(loops) > 0 {
		loop := loops[len(loops)-1]
		if slices.ContainsFunc(branch.Blocks, func(next *ir.Block) bool { return !loop.Contains(next) && a.scope.Live(from, next) }) {
			test = a.inSteps(test, sym.CounterAt(len(loops)-1), branch)
		}
	}
	return test, ok
}

func (a *Analysis) switchEdge(branch *ir.Instr, to *ir.Block) (Test, bool) {
	const maxCases = 8
	t := branch.Args[0].Type()
	if !Tracks(t) || t.Bits == 1 || len(branch.Args) > maxCases {
		return Test{}, false
	}
	chosen := a.asSigned(a.operand(branch, 0), t.Bits, branch)
	taken, otherwise := sym.Bool(false), sym.Bool(branch.Blocks[0] == to)
	for i := 1; i < len(branch.Args); i++ {
		label := a.operand(branch, i).Poly
		if label.Degree() > 0 {
			return Test{}, false
		}
		matches := sym.EQ(chosen.Poly, label)
		if otherwise = sym.And(otherwise, matches.Not()); branch.Blocks[i] == to {
			taken = sym.Or(taken, matches)
		}
	}
	return Test{sym.Or(taken, otherwise), chosen.Needs}, !chosen.Poly.Has(isUnknown) && checkable(chosen.Needs)
}
