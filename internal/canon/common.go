package canon

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/cfg"
	"polgo/ir"
)

const (
	maxOperands    = 6  // of an instruction that is shared
	maxSelectDepth = 4  // of a pointer whose value is deduced
	maxAvailable   = 64 // loaded values remembered at one time
)

// An expression identifies what an instruction computes.
type expression struct {
	op        ir.Op
	pred      ir.Pred
	flags     ir.Flags
	typ, elem *ir.Type
	operands  [maxOperands]int32 // see numberOf
	block     *ir.Block          // set where sharing stops at the block's end
}

// An operand is a value, or the type and spelling of a constant.
type operand struct {
	value ir.Value
	typ   *ir.Type
	text  string
}

// A loaded says which value a load has found at an address.
type loaded struct {
	ptr, value ir.Value
	load       *ir.Instr
}

// A sharing is the state of shareCommon.
type sharing struct {
	dom       *cfg.DomTree
	loops     *cfg.Forest
	numbers   map[operand]int32
	computed  map[expression]*ir.Instr
	available map[*ir.Block][]loaded // at the end of the block
	dead      instrSet
}

// shareCommon replaces repeated computations and loads by the first. A value
// that lives from block to block becomes a dependence in the model, so none is
// carried out of its loop, loads reach only blocks that have no other way in,
// and floating-point arithmetic stays in its block.
func shareCommon(f *ir.Function) bool {
	dom := cfg.Dominators(f)
	s := sharing{dom, cfg.FindLoops(f, dom), map[operand]int32{}, map[expression]*ir.Instr{}, map[*ir.Block][]loaded{}, instrSet{}}
	dom.Walk(s.visit, func(b *ir.Block) { delete(s.available, b) })
	return s.dead.erase(f)
}

func (s *sharing) visit(b *ir.Block) {
	var known []loaded
	if preds := b.Preds(); len(preds) == 1 && s.staysInLoop(preds[0], b) {
		known = slices.Clone(s.available[preds[0]])
	}
	for _, i := range slices.Clone(b.Instrs) {
		switch {
		case isPlain(i, ir.OpLoad):
			known = s.shareLoad(i, known)
		case alias.Effects(i).Has(alias.Writes | alias.WritesErrno | alias.Hidden):
			known = surviving(known, i)
		default:
			s.shareComputation(i)
		}
	}
	s.available[b] = known
}

func (s *sharing) staysInLoop(from, to *ir.Block) bool {
	l := s.loops.Of(from)
	return l == nil || l.Contains(to)
}

func (s *sharing) shareComputation(i *ir.Instr) {
	if !alias.Speculatable(i) && !i.Op.IsBinary() || MayFuse(i) || len(i.Args) > maxOperands || len(i.Indices) > 0 {
		return
	}
	e := expression{op: i.Op, pred: i.Pred, flags: i.Flags, typ: i.Type(), elem: i.ElemType}
	for n, arg := range i.Args {
		e.operands[n] = s.numberOf(arg)
	}
	if i.Type().Scalar().IsFloat() {
		e.block = i.Block
	}
	if first := s.computed[e]; first != nil && first.AssumesSame(i) && s.dom.Dominates(first.Block, i.Block) && s.staysInLoop(first.Block, i.Block) &&
		(!first.Speculated || first.Block == i.Block && !i.Speculated) {
		first.Speculated = false
		s.dead.replace(i, first)
	} else {
		s.computed[e] = i
	}
}

// numberOf gives equal values one number, which is not 0. Small keys make the
// table of expressions several times quicker.
func (s *sharing) numberOf(v ir.Value) int32 {
	key := operand{value: v}
	switch v := v.(type) {
	case *ir.Instr:
		return int32(v.ID + 1)
	case *ir.Const:
		key = operand{typ: v.Type(), text: v.String()}
	}
	number, known := s.numbers[key]
	if !known {
		number = -int32(len(s.numbers) + 1)
		s.numbers[key] = number
	}
	return number
}

func (s *sharing) shareLoad(load *ir.Instr, known []loaded) []loaded {
	ptr := load.Args[0]
	if v := lookUp(known, ptr, load); v != nil {
		s.dead.replace(load, v)
		return known
	}
	var v ir.Value = load
	if isDeducible(known, ptr, load, maxSelectDepth) {
		v = deduce(builderBefore(load), known, ptr, load)
		s.dead.replace(load, v)
	}
	if len(known) == maxAvailable {
		known = known[1:]
	}
	return append(known, loaded{ptr, v, load})
}

// isDeducible reports whether ptr selects among addresses that have all been
// read, as the reference that std::min or std::max returns does.
func isDeducible(known []loaded, ptr ir.Value, load *ir.Instr, depth int) bool {
	choice := definedBy(ptr, ir.OpSelect)
	return lookUp(known, ptr, load) != nil || choice != nil && depth > 0 &&
		isDeducible(known, choice.Args[1], load, depth-1) && isDeducible(known, choice.Args[2], load, depth-1)
}

func deduce(b *ir.Builder, known []loaded, ptr ir.Value, load *ir.Instr) ir.Value {
	if v := lookUp(known, ptr, load); v != nil {
		return v
	}
	choice := definedBy(ptr, ir.OpSelect)
	return b.Select(choice.Args[0], deduce(b, known, choice.Args[1], load), deduce(b, known, choice.Args[2], load))
}

// lookUp passes over a value that its promises may have made poison where load's is not.
func lookUp(known []loaded, ptr ir.Value, load *ir.Instr) ir.Value {
	for _, l := range known {
		if ir.Same(l.ptr, ptr) && l.value.Type() == load.Type() && (l.load.AssumesSame(load) || l.load.Meta("noundef") != nil) {
			return l.value
		}
	}
	return nil
}

// surviving returns what is still known after a write. Only a write to a stack
// slot, such as a temporary that is bound to a reference, spares anything.
func surviving(known []loaded, write *ir.Instr) []loaded {
	if !isPlain(write, ir.OpStore) && !alias.IsLifetimeMarker(write) {
		return nil
	}
	slot := definedBy(alias.Underlying(write.Args[len(write.Args)-1]), ir.OpAlloca)
	if slot == nil {
		return nil
	}
	return slices.DeleteFunc(known, func(l loaded) bool { return !alias.Apart(l.ptr, slot) })
}
