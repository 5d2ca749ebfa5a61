package canon

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/cfg"
	"polgo/ir"
)

// The limits of the loops that are unrolled, and of the instructions that those of one body become.
const maxUnrolledTrips, maxUnrolledInstrs = 32, 2000

// unrollTableLoops flattens a body whose short loops sum over a constant table, as those
// over the directions of a lattice or the corners of an element do. The sums keep those loops
// scalar. Unrolled, the table folds, a record's fields move together, and the loop around
// them can run in lanes.
func unrollTableLoops(f *ir.Function) (changed bool) {
	for _, l := range cfg.FindLoops(f, cfg.Dominators(f)).All() {
		instrs, sumsTable := int64(0), false
		for _, child := range l.Children {
			trips := fixedTrips(child)
			if instrs += trips * int64(len(child.Header.Instrs)); trips == 0 {
				instrs += maxUnrolledInstrs + 1
			}
			sums := slices.ContainsFunc(child.Header.Phis(), func(phi *ir.Instr) bool { return phi.Type().IsFloat() })
			// LLVM may have unrolled the loop with the sums already.
			sums = sums || floatWork(l.Blocks)-floatWork(child.Blocks) >= heavyFloatWork
			sumsTable = sumsTable || sums && readsConstantTable(child)
		}
		if sumsTable && instrs <= maxUnrolledInstrs {
			for _, child := range l.Children {
				unrollFully(child, fixedTrips(child))
			}
			changed = true
		}
	}
	return changed
}

// fixedTrips returns those of a short loop of one block, or 0.
func fixedTrips(l *cfg.Loop) int64 {
	c, counted := asCounted(l)
	if !counted || len(l.Blocks) > 1 || slices.ContainsFunc(l.Header.Instrs, func(i *ir.Instr) bool { return !mayCopy(i) }) {
		return 0
	}
	start, hasStart := ir.IntValue(c.start)
	bound, hasBound := ir.IntValue(c.bound)
	if trips := bound + c.beyond - start; hasStart && hasBound && start >= 0 && bound <= start+maxUnrolledTrips && trips > 0 {
		return trips
	}
	return 0
}

func readsConstantTable(l *cfg.Loop) bool {
	return slices.ContainsFunc(l.Header.Instrs, func(i *ir.Instr) bool {
		if i.Op != ir.OpLoad || !inLoop(i.Args[0], l) {
			return false
		}
		table, isGlobal := alias.Underlying(i.Args[0]).(*ir.Global)
		return isGlobal && table.IsConstant
	})
}

// unrollFully puts all iterations but the last into the preheader. The loop's own block does that one.
func unrollFully(l *cfg.Loop, trips int64) {
	block, preheader, phis := l.Header, l.Preheader(), slices.Clone(l.Header.Phis())
	values := make([]ir.Value, len(phis))
	for n, phi := range phis {
		values[n] = phi.Incoming(preheader)
	}
	for range trips - 1 {
		copies := ir.NewCloning()
		for n, phi := range phis {
			copies.Values[phi] = values[n]
		}
		for _, i := range block.Instrs[len(phis) : len(block.Instrs)-1] {
			preheader.InsertBefore(copies.Clone(i), preheader.Terminator())
		}
		for n, phi := range phis {
			values[n] = copies.Of(phi.Incoming(block))
		}
	}
	jumpTo(block, l.Exits()[0].To)
	for n, phi := range phis {
		ir.ReplaceAllUses(phi, values[n])
		phi.Erase()
	}
	for _, i := range block.Instrs {
		i.Unrolled = true
	}
}
