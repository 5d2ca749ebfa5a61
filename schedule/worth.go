package schedule

import (
	"math"
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/remark"
	"polgo/scop"
)

// Amounts of work, in statement instances, below which a rewrite cannot win back
// what it costs to start.
const (
	// loopWork is for each level of loops, and bufferWork for a plan with buffers.
	loopWork   = 8
	bufferWork = 1000
	teamWork   = 100_000
	// scanWork is for each row that the guard sorts.
	scanWork = 400
)

// requireSize makes the guard send to the original loops the sizes at which the
// predicted gain does not arise. It reports whether any size is left.
func (s *search) requireSize(planned, original cost) bool {
	hot, _ := s.hottest(func([]*Node) bool { return true })
	extents := s.extents(hot.leaf.part.source)
	work := product(extents, below(len(extents)))
	least := min(8*int64(math.Pow(loopWork, float64(len(extents)))), bufferWork)
	for _, buffer := range s.plan.Buffers {
		if !buffer.Register {
			least = bufferWork
		}
	}
	large := []sym.Cond{sym.GE(work, sym.Int(least)), s.basis.pays(hot.leaf.part.source, extents)}
	for _, n := range hot.path {
		for d, extent := range extents {
			if n.shortest[d] > 0 {
				large = append(large, sym.GE(extent, sym.Int(n.shortest[d])))
			}
		}
		if depths := positionsIn(n.rows[hot.leaf.part.source]); n.Lockstep != nil && depths.size() == 1 {
			large = append(large, s.fillsBlock(n.Lockstep, extents[depths.first()], work, hot.leaf.part, depths.first()))
		}
	}
	for _, extent := range s.scop.Guard.Scan {
		if rows := extent.Rows; rows != nil {
			large = append(large, sym.GE(work, sym.FloorDiv(rows.Last.Sub(rows.First), rows.Step).Scale(scanWork)))
		}
	}
	if s.plan.Threaded {
		s.plan.Team = s.teamPays()
	}
	if planned.cycles > worthwhile*original.cycles {
		// The gain is all from caches or from threads.
		reason := sym.Bool(false)
		if planned.serial() <= worthwhile*original.serial() {
			reason = s.outgrowsCache(hot.leaf.part, extents, planned, original)
		}
		if s.plan.Threaded {
			reason = sym.Or(reason, s.plan.Team)
		}
		large = append(large, reason)
	}
	holds := sym.And(large...)
	if !holds.IsTrue() && !holds.IsFalse() {
		s.scop.Guard.Checks = slices.Insert(s.scop.Guard.Checks, 0, scop.Check{Kind: scop.WorthIt, Holds: holds})
	}
	return !holds.IsFalse()
}

// fillsBlock returns the condition that enough lanes of a lockstep loop do work.
// Half a block will do if there is much else to do, and every lane has the same
// bounds, but for the edge of a window. In a triangle the first block is all masks.
func (s *search) fillsBlock(l *Lockstep, extent, work sym.Poly, p *part, depth int) sym.Cond {
	box := p.Domain.Eliminate(isl.DimSet, depth, 1).Intersect(p.Domain.Eliminate(isl.DimSet, depth+1, p.Depth()-depth-1).Eliminate(isl.DimSet, 0, depth))
	window := slices.ContainsFunc(p.refs, func(ref *reference) bool { return len(ref.windows) > 0 })
	if l.Lanes > 1 && !window && !box.IntersectParams(s.scop.Assumed).IsSubset(p.Domain) {
		return sym.GE(extent, sym.Int(2*l.Size()))
	}
	half := sym.Int(max(min(l.Size()/2, int64(2*l.Lanes)), 2))
	return sym.And(sym.GE(extent, half), sym.Or(sym.GE(extent, sym.Int(l.Size())), sym.GE(work, sym.Int(4*bufferWork))))
}

// hottest returns the heaviest of the model's leaves whose path is accepted.
func (s *search) hottest(accept func([]*Node) bool) (hot use, found bool) {
	s.plan.Root.eachLeaf(nil, func(leaf *Node, path []*Node) {
		if !leaf.added && accept(path) && (!found || leaf.part.weight > hot.leaf.part.weight) {
			hot, found = use{leaf, path}, true
		}
	})
	return hot, found
}

// extents returns the number of values of each position of a statement.
func (s *search) extents(source *scop.Stmt) []sym.Poly {
	domain := source.Domain.IntersectParams(s.scop.Assumed).Apply(s.plan.positions[source])
	context := domain.Params()
	extents := make([]sym.Poly, source.Depth())
	for d := range extents {
		values := domain.ProjectOut(isl.DimSet, d+1, len(extents)-d-1).ProjectOut(isl.DimSet, 0, d)
		extents[d] = s.table.Poly(values.DimMax(0).Sub(values.DimMin(0)), context).Plus(1)
	}
	return extents
}

func product(extents []sym.Poly, depths positions) sym.Poly {
	// Factors stay whole, since multiplying them out makes many terms.
	result := sym.Int(1)
	for d := range depths.each {
		result = result.Mul(sym.Max(extents[d], sym.Poly{}))
	}
	return result
}

// outgrowsCache returns the condition that the data of p exceed the cache whose
// traffic the plan cuts.
func (s *search) outgrowsCache(p *part, extents []sym.Poly, planned, original cost) sym.Cond {
	capacity := 2 * s.machine.Caches.L2
	if planned.traffic[0] < original.traffic[0]/2 {
		capacity = 4 * s.machine.Caches.L1
	}
	var bytes sym.Poly
	var seen []*scop.Array
	for _, ref := range p.refs {
		if !ref.array.IsScalar() && !slices.Contains(seen, ref.array) {
			seen = append(seen, ref.array)
			bytes = bytes.Add(product(extents, ref.varies&^ref.swaps).Scale(max(ref.Size, 1) * int64(len(ref.array.Bases))))
		}
	}
	return sym.GE(bytes, sym.Int(int64(capacity)))
}

// teamPays returns the condition that the nest, and each of its main phases, is
// large enough for threads.
func (s *search) teamPays() sym.Cond {
	hot, _ := s.hottest(func(path []*Node) bool {
		return slices.ContainsFunc(path, func(n *Node) bool { return n.Kind == Task && n.share != nil })
	})
	extents := s.extents(hot.leaf.part.source)
	inPhase, phase := below(len(extents)), slices.IndexFunc(hot.path, func(n *Node) bool { return n.Kind == Phase })
	// Heavy statements count for more.
	var cycles float64
	for _, op := range hot.leaf.part.ops {
		cycles += max(op.issue, op.divider)
	}
	instances := func(work float64) sym.Poly {
		return sym.Int(int64(work * float64(hot.path[phase].lanes()) / max(cycles, 1)))
	}
	for _, n := range hot.path[:phase] {
		if depths := positionsIn(n.rows[hot.leaf.part.source]); depths.size() == 1 && n.Tile == 0 {
			inPhase &^= depths
		}
	}
	pays := sym.And(sym.GE(product(extents, below(len(extents))), instances(teamWork)), sym.GE(product(extents, inPhase), instances(phaseWork)))
	if !slices.ContainsFunc(hot.path, func(n *Node) bool { return n.share != nil && n.share.whole > 0 }) {
		return pays
	}
	// A small grid has one tile on each diagonal, however many steps there are.
	var written positions
	for _, leaf := range s.plan.Root.Leaves() {
		for _, ref := range leaf.part.refs {
			if ref.IsWrite() && !ref.array.IsScalar() && slices.Equal(leaf.part.Loops, hot.leaf.part.Loops) {
				written |= ref.varies &^ ref.swaps
			}
		}
	}
	return sym.And(pays, sym.Or(sym.Bool(written == 0), sym.GE(product(extents, written), sym.Int(phaseWork))))
}

// noGain explains why the source's order is as good as any that was found.
func (s *search) noGain(g *group) *remark.Refusal {
	refusal := &remark.Refusal{
		Reason: remark.Unprofitable, Pos: s.scop.Pos(),
		Detail: "no order is predicted to be clearly faster than the one written", Hint: "pass --force to rewrite it all the same",
	}
	m := &g.members[g.heaviest()]
	if m.Depth() == 0 {
		return refusal
	}
	for _, read := range m.refs {
		if !read.IsWrite() && m.updates(read) != nil && !read.varies.has(m.Depth()-1) && read.Combiner == nil && read.array.Elem.IsFloat() {
			refusal.Detail = "each iteration waits for the last one's " + read.array.Label + ", and its order fixes the bits"
			refusal.Hint = "pass --reassociate if the rounding may change"
		}
	}
	return refusal
}
