package canon

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/ir"
)

// retypeSwaps makes pointers of the integer phis that carry a swapped buffer's
// address, as Rust's mem::swap leaves them. It then merges the phis that are alike.
func retypeSwaps(f *ir.Function) bool {
	if f.Module.Layout.PointerBits(0) != 64 {
		return false
	}
	changed := false
	for _, l := range cfg.FindLoops(f, cfg.Dominators(f)).All() {
		if len(l.Children) > 0 && l.Preheader() != nil && len(l.Header.Preds()) == 2 && len(l.Header.Phis()) <= maxSwappedPhis {
			changed = retypeIn(l) || changed
		}
	}
	return changed
}

const maxSwappedPhis = 32

func retypeIn(l *cfg.Loop) bool {
	r := retyping{l, map[ir.Value]ir.Value{}}
	for _, b := range l.Blocks {
		for _, cast := range slices.Clone(b.Instrs) {
			if cast.Op == ir.OpIntToPtr && cast.Type().AddrSpace == 0 && r.isPassedRound(cast.Args[0], map[ir.Value]bool{}) {
				ir.ReplaceAllUses(cast, builderBefore(cast).PointerCast(r.pointer(cast.Args[0]), cast.Type()))
			}
		}
	}
	if len(r.pointers) == 0 {
		return false
	}
	// Phis come in pairs, so merging one pair can make another alike.
	for merged := true; merged; {
		merged = false
		phis := l.Header.Phis()
		for n, phi := range phis {
			if at := slices.IndexFunc(phis[:n], func(other *ir.Instr) bool { return other.Block != nil && alike(phi, other) }); at >= 0 {
				ir.ReplaceAllUses(phi, phis[at])
				phi.Erase()
				merged = true
			}
		}
	}
	return true
}

func alike(x, y *ir.Instr) bool {
	return x.Type() == y.Type() && !slices.ContainsFunc(x.Blocks, func(from *ir.Block) bool { return !ir.Same(x.Incoming(from), y.Incoming(from)) })
}

// A retyping holds the pointers that stand for some integers of a loop.
type retyping struct {
	loop     *cfg.Loop
	pointers map[ir.Value]ir.Value
}

// isPassedRound reports whether v is an i64 phi that only phis and addresses feed.
func (r retyping) isPassedRound(v ir.Value, seen map[ir.Value]bool) bool {
	phi := definedBy(v, ir.OpPhi)
	if phi == nil || !inLoop(phi, r.loop) || phi.Type() != ir.I64 || len(seen) > maxSwappedPhis {
		return false
	}
	if seen[phi] {
		return true
	}
	seen[phi] = true
	for n, arg := range phi.Args {
		if phi.Blocks[n].Terminator().Op != ir.OpBr || len(distinct(phi.Blocks)) != len(phi.Blocks) ||
			inLoop(arg, r.loop) && definedBy(arg, ir.OpPtrToInt) == nil && !r.isPassedRound(arg, seen) {
			return false
		}
	}
	return true
}

// pointer returns the pointer phi for an integer phi.
func (r retyping) pointer(v ir.Value) ir.Value {
	if known := r.pointers[v]; known != nil {
		return known
	}
	phi := v.(*ir.Instr)
	made := builderAtEnd(phi.Block, nil).Phi(phi.Block.Func.Module.PointerTo(ir.I8))
	made.Name, r.pointers[v] = phi.Name, made
	for n, from := range phi.Blocks {
		if arg := phi.Args[n]; inLoop(arg, r.loop) && definedBy(arg, ir.OpPhi) != nil {
			made.AddIncoming(r.pointer(arg), from)
		} else {
			made.AddIncoming(retyped(builderBefore(from.Terminator()), arg, made.Type()), from)
		}
	}
	return made
}
