package build

import (
	"slices"

	"polgo/internal/affine"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// traceSwap recognizes buffers that a loop passes round:
//
//	cur = phi(a, next); next = phi(b, cur)
func (b *builder) traceSwap(ref *reference, phi *ir.Instr) {
	const maxBuffers = 4
	loops := b.region.Loops(phi.Block)
	if len(loops) == 0 || loops[len(loops)-1].Header != phi.Block {
		return
	}
	loop := loops[len(loops)-1]
	cycle := []*ir.Instr{phi}
	for {
		next, ok := b.region.Resolve(cycle[len(cycle)-1].Incoming(loop.Latches()[0])).(*ir.Instr)
		if !ok || next.Op != ir.OpPhi || next.Block != phi.Block || len(cycle) > maxBuffers {
			return
		}
		if next == phi {
			break
		}
		cycle = append(cycle, next)
	}
	first := slices.Index(cycle, slices.MinFunc(cycle, func(x, y *ir.Instr) int { return x.ID - y.ID }))
	phase := int64((len(cycle) - first) % len(cycle))
	swap := origin{key: cycle[first], pick: sym.Mod(sym.CounterAt(len(loops)-1).Poly().Plus(phase), int64(len(cycle)))}
	for _, member := range slices.Concat(cycle[first:], cycle[:first]) {
		start := b.values.Address(member.Incoming(loop.Preheader()), member)
		if !b.values.Invariant(start.Base) || start.Poly.Varies() {
			return
		}
		swap.bases, ref.needs = append(swap.bases, scop.Pointer{Base: start.Base, Offset: start.Poly}), append(ref.needs, start.Needs...)
	}
	ref.origin = swap
}

// traceChoice recognizes two buffers that counters pick from:
//
//	cur = t % 2 ? b : a; next = t % 2 ? a : b
func (b *builder) traceChoice(ref *reference, choice *ir.Instr) {
	test, ok := b.values.Cond(choice.Args[0], choice.Block)
	if !ok || !test.Holds.Every(affine.IsSmall) {
		return
	}
	picked, needs := origin{key: choice}, test.Needs
	for _, arm := range choice.Args[1:] {
		start := b.values.Address(arm, choice)
		if !b.values.Invariant(start.Base) || start.Poly.Varies() {
			return
		}
		picked.bases, needs = append(picked.bases, scop.Pointer{Base: start.Base, Offset: start.Poly}), slices.Concat(needs, start.Needs)
	}
	first := test.Holds
	for _, known := range b.choices {
		if same(known.bases[0], picked.bases[1]) && same(known.bases[1], picked.bases[0]) {
			picked, first = known, first.Not()
		} else if slices.EqualFunc(known.bases, picked.bases, same) {
			picked = known
		}
	}
	if picked.key == ir.Value(choice) && !slices.ContainsFunc(b.choices, func(known origin) bool { return known.key == picked.key }) {
		b.choices = append(b.choices, picked)
	}
	picked.pick = numberOf(first, len(b.region.Loops(choice.Block)))
	ref.origin, ref.needs = picked, append(ref.needs, needs...)
}

func same(p, q scop.Pointer) bool { return p.Base == q.Base && p.Offset.Equal(q.Offset) }

// adoptFixedBuffers makes an array that is one of some swapped buffers part of them,
// as when a loop fills the first one. As an array of its own it would overlap them.
func adoptFixedBuffers(refs []*reference) {
	if !slices.ContainsFunc(refs, func(ref *reference) bool { return len(ref.origin.bases) > 1 }) {
		return
	}
	for _, ref := range refs {
		if len(ref.origin.bases) != 1 {
			continue
		}
		isOwn := func(base scop.Pointer) bool { return base.Base == ref.origin.bases[0].Base }
		for _, other := range refs {
			bases := other.origin.bases
			at := slices.IndexFunc(bases, isOwn)
			if len(bases) < 2 || at < 0 || slices.ContainsFunc(bases[at+1:], isOwn) || !bases[at].Offset.IsZero() || other.origin.rowTable != ref.origin.rowTable {
				continue
			}
			ref.origin.key, ref.origin.bases, ref.origin.pick = other.origin.key, bases, sym.Int(int64(at))
			break
		}
	}
}

// numberOf returns 0 where first holds and 1 elsewhere, as a parity if it is one.
func numberOf(first sym.Cond, depth int) sym.Poly {
	for d := range depth {
		counter := sym.CounterAt(d).Poly()
		odd := sym.Mod(counter, 2)
		for phase, even := range []sym.Cond{first, first.Not()} {
			if even.Equal(sym.EQ(odd, sym.Poly{})) || even.Equal(sym.EQ(odd, sym.Int(1)).Not()) {
				return sym.Mod(counter.Plus(int64(phase)), 2)
			}
		}
	}
	return sym.Select(first, sym.Poly{}, sym.Int(1))
}
