package build

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
)

// DescribesRow implements scev.Scope. It accepts the pointers in a table, and an
// integer beside them that ends a loop or is a bound on an index.
func (r *region) DescribesRow(load *ir.Instr) bool {
	const reach = 4
	return !r.conditional(load.Block) && r.tables[alias.Underlying(load.Args[0])] && !r.looksOverwritten(load) &&
		(load.Type().IsPointer() || r.decidesExit(load, reach))
}

func (r *region) decidesExit(v *ir.Instr, reach int) bool {
	return reach > 0 && slices.ContainsFunc(v.Users(), func(user *ir.Instr) bool {
		switch {
		case !r.Contains(user.Block):
			return false
		case user.Op == ir.OpBr:
			loop := r.fn.forest.Of(user.Block)
			return loop != nil && slices.ContainsFunc(user.Blocks, func(next *ir.Block) bool { return !loop.Contains(next) })
		case user.Op == ir.OpICmp && isConstant(user.Args[1]):
			return false
		}
		return (user.Op == ir.OpICmp || user.Op == ir.OpAdd || user.Op.IsCast()) && r.decidesExit(user, reach-1)
	})
}

func isConstant(v ir.Value) bool {
	_, ok := v.(*ir.Const)
	return ok
}

// placeRowLengths makes the guard scan the table entries whose lengths the
// model takes for one parameter.
func (b *builder) placeRowLengths() {
	reads := slices.Clone(b.values.RowReads())
	slices.SortStableFunc(reads, func(x, y *scev.RowRead) int {
		return slices.Index(b.region.Blocks, b.lastBlock(x)) - slices.Index(b.region.Blocks, b.lastBlock(y))
	})
	for _, read := range reads {
		block, known := b.lastBlock(read), b.knownBefore(nil)
		domain := b.domains[block]
		b.needAll(read.Address.Needs, block)
		when := []sym.Cond{b.outside(domain).Not(), b.table.Cond(b.assumedOf(known), b.table.AnyParams())}
		for _, d := range slices.Concat(b.control, b.settleDemands()) {
			if known.covers(d.check) {
				when = append(when, d.check)
			}
		}
		for _, hoist := range b.guard.Hoists {
			if slices.Contains(b.values.Sources(read.Address.Base), hoist.Class) {
				when = append(when, hoist.When)
			}
		}
		if !tame(read.Address.Poly) {
			refuse(raggedRows(read))
		}
		varying, fixed := read.Address.Poly.Split(sym.Term.Varies)
		scan := scop.RowLength{Param: read.Param, Rows: scop.Rows{Step: varying.Content()}, When: b.withinMagnitude(sym.And(when...))}
		// The guard loads these entries, so the ends must be exact, not just bounds.
		first, last := b.setExtremes(b.table.Map(domain, varying).Range())
		scan.Rows.First, scan.Rows.Last = first.Add(fixed), last.Add(fixed)
		if !known.covers(scan.When) || !known.gives(scan.Rows.First, scan.Rows.Last) {
			refuse(raggedRows(read))
		}
		b.guard.RowLengths = append(b.guard.RowLengths, scan)
	}
}

// lastBlock returns the block of the later load of a read.
func (b *builder) lastBlock(read *scev.RowRead) *ir.Block {
	return slices.MaxFunc(read.Loads, func(x, y *ir.Instr) int { return b.fn.rank[x.Block.ID] - b.fn.rank[y.Block.ID] }).Block
}

func raggedRows(read *scev.RowRead) *remark.Refusal {
	return &remark.Refusal{
		Reason: remark.DataDependentExit, Pos: read.Loads[0].Pos(),
		Detail: "the rows of " + describe(read.Address.Base) + " that are measured depend on the length of a row",
		Hint:   "read the length of one row into a variable before the loop",
	}
}

// rowLengthFootprints returns the memory that the scans of row lengths read.
func (b *builder) rowLengthFootprints() []*footprint {
	var footprints []*footprint
	for _, scan := range b.guard.RowLengths {
		field := scan.Param.Row
		extent := &scop.Extent{
			Name: describe(field.Table), Start: scop.Pointer{Base: field.Table}, Used: scan.When, Bounded: true,
			Lo: scan.Rows.First.Plus(-field.Back), Hi: scan.Rows.Last.Plus(b.layout.StoreSize(field.Type)),
		}
		for _, read := range b.values.RowReads() {
			if read.Param == scan.Param {
				extent.Instrs = append(extent.Instrs, read.Loads...)
			}
		}
		footprints = append(footprints, &footprint{hoisted: true, Extent: extent})
	}
	return footprints
}
