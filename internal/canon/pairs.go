package canon

import (
	"regexp"
	"slices"

	"polgo/internal/cfg"
	"polgo/ir"
)

// pairType is how the x86-64 calling convention passes two floats, such as a
// complex number or a point. It outlives inlining, but is no sign of vector code.
var pairType = ir.VectorOf(2, ir.Float)

// A pairing holds the two lanes of each pair that has been split.
type pairing struct {
	lanes map[ir.Value][2]ir.Value
	dead  instrSet
}

// splitPairs turns the loads, stores and arithmetic of pairs into scalar code.
func splitPairs(f *ir.Function) bool {
	if !containsInstr(f, func(i *ir.Instr) bool { return i.Type() == pairType }) {
		return false
	}
	dom := cfg.Dominators(f)
	p := pairing{map[ir.Value][2]ir.Value{}, instrSet{}}
	var phis []*ir.Instr
	for _, b := range dom.Order() {
		for _, i := range slices.Clone(b.Instrs) {
			if p.split(i); i.Op == ir.OpPhi && p.dead[i] {
				phis = append(phis, i)
			}
		}
	}
	for _, phi := range phis {
		for n, from := range phi.Blocks {
			for lane, half := range p.lanes[phi] {
				half := half.(*ir.Instr)
				if v := half.Incoming(from); v != nil {
					half.AddIncoming(v, from)
				} else {
					half.AddIncoming(p.lane(builderBefore(from.Terminator()), phi.Args[n], lane), from)
				}
			}
		}
	}
	p.rejoin(dom)
	return p.dead.erase(f)
}

// lane returns one lane of a pair. That of a value from before the loop is taken
// where the value is defined, so that the loop holds no vector instruction.
func (p *pairing) lane(b *ir.Builder, v ir.Value, lane int) ir.Value {
	if lanes, ok := p.lanes[v]; ok {
		return lanes[lane]
	}
	switch def := v.(type) {
	case *ir.Instr:
		if !def.Op.IsTerminator() {
			b = builderBefore(after(def))
		}
	case *ir.Const:
		if def.Kind == ir.ConstPoison || def.Kind == ir.ConstUndef {
			return ir.Undef(ir.Float)
		}
		if def.Kind == ir.ConstZero {
			return ir.Zero(ir.Float)
		}
		b = builderBefore(b.Block().Func.Entry().Instrs[0])
	default:
		b = builderBefore(b.Block().Func.Entry().Instrs[0])
	}
	return b.Extract(v, lane)
}

// after returns the first place at which an instruction may use i.
func after(i *ir.Instr) *ir.Instr {
	rest := i.Block.Instrs[slices.Index(i.Block.Instrs, i)+1:]
	return rest[slices.IndexFunc(rest, func(next *ir.Instr) bool { return next.Op != ir.OpPhi && next.Op != ir.OpLandingPad })]
}

func (p *pairing) split(i *ir.Instr) {
	isPair := func(v ir.Value) bool { return v.Type() == pairType }
	if !isPair(i) && (len(i.Args) == 0 || !isPair(i.Args[0])) || MayFuse(i) {
		return
	}
	b := builderBefore(i)
	if i.Op == ir.OpExtractElement {
		if lane, ok := ir.IntValue(i.Args[1]); ok && (lane == 0 || lane == 1) {
			p.dead.replace(i, p.lane(b, i.Args[0], int(lane)))
		}
		return
	}
	if !isSplittable(i) {
		return
	}
	p.lanes[i], p.dead[i] = [2]ir.Value{p.half(b, i, 0), p.half(b, i, 1)}, true
}

func isSplittable(i *ir.Instr) bool {
	switch i.Op {
	case ir.OpLoad, ir.OpStore:
		return isPlain(i, i.Op)
	case ir.OpInsertElement:
		return isInt(i.Args[2])
	case ir.OpShuffleVector:
		return i.Type() == pairType && i.Args[0].Type() == pairType && len(picks(i)) == 2
	case ir.OpSelect:
		return !i.Args[0].Type().IsVector()
	case ir.OpPhi:
		return !slices.ContainsFunc(i.Blocks, func(from *ir.Block) bool { return from.Terminator().Op != ir.OpBr })
	}
	return i.Op.IsBinary() || i.Op == ir.OpFNeg
}

var maskElement = regexp.MustCompile(`i32 (\w+)`)

// picks returns the mask of a shuffle of two pairs, with -1 for any lane.
func picks(shuffle *ir.Instr) (lanes []int) {
	mask, ok := shuffle.Args[2].(*ir.Const)
	if !ok {
		return nil
	}
	if mask.Kind == ir.ConstZero {
		return []int{0, 0}
	}
	for _, element := range maskElement.FindAllStringSubmatch(mask.String(), -1) {
		lanes = append(lanes, slices.Index([]string{"0", "1", "2", "3"}, element[1]))
	}
	return lanes
}

// half returns what i does in one lane.
func (p *pairing) half(b *ir.Builder, i *ir.Instr, lane int) ir.Value {
	const floatSize = 4
	address := func(ptr ir.Value) ir.Value { return b.Offset(ptr, ir.Int(ir.I64, int64(lane*floatSize))) }
	switch i.Op {
	case ir.OpLoad:
		return b.Load(ir.Float, address(i.Args[0]), min(i.Align, floatSize))
	case ir.OpStore:
		return b.Store(p.lane(b, i.Args[0], lane), address(i.Args[1]), min(i.Align, floatSize))
	case ir.OpPhi:
		return b.Phi(ir.Float)
	case ir.OpShuffleVector:
		if pick := picks(i)[lane]; pick >= 0 {
			return p.lane(b, i.Args[pick/2], pick%2)
		}
		return ir.Undef(ir.Float)
	case ir.OpInsertElement:
		if at, _ := ir.IntValue(i.Args[2]); at == int64(lane) {
			return i.Args[1]
		}
		return p.lane(b, i.Args[0], lane)
	}
	args := slices.Clone(i.Args)
	for n, arg := range args {
		if arg.Type() == pairType {
			args[n] = p.lane(b, arg, lane)
		}
	}
	scalar := ir.NewInstr(i.Op, ir.Float, args...)
	scalar.Flags = i.Flags
	return b.Insert(scalar)
}

// rejoin builds a pair again for the users that were not split.
func (p *pairing) rejoin(dom *cfg.DomTree) {
	for _, block := range dom.Order() {
		for _, i := range slices.Clone(block.Instrs) {
			if !p.dead[i] || i.Type() != pairType {
				continue
			}
			b, lanes := builderBefore(after(i)), p.lanes[i]
			ir.ReplaceAllUses(i, b.InsertLane(b.InsertLane(ir.Poison(pairType), lanes[0], 0), lanes[1], 1))
		}
	}
}
