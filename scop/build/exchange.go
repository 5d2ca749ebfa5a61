package build

import (
	"slices"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/marker"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
)

// findExchanges recognizes the swaps of two rows, element by element or of their pointers.
func (b *builder) findExchanges(arrays []*array) {
	first := slices.IndexFunc(b.scop.Stmts, func(stmt *scop.Stmt) bool { return stmt.Depth() > 0 })
	if slices.ContainsFunc(b.scop.Stmts, func(stmt *scop.Stmt) bool { return stmt.Depth() > 0 && stmt.Loops[0] != b.scop.Stmts[first].Loops[0] }) {
		return
	}
	for _, stmt := range b.scop.Stmts {
		x := b.elementExchange(stmt)
		if at := slices.IndexFunc(stmt.Instrs, marker.IsExchange); at >= 0 {
			x = b.pointerExchange(stmt, stmt.Instrs[at], arrays)
		}
		if x != nil && !slices.ContainsFunc(b.scop.RowExchanges, func(other *scop.Exchange) bool { return other.Array == x.Array }) {
			b.scop.RowExchanges = append(b.scop.RowExchanges, x)
		}
	}
}

// elementExchange matches a statement like
//
//	t = a[k][j]; a[k][j] = a[p][j]; a[p][j] = t;
//
// If it is under a test, that must be the same for all columns.
func (b *builder) elementExchange(stmt *scop.Stmt) *scop.Exchange {
	moves := slices.DeleteFunc(slices.Clone(stmt.Accesses), func(a *scop.Access) bool { return a.Instr == nil && !a.IsWrite() })
	if len(moves) != 4 || stmt.Depth() != 2 || !b.isTestedOncePerStep(stmt) || slices.ContainsFunc(moves, func(a *scop.Access) bool {
		return a.Instr == nil || a.Moved() == nil || a.Instr.Block != moves[0].Instr.Block || a.Original.Array != moves[0].Original.Array
	}) {
		return nil
	}
	reads, writes := moves[:2], moves[2:]
	if writes[0].Moved() == reads[0].Moved() {
		slices.Reverse(writes)
	}
	for n, read := range reads {
		from, to := read.Original, writes[n].Original
		if read.IsWrite() || !writes[n].IsWrite() || writes[1-n].Moved() != read.Moved() || !from.Offset.Equal(to.Offset) || !from.Row.Equal(to.Row) {
			return nil
		}
	}
	own, other := reads[0].Original, reads[1].Original
	if !own.Exact {
		own, other = other, own
	}
	dim := slices.IndexFunc(other.Subscripts, func(p sym.Poly) bool { return !affine.Is(p) })
	if !own.Exact || dim < 0 || own.Array.Space.Rotates() || own.Array.Strides[len(own.Array.Strides)-1].ConstTerm() != reads[0].Size {
		return nil
	}
	for d, subscript := range own.Subscripts {
		if d != dim && !subscript.Equal(other.Subscripts[d]) {
			return nil
		}
	}
	x := b.exchange(stmt, own.Array, dim, own.Subscripts[dim], other.Subscripts[dim])
	if slope, _, linear := own.Offset.Linear(sym.CounterAt(1)); x == nil || !linear || slope.IsZero() {
		return nil
	}
	swapped := b.table.Map(stmt.Domain, append(scop.Counters(1), own.Subscripts...)...).Range().Eliminate(isl.DimSet, 1+dim, 1)
	steps := swapped.Eliminate(isl.DimSet, 1, len(own.Subscripts))
	x.Missed = steps.Subtract(swapped).ProjectOut(isl.DimSet, 0, 1).SetTupleName(own.Array.Name)
	return x
}

// isTestedOncePerStep reports whether the branches of a statement depend only on the outermost loop.
func (b *builder) isTestedOncePerStep(stmt *scop.Stmt) bool {
	return !slices.ContainsFunc(stmt.Instrs, func(instr *ir.Instr) bool {
		return instr.Op.IsTerminator() && len(instr.Args) > 0 && len(b.region.Succs[instr.Block]) > 1 && !b.isOfStep(instr.Args[0])
	})
}

// isOfStep reports whether v has one value in each iteration of the outermost loop.
func (b *builder) isOfStep(v ir.Value) bool {
	instr, inside := b.region.Defines(v)
	return !inside || len(b.region.Loops(instr.Block)) == 1 && b.region.LoopOf(instr.Block) == b.region.LoopOf(b.region.Entry) ||
		(instr.Op.IsCast() || instr.Op.IsBinary() || instr.Op == ir.OpICmp) && !slices.ContainsFunc(instr.Args, func(arg ir.Value) bool { return !b.isOfStep(arg) })
}

// exchange returns the swap of two rows, if one goes on with the steps, and the other is
// a choice from it and those after it.
func (b *builder) exchange(stmt *scop.Stmt, array *scop.Array, dim int, own, other sym.Poly) *scop.Exchange {
	c := b.choiceIn(other)
	if c == nil || c.carried || !b.isOfStep(b.values.DataValue(c.atom)) || own.Sub(sym.CounterAt(0).Poly()).Varies() {
		return nil
	}
	rows := b.guard.ValuesBetween(own, own, stmt.Domain.ResetTupleId())
	for _, o := range c.options {
		row := other.Subst(sym.Bind(c.atom, o.value))
		if o.domain.Dim(isl.DimSet) == 0 || other.Loops() != 0 || !b.table.Where(o.domain, sym.LT(row, own)).IntersectParams(b.guard.Assumed()).IsEmpty() {
			return nil
		}
		rows = rows.Union(b.guard.ValuesBetween(row, row, o.domain))
	}
	return &scop.Exchange{Stmt: stmt, Array: array, Dim: dim, Row: own, Rows: rows.Coalesce()}
}

// pointerExchange models the swap of two entries of a table as that of the rows' elements.
func (b *builder) pointerExchange(stmt *scop.Stmt, swap *ir.Instr, arrays []*array) *scop.Exchange {
	own, other := b.values.Address(swap.CallArgs()[0], swap), b.values.Address(swap.CallArgs()[1], swap)
	if !affine.Is(own.Poly) {
		own, other = other, own
	}
	at := slices.IndexFunc(arrays, func(a *array) bool { return a.Space == scop.RowTable && a.refs[0].origin.key == own.Base })
	var x *scop.Exchange
	if at >= 0 && other.Base == own.Base && affine.IsSmall(own.Poly) && len(own.Needs)+len(other.Needs) == 0 {
		x = b.exchangeInTable(stmt, swap, arrays[at], own.Poly, other.Poly)
	}
	if x == nil {
		refuse(&remark.Refusal{
			Reason: remark.VaryingBase, Pos: swap.Pos(), Hint: "exchange the current row with a later one",
			Detail: "the loop exchanges pointers in " + scop.Describe(own.Base) + ", and polgo cannot follow the rows",
		})
	}
	all := scop.Place{Array: x.Array, Relation: stmt.Domain.Space().SetUniverse().MapFromDomain().AddDims(isl.DimOut, 1+len(x.Array.Strides)).SetTupleName(isl.DimOut, x.Array.Name)}
	b.scop.AddAccess(&scop.Access{Stmt: stmt, Type: scop.MayWrite, Instr: swap, Size: b.layout.StoreSize(x.Array.Elem), Original: all})
	x.Missed, arrays[at].exchange = all.Relation.Range().Space().SetEmpty(), x
	return x
}

func (b *builder) exchangeInTable(stmt *scop.Stmt, swap *ir.Instr, a *array, own, other sym.Poly) *scop.Exchange {
	// An access must find its row on its own side of the swap, and in its own step.
	isAfter := func(instr *ir.Instr) bool {
		return slices.Index(b.region.Blocks, instr.Block) > slices.Index(b.region.Blocks, swap.Block) || instr.Block == swap.Block && instr.Index() > swap.Index()
	}
	step := b.rowStep(a)
	for _, ref := range a.refs {
		if ref.origin.row.Content()%step != 0 || slices.ContainsFunc(ref.origin.rowLoads, func(load *ir.Instr) bool {
			return !b.region.Contains(load.Block) || b.values.HoistOf(load) != nil || isAfter(load) != isAfter(ref.instr)
		}) {
			return nil
		}
	}
	if step != b.layout.StoreSize(a.refs[0].origin.rowLoads[0].Type()) || own.Content()%step != 0 || other.Content()%step != 0 || !a.written() {
		return nil
	}
	return b.exchange(stmt, a.Array, 0, own.DivExact(step), other.DivExact(step))
}

// assumeMinima tells the model of a steered nest that a size such as min(m, n) exceeds
// neither operand. The steps of an exchange then stay among the rows.
func (b *builder) assumeMinima() {
	params := slices.Clone(b.values.Params())
	for _, least := range params {
		call, computed := least.Value.(*ir.Instr)
		if !b.region.IsSteered() || !computed || call.Intrinsic() != "llvm.smin" && call.Intrinsic() != "llvm.umin" {
			continue
		}
		for _, size := range params {
			if slices.Contains(call.CallArgs(), size.Value) && size.Minus == nil && size.Row == nil && size.Ratio == nil {
				b.guard.Assume(scop.NoWrap, sym.LE(least.Var.Poly(), size.Var.Poly()), call)
			}
		}
	}
}
