package build

import (
	"slices"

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
		entry := b.values.Address(load.Args[0], load)
		if b.region.conditional(load.Block) || !b.values.Invariant(entry.Base) || !tame(entry.Poly) || !b.sharesCounters(entry.Poly, load, ref.instr) ||
			row.key != nil && (row.key != entry.Base || !row.row.Equal(entry.Poly)) {
			return
		}
		row.key, row.row, row.rowLoads = entry.Base, entry.Poly, append(row.rowLoads, load)
		needs = append(needs, entry.Needs...)
	}
	if row.key != nil {
		ref.origin, ref.needs = rowOrigin(row.key, row.row, row.rowLoads...), append(ref.needs, needs...)
	}
}

// loadsBehind returns the loads of the region that v passes on through phis, or
// nil if it can be anything else.
func (b *builder) loadsBehind(v *ir.Instr) (loads []*ir.Instr) {
	const maxWeb = 16
	for web, i := []ir.Value{v}, 0; i < len(web); i++ {
		instr, ok := b.region.Defines(web[i])
		switch {
		case !ok || len(web) > maxWeb || instr.Op != ir.OpLoad && instr.Op != ir.OpPhi:
			return nil
		case instr.Op == ir.OpLoad:
			loads = append(loads, instr)
		}
		for n, from := range instr.Blocks {
			if arg := b.region.Resolve(instr.Args[n]); b.region.Live(from, instr.Block) && !slices.Contains(web, arg) {
				web = append(web, arg)
			}
		}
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

// adoptFixedRows makes a row that is loaded once, such as u[0], part of its table
// if other rows are written. As an array of its own it would overlap them.
func (b *builder) adoptFixedRows(refs []*reference) {
	for _, ref := range refs {
		load, ok := ref.origin.key.(*ir.Instr)
		if !ok || load.Op != ir.OpLoad || ref.origin.rowTable {
			continue
		}
		entry := b.values.Address(load.Args[0], load)
		at := slices.IndexFunc(refs, func(other *reference) bool { return other.origin.rowTable && other.origin.key == entry.Base })
		written := slices.ContainsFunc(refs, func(other *reference) bool {
			return other.write && (other.origin.key == entry.Base || other.origin.key == ir.Value(load))
		})
		if at < 0 || !written || !tame(entry.Poly) || len(entry.Needs) > 0 || !b.region.Contains(load.Block) && !b.region.StillHolds(load) {
			continue
		}
		// Another field of the entry, such as the end of a vector, is not the row.
		row := refs[at].origin.row
		if step := row.Plus(-row.ConstTerm()).Content(); entry.Poly.Sub(row).Content()%max(step, 1) == 0 {
			ref.origin = rowOrigin(entry.Base, entry.Poly, load)
		}
	}
}
