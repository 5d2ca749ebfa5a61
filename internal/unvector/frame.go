package unvector

import (
	"fmt"
	"math"

	"polgo/internal/term"
	"polgo/ir"
)

// A frame gives terms to the values of one run through some blocks. Whatever has no
// effect is evaluated on demand.
type frame struct {
	*term.Algebra
	*world
	parent *frame
	owns   func(*ir.Block) bool // the values of other blocks are the parent's
	// opaque gives a value that does not follow from operands, or nil if nothing is known.
	opaque func(lane) *term.Term
	// inherit, if set, is asked before a value is computed.
	inherit func(lane) *term.Term
	// redoes, if set, claims some values of other blocks.
	redoes func(lane) bool
	values map[lane]*term.Term

	memory    *memory                  // nil if the frame runs no effects
	reached   map[*ir.Block]*term.Term // the condition under which a block runs, if not always
	steady    *steadiness
	summaries []summary // of the inner loops that it has run
}

// A world holds what the frames of one proof share.
type world struct {
	*tracer
	layout   *ir.DataLayout
	fuses    bool // the target may have a fused multiply-add
	unknowns map[lane]*term.Term
	counters map[*ir.Block]*term.Term // of the loops around the region, by header
	named    map[string]*term.Term
	// overlapTests has those that have been evaluated.
	overlapTests []*ir.Instr
}

// maxIterations is more than any loop runs in a program that ends: years of them.
const maxIterations = 1 << 56

var positions = term.Interval{Lo: 0, Hi: maxIterations}

// within returns an empty frame for some blocks, which sees the others through f.
func (f *frame) within(algebra *term.Algebra, owns func(*ir.Block) bool) *frame {
	return &frame{Algebra: algebra, world: f.world, parent: f, owns: owns, values: map[lane]*term.Term{}}
}

// width returns the number of a value's bits that matter. A float is an opaque word.
func (w *world) width(t *ir.Type) int {
	switch t = t.Scalar(); {
	case t.IsInt() && t.Bits <= 64:
		return t.Bits
	case t.IsPointer() && (w.layout.PointerBits(t.AddrSpace) != 64 || w.layout.IndexBits(t.AddrSpace) != 64), t.IsInt():
		refuse("a value has the type %v", t)
	}
	return 64
}

func valuesOf(t *ir.Type) term.Interval {
	switch t = t.Scalar(); {
	case t == ir.I1:
		return term.Interval{Lo: 0, Hi: 1}
	case t.IsInt() && t.Bits < 64:
		return term.SignedRange(t.Bits)
	}
	return term.Any
}

// typed brings a word into the form of a type's values: a boolean is a condition.
func (f *frame) typed(word *term.Term, t *ir.Type) *term.Term {
	if t.Scalar() == ir.I1 {
		if f.Range(word).Within(valuesOf(t)) {
			return f.Not(f.IsZero(word))
		}
		return f.Not(f.IsZero(f.Unsigned(word, 1)))
	}
	return f.Wrap(word, f.width(t))
}

// unknown returns the leaf that stands for a value.
func (f *frame) unknown(l lane, data bool) *term.Term {
	leaf := f.unknowns[l]
	if leaf == nil {
		leaf = f.NewLeaf(ir.Ref(l.Value), valuesOf(l.Type()), data)
		f.unknowns[l] = leaf
	}
	return f.typed(f.Simplify(leaf), l.Type())
}

func (f *frame) scalar(v ir.Value) *term.Term { return f.of(lane{v, 0}) }

// of returns the value of a lane.
func (f *frame) of(l lane) *term.Term {
	value := f.values[l]
	if value == nil {
		f.Spend(1)
		value = f.evaluate(l)
		f.values[l] = value
	}
	return value
}

func (f *frame) evaluate(l lane) *term.Term {
	if l.Type().Scalable {
		refuse("the length of a vector is not known")
	}
	i := l.instr()
	if i != nil && i.Block != nil && !f.owns(i.Block) && (f.redoes == nil || !f.redoes(l)) {
		if f.Algebra == f.parent.Algebra {
			return f.parent.of(l)
		}
		return f.Simplify(f.parent.of(l))
	}
	if from, moved := f.step(l); moved {
		return f.of(from)
	}
	if c, ok := l.Value.(*ir.Const); ok {
		return f.constant(c, l)
	}
	value := f.outcome(l)
	if value == nil && i != nil && f.inherit != nil {
		value = f.inherit(l)
	}
	switch {
	case value != nil || i == nil:
	case isElementwise(i) || reductionOf(i) != nil:
		value = f.compute(l)
		f.noteRisk(i, value)
	case f.opaque != nil:
		value = f.opaque(l)
	}
	if value == nil {
		return f.unknown(l, i != nil && f.parent != nil)
	}
	return value
}

func (f *frame) constant(c *ir.Const, l lane) *term.Term {
	if x, ok := ir.FloatValue(c); ok {
		return f.Apply(fmt.Sprintf("%v %x", c.Type(), math.Float64bits(x)), term.Any)
	}
	switch {
	case c.Kind == ir.ConstInt && c.Type() == ir.I1:
		return f.Bool(c.Int != 0)
	case c.Kind == ir.ConstInt && f.width(c.Type()) > 0, c.Kind == ir.ConstNull:
		return f.Const(c.Int)
	case c.Kind == ir.ConstExpr && isElementwise(c.Expr):
		return f.of(lane{c.Expr, l.at})
	case isUndefined(c) && c.Type() == ir.I1:
		return f.Bool(false)
	case isUndefined(c):
		return f.undefined()
	}
	return f.typed(f.Apply(fmt.Sprint(c.Type(), c, l.at), valuesOf(c.Type())), c.Type())
}

func (f *frame) undefined() *term.Term { return f.Apply("undef", term.Any) }

// choose takes an undefined side of a choice to be the same as the other.
func (f *frame) choose(condition, x, y *term.Term) *term.Term {
	switch undefined := f.undefined(); undefined {
	case x:
		return y
	case y:
		return x
	}
	return f.If(condition, x, y)
}

// when returns the condition under which a block of the frame runs.
func (f *frame) when(b *ir.Block) *term.Term {
	if condition := f.reached[b]; condition != nil {
		return condition
	}
	return f.Bool(true)
}

// taken returns the condition under which a block that runs goes on to another.
func (f *frame) taken(from, to *ir.Block) *term.Term {
	branch := from.Terminator()
	switch {
	case branch.Op == ir.OpSwitch:
		x, condition := f.scalar(branch.Args[0]), f.Bool(branch.Blocks[0] == to)
		for n := 1; n < len(branch.Args); n++ {
			condition = f.If(f.Equal(x, f.scalar(branch.Args[n]), f.width(branch.Args[0].Type())), f.Bool(branch.Blocks[n] == to), condition)
		}
		return condition
	case branch.Op != ir.OpBr || len(branch.Blocks) == 1 || branch.Blocks[0] == branch.Blocks[1]:
		return f.Bool(true)
	case branch.Blocks[0] == to:
		return f.scalar(branch.Args[0])
	}
	return f.Not(f.scalar(branch.Args[0]))
}

// iterate runs the body of a loop once, on all its paths together. The header's phis
// must have their values. Errors are noted, and else taken not to occur.
func (f *frame) iterate(l *loop) {
	f.reached = map[*ir.Block]*term.Term{}
	for _, b := range l.blocks {
		if inner := l.innerAround(b); inner != nil {
			if f.reached[b] = f.entered(l, inner.preheader, inner.header); b == inner.header {
				f.summarize(inner, f.reached[b])
			}
			continue
		} else if b != l.header {
			f.join(l, b)
		}
		f.perform(b.Instrs)
		for _, next := range b.Succs() {
			if b != l.exiting && !l.has(next) && f.memory != nil {
				f.memory.fails = f.Either(f.memory.fails, f.Both(f.when(b), f.taken(b, next)))
			}
		}
	}
}

// entered returns the condition under which an iteration passes an edge.
func (f *frame) entered(l *loop, from, to *ir.Block) *term.Term {
	if len(l.onward(from)) == 1 || l.innerAround(from) != nil {
		return f.when(from)
	}
	return f.Decide(f.Both(f.when(from), f.taken(from, to)))
}

// join finds when a block of a loop's body runs, and what its phis take.
func (f *frame) join(l *loop, b *ir.Block) {
	reached := f.Bool(false)
	for n, pred := range b.Preds() {
		edge := f.entered(l, pred, b)
		reached = f.Either(reached, edge)
		for _, phi := range b.Phis() {
			for _, l := range lanesOf(phi) {
				value := f.of(lane{phi.Incoming(pred), l.at})
				if n > 0 {
					value = f.choose(edge, value, f.values[l])
				}
				f.values[l] = value
			}
		}
	}
	f.reached[b] = reached
}
