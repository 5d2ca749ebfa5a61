package guard

import (
	"slices"

	"polgo/internal/cfg"
	"polgo/internal/isl"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// A knowledge says which variables the guard has values for at some point.
type knowledge func(*sym.Atom) bool

func (known knowledge) covers(c sym.Cond) bool {
	return !c.Has(func(atom *sym.Atom) bool { return atom.IsVar() && !known(atom) })
}

// coversParams is covers for a condition that may also depend on counters.
func (known knowledge) coversParams(c sym.Cond) bool {
	return !c.Has(func(atom *sym.Atom) bool { return atom.Kind == sym.Param && !known(atom) })
}

func (known knowledge) gives(values ...sym.Poly) bool {
	return !slices.ContainsFunc(values, func(p sym.Poly) bool { return !known.covers(sym.Cond{Op: sym.Zero, P: p}) })
}

// givesParams is gives for values that may also depend on counters.
func (known knowledge) givesParams(values ...sym.Poly) bool {
	return !slices.ContainsFunc(values, func(p sym.Poly) bool { return !known.coversParams(sym.Cond{Op: sym.Zero, P: p}) })
}

// placeHoists finds, for each hoisted load, a condition under which the
// original code would have done it too.
func (b *Builder) placeHoists(refs []*Reference) {
	classes := b.hoistOrder()
	for i := range classes {
		class := b.nextHoist(classes[i:], refs)
		copy(classes[i+1:], classes[i:slices.Index(classes, class)])
		classes[i] = class
		known := b.knownBefore(classes[i:])
		when := b.whenExecuted(class, known)
		for _, need := range class.Address.Needs {
			b.Assume(scop.NoWrap, need.Holds, need.Cause)
			when = sym.And(when, need.Holds)
		}
		b.values.Bound(class.Address.Poly)
		// Its address is meaningless unless what that comes from was loaded.
		for _, source := range b.sourcesOf(class) {
			when = sym.And(when, b.guard.Hoists[slices.Index(classes, source)].When)
		}
		b.guard.Hoists = append(b.guard.Hoists, scop.Hoist{Class: class, When: b.withinMagnitude(when)})
	}
}

func (b *Builder) sourcesOf(class *scev.Hoist) (sources []*scev.Hoist) {
	for _, arg := range class.Members[0].Args {
		sources = append(sources, b.values.Sources(arg)...)
	}
	return sources
}

// hoistOrder puts first what cannot fault, and otherwise follows the program,
// in which a load comes after those that decide whether it runs.
func (b *Builder) hoistOrder() []*scev.Hoist {
	var order []*scev.Hoist
	var add func(class *scev.Hoist)
	add = func(class *scev.Hoist) {
		if class != nil && !slices.Contains(order, class) {
			for _, source := range b.sourcesOf(class) {
				add(source)
			}
			order = append(order, class)
		}
	}
	for _, class := range b.values.Hoists() {
		if b.region.AlwaysReadable(class.Members[0]) {
			add(class)
		}
	}
	b.region.EachInstr(func(instr *ir.Instr) { add(b.values.HoistOf(instr)) })
	return order
}

// knownBefore returns the parameters that need none of the unloaded classes.
func (b *Builder) knownBefore(unloaded []*scev.Hoist) knowledge {
	return func(atom *sym.Atom) bool {
		if atom.Kind != sym.Param {
			return false
		}
		param := b.values.ParamOf(atom)
		if ratio := param.Ratio; ratio != nil {
			return b.knownBefore(unloaded).gives(ratio.Dividend, ratio.Divisor)
		}
		if param.IsScanned {
			return false
		}
		if param.Row != nil {
			// Lengths are sampled after the last hoist.
			return len(unloaded) == 0 && slices.ContainsFunc(b.guard.RowLengths, func(scan scop.LengthScan) bool { return scan.Sample.Param == param })
		}
		sources := b.values.Sources(param.Value)
		if param.Minus != nil {
			sources = append(sources, b.values.Sources(param.Minus)...)
		}
		return !slices.ContainsFunc(sources, func(h *scev.Hoist) bool { return slices.Contains(unloaded, h) })
	}
}

// whenExecuted returns a condition on what is known that implies that a member of
// class runs. The guard fails if a member runs otherwise.
func (b *Builder) whenExecuted(class *scev.Hoist, known knowledge) sym.Cond {
	if b.cannotFault(class) {
		b.loadedAt[class] = b.table.AnyParams()
		return sym.Cond{}
	}
	none := b.table.AnyParams().Space().SetEmpty()
	safe, executed, when := none, none, sym.Bool(false)
	for _, member := range class.Members {
		runs := b.domainOf(member.Block).Params()
		if executed = executed.Union(runs); b.region.MaySkip(member) {
			continue
		}
		// Whether a block runs in the first iterations cannot depend on later code.
		first := b.domains.Begins[member.Block]
		for d := range first.Dim(isl.DimSet) {
			first = first.FixSi(isl.DimSet, d, 0)
		}
		for way, set := range []isl.Set{first.Params(), runs} {
			if set.IntersectParams(b.assumed).IsSubset(safe) {
				continue
			}
			context := b.assumedOf(known)
			reached := sym.And(b.table.Cond(context, b.table.AnyParams()), b.table.Cond(set, context), b.controlBefore(member.Block, way == 0))
			if !known.covers(reached) {
				continue
			}
			if safe.IntersectParams(b.assumed).IsSubset(set) {
				when = sym.Bool(false)
			}
			safe, when = safe.Union(set), sym.Or(when, reached)
		}
	}
	b.Assume(scop.Executed, b.Outside(executed.Subtract(safe).ToSet()), class.Members[0])
	b.loadedAt[class] = safe
	return when
}

// assumedOf returns what the assumed set says of the known parameters.
func (b *Builder) assumedOf(known knowledge) isl.Set { return b.onlyKnown(b.assumed, known) }

// onlyKnown projects the other parameters out of a set.
func (b *Builder) onlyKnown(set isl.Set, known knowledge) isl.Set {
	for d := set.Dim(isl.DimParam) - 1; d >= 0; d-- {
		if !known.gives(b.table.Meaning(set.DimName(isl.DimParam, d))) {
			set = set.ProjectOut(isl.DimParam, d, 1)
		}
	}
	return set
}

// knownPart is onlyKnown, and reports whether the other parameters make no difference.
func (b *Builder) knownPart(set isl.Set, known knowledge) (part isl.Set, exact bool) {
	part = b.onlyKnown(set, known).Coalesce()
	return part, part.IntersectParams(b.assumed).IsSubset(set)
}

// controlBefore returns the assumptions on which it rests that block runs as its
// domain says, either at all or in the first iteration of the loops around it.
func (b *Builder) controlBefore(block *ir.Block, firstIteration bool) sym.Cond {
	var all []sym.Cond
	around, position := b.region.Loops(block), slices.Index(b.region.Blocks, block)
	for _, d := range b.control {
		loops := b.region.Loops(d.at)
		inSameLoops := len(loops) <= len(around) && slices.Equal(loops, around[:len(loops)])
		switch at := slices.Index(b.region.Blocks, d.at); {
		case !firstIteration:
			all = append(all, d.check)
		case at >= position || !d.never.IsNil() && inSameLoops && slices.ContainsFunc(around, func(l *cfg.Loop) bool { return l.Preheader() == d.at }):
			// It concerns later code, or the end of a loop that has only just begun.
		case d.never.IsNil() && inSameLoops && (at < 0 || b.region.Dominates(d.at, block)):
			all = append(all, d.holds.Subst(sym.BindCounters(make([]sym.Poly, len(loops)))))
		default:
			all = append(all, d.check)
		}
	}
	return sym.And(all...)
}

// withinMagnitude adds the ranges that c's wide parameters claim, since c was
// Simplified by them.
func (b *Builder) withinMagnitude(c sym.Cond) sym.Cond {
	all := []sym.Cond{c}
	c.EachVar(func(v *sym.Atom) {
		if v.Range.Hi == sym.Limit {
			b.values.Bound(v.Poly())
			all = append(all, scop.WithinLimit(v.Poly()))
		}
	})
	return sym.And(all...)
}
