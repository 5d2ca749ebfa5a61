package parallel

import (
	"slices"
	"strings"

	"polgo/ir"
)

// A region is the blocks that are being outlined.
type region struct {
	entry, exit *ir.Block
	blocks      []*ir.Block // in the order of their function
	contains    map[*ir.Block]bool
}

func findRegion(f *ir.Function, entry, exit *ir.Block) *region {
	r := &region{entry: entry, exit: exit, contains: map[*ir.Block]bool{entry: true}}
	for work := []*ir.Block{entry}; len(work) > 0; work = work[1:] {
		for _, succ := range work[0].Succs() {
			if succ != exit && !r.contains[succ] {
				r.contains[succ] = true
				work = append(work, succ)
			}
		}
	}
	r.blocks = slices.DeleteFunc(slices.Clone(f.Blocks), func(b *ir.Block) bool { return !r.contains[b] })
	return r
}

func (r *region) instrs() []*ir.Instr {
	var all []*ir.Instr
	for _, b := range r.blocks {
		all = append(all, b.Instrs...)
	}
	return all
}

// location returns a debug location for the code that starts the threads.
func (r *region) location() *ir.Metadata {
	for _, i := range r.instrs() {
		if location := i.Meta("dbg"); location != nil {
			return location
		}
	}
	return nil
}

// enterThrough leads the edges into the region to the builder's block, and gives
// the entry's phis one value from there.
func (r *region) enterThrough(launch *ir.Builder) {
	outside := slices.DeleteFunc(slices.Clone(r.entry.Preds()), func(b *ir.Block) bool { return r.contains[b] })
	for _, phi := range r.entry.Phis() {
		initial := launch.Phi(phi.Type())
		for _, pred := range outside {
			initial.AddIncoming(phi.Incoming(pred), pred)
		}
		for _, pred := range outside {
			phi.RemoveIncoming(pred)
		}
		phi.AddIncoming(initial, launch.Block())
	}
	for _, pred := range outside {
		redirect(pred, r.entry, launch.Block())
	}
}

func redirect(from, old, target *ir.Block) {
	for n, succ := range from.Succs() {
		if succ == old {
			from.Terminator().SetBlock(n, target)
		}
	}
}

func (r *region) leaveByReturning(body *ir.Function) {
	b := ir.NewBuilder(body)
	b.SetBlock(body.NewBlock("done"))
	b.Ret(nil)
	for _, block := range r.blocks {
		redirect(block, r.exit, b.Block())
	}
}

// hoistThreadLocals has the calling thread look up thread-local variables.
func (r *region) hoistThreadLocals(launch *ir.Block) {
	for _, i := range r.instrs() {
		if i.Intrinsic() == "llvm.threadlocal.address" {
			launch.Append(i)
		}
	}
}

// privatize leaves a slot in the old function only if something there uses it.
func (r *region) privatize(slots []*ir.Instr, start *ir.Builder) {
	var old, own []ir.Value
	for _, slot := range slots {
		old, own = append(old, slot), append(own, start.Insert(slot.Clone()))
	}
	r.replace(old, own)
	for _, slot := range slots {
		if slot.NumUses() == 0 {
			slot.Erase()
		}
	}
}

// liveIns returns the operands that body cannot name, in the order of first use.
func (r *region) liveIns(body *ir.Function) []ir.Value {
	return r.operandsWhere(func(v ir.Value) bool { return belongsToCaller(v, body) })
}

// operands returns those that a copy of the region in another function would have to be given.
func (r *region) operands() []ir.Value {
	return r.operandsWhere(func(v ir.Value) bool {
		i, computed := v.(*ir.Instr)
		return (!computed || !r.contains[i.Block]) && belongsToCaller(v, &ir.Function{})
	})
}

func (r *region) operandsWhere(wanted func(ir.Value) bool) []ir.Value {
	var values []ir.Value
	seen := map[ir.Value]bool{}
	for _, i := range r.instrs() {
		for _, arg := range i.Args {
			if !seen[arg] && wanted(arg) {
				seen[arg] = true
				values = append(values, arg)
			}
		}
	}
	return values
}

func belongsToCaller(v ir.Value, body *ir.Function) bool {
	switch v := v.(type) {
	case *ir.Instr:
		return v.Block.Func != body
	case *ir.Param:
		return !slices.Contains(body.Params, v)
	case *ir.Global:
		return v.ThreadLocal
	case *ir.Const: // the reader limits the nesting of constants
		if v.Kind == ir.ConstOther {
			// Any global that its text names may be thread-local.
			return v.Metadata() == nil && strings.Contains(v.String(), "@")
		}
		return v.Expr != nil && slices.ContainsFunc(v.Expr.Args, func(arg ir.Value) bool { return belongsToCaller(arg, body) })
	}
	return true
}

// replace makes the region use each of replacements for its counterpart in old.
func (r *region) replace(old, replacements []ir.Value) {
	mapping := make(map[ir.Value]ir.Value, len(old))
	for n, v := range old {
		mapping[v] = replacements[n]
	}
	for _, i := range r.instrs() {
		for n, arg := range i.Args {
			if v, ok := mapping[arg]; ok {
				i.SetArg(n, v)
			}
		}
	}
}
