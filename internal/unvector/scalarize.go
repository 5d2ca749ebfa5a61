package unvector

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/ir"
)

// A scalarizer writes vector instructions out lane by lane.
type scalarizer struct {
	*tracer
	scalars map[lane]ir.Value
	split   []*ir.Instr
	isSplit map[*ir.Instr]bool
}

// Scalarize undoes the vectors that LLVM has made of like statements within one iteration.
// It leaves those of a vectorized loop and of the author, since the cost model would take
// their scalar form for the code to beat. It also leaves those outside loops, unless f is to
// be inlined into one. It reports whether it changed f.
func Scalarize(f *ir.Function, isCallee bool) bool {
	if !slices.ContainsFunc(f.Blocks, func(b *ir.Block) bool { return slices.ContainsFunc(b.Instrs, hasVector) }) {
		return false
	}
	dom := cfg.Dominators(f)
	forest, spared := cfg.FindLoops(f, dom), map[*cfg.Loop]bool{nil: !isCallee}
	for _, b := range dom.Order() {
		if l := forest.Of(b); !spared[l] && slices.ContainsFunc(b.Instrs, staysVector) {
			for spared[nil] = true; l != nil; l = l.Parent {
				spared[l] = true
			}
		}
	}
	s := &scalarizer{tracer: newTracer(f.Module), scalars: map[lane]ir.Value{}, isSplit: map[*ir.Instr]bool{}}
	for _, b := range dom.Order() {
		for _, i := range slices.Clone(b.Instrs) {
			if !spared[forest.Of(b)] && hasVector(i) && !isHint(i) {
				s.scalarize(i)
			}
		}
	}
	s.connectPhis()
	s.replace()
	return len(s.split) > 0
}

// maxScalarized is the most lanes of a vector that is split.
const maxScalarized = 16

// isVectorized reports whether i ends a loop that LLVM's loop vectorizer has written.
func isVectorized(i *ir.Instr) bool {
	return slices.ContainsFunc(i.Meta("llvm.loop").Operands(), func(hint *ir.Metadata) bool { return hintName(hint) == "llvm.loop.isvectorized" })
}

func staysVector(i *ir.Instr) bool {
	if isVectorized(i) {
		return true
	}
	// Only an author counts in vectors, or passes them to the processor's own intrinsics.
	if i.Op == ir.OpGEP && i.ElemType.IsVector() {
		return true
	} else if !hasVector(i) || isHint(i) {
		return false
	}
	a, isAccess := accessOf(i)
	_, moves := newTracer(i.Block.Func.Module).step(lane{i, 0})
	splits := isAccess && a.mask == nil || moves || isElementwise(i) || i.Op == ir.OpPhi || reductionOf(i) != nil
	return !splits || maxLanesOf(i) > maxScalarized || i.Type().Scalable || isAuthors(i)
}

// isAuthors goes by the attribute in which clang notes the vectors that the source has.
func isAuthors(i *ir.Instr) bool {
	width, noted := i.Block.Func.Attrs().Get("min-legal-vector-width")
	return noted && width != "0" && width != "64"
}

func (s *scalarizer) scalarize(i *ir.Instr) {
	b := ir.NewBuilder(i.Block.Func)
	b.SetBefore(i)
	b.Loc = i.Meta("dbg")
	a, isAccess := accessOf(i)
	for at := range maxLanesOf(i) {
		switch l := (lane{i, at}); {
		case isAccess:
			pointer, _ := a.place(at)
			var value ir.Value
			if a.stored != nil {
				value = s.scalar(b, lane{a.stored, at})
			}
			s.scalars[l] = a.emit(b, at, s.scalar(b, pointer), value)
		case i.Op == ir.OpPhi:
			s.scalars[l] = b.Phi(l.scalarType())
		case reductionOf(i) != nil:
			s.scalars[l] = s.reduce(b, i)
		case isElementwise(i):
			var operands []ir.Value
			for _, v := range operandsOf(i) {
				operands = append(operands, s.scalar(b, l.operand(v)))
			}
			s.scalars[l] = emitLane(b, i, operands)
		}
	}
	s.split, s.isSplit[i] = append(s.split, i), true
}

// scalar returns a lane. That of a vector which stays is taken where the vector is defined.
func (s *scalarizer) scalar(b *ir.Builder, l lane) ir.Value {
	if l = s.origin(l); s.scalars[l] != nil {
		return s.scalars[l]
	} else if !l.Type().IsVector() {
		return l.Value
	}
	early, def := ir.NewBuilder(b.Block().Func), l.instr()
	switch {
	case def == nil:
		early.SetBefore(b.Block().Func.Entry().Instrs[0])
	case def.Op.IsTerminator():
		return b.Extract(l.Value, l.at)
	default:
		early.SetBefore(def.Block.Instrs[max(def.Index()+1, len(def.Block.Phis()))])
	}
	s.scalars[l] = early.Extract(l.Value, l.at)
	return s.scalars[l]
}

var binaryOps = map[string]ir.Op{"add": ir.OpAdd, "mul": ir.OpMul, "and": ir.OpAnd, "or": ir.OpOr, "xor": ir.OpXor, "fadd": ir.OpFAdd, "fmul": ir.OpFMul}

func (s *scalarizer) reduce(b *ir.Builder, i *ir.Instr) (total ir.Value) {
	op := reductionOf(i)
	for _, v := range op.operands {
		for _, l := range lanesOf(v) {
			x := s.scalar(b, l)
			if code, isBinary := binaryOps[op.name]; total == nil {
				total = x
			} else if isBinary {
				total = b.Binary(code, total, x, i.Flags)
			} else {
				name := op.name
				if x.Type().IsFloat() {
					name = name[1:] + "num"
				}
				call := b.Intrinsic("llvm."+name, x.Type(), []*ir.Type{x.Type()}, total, x)
				call.Flags, total = i.Flags, call
			}
		}
	}
	return total
}

func (s *scalarizer) connectPhis() {
	for _, phi := range s.split {
		if phi.Op != ir.OpPhi {
			continue
		}
		b := ir.NewBuilder(phi.Block.Func)
		for n, from := range phi.Blocks {
			b.SetBefore(from.Terminator())
			for _, l := range lanesOf(phi) {
				s.scalars[l].(*ir.Instr).AddIncoming(s.scalar(b, lane{phi.Args[n], l.at}), from)
			}
		}
	}
}

// replace erases what was split. A vector that something else uses is put together again.
func (s *scalarizer) replace() {
	wholes := make([]ir.Value, len(s.split))
	for n, i := range s.split {
		if !slices.ContainsFunc(i.Users(), func(user *ir.Instr) bool { return !s.isSplit[user] }) {
			continue
		}
		b := ir.NewBuilder(i.Block.Func)
		b.SetBefore(i.Block.Instrs[max(i.Index(), len(i.Block.Phis()))])
		if wholes[n] = s.scalar(b, lane{i, 0}); i.Type().IsVector() {
			wholes[n] = ir.Poison(i.Type())
			for _, l := range lanesOf(i) {
				wholes[n] = b.InsertLane(wholes[n], s.scalar(b, l), l.at)
			}
		}
	}
	for n, i := range s.split {
		if wholes[n] != nil {
			ir.ReplaceAllUses(i, wholes[n])
		}
	}
	for _, i := range s.split {
		i.Erase()
	}
}
