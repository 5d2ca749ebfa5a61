package codegen

import (
	"polgo/ir"
	"polgo/parallel"
	"polgo/scop"
)

// An outcome is what becomes of an entry of a nest, as a profile names it: a version
// of the new code, or the kind of check that turns the entry away.
type outcome string

const (
	ranNew      outcome = "new"
	ranThreaded outcome = "new-threaded"
	rowLengths  outcome = "row-lengths"
	tooSparse   outcome = "too-sparse"
	mathError   outcome = "math-error"
	noMemory    outcome = "no-memory"
)

func failureOf(kind scop.AssumptionKind) outcome { return outcome(kind.String()) }

// NewCounter returns a counter for [Options]. The gate counts nothing, so entries
// without an outcome are the small ones.
func NewCounter(host *ir.Function) *parallel.Counter {
	return parallel.NewCounter(host, string(failureOf(scop.Profitable)))
}

// blaming says what a failure means in the checks that emit builds. Outside it, only
// the guard's arithmetic can fail.
func (g *generator) blaming(failure outcome, emit func()) {
	outer := g.failure
	g.failure = failure
	emit()
	g.failure = outer
}

// declining returns the block to which a check goes if it fails.
func (g *generator) declining() *ir.Block {
	switch {
	case g.opts.Counter == nil || g.isVariant || g.failure == failureOf(scop.Profitable):
		return g.fallback
	case g.admitted != nil:
		return g.admitted // the guard proper fails at the same check, and counts that
	}
	b := ir.NewBuilder(g.Function)
	b.Loc = g.b.Loc
	b.SetBlock(g.NewBlock("polgo.decline"))
	g.opts.Counter.Count(b, string(g.failure))
	b.Br(g.fallback)
	return b.Block()
}

// countRun counts an entry that has passed the guard.
func (g *generator) countRun(threads ir.Value) {
	if counter := g.opts.Counter; counter != nil {
		g.either(g.b.ICmp(ir.EQ, threads, constant(1)),
			func() { counter.Count(g.b, string(ranNew)) }, func() { counter.Count(g.b, string(ranThreaded)) })
	}
}
