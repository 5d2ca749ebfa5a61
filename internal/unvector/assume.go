package unvector

import (
	"slices"

	"polgo/internal/term"
	"polgo/ir"
)

// LLVM counts iterations in the source's narrow types, and with all that it knows of the
// loops around. Where the proof cannot follow, it assumes what it lacks. The recovered loop
// starts with a check of that, which leads to an error. So no nest runs in its place unless
// its guard has found the assumption true.

// An assumption bounds a size.
type assumption struct {
	size   *term.Term
	within term.Interval
}

// A miscount is the refusal that more assumptions may mend.
type miscount struct{ error }

// maxAssumptions bounds the checks before one loop.
const maxAssumptions = 8

// minWide is the least width of a size. Narrower readings are remainders.
const minWide = 24

// doubt notes terms in which a size may have been taken to wrap.
func (p *proof) doubt(terms ...*term.Term) { p.doubted = append(p.doubted, terms...) }

// moreAssumptions returns the first that may help: that no size wraps, and then that each
// loop whose test is an inequality starts within its bound.
func (p *proof) moreAssumptions() (more []assumption) {
	isWide := func(t *term.Term) bool {
		return (t.Kind == term.Low || t.Kind == term.Extended) && t.N >= minWide && t.N <= 32 && !t.Data
	}
	for _, t := range p.doubted {
		t.Has(func(atom *term.Term) bool {
			if isWide(atom) && !atom.Args[0].Has(isWide) {
				values := term.SignedRange(int(atom.N))
				if atom.Kind == term.Low {
					values = term.Interval{Lo: 0, Hi: 2*values.Hi + 1}
				}
				more = p.withNew(more, assumption{atom.Args[0], values})
			}
			return false
		})
	}
	if len(more) == 0 {
		for _, distance := range p.distances {
			more = p.withNew(more, assumption{distance, positions})
		}
	}
	return more
}

// withNew leaves out what is known, and what depends on a remainder.
func (p *proof) withNew(list []assumption, a assumption) []assumption {
	isRemainder := func(t *term.Term) bool { return t.Kind == term.Low && t.N < minWide }
	if slices.Contains(list, a) || p.algebra.Range(a.size).Within(a.within) || a.size.Has(isRemainder) || a.size.Data {
		return list
	}
	return append(list, a)
}

// assume adds a fact, and computes in the prologue whether it fails.
func (p *proof) assume(a assumption) {
	b := ir.NewBuilder(p.f)
	b.SetBefore(p.guess.preheader.Terminator())
	size, known := p.spell(b, a.size), p.algebra.Range(a.size)
	if known.Lo < a.within.Lo {
		p.checks = append(p.checks, b.ICmp(ir.SLT, size, ir.Int(ir.I64, a.within.Lo)))
	}
	if known.Hi > a.within.Hi && a.within.Hi < term.Any.Hi {
		p.checks = append(p.checks, b.ICmp(ir.SGT, size, ir.Int(ir.I64, a.within.Hi)))
	}
	alg := p.algebra
	p.algebra = alg.Assume(alg.Less(alg.Const(a.within.Lo-1), a.size), alg.Not(alg.Less(alg.Const(a.within.Hi), a.size)))
	if p.assumed++; p.algebra == nil || p.assumed > maxAssumptions {
		refuse("the number of iterations depends on arithmetic that wraps")
	}
}

// addChecks makes the guess fail wherever what the proof has assumed does not hold.
func (p *proof) addChecks() {
	at := p.guess.preheader
	for _, fails := range p.checks {
		at = failIf(at, func(*ir.Builder) ir.Value { return fails })
	}
	for n, step := range p.steps {
		if slices.Index(p.steps, step) == n {
			failIf(step.value.(*ir.Instr).Block, step.broken)
		}
	}
}

// failIf ends a block with a check, and returns the new block that has its terminator.
func failIf(at *ir.Block, fails func(*ir.Builder) ir.Value) *ir.Block {
	rest, last := at.Func.NewBlock(at.Label()), at.Terminator()
	for _, next := range at.Succs() {
		next.RenameIncoming(at, rest)
	}
	rest.Append(last)
	b := ir.NewBuilder(at.Func)
	b.SetBlock(at)
	b.Loc = last.Meta("dbg")
	b.CondBr(fails(b), newTrap(at.Func), rest)
	return rest
}
