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
	copyable bool
	// needs lists the functions that it calls before every return, and that no
	// nest can call.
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
	facts, known := r.callees.facts[link.callee]
	if !known {
		facts = r.examine(link.callee)
		r.callees.facts[link.callee] = facts
	}
	stays := func(g *ir.Global) bool { return !r.dissolves(chainLink{g, link.depth + 1}) }
	verdict = facts.copyable && (link.depth == maxCallChain || !slices.ContainsFunc(facts.needs, stays))
	r.callees.verdicts[link] = verdict
	return verdict
}

func (r *run) examine(g *ir.Global) (facts calleeFacts) {
	f, err := r.module.Body(g)
	if err != nil {
		return facts
	}
	defer f.Release()
	if facts.copyable = canon.MayInline(f) && r.optedOut(f) == nil && ir.Verify(f) == nil; !facts.copyable {
		return facts
	}
	returns := slices.DeleteFunc(slices.Clone(f.Blocks), func(b *ir.Block) bool { return b.Terminator().Op != ir.OpRet })
	for call := range directCallsBefore(returns, f.Blocks, cfg.Dominators(f)) {
		if refusal := detect.ObstacleOf(call); refusal != nil && refusal.Reason == remark.SideEffect {
			facts.needs = append(facts.needs, call.Callee())
		}
	}
	return facts
}
