package codegen

import (
	"fmt"
	"slices"

	"polgo/astgen"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/schedule/plan"
	"polgo/scop"
)

// A carrier is one copy of a statement whose loop has a [plan.Carry].
type carrier struct {
	*plan.Carry
	// taken is what the step starts with, and given what it hands on.
	taken, given ir.Value
}

// carries reports whether an access goes to the register of a carrier, which may be nil.
func (c *carrier) carries(access *scop.Access) bool { return c != nil && c.Has(access) }

// carryingLoop emits a loop in whole vectors, in runs of steps whose predicates hold:
//
//	for (j = first; j <= last; j++)
//	  if (test(j)) { load; do step(j++); while (j <= last && test(j)); store; }
func (g *generator) carryingLoop(n *astgen.For, in context) (done bool) {
	call, isCall := n.Body.(*astgen.Call)
	if n.Carry == nil || !isCall || !g.hasOneTest(n, call, in) || len(in.masks) > 0 || in.vector() == nil {
		return false
	}
	b, step, last := g.b, call, g.value(n.Upper.Subst(in.bind))
	passes := func(iv ir.Value) ir.Value {
		return g.valueWhen(b.ICmp(ir.SLE, iv, last), ir.Bool(false), func() (holds ir.Value) {
			if !call.Code.HasPredicate() {
				return ir.Bool(true)
			}
			g.inIteration(n, iv, in, func(in context) { holds = g.test(call, in, nil) })
			return holds
		})
	}
	if call.Code.HasPredicate() {
		_, body := call.Code.Parted(g.scop)
		step = withCode(call, body)
	}
	first := g.value(n.Lower.Subst(in.bind))
	before, seek := b.Block(), g.next("polgo.run")
	start := b.Phi(ir.I64)
	start.AddIncoming(first, before)
	end := g.valueWhen(passes(start), start, func() ir.Value { return g.carryingRun(n, step, start, in, passes) })
	after := g.NewBlock("polgo.run.done")
	start.AddIncoming(b.Add(end, constant(1)), b.Block())
	b.CondBr(b.ICmp(ir.SLT, end, last), seek, after).SetMeta("prof", fewIterations())
	b.SetBlock(after)
	return true
}

// carryingRun emits the steps from one on for as long as they pass, and returns the first that does not.
func (g *generator) carryingRun(n *astgen.For, step *astgen.Call, start ir.Value, in context, passes func(ir.Value) ir.Value) ir.Value {
	b, copies := g.b, unroll(in.lockstep, unrolledCopy{})
	access := func(id int) *scop.Access {
		return step.Code.Accesses[slices.IndexFunc(step.Code.Accesses, func(a *scop.Access) bool { return a.ID == id })]
	}
	each := func(iv ir.Value, emit func(copy int, s *instance)) {
		g.inIteration(n, iv, in, func(in context) {
			loads := map[loadKey]ir.Value{}
			for number, copy := range copies {
				emit(number, &instance{generator: g, Call: step, in: in, copy: copy, lanes: in.vector().Lanes, loads: loads, forOthers: map[loadKey]ir.Value{}})
			}
		})
	}
	held := make([]ir.Value, len(copies))
	each(start, func(copy int, s *instance) { held[copy] = s.spread(s.read(access(n.Carry.Taken[0]))) })
	before, header := b.Block(), g.next("polgo.loop")
	iv, phis := b.Phi(ir.I64), make([]*ir.Instr, len(copies))
	iv.AddIncoming(start, before)
	for copy, first := range held {
		phis[copy] = b.Phi(first.Type())
		phis[copy].AddIncoming(first, before)
	}
	each(iv, func(copy int, s *instance) {
		s.carrier = &carrier{Carry: n.Carry, taken: phis[copy]}
		s.emit()
		held[copy] = s.spread(s.carrier.given)
	})
	following := b.Binary(ir.OpAdd, iv, constant(1), ir.NSW)
	goesOn, done := passes(following), g.NewBlock("polgo.loop.done")
	iv.AddIncoming(following, b.Block())
	for copy, phi := range phis {
		phi.AddIncoming(held[copy], b.Block())
	}
	b.CondBr(goesOn, header, done).SetMeta("llvm.loop", ir.MDSelfDistinct(vectorizedHint(), noUnrollHint()))
	b.SetBlock(done)
	each(iv, func(copy int, s *instance) { s.write(access(n.Carry.Given), held[copy]) })
	return following
}

// inIteration emits code for one value of a loop's iterator, outside the loop's usual form.
func (g *generator) inIteration(n *astgen.For, iv ir.Value, in context, emit func(context)) {
	atom := sym.Var(sym.Iterator, fmt.Sprint("v", len(g.levels)), sym.Unbounded)
	g.variables[atom.String()], in.forwarding = variable{iv, len(g.levels)}, nil
	g.inLevel(func() { emit(in.with(n.Iterator, atom.Poly())) })
}
