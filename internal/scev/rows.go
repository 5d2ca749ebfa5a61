package scev

import (
	"slices"

	"polgo/internal/sym"
	"polgo/ir"
)

// A RowField says where the entries of a table hold the lengths of their rows.
// That is one integer, as in Rust's Vec, or the distance between two pointers,
// as in std::vector.
type RowField struct {
	Table ir.Value
	Type  *ir.Type
	// With pointers, the one that lies Back bytes earlier is subtracted, and the
	// distance counted in Units of bytes.
	Back, Unit int64
}

// A RowRead is a place in the region at which the length of a row is read.
type RowRead struct {
	Param   *Param
	Loads   []*ir.Instr
	Address Expr // of the first
}

// RowReads returns the reads that the closed forms so far take for a parameter.
func (a *Analysis) RowReads() []*RowRead { return a.rows }

// entry returns the address of a load from a table entry that counters pick.
func (a *Analysis) entry(v ir.Value) (*ir.Instr, Expr, bool) {
	load, ok := v.(*ir.Instr)
	if !ok || load.Op != ir.OpLoad || !a.defines(load) || !a.scope.DescribesRow(load) {
		return nil, Expr{}, false
	}
	address := a.Address(load.Args[0], load)
	return load, address, a.Invariant(address.Base) && address.Poly.Varies() && !address.Poly.Has(isUnknown)
}

func (a *Analysis) rowLength(v *ir.Instr) (Expr, bool) {
	load, address, ok := a.entry(v)
	if !ok {
		return Expr{}, false
	}
	return a.readRow(RowField{Table: address.Base, Type: load.Type(), Unit: 1}, address, load), true
}

// rowSpan returns p - q for two pointers in one entry of a table.
func (a *Analysis) rowSpan(p, q ir.Value) (Expr, bool) {
	end, endAddress, endOK := a.entry(p)
	begin, beginAddress, beginOK := a.entry(q)
	if !endOK || !beginOK || endAddress.Base != beginAddress.Base {
		return Expr{}, false
	}
	back, constant := endAddress.Poly.Sub(beginAddress.Poly).Const()
	outer, inner := begin, end
	if len(a.scope.Loops(outer.Block)) > len(a.scope.Loops(inner.Block)) {
		outer, inner = inner, outer
	}
	loops := a.scope.Loops(outer.Block)
	switch size := a.layout.StoreSize(end.Type()); {
	case !constant || back != size && back != -size || !slices.Equal(loops, a.scope.Loops(inner.Block)[:len(loops)]):
		return Expr{}, false
	case back < 0:
		span, ok := a.rowSpan(q, p)
		span.Poly = span.Poly.Neg()
		return span, ok
	}
	endAddress.Needs = joinNeeds(endAddress.Needs, beginAddress.Needs)
	field := RowField{Table: endAddress.Base, Type: end.Type(), Back: back, Unit: elementSize(end)}
	return a.readRow(field, endAddress, end, begin), true
}

// elementSize returns what the distance to an end pointer is divided by, or 1.
func elementSize(end *ir.Instr) int64 {
	for _, cast := range end.Users() {
		if cast.Op != ir.OpPtrToInt {
			continue
		}
		for _, gap := range cast.Users() {
			for _, count := range gap.Users() {
				if gap.Op != ir.OpSub || count.Flags&ir.Exact == 0 {
					continue
				}
				switch n, ok := ir.IntValue(count.Args[1]); {
				case !ok || n <= 0:
				case count.Op == ir.OpSDiv || count.Op == ir.OpUDiv:
					return n
				case n < 32:
					return 1 << n
				}
			}
		}
	}
	return 1
}

// readRow gives all reads of one field of a table the same parameter.
func (a *Analysis) readRow(field RowField, address Expr, loads ...*ir.Instr) Expr {
	at := slices.IndexFunc(a.rows, func(read *RowRead) bool {
		step := sym.GCD(varyingContent(address.Poly), varyingContent(read.Address.Poly))
		return *read.Param.Row == field && address.Poly.Sub(read.Address.Poly).Content()%step == 0
	})
	var param *Param
	if at >= 0 {
		param = a.rows[at].Param
	} else {
		param = a.derived(&Param{Value: loads[0], Row: &field})
	}
	if !slices.ContainsFunc(a.rows, func(read *RowRead) bool {
		return slices.Equal(read.Loads, loads) && read.Address.Poly.Equal(address.Poly)
	}) {
		a.rows = append(a.rows, &RowRead{Param: param, Loads: loads, Address: address})
	}
	return Expr{Poly: param.Var.Poly().Scale(field.Unit), signed: true}
}

func varyingContent(p sym.Poly) int64 {
	varying, _ := p.Split(sym.Term.Varies)
	return varying.Content()
}
