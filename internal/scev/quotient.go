package scev

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/sym"
	"polgo/ir"
)

// A Division is a quotient or a remainder of counters by a positive parameter. The model
// has it as a data variable, but the guard knows its range.
type Division struct {
	Dividend, Divisor sym.Poly
	IsRemainder       bool
	// value is a remainder in terms of quotients, if the program has those.
	value sym.Poly
}

// divided is the Index of the variable for a Division.
const divided = -2

// IsDivision reports whether an atom stands for a [Division].
func IsDivision(atom *sym.Atom) bool { return atom.IsData() && atom.Index == divided }

// DivisionOf returns what such an atom stands for.
func (a *Analysis) DivisionOf(atom *sym.Atom) Division { return a.divisions[atom.String()] }

// byParameter handles a division or a remainder whose divisor is not constant.
func (a *Analysis) byParameter(instr *ir.Instr, x, d Expr) (Expr, bool) {
	const largestFactor = 1 << 16 // a larger one belongs to a hash, which wraps
	isForeign := func(atom *sym.Atom) bool { return atom.IsData() && !IsDivision(atom) }
	if d.Poly.Varies() || !x.Poly.Varies() || x.Poly.Has(isForeign) || x.Poly.MaxCoeff() > largestFactor {
		return Expr{}, false
	}
	read, width := a.asSigned, instr.Type().Bits
	if instr.Op == ir.OpUDiv || instr.Op == ir.OpURem {
		read = a.asUnsigned
	}
	x, d = a.asSigned(read(x, width, instr), width, instr), a.asSigned(d, width, instr)
	e := Expr{Needs: joinNeeds(x.Needs, d.Needs), signed: true, unsigned: x.unsigned}.need(sym.GE(d.Poly, sym.Int(1)), instr)
	division := Division{Dividend: x.Poly, Divisor: d.Poly, IsRemainder: instr.Op == ir.OpSRem || instr.Op == ir.OpURem}
	if groups, ok := a.wholeGroups(x.Poly, d.Poly, instr); ok && !division.IsRemainder {
		e.Poly = groups.Poly
		return e.needing(groups.Needs), true
	}
	if quotient := a.quotientBeside(instr); division.IsRemainder && quotient != nil {
		division.value = a.expanded(x.Poly.Sub(a.atDefinition(quotient).Poly.Mul(d.Poly)))
	}
	e.Poly = a.divisionVar(instr, division)
	return e, true
}

func (a *Analysis) divisionVar(instr *ir.Instr, division Division) sym.Poly {
	p := a.opaque(instr).Poly
	p.Atom().Index, a.divisions[p.String()] = divided, division
	return p
}

// wholeGroups divides an index that steps by the divisor. Rows are taken to hold whole groups:
//
//	(row*n + group*size) / size   is   row*(n/size) + group
func (a *Analysis) wholeGroups(x, size sym.Poly, cause *ir.Instr) (Expr, bool) {
	whole, rest := x.DivMod(size)
	switch {
	case !whole.Varies() || x.Has(isUnknown):
		return Expr{}, false
	case !rest.Varies():
		e := a.ratio(rest, size, cause)
		e.Poly = e.Poly.Add(whole)
		return e.need(sym.GE(x, sym.Poly{}), cause), true
	}
	parts, _ := rest.ByStride()
	length := parts[0].Stride
	rows, left := rest.DivMod(length)
	if length.Degree() == 0 || !left.IsZero() {
		return Expr{}, false
	}
	groups := a.RatioOf(length, size, cause.Args[1])
	return Expr{Poly: whole.Add(rows.Mul(groups))}.need(sym.EQ(groups.Mul(size), length), cause), true
}

// quotientBeside returns a division with the operands of a remainder, or nil.
func (a *Analysis) quotientBeside(remainder *ir.Instr) *ir.Instr {
	dividend, computed := remainder.Args[0].(*ir.Instr)
	if !computed {
		return nil
	}
	for _, user := range dividend.Users() {
		if (user.Op == ir.OpSDiv && remainder.Op == ir.OpSRem || user.Op == ir.OpUDiv && remainder.Op == ir.OpURem) &&
			slices.Equal(user.Args, remainder.Args) && a.defines(user) && a.sameLoop(user.Block, remainder.Block) {
			return user
		}
	}
	return nil
}

// expanded writes the remainders in p in terms of quotients.
func (a *Analysis) expanded(p sym.Poly) sym.Poly {
	return p.Subst(func(atom *sym.Atom) (sym.Poly, bool) {
		value := a.DivisionOf(atom).value
		return value, IsDivision(atom) && !value.IsZero()
	})
}

// asRemainder recognizes x - x/d*d, whose range is far narrower than its terms suggest.
func (a *Analysis) asRemainder(instr *ir.Instr, e Expr) Expr {
	if !e.Poly.Has(IsDivision) || !a.dividesInLoopsOf(e.Poly, instr.Block) {
		return e
	}
	value := a.expanded(e.Poly)
	for _, term := range value.Terms() {
		for _, factor := range term.Factors {
			d := a.DivisionOf(factor)
			if IsDivision(factor) && !d.IsRemainder && a.DataValue(factor).Type() == instr.Type() &&
				value.Equal(a.expanded(d.Dividend).Sub(d.Divisor.Mul(factor.Poly()))) {
				d.IsRemainder, d.value = true, value
				return Expr{Poly: a.divisionVar(instr, d), Needs: e.Needs, signed: true}
			}
		}
	}
	return e
}

// dividesInLoopsOf reports whether the counters in p's divisions mean the same in a block.
func (a *Analysis) dividesInLoopsOf(p sym.Poly, at *ir.Block) bool {
	around := a.scope.Loops(at)
	return !p.Has(func(atom *sym.Atom) bool {
		if !IsDivision(atom) {
			return false
		}
		own := a.scope.Loops(a.DataValue(atom).(*ir.Instr).Block)
		return len(own) > len(around) || !slices.Equal(own, around[:len(own)])
	})
}

// undivided puts together again a counter that was taken apart, as OpenMP's collapse does:
//
//	(i / n) * n + i % n   is   i
//
// The size may have been loaded a second time, after a call of the runtime.
func (a *Analysis) undivided(e Expr, user *ir.Instr) Expr {
	if !e.Poly.Has(IsDivision) || !a.dividesInLoopsOf(e.Poly, user.Block) {
		return e
	}
	whole := e
	whole.Poly = a.expanded(e.Poly)
	for _, size := range a.divisorsIn(whole.Poly) {
		whole.Poly = whole.Poly.Subst(func(atom *sym.Atom) (sym.Poly, bool) {
			again := atom.Kind == sym.Param && !atom.Is(size) && a.SameField(a.ParamOf(atom), a.ParamOf(size))
			if again {
				whole = whole.need(sym.EQ(atom.Poly(), size.Poly()), user)
			}
			return size.Poly(), again
		})
	}
	if whole.Poly.Has(IsDivision) {
		return e
	}
	return whole
}

func (a *Analysis) divisorsIn(p sym.Poly) (params []*sym.Atom) {
	p.EachVar(func(v *sym.Atom) {
		if IsDivision(v) {
			a.DivisionOf(v).Divisor.EachVar(func(size *sym.Atom) { params = append(params, size) })
		}
	})
	return params
}

// SameField reports whether two parameters are loaded from one place, or by one chain of loads.
func (a *Analysis) SameField(p, q *Param) bool {
	const reach = 3
	if !p.IsValue() || !q.IsValue() {
		return false
	}
	x, y := p.Value, q.Value
	for range reach {
		first, _ := x.(*ir.Instr)
		second, _ := y.(*ir.Instr)
		if first == nil || second == nil || first.Op != ir.OpLoad || second.Op != ir.OpLoad || first.Type() != second.Type() {
			return false
		}
		var offsetX, offsetY int64
		x, offsetX = alias.ConstantOffset(a.layout, first.Args[0])
		y, offsetY = alias.ConstantOffset(a.layout, second.Args[0])
		if offsetX != offsetY || x == y {
			return offsetX == offsetY
		}
	}
	return false
}
