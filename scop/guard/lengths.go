package guard

import (
	"slices"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
)

// A lengthRead is a place at which the nest reads the lengths of rows.
type lengthRead struct {
	*scev.RowRead
	block *ir.Block // of its later load
	// entries maps iterations to offsets in the table, less fixed.
	entries isl.Map
	fixed   sym.Poly
	// fresh holds the iterations that are the first to read their entry.
	fresh isl.Set
}

func (b *Builder) lengthReads() []*lengthRead {
	var reads []*lengthRead
	for _, read := range b.values.RowReads() {
		if !affine.IsSmall(read.Address.Poly) {
			refuse(raggedRows(read))
		}
		block := slices.MaxFunc(read.Loads, func(x, y *ir.Instr) int { return b.region.Rank(x.Block) - b.region.Rank(y.Block) }).Block
		b.Need(read.Address.Needs, block)
		b.values.Bound(read.Address.Poly)
		varying, fixed := read.Address.Poly.Split(sym.Term.Varies)
		reads = append(reads, &lengthRead{RowRead: read, block: block, entries: b.table.Map(b.domains.Runs[block], varying), fixed: fixed})
	}
	b.control = append(b.control, b.settle()...)
	for _, read := range reads {
		read.fresh = b.Manageable(read.entries.IntersectParams(b.assumed).Reverse().Lexmin().Range().Coalesce(), read.block)
	}
	return reads
}

// placeRowLengths makes the guard scan the table entries whose lengths the model takes
// for one parameter, and returns the memory that it reads. For
//
//	for (i) for (k) out[i].at(0) += left[i].at(k) * right[k].at(0);
//
// it samples left[0], right[0] and out[0], and then compares left[0], right[0], out[0],
// right[1], right[2], ... left[1], out[1], left[2] and so on.
//
// While the entries so far have the sampled lengths, and those pass the checks, the
// original follows the model. It therefore reads the next entry too.
func (b *Builder) placeRowLengths(refs []*Reference) []*Footprint {
	reads := b.lengthReads()
	hasTable := func(ref *Reference) bool { return ref.Array.Space.HasRowTable() }
	for more := len(reads) > 0 || slices.ContainsFunc(refs, hasTable); more; {
		round := b.newRound(reads, refs)
		scan := scop.LengthScan{Needs: round.needs(), Walk: round.walk()}
		if more = len(round.unknown) > 0; more {
			scan.Sample, scan.When = round.sample()
		}
		if more || scan.Walk != nil {
			b.guard.RowLengths = append(b.guard.RowLengths, scan)
		}
	}
	var footprints []*Footprint
	for _, read := range reads {
		field := read.Param.Row
		first, last := b.SetExtremes(read.entries.Range())
		extent := &scop.Extent{
			Name: scop.Describe(field.Table), Start: scop.Pointer{Base: field.Table}, Used: b.Outside(b.domains.Runs[read.block]).Not(), Bounded: true,
			Lo: first.Add(read.fixed).Plus(-field.Back), Hi: last.Add(read.fixed).Plus(b.layout.StoreSize(field.Type)),
		}
		for _, other := range reads {
			if other.Param == read.Param {
				extent.Instrs = append(extent.Instrs, other.Loads...)
			}
		}
		footprints = append(footprints, &Footprint{Hoisted: true, Extent: extent})
	}
	return footprints
}

// A round is the part of the nest that runs until it reads a length that is not yet known,
// or else the prelude of a hoist.
type round struct {
	*Builder
	known          knowledge
	context        isl.Set // what is assumed of the known parameters
	reads, unknown []*lengthRead
	refs           []*Reference
	steers         []stretch
	hoists         []scop.Hoist // those that the guard has done
	next           *scev.Hoist  // the one whose prelude this is, if any
	// horizon holds the time of that first read, if there is one.
	horizon isl.Set
}

func (b *Builder) newRound(reads []*lengthRead, refs []*Reference) *round {
	r := &round{Builder: b, known: b.knownBefore(nil), reads: reads, refs: refs, hoists: b.guard.Hoists, horizon: b.table.Universe(b.timeLength()).Space().SetEmpty()}
	r.context = b.assumedOf(r.known)
	for _, read := range reads {
		if !r.known(read.Param.Var) {
			r.unknown = append(r.unknown, read)
			r.horizon = r.horizon.Union(read.fresh.Lexmin().Apply(b.times(read.block)))
		}
	}
	r.horizon = r.horizon.Lexmin().Coalesce()
	r.steers = r.steering()
	return r
}

// timeOf returns the time at which a block runs: the place of each loop around it in the
// program and its counter, then the block's own place.
func (b *Builder) timeOf(block *ir.Block) []sym.Poly {
	place := func(block *ir.Block) sym.Poly { return sym.Int(int64(slices.Index(b.region.Blocks, block))) }
	var time []sym.Poly
	for depth, loop := range b.region.Loops(block) {
		time = append(time, place(loop.Header), sym.CounterAt(depth).Poly())
	}
	time = append(time, place(b.region.Head(block)))
	return append(time, make([]sym.Poly, b.timeLength()-len(time))...)
}

func (b *Builder) timeLength() int {
	depth := 0
	for _, block := range b.region.Blocks {
		depth = max(depth, len(b.region.Loops(block)))
	}
	return 2*depth + 1
}

func (b *Builder) times(block *ir.Block) isl.Map {
	return b.table.Map(b.domainOf(block).Space().SetUniverse(), b.timeOf(block)...)
}

// within returns those of a block's iterations that begin in the round or, if ending is
// set, that also end in it. Which they are cannot depend on what is read later.
func (r *round) within(block *ir.Block, iterations isl.Set, ending bool) isl.Set {
	later := r.horizon.Space().MapLexLt()
	if ending {
		later = r.horizon.Space().MapLexLe()
	}
	return r.told(block, iterations.IntersectParams(r.assumed).Subtract(r.horizon.Apply(later).Apply(r.times(block).Reverse())))
}

// told expresses some iterations of a block by the known parameters.
func (r *round) told(block *ir.Block, iterations isl.Set) isl.Set {
	set, exact := r.knownPart(iterations, r.known)
	r.require(exact)
	return r.Manageable(set, block)
}

func (r *round) require(holds bool) {
	switch {
	case holds:
	case r.next != nil:
		refuse(uncheckedPrelude(r.next.Members[0]))
	default:
		refuse(raggedRows(r.unknown[0].RowRead))
	}
}

// needs returns the assumptions on which it rests that the original runs the round as modelled.
func (r *round) needs() sym.Cond {
	if len(r.unknown) == 0 {
		return sym.Cond{} // by now the guard has made its checks
	}
	all := []sym.Cond{r.table.Cond(r.context, r.table.AnyParams()), r.plainWritesMiss()}
	for _, d := range r.control {
		switch {
		case r.known.covers(d.check):
			all = append(all, d.check)
		case d.never.IsNil() && r.known.coversParams(d.holds):
			// An unknown length says only how long it must go on holding.
			all = append(all, r.throughout(d.holds, r.within(d.at, r.domainOf(d.at), d.kind == scop.NoError)))
		}
	}
	for _, read := range r.reads {
		for _, hoist := range r.guard.Hoists {
			if slices.Contains(r.values.Sources(read.Address.Base), hoist.Class) {
				all = append(all, sym.Or(hoist.When, r.Outside(r.within(read.block, read.fresh, false))))
			}
		}
	}
	needs := r.withinMagnitude(sym.And(all...))
	r.require(r.known.covers(needs))
	return needs
}

// sample picks the read at the horizon. If that depends on the sizes, the length is a
// guess at some, which is still safe: the last round compares every entry.
func (r *round) sample() (entry scop.TableEntry, when sym.Cond) {
	var best *lengthRead
	var first isl.Set
	for _, read := range r.unknown {
		own := r.within(read.block, read.fresh, false)
		always := read.fresh.Params().IsSubset(own.Params())
		if best == nil || always || first.IsEmpty() {
			best, first = read, own
		}
		if always && !own.IsEmpty() {
			break
		}
	}
	entry.Param, when = best.Param, r.table.Cond(first.Params(), r.context)
	if !when.IsFalse() {
		offsets := r.onlyKnown(first.Apply(best.entries).IntersectParams(r.assumed), r.known)
		entry.Offset = r.table.Poly(offsets.DimMin(0), r.context).Add(best.fixed)
	}
	r.require(r.known.gives(entry.Offset))
	return entry, when
}

func raggedRows(read *scev.RowRead) *remark.Refusal {
	return &remark.Refusal{
		Reason: remark.DataDependentExit, Pos: read.Loads[0].Pos(),
		Detail: "the rows of " + scop.Describe(read.Address.Base) + " that are measured depend on the length of a row",
		Hint:   "read the length of one row into a variable before the loop",
	}
}
