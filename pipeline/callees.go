package pipeline

import (
	"slices"
	"sync"

	"polgo/internal/canon"
	"polgo/internal/cfg"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop/detect"
)

// maxCallChain is how far calls are followed in search of one that stays a call.
const maxCallChain = 8

// callees remembers which functions are worth inlining, so that the many callers
// of one that is not do not each parse it. It is safe for concurrent use.
type callees struct {
	mutex    sync.Mutex
	facts    map[*ir.Global]calleeFacts
	verdicts map[chainLink]bool
}

type calleeFacts struct {
	// It can be copied if it is small, or has a kernel's shape and numeric work in it or
	// in a function that it needs.
	small, kernelShape, numeric bool
	// needs lists the functions that it calls before every return or in every
	// iteration of a loop, and that no nest can call.
	needs []*ir.Global
}

// A chainLink has the depth, so that no verdict depends on who asked first.
type chainLink struct {
	callee *ir.Global
	depth  int
}

func newCallees() *callees {
	return &callees{facts: map[*ir.Global]calleeFacts{}, verdicts: map[chainLink]bool{}}
}

// inlinable returns a copy of a callee, unless it is to stay a call.
func (r *run) inlinable(g *ir.Global) *ir.Function {
	if !r.worthInlining(g) {
		return nil
	}
	f, _ := r.module.Body(g) // it has been read before
	if !canon.IsSmall(f) {
		canon.Unvector(f)
	}
	return f
}

// worthInlining reports false if g cannot be inlined, or if that would only
// expose another call that no nest can hold.
func (r *run) worthInlining(g *ir.Global) bool {
	if !g.Defined || g.Interposable {
		return false
	}
	r.callees.mutex.Lock()
	defer r.callees.mutex.Unlock()
	return r.dissolves(chainLink{g, 0})
}

func (r *run) dissolves(link chainLink) bool {
	verdict, known := r.callees.verdicts[link]
	if known {
		return verdict
	}
	facts := r.factsOf(link.callee)
	isNumeric := func(g *ir.Global) bool { return r.factsOf(g).numeric }
	copyable := facts.small || facts.kernelShape && (facts.numeric || slices.ContainsFunc(facts.needs, isNumeric))
	stays := func(g *ir.Global) bool { return !r.dissolves(chainLink{g, link.depth + 1}) }
	verdict = copyable && (link.depth == maxCallChain || !slices.ContainsFunc(facts.needs, stays))
	r.callees.verdicts[link] = verdict
	return verdict
}

func (r *run) factsOf(g *ir.Global) calleeFacts {
	facts, known := r.callees.facts[g]
	if !known {
		facts = r.examine(g)
		r.callees.facts[g] = facts
	}
	return facts
}

func (r *run) examine(g *ir.Global) (facts calleeFacts) {
	f, err := r.module.Body(g)
	if err != nil {
		return facts
	}
	defer f.Release()
	if !canon.IsSmall(f) && canon.HasKernelShape(f) && ir.Verify(f) == nil {
		canon.Unvector(f)
	}
	facts = calleeFacts{small: canon.IsSmall(f), kernelShape: canon.HasKernelShape(f), numeric: canon.IsNumeric(f)}
	if !facts.small && !facts.kernelShape || r.isSingledOut(f) || ir.Verify(f) != nil {
		return calleeFacts{}
	}
	// The copy loses the marks of loops, and a nest that it spoils would be blamed on the caller.
	if !facts.small && containsInstr(f, func(instr *ir.Instr) bool {
		refusal := detect.ObstacleOf(instr)
		return refusal != nil && (refusal.Reason == remark.AlreadyVectorized || refusal.Reason == remark.OptedOut || refusal.Reason == remark.Volatile)
	}) {
		return calleeFacts{}
	}
	dom := cfg.Dominators(f)
	returns := slices.DeleteFunc(slices.Clone(f.Blocks), func(b *ir.Block) bool { return b.Terminator().Op != ir.OpRet })
	calls := slices.Collect(directCallsBefore(returns, f.Blocks, dom))
	for _, loop := range cfg.FindLoops(f, dom).All() {
		calls = slices.AppendSeq(calls, directCallsBefore(loop.Latches(), loop.Blocks, dom))
	}
	for _, call := range calls {
		if refusal := detect.ObstacleOf(call); refusal != nil && refusal.Reason == remark.SideEffect {
			facts.needs = append(facts.needs, call.Callee())
		}
	}
	return facts
}
