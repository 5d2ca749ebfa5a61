package unvector

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/internal/term"
	"polgo/ir"
)

// surroundings give the values from before a region, with what the branches on the way
// there say of them.
type surroundings struct {
	*frame
	// known lists the integers and pointers that have been evaluated. All dominate the region.
	known  []ir.Value
	forest *cfg.Forest
}

// maxFacts bounds the dominators whose branches are read.
const maxFacts = 24

func (s *search) outsideOf(r *region, budget *int) *surroundings {
	w := &world{
		tracer: s.tracer, layout: s.f.Module.Layout, fuses: mayHaveFMA(s.f),
		unknowns: map[lane]*term.Term{}, counters: map[*ir.Block]*term.Term{}, named: map[string]*term.Term{},
	}
	naive := s.newSurroundings(w, term.New(budget))
	var facts []*term.Term
	for b, n := r.head, 0; b != nil && n < maxFacts; b, n = s.dom.Idom(b), n+1 {
		if from := s.soleEntry(b); from != nil {
			_ = attempt(func() { facts = append(facts, naive.taken(from, b)) }) // a fact may be left out
		}
	}
	slices.Reverse(facts)
	algebra := naive.Assume(facts...)
	if algebra == nil {
		refuse("the loop cannot be reached")
	}
	return s.newSurroundings(w, algebra)
}

// soleEntry returns the block that control has come from when it is in b, if there is one.
func (s *search) soleEntry(b *ir.Block) *ir.Block {
	if preds := b.Preds(); len(preds) == 1 {
		return preds[0]
	}
	return nil
}

func (s *search) newSurroundings(w *world, algebra *term.Algebra) *surroundings {
	o := &surroundings{forest: s.forest, frame: &frame{Algebra: algebra, world: w, owns: func(*ir.Block) bool { return true }, values: map[lane]*term.Term{}}}
	o.opaque = func(l lane) *term.Term { return s.outerPhi(o.frame, l) }
	o.inherit = func(l lane) *term.Term {
		i := l.instr()
		if i.Block == nil {
			return nil
		} else if t := i.Type(); t.IsInt() || t.IsPointer() {
			o.known = append(o.known, i)
		}
		if test := o.overlapTest(l); test != nil {
			return test
		}
		// What is in another recovered loop will not be there to be used.
		if s.claimed[i.Block] || i.Type().IsFloat() && i.Op != ir.OpFNeg && i.Op != ir.OpExtractElement {
			return s.survivor(o.frame, l)
		}
		return nil
	}
	for _, param := range s.f.Params {
		if t := param.Type(); t.IsInt() && t.Bits <= 64 || t.IsPointer() {
			o.known = append(o.known, param)
		}
	}
	return o
}

// survivor evaluates a value that is looked into only if it follows from sizes alone.
func (s *search) survivor(f *frame, l lane) *term.Term {
	if i := l.instr(); s.claimed[i.Block] && s.followsFromSurvivors(i, maxClimb) {
		return nil
	}
	return f.unknown(l, false)
}

func (s *search) followsFromSurvivors(v ir.Value, depth int) bool {
	i, computed := v.(*ir.Instr)
	return !computed || !s.claimed[i.Block] || depth > 0 && (isElementwise(i) && !isRisky(i) || i.Op >= ir.OpExtractElement && i.Op <= ir.OpShuffleVector) &&
		!slices.ContainsFunc(operandsOf(i), func(arg ir.Value) bool { return !s.followsFromSurvivors(arg, depth-1) })
}

// outerPhi writes the inductions of a loop around the region in terms of one counter,
// since LLVM computes sizes from some and addresses from others.
func (s *search) outerPhi(f *frame, l lane) *term.Term {
	phi := l.instr()
	if phi.Op != ir.OpPhi || s.claimed[phi.Block] {
		return nil
	}
	natural := s.forest.Of(phi.Block)
	if natural == nil || natural.Header != phi.Block || len(natural.Children) == 0 || natural.Preheader() == nil || len(phi.Args) != 2 {
		return nil
	}
	// Where LLVM has put the increment into the arms of a branch, a phi joins equal values.
	body, self := f.within(f.Algebra, natural.Contains), f.NewLeaf("self", term.Any, true)
	body.values[l] = self
	body.opaque = func(join lane) *term.Term {
		i := join.instr()
		if i.Op == ir.OpPhi && s.forest.Of(i.Block) == natural && i.Block != natural.Header {
			first := body.of(lane{i.Args[0], join.at})
			if !slices.ContainsFunc(i.Args[1:], func(v ir.Value) bool { return body.of(lane{v, join.at}) != first }) {
				return first
			}
		}
		return f.typed(f.NewLeaf("other", valuesOf(i.Type()), true), i.Type())
	}
	if t := phi.Type().Scalar(); !t.IsInt() && !t.IsPointer() || t == ir.I1 || !isStepped(phi.Incoming(natural.Latches()[0]), natural) {
		return nil
	}
	stride := f.Wrap(f.Sub(body.of(lane{phi.Incoming(natural.Latches()[0]), l.at}), self), f.width(phi.Type()))
	if stride.Data {
		return nil
	}
	if f.counters[phi.Block] == nil {
		f.counters[phi.Block] = f.NewLeaf("counter of "+phi.Block.Label(), positions, false)
	}
	return f.typed(f.Add(f.of(lane{phi.Incoming(natural.Preheader()), l.at}), f.Mul(stride, f.Simplify(f.counters[phi.Block]))), phi.Type())
}

// isStepped is a quick test for the next value of an induction.
func isStepped(next ir.Value, l *cfg.Loop) bool {
	i, computed := next.(*ir.Instr)
	return computed && l.Contains(i.Block) && slices.Contains([]ir.Op{ir.OpAdd, ir.OpSub, ir.OpGEP, ir.OpBitCast, ir.OpPhi}, i.Op)
}

// seenFrom returns a frame for the values of a region that do not depend on the path through it.
func (o *surroundings) seenFrom(r *region) *frame { return o.within(o.Algebra, r.has) }

// spell computes a term as an i64 from values before the region.
func (o *surroundings) spell(b *ir.Builder, t *term.Term, usable func(ir.Value) bool) ir.Value {
	constant, atoms, coeffs := t.Summands()
	if len(atoms) == 0 {
		return ir.Int(ir.I64, constant)
	}
	newest, coeff := atoms[len(atoms)-1], coeffs[len(atoms)-1]
	var best *reading
	var rest *term.Term
	for _, r := range o.readings(usable) {
		_, its, own := r.term.Summands()
		if len(its) == 0 || its[len(its)-1] != newest || coeff%own[len(its)-1] != 0 {
			continue
		}
		if left := o.AddScaled(t, -coeff/own[len(its)-1], r.term); best == nil || effort(left) < effort(rest) {
			best, rest = &r, left
		}
	}
	var part ir.Value
	if best != nil {
		part, coeff = best.emit(b), coeff/best.term.Coeff(newest)
	} else {
		part, rest = o.spellAtom(b, newest, usable), o.AddScaled(t, -coeff, newest)
	}
	if coeff == -1 {
		return b.Sub(o.spell(b, rest, usable), part)
	}
	return b.Add(b.Mul(part, ir.Int(ir.I64, coeff)), o.spell(b, rest, usable))
}

func effort(t *term.Term) int {
	constant, atoms, _ := t.Summands()
	return 2*len(atoms) + boolRank(constant != 0)
}

// A reading is a known value as a word.
type reading struct {
	value  ir.Value
	signed bool
	term   *term.Term
}

func (o *surroundings) readings(usable func(ir.Value) bool) (readings []reading) {
	for _, v := range o.known {
		if t := v.Type(); !usable(v) || t.IsInt() && t.Bits > 64 {
			continue
		}
		for _, signed := range []bool{true, false} {
			readings = append(readings, reading{v, signed, o.number(o.scalar(v), o.width(v.Type()), signed)})
		}
	}
	return readings
}

func (r reading) emit(b *ir.Builder) ir.Value {
	if r.value.Type().IsPointer() {
		return b.Cast(ir.OpPtrToInt, r.value, ir.I64)
	}
	return b.IntCast(r.value, ir.I64, r.signed)
}

var extremumNames = map[term.Kind]string{term.Min: "llvm.smin", term.Max: "llvm.smax", term.UMin: "llvm.umin", term.UMax: "llvm.umax"}

func (o *surroundings) spellAtom(b *ir.Builder, atom *term.Term, usable func(ir.Value) bool) ir.Value {
	arg := func(n int) ir.Value { return o.spell(b, atom.Args[n], usable) }
	switch name := extremumNames[atom.Kind]; {
	case atom.Kind == term.Low && atom.Args[0].Kind == term.Shifted && atom.N+atom.Args[0].N == 64:
		return b.Binary(ir.OpLShr, o.spell(b, atom.Args[0].Args[0], usable), ir.Int(ir.I64, atom.Args[0].N), 0)
	case atom.Kind == term.Low && atom.N != 32:
		return b.And(arg(0), ir.Int(ir.I64, 1<<atom.N-1))
	case atom.Kind == term.Low || atom.Kind == term.Extended:
		return b.IntCast(b.IntCast(arg(0), ir.IntType(int(atom.N)), false), ir.I64, atom.Kind == term.Extended)
	case atom.Kind == term.Shifted:
		return b.Binary(ir.OpAShr, arg(0), ir.Int(ir.I64, atom.N), 0)
	case atom.Kind == term.Product || name != "":
		result := arg(0)
		for n := 1; n < len(atom.Args); n++ {
			if name == "" {
				result = b.Mul(result, arg(n))
			} else {
				result = b.Intrinsic(name, ir.I64, []*ir.Type{ir.I64}, result, arg(n))
			}
		}
		return result
	}
	for header, counter := range o.counters {
		if counter == atom {
			l := o.forest.Of(header)
			return countIterations(l.Preheader(), header, l.Latches()[0])
		}
	}
	refuse("its count is not known before it")
	return nil
}

// countIterations gives a loop a wide counter.
func countIterations(preheader, header, latch *ir.Block) *ir.Instr {
	b := ir.NewBuilder(header.Func)
	b.SetBefore(latch.Terminator())
	counter := ir.NewInstr(ir.OpPhi, ir.I64)
	header.InsertBefore(counter, header.Instrs[len(header.Phis())])
	counter.AddIncoming(ir.Int(ir.I64, 0), preheader)
	counter.AddIncoming(b.Binary(ir.OpAdd, counter, ir.Int(ir.I64, 1), ir.NUW|ir.NSW), latch)
	return counter
}
