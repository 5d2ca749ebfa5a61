package simplify

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// maxLookBack is the most blocks before the region that are searched for writes.
const maxLookBack = 32

// heldOnEntry reports whether, for some instances of the user, the place holds
// v because the code before the region loaded v from it or stored v there.
func (p *proof) heldOnEntry(v ir.Value, users isl.Set) bool {
	var witnesses []*ir.Instr
	switch v := v.(type) {
	case *ir.Instr:
		witnesses = append(v.Users(), v)
	case *ir.Param:
		witnesses = v.Users()
	}
	return !p.place.Array.Indirect() &&
		slices.ContainsFunc(witnesses, func(witness *ir.Instr) bool {
			return p.movesAtPlace(witness, v, users) && p.lastsUntilEntry(witness)
		}) &&
		p.isGuarded(users) &&
		!slices.ContainsFunc(p.writes, func(write *scop.Access) bool { return !p.earlierAccesses(write, users).IsEmpty() })
}

// movesAtPlace reports whether instr, outside the region, is a plain load or
// store of v at the address that the place has for all the users.
func (p *proof) movesAtPlace(instr *ir.Instr, v ir.Value, users isl.Set) bool {
	if p.Region.Contains(instr.Block) || instr.Flags&(ir.Volatile|ir.Atomic) != 0 || !p.isAligned(instr, v.Type()) {
		return false
	}
	var pointer ir.Value
	switch {
	case instr.Op == ir.OpLoad && ir.Value(instr) == v:
		pointer = instr.Args[0]
	case instr.Op == ir.OpStore && instr.Args[0] == v:
		pointer = instr.Args[1]
	default:
		return false
	}
	counters, plain := scop.Counters(p.user.Depth()), users.DetectEqualities()
	for d := range counters {
		if fixed := plain.PlainValIfFixed(isl.DimSet, d); fixed.IsInt() {
			counters[d] = sym.Int(fixed.NumSi())
		}
	}
	address, base := p.Values.Address(pointer, instr), p.place.Array.Bases[0]
	return len(address.Needs) == 0 && address.Base == base.Base &&
		address.Poly.Equal(base.Offset.Add(p.place.Offset.Subst(sym.BindCounters(counters))))
}

// lastsUntilEntry reports whether every path to the region passes witness, and
// leaves its memory alone from there on.
func (p *proof) lastsUntilEntry(witness *ir.Instr) bool {
	blocks := []*ir.Block{p.Region.Preheader}
	for i := 0; i < len(blocks); i++ {
		at := slices.Index(blocks[i].Instrs, witness)
		if i == maxLookBack || at < 0 && len(blocks[i].Preds()) == 0 ||
			slices.ContainsFunc(blocks[i].Instrs[at+1:], func(instr *ir.Instr) bool { return p.mayChange(instr, witness) }) {
			return false
		}
		for _, pred := range blocks[i].Preds() {
			if at < 0 && !slices.Contains(blocks, pred) {
				blocks = append(blocks, pred)
			}
		}
	}
	return true
}

func (p *proof) mayChange(instr, witness *ir.Instr) bool {
	effects := alias.Effects(instr)
	return effects.Has(alias.Hidden|alias.WritesErrno) ||
		effects.Has(alias.Writes) && alias.Query(p.Func.Module.Layout, witness, instr) != alias.No
}

// isGuarded reports whether the model knows all the writes to the place. The
// guard only vouches for the elements that the region accesses.
func (p *proof) isGuarded(users isl.Set) bool {
	array := p.place.Array
	unknown := p.place.Relation.IntersectDomain(users).Range()
	for _, access := range p.AccessesTo(array) {
		if access.Instr != nil && access.Place().Exact {
			unknown = unknown.Subtract(access.Relation().Range())
			if array.HasMargin {
				before := p.Table.Map(access.Relation().Range(), sym.CounterAt(0).Poly().Plus(-1)).Range()
				unknown = unknown.Subtract(before.SetTupleName(unknown.TupleName()))
			}
		}
	}
	if unknown.IsEmpty() {
		return true
	}
	if p.Errno != 0 && array.Elem.IsInt() && alias.MayHoldErrno(array.Bases[0].Base) {
		return false
	}
	return !slices.ContainsFunc(p.Arrays, func(other *scop.Array) bool {
		switch {
		case other.IsScalar() || len(p.writesTo(other)) == 0:
			return false
		case other == array:
			return len(array.Strides) > 1
		}
		return other.Space != scop.Program || !alias.Distinct(other.Bases[0].Base, array.Bases[0].Base)
	})
}
