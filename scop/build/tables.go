package build

import (
	"slices"

	"polgo/internal/affine"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// traceRow recognizes a pointer from a table. Where a store of bytes might have
// changed it, it is a phi of several loads from one entry.
func (b *builder) traceRow(ref *reference, pointer *ir.Instr) {
	var row origin
	var needs []scev.Need
	for _, load := range b.loadsBehind(pointer) {
		own, ownNeeds, ok := b.loadedRow(load, ref.instr)
		if !ok || row.key != nil && !row.isSameRow(own) {
			return
		}
		own.rowLoads = append(row.rowLoads, load)
		row, needs = own, append(needs, ownNeeds...)
	}
	if row.key != nil {
		ref.origin, ref.needs = row, append(ref.needs, needs...)
	}
}

// traceCarriedRow recognizes a row that LLVM passes from one iteration to the next,
// in place of loading it again:
//
//	row = phi(table[1], below); below = table[i+1]
func (b *builder) traceCarriedRow(ref *reference, phi *ir.Instr) {
	const maxCarries = 3
	if row, needs, ok := b.carriedRow(phi, maxCarries); ok {
		ref.origin, ref.needs = row, append(ref.needs, needs...)
	}
}

func (b *builder) carriedRow(phi *ir.Instr, carries int) (row origin, needs []scev.Need, ok bool) {
	loops := b.region.Loops(phi.Block)
	if carries == 0 || len(loops) == 0 || loops[len(loops)-1].Header != phi.Block {
		return row, nil, false
	}
	loop, counter := loops[len(loops)-1], sym.CounterAt(len(loops)-1)
	next, inside := b.region.Defines(b.region.Resolve(phi.Incoming(loop.Latches()[0])))
	switch {
	case inside && next.Op == ir.OpPhi && next.Block == phi.Block:
		row, needs, ok = b.carriedRow(next, carries-1)
	case inside:
		row, needs, ok = b.loadedRow(next, phi)
	}
	first, isInstr := b.region.Resolve(phi.Incoming(loop.Preheader())).(*ir.Instr)
	if !ok || !isInstr || b.region.Conditional(next.Block) {
		return row, nil, false
	}
	start, startNeeds, ok := b.loadedRow(first, phi)
	row = row.at(sym.Bind(counter, counter.Poly().Plus(-1)))
	row.rowLoads = append(row.rowLoads, first)
	return row, slices.Concat(needs, startNeeds), ok && start.isSameRow(row.at(sym.Bind(counter, sym.Poly{})))
}

// loadedRow returns the entry of a table that an instruction loads, if it is a load
// whose address has a closed form that also holds at user.
func (b *builder) loadedRow(load, user *ir.Instr) (row origin, needs []scev.Need, ok bool) {
	if load.Op != ir.OpLoad {
		return row, nil, false
	}
	entry := b.values.Address(load.Args[0], load)
	row = rowOrigin(entry.Base, entry.Poly, load)
	if !b.values.Invariant(entry.Base) {
		row, needs = b.swappedTable(row, load, user)
	}
	if b.region.Contains(load.Block) {
		ok = b.sharesCounters(entry.Poly, load, user)
	} else {
		ok = len(entry.Needs) == 0 && b.region.StillHolds(load)
	}
	return row, slices.Concat(needs, entry.Needs), ok && row.key != nil && (affine.IsSmall(entry.Poly) || b.isChosenRow(entry.Poly, load, user))
}

// isChosenRow reports whether a steered nest reads a row that a search has picked.
func (b *builder) isChosenRow(entry sym.Poly, load, user *ir.Instr) bool {
	return b.region.IsSteered() && user.Op == ir.OpLoad && b.inSameIteration(load, user) && b.choiceIn(entry) != nil
}

// entryRange returns the least and the greatest offset of the entry that holds a row.
func (b *builder) entryRange(row origin) (lo, hi sym.Poly) {
	if c := b.choiceIn(row.row); c != nil {
		return c.bounds(row.row)
	}
	return row.row, row.row
}

// swappedTable traces the table of a row to some that a loop passes round. The row
// that it returns has no key if that fails.
func (b *builder) swappedTable(row origin, load, user *ir.Instr) (origin, []scev.Need) {
	var table reference
	if phi, ok := row.key.(*ir.Instr); ok && phi.Op == ir.OpPhi && b.inSameIteration(phi, load) && b.inSameIteration(phi, user) {
		b.traceSwap(&table, phi)
	}
	if slices.ContainsFunc(table.origin.bases, func(base scop.Pointer) bool { return !base.Offset.IsZero() }) {
		return origin{}, nil
	}
	row.key, row.bases, row.pick = table.origin.key, table.origin.bases, table.origin.pick
	return row, table.needs
}

func (o origin) isSameRow(other origin) bool {
	return o.key == other.key && o.pick.Equal(other.pick) && o.row.Equal(other.row)
}

// at returns the origin in another iteration.
func (o origin) at(iteration sym.Binding) origin {
	o.pick, o.row = o.pick.Subst(iteration), o.row.Subst(iteration)
	return o
}

// loadsBehind returns the loads of the region that v passes on through phis, or
// nil if it can be anything else.
func (b *builder) loadsBehind(v *ir.Instr) (loads []*ir.Instr) {
	const maxWeb = 16
	sources, _ := ir.Sources([]ir.Value{v}, maxWeb, b.values.Merged)
	for _, source := range sources {
		load, inside := b.region.Defines(source)
		if !inside || load.Op != ir.OpLoad {
			return nil
		}
		loads = append(loads, load)
	}
	return loads
}

// sharesCounters reports whether the counters in p are those of the same loops at
// both instructions.
func (b *builder) sharesCounters(p sym.Poly, first, second *ir.Instr) bool {
	x, y := b.region.Loops(first.Block), b.region.Loops(second.Block)
	return !p.Has(func(atom *sym.Atom) bool {
		return atom.IsCounter() && (atom.Index >= len(y) || x[atom.Index] != y[atom.Index])
	})
}

func rowOrigin(table ir.Value, entry sym.Poly, loads ...*ir.Instr) origin {
	return origin{key: table, bases: []scop.Pointer{{Base: table}}, rowTable: true, row: entry, rowLoads: loads}
}

// isLoadedAnyway reports whether the pointer to a row can be read whatever the data are.
// The guard of a steered nest probes the table.
func (b *builder) isLoadedAnyway(row origin) bool {
	return b.region.IsSteered() || !slices.ContainsFunc(row.rowLoads, func(load *ir.Instr) bool { return b.region.Conditional(load.Block) })
}

// adoptFixedRows makes a row that is loaded once, such as u[0], part of its table
// if other rows are written. As an array of its own it would overlap them.
func (b *builder) adoptFixedRows(refs []*reference) {
	for _, ref := range refs {
		load, ok := ref.origin.key.(*ir.Instr)
		if !ok || load.Op != ir.OpLoad || ref.origin.rowTable {
			continue
		}
		entry := b.values.Address(load.Args[0], load)
		at := slices.IndexFunc(refs, func(other *reference) bool {
			return other.origin.rowTable && len(other.origin.bases) == 1 && other.origin.key == entry.Base
		})
		written := slices.ContainsFunc(refs, func(other *reference) bool {
			return other.write && (other.origin.key == entry.Base || other.origin.key == ir.Value(load))
		})
		if at < 0 || !written || !affine.IsSmall(entry.Poly) || len(entry.Needs) > 0 || !b.region.Contains(load.Block) && !b.region.StillHolds(load) {
			continue
		}
		// Another field of the entry, such as the end of a vector, is not the row.
		row := refs[at].origin.row
		if step := row.Plus(-row.ConstTerm()).Content(); entry.Poly.Sub(row).Content()%max(step, 1) == 0 {
			ref.origin = rowOrigin(entry.Base, entry.Poly, load)
		}
	}
}
