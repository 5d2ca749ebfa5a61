package canon

import (
	"slices"
	"strings"

	"polgo/internal/alias"
	"polgo/internal/cfg"
	"polgo/internal/libc"
	"polgo/ir"
)

const (
	maxRawSize    = 600   // instructions of a callee as it is written
	maxCalleeSize = 100   // instructions of a callee once it is simplified, unless it is a kernel
	maxCallDepth  = 10    // of callees within callees
	inlineBudget  = 80000 // instructions read or copied for one function
)

// A callee is a simplified function, ready to be copied.
type callee struct {
	*ir.Function
	order   []*ir.Block // reverse postorder
	size    int
	effects alias.Effect
	// kernel means that the input's compiler would not inline it.
	kernel bool
}

// prepare returns nil if g cannot be inlined. While g is being prepared it
// counts as such, which stops recursion.
func (in *inliner) prepare(g *ir.Global) *callee {
	if c, known := in.callees[g]; known || in.depth == maxCallDepth || in.budget <= 0 {
		return c
	}
	in.callees[g] = nil
	if !in.accepts(g) {
		return nil
	}
	f := in.opts.Body(g)
	if f == nil {
		return nil
	}
	small := IsSmall(f) && !in.keepsCall(g)
	if in.budget -= sizeOf(f); !small && !HasKernelShape(f) {
		return nil
	}
	trial := newTrial(f, in.opts)
	trial.run(speculation)
	trial.run(partedProducts)
	trial.simplify()
	in.depth++
	if in.inlineIn(f.Blocks, true) {
		trial.simplify()
	}
	in.depth--
	if c := examine(f); c != nil {
		if c.kernel = !small || !isCompact(f); !c.kernel || HasKernelShape(f) && IsNumeric(f) {
			in.callees[g] = c
		}
		if c.staysCall() {
			c.seal()
		}
	}
	return in.callees[g]
}

// staysCall reports whether the plain build has the calls of c.
func (c *callee) staysCall() bool { return c.kernel || wasOptimized(c.Global) }

// isCompact reports whether a simplified function is as small as those that LLVM inlines.
func isCompact(f *ir.Function) bool {
	return sizeOf(f) <= maxCalleeSize && !hasCycle(f) && !containsInstr(f, func(i *ir.Instr) bool {
		return i.Op == ir.OpAlloca && f.Module.Layout.SizeOf(i.ElemType) > maxSplitSize
	})
}

// keepsCall reports whether the author has asked for that. At -O0 every function is
// noinline and optnone, whatever its author wrote.
func (in *inliner) keepsCall(g *ir.Global) bool {
	return g.Attrs.Has("noinline") && (!g.Attrs.Has("optnone") || !in.root.Attrs.Has("optnone"))
}

// IsSmall reports whether f is short and straight enough to be inlined whatever it computes.
func IsSmall(f *ir.Function) bool {
	return sizeOf(f) <= maxRawSize && !hasHiddenEdges(f) && !hasCycle(f)
}

// sharedAttrs change the code generated for a function's instructions, so they
// must be equal on both sides of an inlined call.
var sharedAttrs = strings.Fields(`target-cpu target-features denormal-fp-math denormal-fp-math-f32 strictfp
	unsafe-fp-math no-nans-fp-math no-infs-fp-math no-signed-zeros-fp-math approx-func-fp-math use-soft-float
	null_pointer_is_valid naked presplitcoroutine coroutine.presplit
	sanitize_address sanitize_hwaddress sanitize_memory sanitize_thread`)

func (in *inliner) accepts(g *ir.Global) bool {
	if g.Kind != ir.GlobalFunction || !g.Defined || g.Interposable || g.ValueType.Variadic {
		return false
	}
	return libc.SameBuiltins(g.Attrs, in.root.Attrs) && !slices.ContainsFunc(sharedAttrs, func(name string) bool {
		x, inCallee := g.Attrs.Get(name)
		y, inCaller := in.root.Attrs.Get(name)
		return x != y || inCallee != inCaller
	})
}

func sizeOf(f *ir.Function) int {
	size := 0
	for _, b := range f.Blocks {
		size += len(b.Instrs)
	}
	return size
}

func hasCycle(f *ir.Function) bool {
	seen := make([]bool, f.NumBlockIDs())
	for _, b := range cfg.ReversePostorder(f) {
		seen[b.ID] = true
		if slices.ContainsFunc(b.Succs(), func(succ *ir.Block) bool { return seen[succ.ID] }) {
			return true
		}
	}
	return false
}

func examine(f *ir.Function) *callee {
	removeUnreachable(f)
	c := &callee{Function: f, order: cfg.ReversePostorder(f), size: sizeOf(f)}
	if !containsInstr(f, func(i *ir.Instr) bool { return i.Op == ir.OpRet }) {
		return nil
	}
	for _, b := range f.Blocks {
		for _, i := range b.Instrs {
			if !canCopy(i) {
				return nil
			}
			c.effects |= alias.Effects(i)
		}
	}
	for _, p := range f.Params {
		if p.Attrs.Has("inalloca") || p.Attrs.Has("preallocated") || p.Attrs.Has("swifterror") ||
			p.Attrs.Has("byval") && (c.effects&^alias.Reads != 0 || !onlyLoadedFrom(p.Users())) {
			return nil
		}
	}
	return c
}

// onlyLoadedFrom reports whether the users of an address just read through it. If
// nothing is written either, a byval parameter does not need its copy.
func onlyLoadedFrom(users []*ir.Instr) bool {
	for ; len(users) > 0; users = users[1:] {
		switch user := users[0]; user.Op {
		case ir.OpGEP, ir.OpBitCast:
			users = append(users, user.Users()...)
		case ir.OpLoad:
		default:
			return false
		}
	}
	return true
}

// canCopy reports whether i means the same in another function.
func canCopy(i *ir.Instr) bool {
	switch i.Op {
	case ir.OpBr, ir.OpSwitch, ir.OpRet, ir.OpUnreachable:
		return true
	case ir.OpAlloca:
		return i.Block == i.Block.Func.Entry() && isSingle(i)
	case ir.OpCall:
		return canCopyCall(i)
	}
	return !i.Op.IsTerminator() && i.Op != ir.OpVAArg
}

func canCopyCall(call *ir.Instr) bool {
	if call.Callee() == call.Block.Func.Global || call.HasBundles() || call.HasFnAttr("noduplicate") ||
		slices.Contains(frameIntrinsics, call.Intrinsic()) {
		return false
	}
	// A tail marker promises to keep off the stack of the function that it is in.
	text := call.String()
	return !strings.Contains(text, "musttail call ") &&
		(!strings.Contains(text, "tail call ") || !alias.Effects(call).Has(alias.Reads|alias.Writes))
}

var frameIntrinsics = strings.Fields(`llvm.frameaddress llvm.returnaddress llvm.addressofreturnaddress
	llvm.sponentry llvm.localescape llvm.stacksave llvm.stackrestore llvm.eh.dwarf.cfa llvm.eh.typeid.for`)
