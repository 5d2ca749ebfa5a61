package build

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/libc"
	"polgo/internal/marker"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// work is what the statements of a region have to compute: the instructions
// that its effects depend on, less those that counters and parameters give.
type work struct {
	*builder
	needed     map[*ir.Instr]bool
	references map[*ir.Instr][]*reference
	escaping   []*ir.Instr
	recompute  map[useSite]bool
	queue      []*ir.Instr
}

type useSite struct {
	instr *ir.Instr
	at    *ir.Block // nil for after the region
}

func (b *builder) findWork() *work {
	w := &work{builder: b, needed: map[*ir.Instr]bool{}, references: map[*ir.Instr][]*reference{}, recompute: map[useSite]bool{}}
	// Closed forms come first, since they decide which loads are hoisted.
	b.region.EachInstr(func(instr *ir.Instr) {
		w.references[instr] = b.referencesOf(instr)
		b.values.HoistCall(instr)
		if instr.Op == ir.OpPhi && scev.Tracks(instr.Type()) {
			b.values.Of(instr, instr.Block)
		}
	})
	afterwards := b.afterRegion()
	b.region.EachInstr(func(instr *ir.Instr) {
		if loop := b.region.LoopOf(instr.Block); scop.WriteOperand(instr) >= 0 || b.errnoOf(instr) != 0 || marker.Is(instr) ||
			instr.Op.IsTerminator() && b.region.Conditional(instr.Block) && loop.Header == instr.Block {
			w.need(instr)
		}
		if b.escapes(instr, afterwards) {
			w.escaping = append(w.escaping, instr)
			w.want(instr, nil)
		}
	})
	for _, phi := range b.region.Exit.Phis() {
		w.wantIncoming(phi)
	}
	for len(w.queue) > 0 {
		instr := w.queue[len(w.queue)-1]
		w.queue = w.queue[:len(w.queue)-1]
		w.wantOperands(instr)
	}
	return w
}

// afterRegion returns a test for whether a block can run after the region has
// been left in the ordinary way, and before it is entered again.
func (b *builder) afterRegion() func(*ir.Block) bool {
	var reached map[*ir.Block]bool
	return func(block *ir.Block) bool {
		if b.region.Contains(block) {
			return false
		}
		if b.region.Dominates(b.region.Exit, block) && !b.region.Dominates(b.region.Exit, b.region.Entry) {
			return true
		}
		if reached == nil {
			reached = map[*ir.Block]bool{}
			for todo := []*ir.Block{b.region.Exit}; len(todo) > 0; todo = todo[1:] {
				if next := todo[0]; !reached[next] && !b.region.Contains(next) {
					reached[next], todo = true, append(todo, next.Succs()...)
				}
			}
		}
		return reached[block]
	}
}

func (b *builder) escapes(instr *ir.Instr, afterwards func(*ir.Block) bool) bool {
	for _, user := range instr.Users() {
		for i, arg := range user.Args {
			at := user.Block
			if user.Op == ir.OpPhi {
				at = user.Blocks[i]
			}
			if arg == ir.Value(instr) && afterwards(at) {
				return true
			}
		}
	}
	return false
}

func (w *work) need(instr *ir.Instr) {
	if w.needed[instr] {
		return
	}
	w.needed[instr], w.queue = true, append(w.queue, instr)
	if instr.Op != ir.OpPhi || w.region.Conditional(instr.Block) {
		w.needBranches(instr.Block)
	}
}

// needBranches keeps the control flow of the region statement around block.
func (w *work) needBranches(block *ir.Block) {
	if sub := w.region.Subregion(block); sub != nil && !w.needed[sub.Blocks[0].Terminator()] {
		for _, inner := range sub.Blocks {
			w.needed[inner.Terminator()], w.queue = true, append(w.queue, inner.Terminator())
		}
	}
}

// want notes that v is used in a block.
func (w *work) want(v ir.Value, at *ir.Block) {
	instr, ok := w.region.Defines(w.region.Resolve(v))
	if ok && !w.recomputable(instr, at) && !w.recomputable(instr, instr.Block) {
		w.need(instr)
	}
}

func (w *work) wantIncoming(phi *ir.Instr) {
	for i, from := range phi.Blocks {
		if w.region.Contains(from) && w.region.Live(from, phi.Block) {
			w.needBranches(from)
			w.want(phi.Args[i], from)
		}
	}
}

func (w *work) wantOperands(instr *ir.Instr) {
	if instr.Op == ir.OpPhi {
		w.wantIncoming(instr)
		return
	}
	for _, v := range w.operands(instr) {
		w.want(v, instr.Block)
	}
}

// operands returns the values that instr needs. Of an address, that is only
// the data in its closed form.
func (w *work) operands(instr *ir.Instr) []ir.Value {
	var operands []ir.Value
	if instr.Op.IsTerminator() && len(w.region.Succs[instr.Block]) < 2 {
		return nil
	}
	for i, arg := range instr.Args {
		if !scop.IsAddress(instr, i) && (instr.Op != ir.OpPhi || w.region.Live(instr.Blocks[i], instr.Block)) {
			operands = append(operands, w.region.Resolve(arg))
		}
	}
	for _, ref := range w.references[instr] {
		for _, v := range (&scop.Place{Row: ref.origin.row, Offset: ref.address.Poly}).Data() {
			operands = append(operands, w.values.DataValue(v))
		}
	}
	return operands
}

// recomputable reports whether, in block at, instr's value follows from the
// counters and from what is fixed in the region.
func (w *work) recomputable(instr *ir.Instr, at *ir.Block) bool {
	site := useSite{instr, at}
	known, ok := w.recompute[site]
	if !ok {
		known = w.findRecomputable(instr, at)
		w.recompute[site] = known
	}
	return known
}

func (w *work) findRecomputable(instr *ir.Instr, at *ir.Block) bool {
	switch {
	case w.values.HoistOf(instr) != nil:
		return true
	case instr.Op == ir.OpPhi:
		if !scev.Tracks(instr.Type()) {
			return false
		}
		e := w.values.Of(instr, at)
		return !e.Poly.Has((*sym.Atom).IsData) && (e.Base == nil || w.values.Invariant(e.Base))
	case alias.Effects(instr) != 0 || marker.Is(instr) || instr.Op.IsTerminator() || instr.Flags&ir.Contract != 0 ||
		instr.Op == ir.OpCall && instr.Intrinsic() == "":
		return false
	}
	return !slices.ContainsFunc(instr.Args, func(arg ir.Value) bool {
		operand, ok := w.region.Defines(w.region.Resolve(arg))
		return ok && !w.recomputable(operand, at)
	})
}

// errnoOf returns the values that instr may leave in errno. The guard fails if a hoisted call leaves any.
func (b *builder) errnoOf(instr *ir.Instr) libc.Errno {
	if _, errors, ok := libc.Math(instr); ok && alias.Effects(instr).Has(alias.WritesErrno) && b.values.HoistOf(instr) == nil {
		return errors
	}
	return 0
}
