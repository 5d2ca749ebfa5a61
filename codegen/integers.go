package codegen

import (
	"math/bits"

	"polgo/internal/sym"
	"polgo/ir"
)

// integers evaluates polynomials and conditions in 64 bits. It computes each
// partial result once, in the outermost loop that has its operands: none can trap.
type integers struct {
	here      *ir.Builder
	levels    []level
	variables map[string]variable
	param     func(*sym.Atom) ir.Value
	// data gives the value of a data variable, in the statement at hand.
	data func(*sym.Atom) ir.Value
	// overflow, if set, collects whether any operation overflowed.
	overflow ir.Value
	// factors evaluates by Horner's scheme, which suits the many terms of a forecast.
	factors bool
}

// A level is a block that dominates all that is being emitted, and what has been
// computed there.
type level struct {
	head  *ir.Block
	known map[string]ir.Value
}

type variable struct {
	value ir.Value
	level int
}

func newIntegers(b *ir.Builder, param func(*sym.Atom) ir.Value) *integers {
	return &integers{here: b, param: param, variables: map[string]variable{}, levels: []level{{b.Block(), map[string]ir.Value{}}}}
}

func constant(n int64) *ir.Const { return ir.Int(ir.I64, n) }

// inLevel runs emit with the current block as the place for what its new
// variables allow. The block must have no code after that.
func (g *generator) inLevel(emit func()) {
	g.levels = append(g.levels, level{g.b.Block(), map[string]ir.Value{}})
	g.next("polgo.body")
	emit()
	g.levels = g.levels[:len(g.levels)-1]
}

// levelOf returns the outermost level at which all that has mentions is known.
func (n *integers) levelOf(eachVar func(func(*sym.Atom))) (deepest int) {
	// In the code proper, level 0 is the guard's and may be in another function.
	deepest = min(1, len(n.levels)-1)
	eachVar(func(v *sym.Atom) {
		if v.IsData() {
			deepest = len(n.levels)
		}
		deepest = max(deepest, n.variables[v.String()].level)
	})
	return deepest
}

// at returns the value with a key, which emit computes at a level if it is new.
func (n *integers) at(depth int, key string, emit func(b *ir.Builder) ir.Value) ir.Value {
	if depth == len(n.levels) {
		return emit(n.here)
	}
	l := n.levels[depth]
	if _, ok := l.known[key]; !ok {
		l.known[key] = emit(n.builderIn(l.head))
	}
	return l.known[key]
}

// builderIn returns a builder for the end of a block's code.
func (n *integers) builderIn(block *ir.Block) *ir.Builder {
	b := ir.NewBuilder(block.Func)
	b.SetBlock(block)
	if b.Loc = n.here.Loc; block.Terminator() != nil {
		b.SetBefore(block.Terminator())
	}
	return b
}

// byLevel splits p into the parts that become known at each level, outermost
// first, and leaves out its constant.
func (n *integers) byLevel(p sym.Poly) []sym.Poly {
	parts := make([]sym.Poly, len(n.levels)+1)
	for _, term := range p.Terms() {
		if len(term.Factors) > 0 {
			depth := n.levelOf(term.Poly().EachVar)
			parts[depth] = parts[depth].Add(term.Poly())
		}
	}
	return parts
}

// value returns p as an i64.
func (n *integers) value(p sym.Poly) ir.Value {
	if n.factors {
		return n.factored(p)
	}
	var sum ir.Value = constant(0)
	var done sym.Poly
	add := func(term sym.Term) {
		done = done.Add(term.Poly())
		sum = n.at(n.levelOf(done.EachVar), done.String(), func(b *ir.Builder) ir.Value {
			return n.arithmetic(b, ir.OpAdd, sum, n.term(term), done)
		})
	}
	for _, part := range n.byLevel(p) {
		for _, term := range part.Terms() {
			add(term)
		}
	}
	if p.ConstTerm() != 0 {
		add(sym.Term{Coeff: p.ConstTerm()})
	}
	return sum
}

func (n *integers) factored(p sym.Poly) ir.Value {
	factor, inner, rest := p.Factored()
	if factor == nil {
		return constant(p.ConstTerm())
	}
	return n.at(n.levelOf(p.EachVar), p.String(), func(b *ir.Builder) ir.Value {
		product := n.arithmetic(b, ir.OpMul, n.atom(factor), n.factored(inner), p.Sub(rest))
		return n.arithmetic(b, ir.OpAdd, product, n.factored(rest), p)
	})
}

// term multiplies the factors that are known first, first.
func (n *integers) term(t sym.Term) ir.Value {
	var product ir.Value = constant(t.Coeff)
	done := sym.Int(t.Coeff)
	for depth := range len(n.levels) + 1 {
		for _, factor := range t.Factors {
			if n.levelOf(factor.Poly().EachVar) == depth {
				done = done.Mul(factor.Poly())
				product = n.at(depth, "*"+done.String(), func(b *ir.Builder) ir.Value {
					return n.arithmetic(b, ir.OpMul, n.atom(factor), product, done)
				})
			}
		}
	}
	return product
}

// arithmetic adds or multiplies. In the guard it checks what may not fit.
func (n *integers) arithmetic(b *ir.Builder, op ir.Op, x, y ir.Value, result sym.Poly) ir.Value {
	neutral, name := int64(0), "llvm.sadd.with.overflow"
	if op == ir.OpMul {
		neutral, name = 1, "llvm.smul.with.overflow"
	}
	switch {
	case ir.Same(x, constant(neutral)):
		return y
	case ir.Same(y, constant(neutral)):
		return x
	case n.overflow == nil || result.Range().Bounded():
		return b.Binary(op, x, y, 0)
	}
	pair := b.Intrinsic(name, ir.StructOf(ir.I64, ir.I1), []*ir.Type{ir.I64}, x, y)
	n.overflow = b.Or(n.overflow, b.ExtractValue(pair, 1))
	return b.ExtractValue(pair, 0)
}

func (n *integers) atom(a *sym.Atom) ir.Value {
	switch a.Kind {
	case sym.Param:
		return n.param(a)
	case sym.Data:
		return n.data(a)
	case sym.Iterator, sym.Counter:
		known, ok := n.variables[a.String()]
		if !ok {
			panic("codegen: " + a.String() + " is not in scope")
		}
		return known.value
	}
	return n.at(n.levelOf(a.Poly().EachVar), "@"+a.String(), func(b *ir.Builder) ir.Value {
		x := n.value(a.A)
		switch a.Kind {
		case sym.MinOf:
			return b.Intrinsic("llvm.smin", ir.I64, []*ir.Type{ir.I64}, x, n.value(a.B))
		case sym.MaxOf:
			return b.Intrinsic("llvm.smax", ir.I64, []*ir.Type{ir.I64}, x, n.value(a.B))
		case sym.Choice:
			return b.Select(n.holds(a.If), x, n.value(a.B))
		}
		return floorDiv(b, x, a.Divisor)
	})
}

// floorDiv rounds down. For a negative x that is ^(^x / d), which cannot overflow.
func floorDiv(b *ir.Builder, x ir.Value, d int64) ir.Value {
	if d&(d-1) == 0 {
		return b.Binary(ir.OpAShr, x, constant(int64(bits.TrailingZeros64(uint64(d)))), 0)
	}
	sign := b.Binary(ir.OpAShr, x, constant(63), 0)
	return b.Binary(ir.OpXor, b.Binary(ir.OpUDiv, b.Binary(ir.OpXor, x, sign, 0), constant(d), 0), sign, 0)
}

var predicates = map[sym.Op]ir.Pred{sym.NonNegative: ir.SGE, sym.Zero: ir.EQ, sym.NonZero: ir.NE}

// holds returns c as an i1.
func (n *integers) holds(c sym.Cond) ir.Value {
	if c.IsTrue() || c.IsFalse() {
		return ir.Bool(c.IsTrue())
	}
	return n.at(n.levelOf(c.EachVar), "?"+c.String(), func(b *ir.Builder) ir.Value {
		if c.Op == sym.AllOf || c.Op == sym.AnyOf {
			return join(b, c, n.holds)
		}
		left, right := c.Sides()
		if n.factors {
			left, right = c.P, sym.Poly{}
		}
		return b.ICmp(predicates[c.Op], n.value(left), n.value(right))
	})
}

// join combines the parts of a conjunction or a disjunction.
func join(b *ir.Builder, c sym.Cond, each func(sym.Cond) ir.Value) ir.Value {
	op, result := ir.OpAnd, each(c.Args[0])
	if c.Op == sym.AnyOf {
		op = ir.OpOr
	}
	for _, arg := range c.Args[1:] {
		result = b.Binary(op, result, each(arg), 0)
	}
	return result
}

// offset returns a pointer some bytes from base, which is known at a level and
// has a key. The constant goes last, where it can become part of an instruction.
func (n *integers) offset(base ir.Value, baseLevel int, key string, bytes sym.Poly) ir.Value {
	for depth, part := range n.byLevel(bytes) {
		if !part.IsZero() {
			key += "+" + part.String()
			base = n.at(max(depth, baseLevel), "&"+key, func(b *ir.Builder) ir.Value { return b.Offset(base, n.value(part)) })
		}
	}
	return n.here.Offset(base, constant(bytes.ConstTerm()))
}
