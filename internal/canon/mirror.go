package canon

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/cfg"
	"polgo/ir"
)

// unmirrorUpdates reloads an element that an inner loop updates under a branch. LLVM keeps
// its value in a phi and the store too, which the model would take for two variables:
//
//	for (k...) if (x < least) m[i][j] = least = x;
func unmirrorUpdates(f *ir.Function) bool {
	replaced, dom := instrSet{}, cfg.Dominators(f)
	for _, l := range cfg.FindLoops(f, dom).All() {
		if len(l.Children) > 0 || l.Parent == nil || !isSimple(l) {
			continue
		}
		for _, phi := range slices.Clone(l.Header.Phis()) {
			if m := mirrorOf(phi, l, dom); m != nil {
				load := builderAtTop(l.Header, m.store.Meta("dbg")).Load(phi.Type(), m.store.Args[1], m.align)
				m.storeAlways()
				replaced.replace(phi, load)
			}
		}
	}
	return replaced.erase(f)
}

// mirrorOf looks for a store under a branch, whose element holds phi's value whenever an
// iteration starts.
func mirrorOf(phi *ir.Instr, l *cfg.Loop, dom *cfg.DomTree) *mirror {
	const mostBlocks = 32
	for _, block := range l.Blocks {
		for _, store := range block.Instrs {
			if !isPlain(store, ir.OpStore) || store.Args[0].Type() != phi.Type() || inLoop(store.Args[1], l) || dom.Dominates(block, l.Latches()[0]) {
				continue
			}
			m := &mirror{phi: phi, store: store, loop: l, align: store.Align, budget: mostBlocks}
			if !m.holdsAfter(l.Preheader(), phi.Incoming(l.Preheader())) {
				continue
			}
			if m.written = m.proof.Op == ir.OpStore; m.holdsAfter(l.Latches()[0], phi.Incoming(l.Latches()[0])) {
				return m
			}
		}
	}
	return nil
}

// A mirror is the claim that the element of a store holds the value of a phi.
type mirror struct {
	phi, store *ir.Instr
	loop       *cfg.Loop
	align      int // the least of the accesses that show it
	budget     int
	// proof is the last access that was looked at, and written means that the element
	// is stored to before the loop.
	proof   *ir.Instr
	written bool
}

// storeAlways moves the store to where its branch ends, if the element is written
// anyway. The update can then be a reduction.
func (m *mirror) storeAlways() {
	block, store := m.store.Block, m.store
	merge := definedBy(m.phi.Incoming(m.loop.Latches()[0]), ir.OpPhi)
	if !m.written || merge == nil || jumpTarget(block) != merge.Block || merge.Block == m.loop.Header || isPad(merge.Block) ||
		block.Instrs[len(block.Instrs)-2] != store ||
		slices.ContainsFunc(merge.Blocks, func(pred *ir.Block) bool { return !m.holdsAfter(pred, merge.Incoming(pred)) }) {
		return
	}
	builderAtTop(merge.Block, store.Meta("dbg")).Store(merge, store.Args[1], m.align)
	store.Erase()
}

// holdsAfter reports whether the element holds v at the end of a block, if the claim
// held when the iteration started.
func (m *mirror) holdsAfter(b *ir.Block, v ir.Value) bool {
	for _, i := range slices.Backward(b.Instrs) {
		writes := alias.Effects(i).Has(alias.Writes | alias.WritesErrno | alias.Hidden)
		if !writes && ir.Value(i) != v || i.Op == ir.OpPhi {
			continue
		}
		if overlap := alias.Query(b.Func.Module.Layout, i, m.store); overlap != alias.No || ir.Value(i) == v {
			m.proof, m.align = i, min(m.align, max(i.Align, 1))
			return overlap == alias.Must && (isPlain(i, ir.OpLoad) || isPlain(i, ir.OpStore) && ir.Same(i.Args[0], v))
		}
	}
	preds := b.Preds()
	if m.budget--; b == m.loop.Header || m.budget < 0 || !m.loop.Contains(b) && len(preds) != 1 {
		return b == m.loop.Header && v == ir.Value(m.phi)
	}
	return !slices.ContainsFunc(preds, func(pred *ir.Block) bool {
		if merge := definedBy(v, ir.OpPhi); merge != nil && merge.Block == b {
			return !m.holdsAfter(pred, merge.Incoming(pred))
		}
		return !m.holdsAfter(pred, v)
	})
}
