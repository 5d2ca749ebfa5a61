package guard

import (
	"slices"

	"polgo/internal/affine"
	"polgo/internal/alias"
	"polgo/internal/isl"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
	"polgo/scop/detect"
)

// A nest that overwrites a bound or a length may end sooner than its model, and a table
// with it. The scan for overlap would notice, but only after reading the whole table. So
// each round also keeps the writes that it passes away from what steers the nest.

// A Reference is an access to memory of the program.
type Reference struct {
	Instr *ir.Instr
	Array *scop.Array
	Write bool
	// Pick is the number of the base, and Entry the offset of the row's pointer in a table.
	Pick, Entry sym.Poly
	RowLoads    []*ir.Instr
	// Length bytes are accessed at Offset, if Bounded is set.
	Offset, Length sym.Poly
	Bounded        bool
}

// A stretch is some bytes of memory that steer the nest, and the loads that read them.
type stretch struct {
	base   ir.Value
	lo, hi sym.Poly
	used   sym.Cond
	loads  []*ir.Instr
	hoist  *scev.Hoist // nil for entries of a table
}

// mayHit reports whether neither types nor objects keep a write from what some loads read at a base.
func (ref *Reference) mayHit(base ir.Value, loads []*ir.Instr) bool {
	byRow := func(row *ir.Instr) bool { return !alias.Distinct(row, base) }
	byBase := func(p scop.Pointer) bool { return !alias.Distinct(p.Base, base) }
	return ref.Write && slices.ContainsFunc(loads, func(load *ir.Instr) bool { return !alias.TypesDisjoint(ref.Instr, load) }) &&
		(slices.ContainsFunc(ref.RowLoads, byRow) || len(ref.RowLoads) == 0 && slices.ContainsFunc(ref.Array.Bases, byBase))
}

func (r *round) blockOf(ref *Reference) *ir.Block { return r.region.Head(ref.Instr.Block) }

// instances returns those of a reference in the round that go to one of its array's bases.
func (r *round) instances(ref *Reference, base int) isl.Set {
	block, picked := r.blockOf(ref), sym.EQ(ref.Pick, sym.Int(int64(base)))
	if r.next != nil {
		return r.told(block, r.table.Where(r.early(ref.Instr), picked))
	}
	return r.within(block, r.table.Where(r.domainOf(block), picked), false)
}

// exposed returns the steering memory that a write has yet to be kept away from.
func (r *round) exposed(write *Reference) []stretch {
	return slices.DeleteFunc(slices.Clone(r.steers), func(s stretch) bool { return !write.mayHit(s.base, s.loads) || r.isSpared(write, s) })
}

func (r *round) threatens(ref *Reference) bool { return len(r.exposed(ref)) > 0 }

// steering returns what the round reads for its control flow and might overwrite. If there
// is any, the pointers to the rows that it writes count too.
func (r *round) steering() (all []stretch) {
	add := func(hoist *scev.Hoist, base ir.Value, loads []*ir.Instr, offset sym.Poly, before int64, iterations func() isl.Set) {
		if !slices.ContainsFunc(r.refs, func(ref *Reference) bool { return ref.mayHit(base, loads) }) {
			return
		}
		if domain := iterations(); !domain.IsEmpty() {
			lo, hi := r.AffineExtremes(offset, domain)
			all = append(all, stretch{base, lo.Plus(-before), hi.Plus(r.layout.StoreSize(loads[0].Type())), r.Outside(domain).Not(), loads, hoist})
		}
	}
	for _, hoist := range r.hoists {
		if class := hoist.Class; class.Members[0].Op == ir.OpLoad {
			add(class, class.Address.Base, class.Members, class.Address.Poly, 0, func() isl.Set { return r.table.Universe(0) })
		}
	}
	for _, read := range r.reads {
		if r.known(read.Param.Var) {
			add(nil, read.Param.Row.Table, read.Loads, read.Address.Poly, read.Param.Row.Back, func() isl.Set { return r.within(read.block, read.fresh, false) })
		}
	}
	if len(all) == 0 {
		return nil
	}
	for _, ref := range r.refs {
		for n, table := range ref.Array.Bases {
			if ref.Write && ref.Array.Space.HasRowTable() {
				add(nil, table.Base, ref.RowLoads, ref.Entry, 0, func() isl.Set { return r.instances(ref, n) })
			}
		}
	}
	return all
}

// misses returns the condition that some instances of a write, counted from start, leave
// the steering memory alone.
func (r *round) misses(write *Reference, instances isl.Set, start func() sym.Poly) sym.Cond {
	var apart []sym.Cond
	if instances.IsEmpty() {
		return sym.Cond{}
	}
	for _, s := range r.exposed(write) {
		lo, _, okLo := r.Extremes(write.Offset, instances)
		_, hi, okHi := r.Extremes(write.Offset.Add(write.Length), instances)
		if !write.Bounded || !okLo || !okHi {
			refuse(detect.NeverValid(scop.NoOverlap, s.loads[0]))
		}
		at := r.values.AddressOf(s.base)
		apart = append(apart, sym.Or(r.Outside(instances), s.used.Not(), sym.LE(start().Add(hi), at.Add(s.lo)), sym.LE(at.Add(s.hi), start().Add(lo))))
	}
	all := sym.And(apart...)
	r.require(r.known.coversParams(all))
	return all
}

// plainWritesMiss covers the arrays without tables. After the last sample the checks for
// overlap do that.
func (r *round) plainWritesMiss() sym.Cond {
	var all []sym.Cond
	for _, ref := range r.refs {
		for n, base := range ref.Array.Bases {
			if !ref.Array.Space.HasRowTable() && r.threatens(ref) {
				start := func() sym.Poly { return r.values.AddressOf(base.Base).Add(base.Offset) }
				all = append(all, r.misses(ref, r.instances(ref, n), start))
			}
		}
	}
	return sym.And(all...)
}

// rowVisits returns the places at which the walk must look at a row that the round writes.
func (r *round) rowVisits() (visits []visit) {
	row := affine.Iterator("row")
	for _, write := range r.refs {
		// Separate refuses a write without bounds, and says why.
		if !write.Bounded || !write.Array.Space.HasRowTable() || !r.threatens(write) {
			continue
		}
		for n, table := range write.Array.Bases {
			misses := r.misses(write, r.instances(write, n), row.Poly)
			if misses.IsTrue() {
				continue
			}
			for _, ref := range r.finders(write, n) {
				varying, fixed := ref.Entry.Split(sym.Term.Varies)
				r.require(r.known.gives(fixed))
				fresh := r.table.Map(r.instances(ref, n), varying).Reverse().Lexmin().Range().Coalesce()
				visits = append(visits, visit{r.blockOf(ref), fresh, func(counters sym.Binding) scop.Walk {
					return scop.WrittenRow{Table: table.Base, Offset: ref.Entry.Subst(counters), Row: row, Misses: misses}
				}})
			}
		}
	}
	return visits
}

// finders returns references that load the pointer to each row of a write whatever the
// data are, and no later than it.
func (r *round) finders(write *Reference, base int) []*Reference {
	isSure := func(ref *Reference) bool {
		return !slices.ContainsFunc(ref.RowLoads, func(load *ir.Instr) bool { return r.region.Conditional(load.Block) })
	}
	if isSure(write) {
		return []*Reference{write}
	}
	var found []*Reference
	left := r.instances(write, base).IntersectParams(r.assumed)
	for _, ref := range r.refs {
		if ref.Array != write.Array || !isSure(ref) {
			continue
		}
		sameRow := r.table.Map(r.instances(ref, base), ref.Entry).ApplyRange(r.table.Map(left, write.Entry).Reverse())
		inTime := r.times(r.blockOf(ref)).ApplyRange(r.horizon.Space().MapLexLe()).ApplyRange(r.times(r.blockOf(write)).Reverse())
		found, left = append(found, ref), left.Subtract(sameRow.Intersect(inTime).Range())
	}
	if !left.IsEmpty() {
		refuse(detect.NeverValid(scop.NoOverlap, r.steers[0].loads[0]))
	}
	return found
}
