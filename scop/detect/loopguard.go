package detect

import (
	"fmt"
	"slices"

	"polgo/internal/alias"
	"polgo/internal/cfg"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// assumeLoopsRun kills the edges that skip a loop for want of iterations, as in
//
//	if (n > 0) do { ... } while (++i < n);
//
// A nest with an empty loop is not worth optimizing, and without these edges
// its sets are convex and its accumulators have one phi fewer.
func (r *Region) assumeLoopsRun() {
	values := r.analysis()
	r.killLoopSkips(values)
	r.assumeNoConflicts(values)
	r.assumeUnitStrides(values)
	r.connect(r.Blocks)
	// Where LLVM has threaded jumps through the tests of several loops, each dead edge resolves
	// phis that hid the next test.
	for known := 0; len(r.Dead) > known && slices.ContainsFunc(r.Blocks, r.isThreaded); r.connect(r.Blocks) {
		known, values = len(r.Dead), r.analysis()
		r.killLoopSkips(values)
		r.killContradicted(values)
	}
}

// isThreaded reports whether a block's branch tests a phi, or what another branch has been assumed to decide.
func (r *Region) isThreaded(b *ir.Block) bool {
	branch := b.Terminator()
	if branch.Op != ir.OpBr || len(r.Succs[b]) != 2 {
		return false
	}
	test, _ := branch.Args[0].(*ir.Instr)
	isJoin := func(v ir.Value) bool {
		phi, ok := v.(*ir.Instr)
		return ok && phi.Op == ir.OpPhi && r.Same[phi] != nil
	}
	return test != nil && (isJoin(test) || slices.ContainsFunc(test.Args, isJoin)) || slices.ContainsFunc(r.Dead, func(e DeadEdge) bool {
		return e.Why == scop.LoopRuns && e.From.Terminator().Args[0] == branch.Args[0]
	})
}

// killContradicted kills the edges that cannot be taken once the guarded loops are entered.
func (r *Region) killContradicted(values *scev.Analysis) {
	for _, b := range r.Blocks {
		if b.Terminator().Op != ir.OpBr || len(r.Succs[b]) != 2 || r.isLoopExit(b) {
			continue
		}
		for _, next := range r.Succs[b] {
			if test, ok := values.Edge(b, next); ok && values.Supposed(test.Holds.Not()) && !slices.ContainsFunc(r.Dead, func(e DeadEdge) bool { return e.From == b }) {
				r.Dead = append(r.Dead, DeadEdge{cfg.Edge{From: b, To: next}, scop.LoopRuns})
			}
		}
	}
}

func (r *Region) isLoopExit(b *ir.Block) bool {
	level := r.fn.forest.Of(b)
	return level != r.Level && slices.ContainsFunc(r.Succs[b], func(next *ir.Block) bool { return !r.fn.atLevel(next, level) })
}

func (r *Region) killLoopSkips(values *scev.Analysis) {
	for _, b := range r.Blocks {
		branch := b.Terminator()
		if branch.Op != ir.OpBr || len(r.Succs[b]) != 2 {
			continue
		}
		first, second := r.loopsBehind(b, r.Succs[b][0]), r.loopsBehind(b, r.Succs[b][1])
		if len(first) > 0 == (len(second) > 0) {
			continue
		}
		enter, skip, guarded := r.Succs[b][0], r.Succs[b][1], first
		if len(first) == 0 {
			enter, skip, guarded = skip, enter, second
		}
		level := r.fn.forest.Of(b)
		test, ok := values.Edge(b, enter)
		if !ok || test.Holds.Varies() || !guardsLoops(branch, guarded) && !boundsLoops(values, test.Holds, guarded) || level != r.Level && !r.fn.atLevel(skip, level) {
			continue
		}
		if len(guarded) == len(r.ChildLoops(level)) || test.Holds.Every(func(p sym.Poly) bool { return r.IsSize(values, p) }) && !r.areOptional(values, test.Holds, guarded) {
			r.Dead = append(r.Dead, DeadEdge{cfg.Edge{From: b, To: skip}, scop.LoopRuns})
		}
	}
}

// areOptional recognizes loops over what a count has beyond its usual few, such as the tracers
// after the four variables of a gas. No other loop ends at that count, and they often do not run.
func (r *Region) areOptional(values *scev.Analysis, runs sym.Cond, loops []*cfg.Loop) bool {
	const usualFew = 3
	count := runs.P.Plus(-runs.P.ConstTerm()).Atom()
	if runs.Op != sym.NonNegative || count == nil || runs.P.ConstTerm() >= -usualFew {
		return false
	}
	return !slices.ContainsFunc(r.Blocks, func(b *ir.Block) bool {
		if len(r.Succs[b]) != 2 || !r.isLoopExit(b) || slices.ContainsFunc(loops, func(l *cfg.Loop) bool { return l.Contains(b) }) {
			return false
		}
		test, ok := values.Edge(b, r.Succs[b][0])
		return ok && test.Holds.Has(count.Is)
	})
}

// loopFacts returns what follows from all guarded loops being entered.
func (r *Region) loopFacts(values *scev.Analysis) []sym.Cond {
	var facts []sym.Cond
	for _, edge := range r.Dead {
		if edge.Why != scop.LoopRuns {
			continue
		}
		test, _ := values.Edge(edge.From, edge.To)
		facts = append(facts, test.Holds.Not().Conjuncts()...)
		for _, need := range test.Needs {
			facts = append(facts, need.Holds)
		}
	}
	return facts
}

// ChildLoops returns the region's loops that are directly in level.
func (r *Region) ChildLoops(level *cfg.Loop) []*cfg.Loop {
	var loops []*cfg.Loop
	for _, b := range r.Blocks {
		if loop := r.fn.forest.Of(b); loop != r.Level && loop.Header == b && loop.Parent == level {
			loops = append(loops, loop)
		}
	}
	return loops
}

// loopsBehind returns the loops beside from that only its edge to to leads to.
func (r *Region) loopsBehind(from, to *ir.Block) []*cfg.Loop {
	if len(to.Preds()) > 1 {
		return nil
	}
	return slices.DeleteFunc(r.ChildLoops(r.fn.forest.Of(from)), func(loop *cfg.Loop) bool {
		return !r.fn.dom.Dominates(to, loop.Header)
	})
}

// IsSize reports whether p looks like the size of a problem, which is rarely
// zero, and not like a remainder or the gap between two bounds, which often is.
func (r *Region) IsSize(values *scev.Analysis, p sym.Poly) bool {
	signs := map[bool]bool{}
	for _, term := range p.Terms() {
		if len(term.Factors) > 0 {
			signs[term.Coeff > 0] = true
		}
	}
	return len(signs) < 2 && !p.Has(func(atom *sym.Atom) bool {
		if atom.Kind != sym.Param {
			return false
		}
		instr, ok := values.ParamOf(atom).Value.(*ir.Instr)
		return ok && (instr.Op == ir.OpSRem || instr.Op == ir.OpURem || instr.Op == ir.OpAnd)
	})
}

// guardsLoops reports whether branch tests only values that the exits of loops,
// or of loops inside them, are computed from.
func guardsLoops(branch *ir.Instr, loops []*cfg.Loop) bool {
	bounds := map[source]bool{}
	for len(loops) > 0 {
		loop := loops[0]
		loops = slices.Concat(loops[1:], loop.Children)
		for _, exit := range loop.Exits() {
			eachSource(exit.From.Terminator(), loop, func(v ir.Value) { bounds[sourceOf(v)] = true })
		}
	}
	all := branch.Op == ir.OpBr
	eachSource(branch, nil, func(v ir.Value) { all = all && bounds[sourceOf(v)] })
	return all
}

// boundsLoops reports whether c has only parameters that the tests of loops have.
func boundsLoops(values *scev.Analysis, c sym.Cond, loops []*cfg.Loop) bool {
	return !c.Has(func(atom *sym.Atom) bool {
		return atom.Kind == sym.Param && !slices.ContainsFunc(loops, func(loop *cfg.Loop) bool {
			_, stay, ok := values.Stay(loop)
			return ok && stay.Holds.Has(atom.Is)
		})
	})
}

// A source is a value, or what a chain of loads at fixed offsets from it gives.
type source struct {
	root ir.Value
	path string
}

// sourceOf takes two loads of one field, such as m->rows, for the same.
func sourceOf(v ir.Value) source {
	const reach = 4
	var path []byte
	for range reach {
		load, ok := v.(*ir.Instr)
		if !ok || load.Op != ir.OpLoad {
			break
		}
		var offset int64
		v, offset = alias.ConstantOffset(load.Block.Func.Module.Layout, load.Args[0])
		path = fmt.Append(path, offset, ".")
	}
	return source{v, string(path)}
}

// eachSource visits the values that instr's operands are computed from by
// integer and address arithmetic, and through the phis of loop.
func eachSource(instr *ir.Instr, loop *cfg.Loop, visit func(ir.Value)) {
	const budget = 200
	seen := map[ir.Value]bool{}
	for work := slices.Clone(instr.Args); len(work) > 0; work = work[1:] {
		v := work[0]
		if _, constant := v.(*ir.Const); constant || seen[v] {
			continue
		}
		seen[v] = true
		switch step, ok := v.(*ir.Instr); {
		case !ok || len(seen) > budget || !scev.Tracks(v.Type()):
			visit(v)
		case step.Op.IsBinary() || step.Op.IsCast() || step.Op == ir.OpICmp || step.Op == ir.OpSelect ||
			step.Op == ir.OpGEP || step.Op == ir.OpFreeze || step.Op == ir.OpPhi && loop != nil && loop.Contains(step.Block):
			work = append(work, step.Args...)
		case step.Intrinsic() != "":
			work = append(work, step.CallArgs()...)
		default:
			visit(v)
		}
	}
}
