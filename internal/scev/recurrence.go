package scev

import (
	"fmt"
	"slices"

	"polgo/internal/cfg"
	"polgo/internal/sym"
	"polgo/ir"
)

// pending is the Index of the variable that stands for a phi being solved.
const pending = -1

func isOpaque(atom *sym.Atom) bool { return atom.IsData() && atom.Index != pending }

func isPending(atom *sym.Atom) bool { return atom.IsData() && atom.Index == pending }

func (a *Analysis) phi(phi *ir.Instr) (Expr, bool) {
	if loops := a.scope.Loops(phi.Block); len(loops) > 0 && loops[len(loops)-1].Header == phi.Block {
		loop, depth := loops[len(loops)-1], len(loops)-1
		start := a.Of(phi.Incoming(loop.Preheader()), loop.Preheader())
		if e, ok := a.swapped(phi, loop, depth, start); ok {
			return e, true
		}
		// Try to prove, by induction, that the phi never wraps.
		guess := Expr{signed: start.signed, unsigned: start.unsigned}
		for {
			e, ok := a.recurrence(phi, loop, depth, start, guess)
			if !ok {
				return a.toggle(phi, loop, depth, start)
			}
			if e.signed == guess.signed && e.unsigned == guess.unsigned {
				return e, true
			}
			guess.signed, guess.unsigned = e.signed, e.unsigned
		}
	}
	return a.join(phi)
}

// join handles a phi whose live values all have one closed form, or are picked
// by a branch that has one.
func (a *Analysis) join(phi *ir.Instr) (Expr, bool) {
	// A cycle back to this phi runs through a loop that is not counted.
	a.remember(phi, a.opaque(phi))
	var joined Expr
	first := true
	for i, from := range phi.Blocks {
		if !a.scope.Contains(from) || !a.scope.Live(from, phi.Block) {
			continue
		}
		e := a.incoming(phi, i)
		if first {
			joined, first = e, false
		}
		if e.Base != joined.Base || e.Poly.Has(isOpaque) {
			return Expr{}, false
		}
		if !e.Poly.Equal(joined.Poly) {
			return a.forked(phi)
		}
		joined.Needs = joinNeeds(joined.Needs, e.Needs)
		joined.signed, joined.unsigned = joined.signed && e.signed, joined.unsigned && e.unsigned
	}
	return joined, !first
}

// incoming returns operand i of a phi. What it needs must hold only on the paths
// that it is computed on.
func (a *Analysis) incoming(phi *ir.Instr, i int) Expr {
	e, from := a.Of(phi.Args[i], phi.Block), phi.Blocks[i]
	e.Needs = neededAt(from, e.Needs)
	return e
}

func neededAt(block *ir.Block, needs []Need) []Need {
	needs = slices.Clone(needs)
	for i := range needs {
		if needs[i].At == nil {
			needs[i].At = block
		}
	}
	return needs
}

func (a *Analysis) forked(phi *ir.Instr) (Expr, bool) {
	fork, sources := a.scope.Fork(phi.Block)
	if fork == nil {
		return Expr{}, false
	}
	test, ok := a.Edge(fork, fork.Succs()[0])
	x, y := a.incoming(phi, slices.Index(phi.Blocks, sources[0])), a.incoming(phi, slices.Index(phi.Blocks, sources[1]))
	if !ok {
		return a.chosen(fork.Terminator().Args[0], x, y)
	}
	if x.Base != y.Base {
		return Expr{}, false
	}
	e := either(test, x, y)
	return e, !e.Poly.Has(isOpaque)
}

// recurrence solves phi = start, phi + step, phi + 2*step, ... It evaluates the
// value from the latch with a variable in place of the phi, whose exactness is
// the guess; the result keeps what of the guess that value confirms.
func (a *Analysis) recurrence(phi *ir.Instr, loop *cfg.Loop, depth int, start, guess Expr) (Expr, bool) {
	self := sym.Var(sym.Data, fmt.Sprintf("phi%d", phi.ID), sym.Unbounded)
	self.Index = pending
	if guess.Poly = self.Poly(); phi.Type().IsPointer() {
		guess.Base, guess.Poly = phi, sym.Poly{}
	}
	mark := len(a.trail)
	a.remember(phi, guess)
	latch := loop.Latches()[0]
	a.knowBackEdge(loop)
	next := a.Of(phi.Incoming(latch), latch)
	a.forget(mark)

	counter := sym.CounterAt(depth)
	if next.Base == start.Base && (next.Base == nil || a.Invariant(next.Base)) && !next.Poly.Has(isUnknown) {
		return delayed(start, next, counter, latch)
	}
	step := next.Poly.Sub(guess.Poly)
	if next.Base != guess.Base || step.Has(isUnknown) || step.Has(counter.Is) {
		return Expr{}, false
	}
	e := Expr{
		Base: start.Base, Poly: start.Poly.Add(step.Mul(counter.Poly())), Needs: start.Needs,
		signed: guess.signed && next.signed, unsigned: guess.unsigned && next.unsigned,
	}
	// Every earlier step must have been right, wherever the phi is then used.
	for _, need := range neededAt(latch, next.Needs) {
		need.Holds = need.Holds.Subst(sym.Bind(self, e.Poly))
		if !need.Holds.IsTrue() {
			e.Needs = joinNeeds(e.Needs, []Need{need})
		}
	}
	return e, checkable(e.Needs)
}

// swapped solves a phi that changes places with another in each iteration, as the
// lengths of two buffers do.
func (a *Analysis) swapped(phi *ir.Instr, loop *cfg.Loop, depth int, start Expr) (Expr, bool) {
	latch := loop.Latches()[0]
	partner, ok := a.scope.Resolve(phi.Incoming(latch)).(*ir.Instr)
	if !ok || partner.Op != ir.OpPhi || partner.Block != phi.Block || a.scope.Resolve(partner.Incoming(latch)) != phi {
		return Expr{}, false
	}
	other := a.Of(partner.Incoming(loop.Preheader()), loop.Preheader())
	odd := sym.Mod(sym.CounterAt(depth).Poly(), 2)
	e := either(Test{Holds: sym.EQ(odd, sym.Poly{})}, start, other)
	// Two lengths may bound a loop, but the gap between two offsets is a stride.
	if start.Poly.Atom() == nil || other.Poly.Atom() == nil {
		e.Poly = start.Poly.Add(odd.Mul(other.Poly.Sub(start.Poly)))
	}
	return e, start.Base == other.Base && !e.Poly.Has(isUnknown)
}

// toggle solves a phi that goes back and forth between two small constants, such
// as the number of the current buffer.
func (a *Analysis) toggle(phi *ir.Instr, loop *cfg.Loop, depth int, start Expr) (Expr, bool) {
	latch := loop.Latches()[0]
	small := func(e Expr) bool {
		return e.Base == nil && len(e.Needs) == 0 && e.Poly.Degree() == 0 && e.Poly.Range().Within(sym.Signed(min(8, phi.Type().Bits)))
	}
	after := func(e Expr) Expr {
		defer a.forget(len(a.trail))
		a.remember(phi, Expr{Poly: e.Poly, signed: true, unsigned: e.Poly.ConstTerm() >= 0})
		return a.Of(phi.Incoming(latch), latch)
	}
	if !small(start) {
		return Expr{}, false
	}
	other := after(start)
	if !small(other) {
		return Expr{}, false
	}
	again, odd := after(other), sym.Mod(sym.CounterAt(depth).Poly(), 2)
	e := Expr{Poly: start.Poly.Add(odd.Mul(other.Poly.Sub(start.Poly))), signed: true}
	return e, small(again) && again.Poly.Equal(start.Poly)
}

// delayed solves a phi that holds what another variable was an iteration ago.
func delayed(start, next Expr, counter *sym.Atom, latch *ir.Block) (Expr, bool) {
	next.Poly, next.Needs = next.Poly.Subst(sym.Bind(counter, counter.Poly().Plus(-1))), neededAt(latch, next.Needs)
	e := either(Test{Holds: sym.EQ(counter.Poly(), sym.Poly{})}, start, next)
	return e, !e.Poly.Has(isUnknown) && checkable(e.Needs)
}

// knowBackEdge records the booleans that the back edge of loop implies. Rust's
// inclusive ranges step by one of them: j += j < n.
func (a *Analysis) knowBackEdge(loop *cfg.Loop) {
	for _, block := range []*ir.Block{loop.Header, loop.Latches()[0]} {
		branch := block.Terminator()
		if branch.Op == ir.OpBr && len(branch.Blocks) == 2 && loop.Contains(branch.Blocks[0]) != loop.Contains(branch.Blocks[1]) {
			a.know(branch.Args[0], loop.Contains(branch.Blocks[0]), loop, maxImplications)
		}
	}
}

const maxImplications = 4

func (a *Analysis) know(v ir.Value, holds bool, loop *cfg.Loop, reach int) {
	instr, ok := a.scope.Resolve(v).(*ir.Instr)
	if !ok || reach == 0 || a.Invariant(instr) || !a.sameLoop(instr.Block, loop.Header) {
		return
	}
	a.conds[instr], a.trail = &Test{Holds: sym.Bool(holds)}, append(a.trail, instr)
	same := ir.Bool(!holds)
	var implied []ir.Value
	switch {
	case instr.Op == ir.OpAnd && holds || instr.Op == ir.OpOr && !holds:
		implied = instr.Args
	case instr.Op == ir.OpSelect && holds && ir.Same(instr.Args[2], same):
		implied = instr.Args[:2]
	case instr.Op == ir.OpSelect && !holds && ir.Same(instr.Args[1], same):
		implied = []ir.Value{instr.Args[0], instr.Args[2]}
	case instr.Op == ir.OpXor && ir.Same(instr.Args[1], ir.Bool(true)):
		implied, holds = instr.Args[:1], !holds
	}
	for _, operand := range implied {
		a.know(operand, holds, loop, reach-1)
	}
}

// alternating handles a boolean phi that keeps its first value or flips.
func (a *Analysis) alternating(phi *ir.Instr, at *ir.Block) (Test, bool) {
	loops, around := a.scope.Loops(phi.Block), a.scope.Loops(at)
	depth := len(loops) - 1
	if depth < 0 || loops[depth].Header != phi.Block || depth >= len(around) || around[depth] != loops[depth] {
		return Test{}, false
	}
	loop, latch := loops[depth], loops[depth].Latches()[0]
	start, ok := ir.IntValue(phi.Incoming(loop.Preheader()))
	if !ok {
		return Test{}, false
	}
	if flip, ok := phi.Incoming(latch).(*ir.Instr); ok && flip.Op == ir.OpXor && flip.Args[0] == phi && ir.Same(flip.Args[1], ir.Bool(true)) {
		return Test{Holds: sym.EQ(sym.Mod(sym.CounterAt(depth).Poly(), 2), sym.Int(1+start))}, true
	}
	mark, steady := len(a.trail), Test{Holds: sym.Bool(start != 0)}
	a.conds[phi], a.trail = &steady, append(a.trail, phi)
	a.knowBackEdge(loop)
	next, ok := a.Cond(phi.Incoming(latch), latch)
	a.forget(mark)
	return steady, ok && len(next.Needs) == 0 && next.Holds.Equal(steady.Holds)
}

// afterLoop returns the value that e has in the last iteration of loop.
func (a *Analysis) afterLoop(e Expr, loop *cfg.Loop, depth int) (Expr, bool) {
	counter := sym.CounterAt(depth)
	local := func(n Need) bool { return n.At == nil && n.Holds.Has(counter.Is) }
	if !e.Poly.Has(counter.Is) && !slices.ContainsFunc(e.Needs, local) {
		return e, true
	}
	last, ok := a.lastIteration(loop, depth)
	if !ok {
		return Expr{}, false
	}
	final := sym.Bind(counter, last.Poly)
	needs := slices.Clone(e.Needs)
	for i, need := range needs {
		if local(need) {
			needs[i].Holds = need.Holds.Subst(final)
		}
	}
	e.Poly, e.Needs = e.Poly.Subst(final), joinNeeds(needs, last.Needs)
	return e, manageable(e.Poly)
}

// Stay returns the block with the only live exit of loop, and the condition
// that it stays in the loop.
func (a *Analysis) Stay(loop *cfg.Loop) (*ir.Block, Test, bool) {
	exits := slices.DeleteFunc(slices.Clone(loop.Exits()), func(e cfg.Edge) bool { return !a.scope.Live(e.From, e.To) })
	if len(exits) != 1 || exits[0].From != loop.Header && exits[0].From != loop.Latches()[0] ||
		!a.sameLoop(exits[0].From, loop.Header) {
		return nil, Test{}, false
	}
	test, ok := a.Edge(exits[0].From, exits[0].To)
	test.Holds = test.Holds.Not()
	return exits[0].From, test, ok
}

// lastIteration returns the counter's value when loop is left.
func (a *Analysis) lastIteration(loop *cfg.Loop, depth int) (Expr, bool) {
	exiting, stay, ok := a.Stay(loop)
	if !ok {
		return Expr{}, false
	}
	counter := sym.CounterAt(depth)
	parts := stay.Holds.Conjuncts()
	if len(parts) != 2 {
		return lastUnder(stay.Holds, Expr{}, stay, exiting, counter)
	}
	// Of a range test, the half that bounds the counter from above ends the loop.
	if slope, _, ok := parts[1].P.Linear(counter); ok && parts[1].Op == sym.NonNegative && slope.Range().Lo >= 0 {
		return lastUnder(parts[0], Expr{}.need(parts[1].Subst(sym.Bind(counter, sym.Poly{})), exiting.Terminator()), stay, exiting, counter)
	}
	// Of two upper bounds, the nearer does.
	one, ok := lastUnder(parts[0], Expr{}, stay, exiting, counter)
	other, bounded := lastUnder(parts[1], Expr{Needs: one.Needs}, stay, exiting, counter)
	other.Poly = sym.Min(one.Poly, other.Poly)
	return other, ok && bounded
}

// lastUnder completes last with the first value of a counter at which a part of a loop's test fails.
func lastUnder(holds sym.Cond, last Expr, stay Test, exiting *ir.Block, counter *sym.Atom) (Expr, bool) {
	coeff, initial, ok := holds.P.Linear(counter)
	slope, constant := coeff.Const()
	if !ok || !constant || slope == 0 {
		return Expr{}, false
	}
	last.Needs = joinNeeds(last.Needs, neededAt(exiting, stay.Needs))
	if holds.Op == sym.NonZero && slope > 0 {
		slope, initial = -slope, initial.Neg()
	}
	switch {
	case holds.Op == sym.NonZero:
		last.Poly = sym.FloorDiv(initial, -slope)
		last = last.need(sym.EQ(last.Poly.Scale(-slope), initial), exiting.Terminator())
	case holds.Op == sym.NonNegative && slope < 0:
		last.Poly = sym.FloorDiv(initial, -slope).Plus(1)
	default:
		return Expr{}, false
	}
	if holds.Op == sym.NonNegative && (initial.Varies() || len(initial.Terms()) > 2) {
		last.Poly = sym.Max(last.Poly, sym.Poly{})
		return last, true
	}
	return last.need(sym.GE(last.Poly, sym.Poly{}), exiting.Terminator()), true
}

// outerCounter writes a counter of a loop around the region in terms of that
// loop's first. The optimizer keeps k and k + 1 in two phis, and the model needs
// to know that row k comes before the rows from k + 1 on.
func (a *Analysis) outerCounter(phi *ir.Instr) (Expr, bool) {
	entry, step, ok := stepping(phi)
	if !ok {
		return Expr{}, false
	}
	var leader *ir.Instr
	for _, other := range phi.Block.Phis() {
		from, unit, ok := stepping(other)
		if ok && from == entry && unit*unit == 1 && (leader == nil || other.Type().Bits > leader.Type().Bits) {
			leader = other
		}
	}
	if leader == nil || leader == phi || leader.Type().Bits < phi.Type().Bits {
		return Expr{}, false
	}
	_, unit, _ := stepping(leader)
	start, origin := a.Of(phi.Incoming(entry), entry), a.Of(leader.Incoming(entry), entry)
	progress := a.Of(leader, entry).Poly.Sub(origin.Poly).Scale(unit)
	return Expr{Poly: start.Poly.Add(progress.Scale(step)), Needs: joinNeeds(start.Needs, origin.Needs)}, true
}

// stepping recognizes an integer phi that one edge starts and another advances
// by a small constant.
func stepping(phi *ir.Instr) (entry *ir.Block, step int64, ok bool) {
	const longest = 1 << 10
	if len(phi.Args) != 2 || !phi.Type().IsInt() || phi.Type().Bits < 32 || !Tracks(phi.Type()) {
		return nil, 0, false
	}
	for i, arg := range phi.Args {
		if next, isInstr := arg.(*ir.Instr); isInstr && next.Op == ir.OpAdd && next.Args[0] == phi {
			step, ok = ir.IntValue(next.Args[1])
			return phi.Blocks[1-i], step, ok && -longest <= step && step <= longest
		}
	}
	return nil, 0, false
}
