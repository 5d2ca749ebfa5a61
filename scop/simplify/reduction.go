package simplify

import (
	"slices"

	"polgo/ir"
	"polgo/scop"
)

// markReductions marks the updates whose order does not matter.
func (s *simplifier) markReductions() {
	for _, stmt := range s.Stmts {
		if stmt.HasInnerLoop(&s.Region) {
			continue
		}
		for i, write := range stmt.Accesses {
			if !isStore(write) || !write.Only.IsNil() || !write.Place().Exact {
				continue
			}
			at := slices.IndexFunc(stmt.Accesses[:i], func(read *scop.Access) bool { return isRead(read) && samePlace(read, write) })
			if at >= 0 {
				s.markReduction(stmt.Accesses[at], write)
			}
		}
	}
}

func (s *simplifier) markReduction(read, write *scop.Access) {
	u := &update{simplifier: s, read: read, write: write, accumulator: s.moved(read)}
	if u.accumulator == nil || !u.match() || slices.ContainsFunc(write.Stmt.Accesses, func(other *scop.Access) bool {
		return other != read && other != write && s.overlap(write, other)
	}) {
		return
	}
	chain := filter(write.Stmt.Instrs, func(instr *ir.Instr) bool { return u.matched[instr] && !isTerminator(instr) })
	combiner := &scop.Combiner{Op: u.operator.op, Pred: u.operator.pred, Chain: chain}
	read.Reduction, write.Reduction = u.operator.kind, u.operator.kind
	read.Combiner, write.Combiner = combiner, combiner
	s.counts.Reductions++
}

// An update is a read and a later write of one place in one statement.
type update struct {
	*simplifier
	read, write *scop.Access
	accumulator ir.Value
	// derived holds the values that depend on the accumulator, and matched those
	// of them that are steps of the reduction.
	derived, matched map[ir.Value]bool
	operator         operator
	// clamped means that the step takes max(x, c) for an x that beats the accumulator.
	// Such steps commute with each other, but not with plain ones.
	clamped bool
}

// match reports whether the statement applies one operator to the accumulator,
// writes the result back, and does nothing else with either.
func (u *update) match() bool {
	stmt := u.write.Stmt
	u.derived, u.matched = map[ir.Value]bool{u.accumulator: true}, map[ir.Value]bool{u.accumulator: true}
	for _, instr := range stmt.Instrs {
		if instr != u.write.Instr && slices.ContainsFunc(u.Operands(stmt, instr), u.isDerived) {
			u.derived[instr] = true
		}
	}
	ok := u.step(u.moved(u.write))
	if u.moved(u.write) == nil {
		ok = u.write.Instr == nil && u.join(u.write.Incoming)
	}
	delete(u.matched, u.accumulator)
	const oneChoice = 2 // a comparison and a select
	return ok && u.operator.kind != scop.NoReduction && (!u.clamped || len(u.matched) == oneChoice) &&
		!slices.ContainsFunc(stmt.Instrs, func(instr *ir.Instr) bool {
			return u.derived[instr] && !u.matched[instr] && ir.Value(instr) != u.accumulator
		}) &&
		!slices.ContainsFunc(stmt.Accesses, func(other *scop.Access) bool {
			return other != u.write && slices.ContainsFunc(other.Incoming, func(in scop.Incoming) bool { return u.derived[in.Value] })
		})
}

func (u *update) isDerived(v ir.Value) bool { return u.derived[v] }

// step reports whether v is the accumulator with the operator applied to it any
// number of times.
func (u *update) step(v ir.Value) bool {
	if !u.derived[v] || u.matched[v] {
		return u.matched[v]
	}
	instr := v.(*ir.Instr)
	operands := u.Operands(u.write.Stmt, instr)
	switch instr.Op {
	case ir.OpSelect:
		u.matched[v] = u.choice(operands[0], operands[1], operands[2], instr.Flags)
	case ir.OpPhi:
		var incoming []scop.Incoming
		for i, from := range instr.Blocks {
			if u.Region.Live(from, instr.Block) {
				incoming = append(incoming, scop.Incoming{Value: u.Region.Resolve(instr.Args[i]), From: from})
			}
		}
		u.matched[v] = u.join(incoming)
	default:
		at := slices.IndexFunc(operands, u.isDerived)
		u.matched[v] = !slices.ContainsFunc(operands[at+1:], u.isDerived) &&
			u.apply(u.operatorOf(instr, operands, at)) && u.step(operands[at])
	}
	return u.matched[v]
}

// apply reports whether op is an operator, and the same as in the other steps.
func (u *update) apply(op operator) bool {
	if u.operator.kind == scop.NoReduction {
		u.operator = op
	}
	return op.kind != scop.NoReduction && op == u.operator
}

// choice matches condition ? then : otherwise. That is a minimum or a maximum,
// or else a choice between two steps that other data make.
func (u *update) choice(condition, then, otherwise ir.Value, flags ir.Flags) bool {
	if !u.derived[condition] {
		return u.step(then) && u.step(otherwise)
	}
	compare, ok := condition.(*ir.Instr)
	if !ok || compare.Op != ir.OpICmp && compare.Op != ir.OpFCmp {
		return false
	}
	pred, candidate, best := compare.Pred, then, otherwise
	if u.derived[then] {
		pred, candidate, best = pred.Inverse(), otherwise, then
	}
	left, right := u.Region.Resolve(compare.Args[0]), u.Region.Resolve(compare.Args[1])
	if u.derived[left] {
		pred, left, right = pred.Swapped(), right, left
	}
	if u.isClampOf(candidate, left, pred) {
		u.clamped, candidate = true, left
	}
	if u.derived[candidate] || !ir.Same(left, candidate) || right != best ||
		!u.apply(u.extremum(pred, candidate, flags|compare.Flags)) || !u.step(best) {
		return false
	}
	u.matched[compare] = true
	return true
}

// isClampOf reports whether v is the greater of x and a constant, for a predicate that
// looks for a maximum; or the lesser. Where LLVM knows the accumulator to be past the
// constant, it compares x in place of v.
func (u *update) isClampOf(v, x ir.Value, pred ir.Pred) bool {
	call, ok := v.(*ir.Instr)
	if !ok || !v.Type().IsInt() {
		return false
	}
	own, isExtremum := intrinsicPreds[call.Intrinsic()]
	if !isExtremum || own != pred || u.Region.Resolve(call.CallArgs()[0]) != x {
		return false
	}
	_, constant := ir.IntValue(call.CallArgs()[1])
	return constant
}

// join matches the values that meet where paths of a region statement do.
func (u *update) join(incoming []scop.Incoming) bool {
	stmt := u.write.Stmt
	if !slices.ContainsFunc(filter(stmt.Instrs, isTerminator), func(branch *ir.Instr) bool { return u.derived[branch] }) {
		return !slices.ContainsFunc(incoming, func(in scop.Incoming) bool { return !u.step(in.Value) })
	}
	branch := stmt.Block.Terminator()
	if len(incoming) != 2 || branch.Op != ir.OpBr || len(branch.Blocks) != 2 || !u.onlyChooses() {
		return false
	}
	then, otherwise := incoming[0], incoming[1]
	if then.From == branch.Blocks[1] || otherwise.From == branch.Blocks[0] {
		then, otherwise = otherwise, then
	}
	u.matched[branch] = u.choice(u.Region.Resolve(branch.Args[0]), then.Value, otherwise.Value, 0)
	return u.matched[branch]
}

// onlyChooses reports whether the statement is one branch, with at most a block
// on each side, that decides nothing but the value of the write.
func (u *update) onlyChooses() bool {
	stmt := u.write.Stmt
	for _, side := range stmt.Blocks[1:] {
		if !slices.Equal(side.Preds(), stmt.Blocks[:1]) || len(side.Succs()) != 1 {
			return false
		}
	}
	return !slices.ContainsFunc(stmt.Instrs, func(instr *ir.Instr) bool { return isBehindBranch(stmt, instr) && hasEffect(instr) }) &&
		!slices.ContainsFunc(stmt.Accesses, func(other *scop.Access) bool {
			return other != u.write && len(other.Incoming) > 0 && onlyIncoming(other) == nil
		})
}
