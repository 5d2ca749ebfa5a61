package canon

import (
	"slices"
	"strconv"

	"polgo/internal/alias"
	"polgo/internal/cfg"
	"polgo/ir"
)

// An inliner copies small functions and kernels into one root function.
type inliner struct {
	root          *ir.Global
	opts          Options
	callees       map[*ir.Global]*callee // nil for those that cannot be inlined
	depth, budget int
}

func newInliner(f *ir.Function, opts Options) *inliner {
	return &inliner{root: f.Global, opts: opts, callees: map[*ir.Global]*callee{f.Global: nil}, budget: inlineBudget}
}

func (in *inliner) inlineInLoops(f *ir.Function) bool {
	forest := cfg.FindLoops(f, cfg.Dominators(f))
	var onGrid, others []*ir.Block
	walks := map[*cfg.Loop]bool{}
	for _, l := range forest.All() {
		walks[l] = in.walksGrid(l)
	}
	for _, l := range forest.Top {
		for _, b := range l.Blocks {
			if walks[forest.Of(b)] {
				onGrid = append(onGrid, b)
			} else {
				others = append(others, b)
			}
		}
	}
	changed := in.inlineIn(others, false)
	return in.inlineIn(onGrid, true) || changed
}

// inlineIn goes through each block backwards, so that splitting it at a call
// moves no instruction twice.
func (in *inliner) inlineIn(blocks []*ir.Block, kernels bool) bool {
	changed := false
	for _, b := range blocks {
		for _, call := range slices.Backward(slices.Clone(b.Instrs)) {
			if call.Callee() == nil || call.HasBundles() || call.CallAttrs().Has("noinline") {
				continue
			}
			if c := in.prepare(call.Callee()); c != nil && (kernels || !c.kernel) && c.size <= in.budget && c.fits(call) {
				in.budget -= c.size
				c.replace(call)
				changed = true
			}
		}
	}
	return changed
}

func (c *callee) fits(call *ir.Instr) bool {
	if call.Op != ir.OpCall && c.effects.Has(alias.MayThrow) {
		return false // the copied calls would have to become invokes
	}
	return call.Type() == c.Global.ValueType.Elem &&
		slices.EqualFunc(call.CallArgs(), c.Params, func(arg ir.Value, p *ir.Param) bool { return arg.Type() == p.Type() })
}

// An expansion is the copy of a callee at one call.
type expansion struct {
	ir.Cloning
	location *ir.Metadata
	after    *ir.Block // where returns go
	result   *ir.Instr // a phi for after
	kernel   bool
}

func (c *callee) replace(call *ir.Instr) {
	head := call.Block
	f := head.Func
	if c.staysCall() {
		settleProducts(head)
	}
	e := expansion{
		Cloning:  ir.NewCloning(),
		location: locationOf(call), after: continuation(call), result: ir.NewInstr(ir.OpPhi, call.Type()), kernel: c.kernel,
	}
	for n, p := range c.Params {
		e.Values[p] = call.CallArgs()[n]
	}
	for _, b := range c.order {
		e.Blocks[b] = f.NewBlock(b.Name)
	}
	for _, b := range c.order {
		for _, i := range b.Instrs {
			e.copy(i)
		}
	}
	for _, b := range c.order {
		for _, phi := range e.Blocks[b].Phis() {
			for n, arg := range phi.Args {
				phi.SetArg(n, e.Of(arg)) // those from a latch had no copy yet
			}
		}
	}
	if call.Type() != ir.Void {
		e.result.Name = call.Name
		e.after.InsertBefore(e.result, e.after.Instrs[0])
		ir.ReplaceAllUses(call, e.result)
	}
	jumpTo(head, e.Blocks[c.Entry()]).SetMeta(loopID, nil)
	call.Erase()
	widenVectors(f, c.Attrs())
}

// continuation returns a new block with what follows a call. The call's old block
// is left with a terminator that no phi refers to.
func continuation(call *ir.Instr) *ir.Block {
	if call.Op == ir.OpCall {
		return SplitBefore(call)
	}
	for _, phi := range call.Blocks[1].Phis() {
		phi.RemoveIncoming(call.Block)
	}
	after := SplitEdge(call.Block, call.Blocks[0])
	inheritLoopID(after.Terminator(), call)
	return after
}

// locationOf makes up a location if the call has none, since LLVM demands one of
// the calls that are copied into a function with debug information.
func locationOf(call *ir.Instr) *ir.Metadata {
	location, subprogram := call.Meta("dbg"), call.Block.Func.Meta("dbg")
	if location != nil || subprogram == nil {
		return location
	}
	return ir.MDNode("DILocation", false,
		ir.MDField{Name: "line", Value: ir.MDLiteral("0")}, ir.MDField{Name: "scope", Value: subprogram})
}

// perCallMetadata holds only within one call of the function that it was written for.
var perCallMetadata = []string{"dbg", "alias.scope", "noalias", "llvm.access.group", loopID}

// copy relies on reverse postorder: operands are copied first, other than those of phis.
func (e *expansion) copy(i *ir.Instr) {
	if i.Intrinsic() == "llvm.experimental.noalias.scope.decl" {
		return
	}
	block, clone := e.Blocks[i.Block], e.Clone(i)
	clone.Called = clone.Called || e.kernel
	for _, kind := range perCallMetadata {
		clone.SetMeta(kind, nil)
	}
	if alias.HoldsWithinCall(i.Meta("tbaa")) {
		clone.SetMeta("tbaa", nil)
	}
	switch b := builderAtEnd(block, e.location); i.Op {
	case ir.OpAlloca:
		entry := block.Func.Entry()
		entry.InsertBefore(clone, entry.Instrs[0])
	case ir.OpRet:
		if len(clone.Args) > 0 {
			e.result.AddIncoming(clone.Args[0], block)
		}
		b.Br(e.after)
	default:
		b.Insert(clone)
	}
}

// widenVectors lets f use the vector registers that an inlined function needed.
func widenVectors(f *ir.Function, inlined ir.Attrs) {
	const name = "min-legal-vector-width"
	have, _ := f.Attrs().Get(name)
	need, _ := inlined.Get(name)
	haveBits, haveErr := strconv.Atoi(have)
	if needBits, needErr := strconv.Atoi(need); haveErr == nil && needErr == nil && needBits > haveBits {
		f.SetAttr(name, need)
	}
}
