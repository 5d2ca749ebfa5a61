package codegen

import (
	"slices"

	"polgo/astgen"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/schedule/plan"
	"polgo/scop"
)

// A predicate that all lanes agree on is a branch, and no mask. It stands around the copies
// of its statement, or around the innermost loop if it is the same in all iterations. A sieve
// tests many iterations first, and then visits those that have passed.

// withCode returns a call that runs other code for the same instances.
func withCode(n *astgen.Call, code *plan.Stmt) *astgen.Call {
	leaf, call := *n.Leaf, *n
	leaf.Code, call.Leaf = code, &leaf
	return &call
}

// testVaries reports whether the predicate of a call may differ between the values of a variable.
func (g *generator) testVaries(n *astgen.Call, in context, v *sym.Atom) bool {
	return slices.ContainsFunc(g.tree.Plan.Coordinates[n.Source].Counters[:n.Code.When.Depth], func(counter sym.Poly) bool {
		return counter.Subst(n.Binding()).Subst(in.bind).Has(v.Is)
	})
}

// branchesOnTest reports whether a call has a predicate that its lanes agree on.
func (g *generator) branchesOnTest(n *astgen.Call, in context) bool {
	return n.Code.HasPredicate() && (in.vector() == nil || !g.testVaries(n, in, in.vector().Lane))
}

// test returns whether the predicate holds, for a copy that binds the lanes which matter to it.
func (g *generator) test(n *astgen.Call, in context, copy unrolledCopy) ir.Value {
	s := g.tester(n, in, copy)
	s.emit()
	holds := s.b.Freeze(s.operand(n.Code.Test()))
	if n.Code.When.Side == 1 {
		return s.b.Not(holds)
	}
	return holds
}

func (g *generator) tester(n *astgen.Call, in context, copy unrolledCopy) *instance {
	first := unrolledCopy{}
	for _, loop := range in.lockstep {
		first[loop.Lane.String()] = copy[loop.Lane.String()]
	}
	test, _ := n.Code.Parted(g.scop)
	return &instance{generator: g, Call: withCode(n, test), in: context{values: in.values, sieving: in.sieving}, copy: first, lanes: 1, loads: map[loadKey]ir.Value{}}
}

// ifPassed emits the work under a predicate, for the copies that share one test.
func (g *generator) ifPassed(n *astgen.Call, in context, shared unrolledCopy, emit func(*astgen.Call, context)) {
	_, body := n.Code.Parted(g.scop)
	if in.passed {
		emit(withCode(n, body), in)
		return
	}
	// No value under the branch is there for other statements.
	forwarding := in.forwarding
	in.forwarding = nil
	g.when(g.test(n, in, shared), func() { emit(withCode(n, body), in) })
	for _, access := range body.Accesses {
		if access.IsWrite() {
			forwarding.overwrite(availableVector{array: access.Place().Array})
		}
	}
}

// hasOneTest reports whether all lanes and copies around a loop agree on its bounds, and on any
// predicate of its call.
func (g *generator) hasOneTest(n *astgen.For, call *astgen.Call, in context) bool {
	return n.Step == 1 && !n.Lower.Subst(in.bind).Has(in.isLane) && !n.Upper.Subst(in.bind).Has(in.isLane) &&
		!slices.ContainsFunc(in.lockstep, func(l *plan.Lockstep) bool {
			return l.Size() > 1 && call.Code.HasPredicate() && g.testVaries(call, in, l.Lane)
		})
}

// steeredLoop emits a loop around one statement with a predicate, if it has a better way than
// a test in each iteration.
func (g *generator) steeredLoop(n *astgen.For, in context) (done bool) {
	call, isCall := n.Body.(*astgen.Call)
	if !isCall || in.passed || !call.Code.HasPredicate() || !g.hasOneTest(n, call, in) {
		return false
	}
	lower, upper, lanes := n.Lower.Subst(in.bind), n.Upper.Subst(in.bind), 1
	if in.vector() != nil {
		lanes = in.vector().Lanes
	}
	var on []sym.Cond
	for _, copy := range unroll(in.lockstep, unrolledCopy{}) {
		on = append(on, in.allMasks().Subst(copy.bind))
	}
	whenRuns := func(emit func()) { g.when(g.anyLane(sym.And(sym.LE(lower, upper), sym.Or(on...)), lanes), emit) }
	switch in.passed = true; {
	case !g.testVaries(call, in, n.Iterator):
		start := in.with(n.Iterator, lower)
		if n.Lockstep != nil {
			start = start.with(n.Lockstep.Lane, sym.Poly{})
		}
		whenRuns(func() { g.when(g.test(call, start, nil), func() { g.loop(n, in) }) })
	case n.Sieve:
		whenRuns(func() { g.sieve(n, call, g.value(lower), g.value(upper), in) })
	default:
		return false
	}
	return true
}

// stretch is the iterations whose tests fill a word.
const stretch = 64

// sieve runs a loop with one mispredicted branch for each stretch, whatever the data are.
func (g *generator) sieve(n *astgen.For, call *astgen.Call, first, last ir.Value, in context) {
	b := g.b
	at := func(iv ir.Value, emit func(context)) { g.inIteration(n, iv, in, emit) }
	g.fold(first, last, stretch, nil, func(start ir.Value, _ []ir.Value) []ir.Value {
		count := b.Intrinsic("llvm.smin", ir.I64, []*ir.Type{ir.I64}, b.Sub(last, start), constant(stretch-1))
		at(start, func(in context) { g.prefetchTests(call, in, count) })
		passed := g.fold(constant(0), count, 1, []ir.Value{constant(0)}, func(bit ir.Value, word []ir.Value) []ir.Value {
			var holds ir.Value
			at(b.Binary(ir.OpAdd, start, bit, ir.NSW), func(in context) {
				in.sieving = true
				holds = g.test(call, in, nil)
			})
			return []ir.Value{b.Or(word[0], b.Binary(ir.OpShl, b.IntCast(holds, ir.I64, false), bit, 0))}
		})[0]
		g.when(b.ICmp(ir.NE, passed, constant(0)), func() {
			before, header := b.Block(), g.next("polgo.sieve")
			left := b.Phi(ir.I64)
			at(b.Add(start, b.Intrinsic("llvm.cttz", ir.I64, []*ir.Type{ir.I64}, left, ir.Bool(true))), func(in context) { g.node(call, in) })
			rest, done := b.And(left, b.Sub(left, constant(1))), g.NewBlock("polgo.sieve.done")
			left.AddIncoming(passed, before)
			left.AddIncoming(rest, b.Block())
			b.CondBr(b.ICmp(ir.NE, rest, constant(0)), header, done)
			b.SetBlock(done)
		})
		return nil
	})
}

// prefetchTests asks for what the sieve of the next row will test, which all its steps wait for.
func (g *generator) prefetchTests(call *astgen.Call, in context, count ir.Value) {
	s, line := g.tester(call, in, unrolledCopy{in.lockstep[0].Lane.String(): sym.Int(1)}), int64(g.opts.Machine.Caches.Line)
	for _, read := range s.Code.Accesses {
		if place := read.Place(); place.Array.Space == scop.Program {
			start := s.address(place, 0)
			for offset := int64(0); offset <= stretch*read.Size; offset += line {
				g.prefetch(g.b.Offset(start, g.b.Intrinsic("llvm.smin", ir.I64, []*ir.Type{ir.I64}, constant(offset), g.b.Mul(count, constant(read.Size)))), intoL1)
			}
		}
	}
}
