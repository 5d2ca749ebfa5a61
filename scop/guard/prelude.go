package guard

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// The prelude of a hoist is the part of the nest that runs before the original first does
// that load or division. In
//
//	for (i = 0; i < *n; i++) { a[i] = 0; if (i == 5) b[i] = (*p)[i]; }
//
// the prelude of *p writes a[0] to a[5]. If one of them is *n, the loop may end without
// reading *p. So the guard keeps each prelude's writes away from the loads that it has
// done so far. The checks for overlap cannot stand in for that if they need later hoists.

// An encounter pairs an instruction of the nest with a hoist.
type encounter struct {
	instr *ir.Instr
	class *scev.Hoist
}

// A comparison is a check that two extents are apart.
type comparison struct {
	x, y  *scop.Extent
	apart sym.Cond
}

// prelude returns the instances of instr that come before all those of class, at the
// sizes at which class is sure to run.
func (b *Builder) prelude(class *scev.Hoist, instr *ir.Instr) isl.Set {
	return b.anyPrelude(class, instr).IntersectParams(b.assumed)
}

// anyPrelude is prelude without the assumptions that have been made since it was first asked.
func (b *Builder) anyPrelude(class *scev.Hoist, instr *ir.Instr) isl.Set {
	if !slices.ContainsFunc(class.Members, func(member *ir.Instr) bool { return member.Block == instr.Block }) {
		instr = instr.Block.Terminator() // all of the block has one answer
	}
	key := encounter{instr, class}
	if b.preludes[key].IsNil() {
		b.preludes[key] = b.instancesBefore(class, instr)
	}
	return b.preludes[key]
}

func (b *Builder) instancesBefore(class *scev.Hoist, instr *ir.Instr) isl.Set {
	early := b.domainOf(instr.Block).IntersectParams(b.assumed)
	if slices.ContainsFunc(class.Members, func(member *ir.Instr) bool { return b.dominates(member, instr) }) {
		return early.Space().SetEmpty()
	}
	runs := b.table.AnyParams().Space().SetEmpty()
	for _, member := range class.Members {
		if b.region.MaySkip(member) {
			continue
		}
		// A member that shares a time with instr is in the same block, and follows it.
		domain := b.domainOf(member.Block).IntersectParams(b.assumed)
		first := domain.Lexmin().Apply(b.times(member.Block))
		later := first.Apply(first.Space().MapLexLt()).Apply(b.times(instr.Block).Reverse())
		early, runs = early.Subtract(later), runs.Union(domain.Params())
	}
	return early.IntersectParams(runs).Coalesce()
}

func (b *Builder) dominates(first, second *ir.Instr) bool {
	if block := first.Block; block == second.Block {
		return slices.Index(block.Instrs, first) < slices.Index(block.Instrs, second)
	}
	return b.region.Dominates(first.Block, second.Block)
}

func (b *Builder) cannotFault(class *scev.Hoist) bool {
	return slices.ContainsFunc(class.Members, b.region.AlwaysReadable)
}

func (ref *Reference) mayOverwrite(hoist scop.Hoist) bool {
	class := hoist.Class
	return class.Members[0].Op == ir.OpLoad && ref.mayHit(class.Address.Base, class.Members)
}

// basesFrom returns the hoists that the bases of a reference are computed from.
func (b *Builder) basesFrom(ref *Reference) (sources []*scev.Hoist) {
	for _, base := range ref.Array.Bases {
		sources = append(sources, b.values.Sources(base.Base)...)
	}
	return sources
}

// nextHoist returns the first unloaded class for whose prelude the guard can tell where
// the writes go. A load that waits for a later iteration thus yields to those of the first.
func (b *Builder) nextHoist(unloaded []*scev.Hoist, refs []*Reference) *scev.Hoist {
	known := b.knownBefore(unloaded)
	isUnloaded := func(class *scev.Hoist) bool { return slices.Contains(unloaded, class) }
	verdicts := map[isl.Set]struct{ empty, exact bool }{} // many references share a prelude
	for _, class := range unloaded {
		isUntold := func(ref *Reference) bool {
			if !slices.ContainsFunc(b.guard.Hoists, ref.mayOverwrite) {
				return false
			}
			early := b.anyPrelude(class, ref.Instr)
			v, asked := verdicts[early]
			if !asked {
				assumed := early.IntersectParams(b.assumed)
				if v.empty = assumed.IsEmpty(); !v.empty {
					_, v.exact = b.knownPart(assumed, known)
				}
				verdicts[early] = v
			}
			return !v.empty && (!v.exact || slices.ContainsFunc(b.basesFrom(ref), isUnloaded) || !known.givesParams(ref.Offset, ref.Length, ref.Entry))
		}
		if !slices.ContainsFunc(b.sourcesOf(class), isUnloaded) && (b.cannotFault(class) || !slices.ContainsFunc(refs, isUntold)) {
			return class
		}
	}
	return unloaded[0]
}

// CheckPreludes makes sure that the original gets to each hoist. It comes after Separate,
// whose checks it does not repeat.
func (b *Builder) CheckPreludes(refs []*Reference) {
	var classes []*scev.Hoist
	for _, hoist := range b.guard.Hoists {
		classes = append(classes, hoist.Class)
	}
	for n, class := range classes {
		if b.cannotFault(class) {
			continue
		}
		r := &round{Builder: b, known: b.knownBefore(classes[n:]), hoists: b.guard.Hoists[:n], next: class}
		r.refs = slices.DeleteFunc(slices.Clone(refs), func(ref *Reference) bool {
			return ref.Write && (!ref.mayMislead(r.hoists, refs) || r.early(ref.Instr).IsEmpty())
		})
		if r.steers = r.steering(); len(r.steers) > 0 {
			b.guard.Hoists[n].Rows = r.checkPrelude()
		}
	}
}

// mayMislead reports whether a write might hit one of some hoists or, if another
// write might, a pointer to that one's rows.
func (ref *Reference) mayMislead(hoists []scop.Hoist, refs []*Reference) bool {
	return slices.ContainsFunc(refs, func(other *Reference) bool {
		return (other == ref || len(other.RowLoads) > 0) && slices.ContainsFunc(hoists, other.mayOverwrite)
	})
}

// early returns the instances of instr in the prelude, at the sizes at which the guard does the hoist.
func (r *round) early(instr *ir.Instr) isl.Set {
	return r.prelude(r.next, instr).IntersectParams(r.loadedAt[r.next])
}

// checkPrelude adds the checks for arrays without tables, and returns the walk over the rows.
func (r *round) checkPrelude() scop.Walk {
	r.context, r.horizon = r.assumedOf(r.known), r.table.Universe(r.timeLength()).Space().SetEmpty()
	needs := []sym.Cond{r.plainWritesMiss()}
	writes := slices.DeleteFunc(slices.Clone(r.refs), func(ref *Reference) bool { return !r.threatens(ref) })
	for _, write := range writes {
		for _, source := range r.basesFrom(write) {
			r.require(slices.ContainsFunc(r.hoists, func(hoist scop.Hoist) bool { return hoist.Class == source }))
			needs = append(needs, r.Outside(r.early(write.Instr).Params().Subtract(r.loadedAt[source]).ToSet()))
		}
	}
	if len(writes) > 0 {
		needs = append(needs, r.noWrap())
	}
	walk := r.walk()
	for _, holds := range sym.And(needs...).Conjuncts() {
		r.require(r.known.covers(holds))
		if !holds.IsTrue() && !slices.ContainsFunc(r.guard.Checks, func(c scop.Check) bool { return c.Holds.Equal(holds) }) {
			r.Check(scop.NoOverlap, holds)
		}
	}
	for _, write := range writes {
		for _, hoist := range r.hoists {
			r.spared[encounter{write.Instr, hoist.Class}] = r.early(write.Instr)
		}
	}
	return walk
}

// noWrap returns the condition that the closed forms hold in the prelude, where the
// check for the whole nest has to wait.
func (r *round) noWrap() sym.Cond {
	var all []sym.Cond
	for _, d := range r.settled {
		if d.kind != scop.NoWrap || !r.region.Contains(d.at) || r.known.covers(d.check) || !r.known.coversParams(d.holds) {
			continue
		}
		if early, exact := r.knownPart(r.early(d.at.Instrs[0]), r.known); exact && !early.IsEmpty() {
			all = append(all, r.throughout(d.holds, early))
		}
	}
	return sym.And(all...)
}

// isSpared reports whether the guard has already kept a write in the prelude away from a stretch.
func (r *round) isSpared(write *Reference, s stretch) bool {
	if r.next == nil {
		return false
	}
	if checked := r.spared[encounter{write.Instr, s.hoist}]; !checked.IsNil() && r.early(write.Instr).IsSubset(checked) {
		return true
	}
	compared := false
	for _, c := range r.comparisons {
		between := func(x, y *scop.Extent) bool {
			return slices.Contains(x.Instrs, write.Instr) && slices.Contains(y.Instrs, s.loads[0])
		}
		if between(c.x, c.y) || between(c.y, c.x) {
			if !r.known.covers(c.apart) {
				return false
			}
			compared = true
		}
	}
	return compared && !write.Array.Space.HasRowTable()
}
